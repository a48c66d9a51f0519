#include "fuzz.h"

#include "cli/homework/print.h"

#include <stdlib.h>

/* Whatever was read must be reported, with no control character in the table. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buf bytes = {0}, table = {0}, csv = {0};
    struct arena arena = {0};
    struct hand_in *list = NULL;
    struct gradebook book;
    buf_add_bytes(&bytes, (const char *)data, size);
    hand_in_read("file", buf_text(&bytes), size, &arena, &list, &(struct error){0});
    gradebook_make(&book, list, NULL);
    if (book.student_count) {
        homework_write_table(&book, &(struct lesson_places){NULL, (const char *const[]){NULL}}, 0,
                             &table);
        homework_write_csv(&book, &csv);
    }
    const char *at = buf_text(&table);
    for (uint32_t c; (c = text_next(&at));)
        if (c != '\n' && text_is_control(c))
            abort();
    gradebook_free(&book);
    arena_free(&arena);
    buf_free(&bytes);
    buf_free(&table);
    buf_free(&csv);
    return 0;
}
