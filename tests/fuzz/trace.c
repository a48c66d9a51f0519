#include "fuzz.h"

#include "lesson/recording.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err;
    fuzz_write("fuzzed.jsonl", data, size);
    fuzz_show(lesson_of_trace("fuzzed.jsonl", fuzz_budget.max_steps, &err), &err);
    return 0;
}
