/* trace.c: `searchlab trace` and `searchlab header`. */
#include "base/assets.h"
#include "cli/commands.h"
#include "trace/dump.h"

enum status command_trace(const struct options *options)
{
    struct input input;
    struct setup setup;
    enum status status = load_input_and_setup(options, &input, &setup);
    if (status == STATUS_OK) {
        const void *instance = input.instances[options->instance ? options->instance - 1 : 0];
        enum run_status end = trace_dump(&setup, instance, stdout);
        if (end == RUN_OUT_OF_STEPS || end == RUN_OUT_OF_MEMORY)
            status = REPORT(STATUS_OUT_OF_BUDGET, "replay.out-of-budget");
    }
    input_free(&input);
    return status;
}

enum status command_header(const struct options *options)
{
    fputs(asset_at("assets/include/searchlab.h")->text, stdout);
    return STATUS_OK;
}
