/* fuzz.h: what the libFuzzer harnesses share. Each feeds one reader, and then uses whatever it
 * accepted, since a value that should have been refused seldom hurts the reader itself. */
#pragma once
#include "lesson/lesson.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

extern const struct request fuzz_budget;

/* Takes `lesson`, and shows some steps of its pages; or if it is NULL, looks at `err`. Aborts if a
 * control character would reach the terminal. */
void fuzz_show(struct lesson *lesson, const struct error *err);
void fuzz_write(const char *path, const uint8_t *data, size_t size);
