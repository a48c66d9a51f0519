#include "fuzz.h"

#include "base/text.h"
#include "own/c/instrument.h"

#include <stdlib.h>

/* The bytes stand for a C or C++ source both before and after preprocessing. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buf text = {0}, copy = {0};
    struct arena arena = {0};
    struct own_outline outline;
    struct error err;
    buf_add_bytes(&text, (const char *)data, size);
    struct own_source source = {.path = "fuzzed.cpp", .text = buf_text(&text)};
    instrument(&(struct instrument_request){&source, &text, size % 4 != 0, true}, &outline, &arena,
               &copy, &err);
    for (int i = 0; i < outline.condition_count; i++) {
        const char *label = outline.conditions[i].text;
        if (text_valid_length(label, strlen(label)) != strlen(label))
            abort();
    }
    buf_free(&text);
    buf_free(&copy);
    arena_free(&arena);
    return 0;
}
