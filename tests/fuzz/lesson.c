#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buf text = {0};
    struct error err;
    buf_add_bytes(&text, (const char *)data, size);
    /* These two keys would have it read whatever path it made up. */
    if (!strstr(buf_text(&text), "board-file") && !strstr(buf_text(&text), "trace"))
        fuzz_show(lesson_parse("lesson", buf_text(&text), size, &fuzz_budget, &err), &err);
    buf_free(&text);
    return 0;
}
