#include "cli/cli.h"

#include <signal.h>

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a write past the user's size limit fails like any other */
    return cli_main(argc, argv);
}
