/* buf.h: a growing string. A zeroed buf is empty. */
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

/* A short formatted string that lives until the end of the enclosing block. */
#define FORMAT(...) format_into((char[FORMAT_SIZE]){0}, __VA_ARGS__)
enum { FORMAT_SIZE = 160 };
const char *format_into(char out[static FORMAT_SIZE], const char *format, ...) PRINTF_LIKE(2);
