#include "cli/cli.h"
#include "platform/machine.h"

int main(int argc, char **argv)
{
    machine_prepare();
    return cli_main(argc, argv);
}
