/* code.c: `searchlab code`, which prints a whole C++ program. */
#include "cli/commands.h"
#include "report/program.h"

enum status command_code(const struct options *options)
{
    const struct problem *problem;
    const struct input_format *format;
    if (!find_problem(options, &problem, &format))
        return STATUS_BAD_USAGE;
    struct error err;
    struct setup setup;
    if (!program_setup(problem, &options->request, &setup, &err))
        return report(&err, STATUS_BAD_USAGE);
    warn_of_unused_switches(options, &setup);
    struct buf text = {0};
    program_write(&setup, &text);
    PRINT("%s", buf_text(&text));
    buf_free(&text);
    return STATUS_OK;
}
