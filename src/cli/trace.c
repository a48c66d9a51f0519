/* trace.c: `searchlab trace` and `searchlab header`. */
#include "base/assets.h"
#include "cli/commands.h"
#include "trace/dump.h"

enum status command_trace(const struct options *options)
{
    struct input input;
    struct setup setup;
    struct error err;
    enum status status = load_subject(options, &input, &setup);
    if (status == STATUS_OK) {
        const void *instance = input.instances[options->instance ? options->instance - 1 : 0];
        enum run_status end = trace_dump(&setup, instance, stdout);
        if (end == RUN_OUT_OF_STEPS || end == RUN_OUT_OF_MEMORY) {
            (void)FAIL(&err, NOWHERE, "replay.out-of-budget");
            status = report(&err, STATUS_OUT_OF_BUDGET);
        }
    }
    input_free(&input);
    return status;
}

enum status command_header(const struct options *options)
{
    fputs(asset_at("assets/include/searchlab.h")->text, stdout);
    return STATUS_OK;
}
