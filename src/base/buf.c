#include "base/buf.h"

#include "base/mem.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_ROOM = 32 }; /* so that a short text is allocated only once */

void buf_add_bytes(struct buf *buf, const char *bytes, size_t length)
{
    if (buf->length + length >= buf->room)
        RESERVE(buf->data, buf->room, MAX(buf->length + length + 1, LEAST_ROOM));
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
    char usual[FORMAT_SIZE];
    va_list copy;
    va_copy(copy, args);
    size_t length = (size_t)vsnprintf(usual, sizeof usual, format, copy);
    va_end(copy);
    if (length < sizeof usual) {
        buf_add_bytes(buf, usual, length);
        return;
    }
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
static const char *mark_if_cut(char *out, size_t size, size_t length)
{
    if (length >= size) {
        size_t end = size - sizeof "…";
        while (end && (out[end] & 0xC0) == 0x80) /* a byte in the middle of a character */
            end--;
        memcpy(out + end, "…", sizeof "…");
    }
    return out;
}

const char *copy_into(char *out, size_t size, const char *text)
{
    size_t length = strlen(text);
    memcpy(out, text, MIN(length + 1, size));
    return mark_if_cut(out, size, length);
}

/* Most formats only join texts, as a message's key does, and printf is slow at that. Returns false
 * if the format has anything but %s, or if the result does not fit. */
static bool join_texts(char out[static FORMAT_SIZE], const char *format, va_list args)
{
    int length = 0;
    for (const char *at = format; *at && length < FORMAT_SIZE; at++) {
        if (*at != '%') {
            out[length++] = *at;
            continue;
        }
        const char *text = *++at == 's' ? va_arg(args, const char *) : NULL;
        if (!text)
            return false;
        while (*text && length < FORMAT_SIZE)
            out[length++] = *text++;
    }
    if (length < FORMAT_SIZE)
        out[length] = '\0';
    return length < FORMAT_SIZE;
}

const char *format_into(char out[static FORMAT_SIZE], const char *format, ...)
{
    va_list args;
    va_start(args, format);
    bool joined = join_texts(out, format, args);
    va_end(args);
    if (joined)
        return out;
    va_start(args, format);
    int length = vsnprintf(out, FORMAT_SIZE, format, args);
    va_end(args);
    return mark_if_cut(out, FORMAT_SIZE, (size_t)length);
}
