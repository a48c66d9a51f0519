#include "base/buf.h"

#include "base/mem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buf_add_bytes(struct buf *buf, const char *bytes, size_t length)
{
    RESERVE(buf->data, buf->room, buf->length + length + 1);
    memcpy(buf->data + buf->length, bytes, length);
    buf->length += length;
    buf->data[buf->length] = '\0';
}

void buf_add(struct buf *buf, const char *text)
{
    buf_add_bytes(buf, text, strlen(text));
}

void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    va_list copy;
    va_copy(copy, args);
    size_t length = (size_t)vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    RESERVE(buf->data, buf->room, buf->length + length + 1);
    vsnprintf(buf->data + buf->length, length + 1, format, args);
    buf->length += length;
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
}

const char *buf_text(const struct buf *buf)
{
    return buf->data ? buf->data : "";
}

void buf_cut(struct buf *buf, size_t length)
{
    if (length < buf->length) {
        buf->length = length;
        buf->data[length] = '\0';
    }
}

void buf_free(struct buf *buf)
{
    free(buf->data);
    *buf = (struct buf){0};
}

/* `length` is that of the whole text, of which `out` holds as much as fits. */
static const char *mark_if_cut(char *out, size_t size, int length)
{
    if ((size_t)length >= size) {
        size_t end = size - sizeof "…";
        while (end && (out[end] & 0xC0) == 0x80) /* a byte in the middle of a character */
            end--;
        memcpy(out + end, "…", sizeof "…");
    }
    return out;
}

const char *copy_into(char *out, size_t size, const char *text)
{
    return mark_if_cut(out, size, snprintf(out, size, "%s", text));
}

const char *format_into(char out[static FORMAT_SIZE], const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int length = vsnprintf(out, FORMAT_SIZE, format, args);
    va_end(args);
    return mark_if_cut(out, FORMAT_SIZE, length);
}
