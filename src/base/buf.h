/* buf.h: a growing string. A zeroed buf is empty, and its owner calls buf_free(). */
#pragma once
#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

struct buf {
    char *data;
    size_t length, room;
};

void buf_add(struct buf *buf, const char *text);
void buf_add_bytes(struct buf *buf, const char *bytes, size_t length);
void buf_printf(struct buf *buf, const char *format, ...) PRINTF_LIKE(2);
void buf_vprintf(struct buf *buf, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));
const char *buf_text(const struct buf *buf);  /* never NULL; valid until the next change */
void buf_cut(struct buf *buf, size_t length); /* keeps the first `length` bytes */
void buf_free(struct buf *buf);

/* Strings of a fixed size. A text that does not fit is cut between characters, and ends in "…".
 * The results of the two macros live until the end of the enclosing block. */
enum { FORMAT_SIZE = 160, EXCERPT_SIZE = 44 };
#define FORMAT(...) format_into((char[FORMAT_SIZE]){0}, __VA_ARGS__)
#define EXCERPT(text) copy_into((char[EXCERPT_SIZE]){0}, EXCERPT_SIZE, text) /* to quote a user */
const char *format_into(char out[static FORMAT_SIZE], const char *format, ...) PRINTF_LIKE(2);
const char *copy_into(char *out, size_t size, const char *text); /* `size` is at least 4 */
