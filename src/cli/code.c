/* code.c: `searchlab code`, which prints a whole C++ program. It reads no input, so the algorithm
 * is the problem's first unless the user names one. */
#include "cli/commands.h"
#include "report/program.h"

enum status command_code(const struct options *options)
{
    const struct problem *problem;
    const struct input_format *format;
    if (!find_problem(options, &problem, &format))
        return STATUS_BAD_USAGE;
    struct error err;
    const struct wish *named = request_algorithm(&options->request);
    const struct method *method =
        named ? method_find(problem, named->name, named->pos, &err) : problem->methods;
    if (!method)
        return report(&err, STATUS_BAD_USAGE);
    struct setup setup = setup_new(problem, method);
    if (!request_apply(&options->request, &setup, &err))
        return report(&err, STATUS_BAD_USAGE);
    if (!program_exists(&setup))
        return REPORT(STATUS_BAD_USAGE, "program.none", "problem", problem->id, "algorithm",
                      method->algorithm->id);
    warn_of_unused_switches(options, &setup);
    struct buf text = {0};
    program_write(&setup, &text);
    PRINT("%s", buf_text(&text));
    buf_free(&text);
    return STATUS_OK;
}
