/* text.h: UTF-8 text measured in terminal cells, whatever the locale. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Zero-width marks around stressed words. Readers refuse control characters, so only our own
 * code can put these in a string. */
#define STRESS_ON "\x01"
#define STRESS_OFF "\x02"

enum { TEXT_INVALID = 0xFFFD };

/* For searching a long list. Most texts differ in their first byte, which saves a call. */
static inline bool text_equal(const char *a, const char *b)
{
    return *a == *b && !strcmp(a, b);
}

/* Decodes one character and moves past it; returns 0, without moving, at the end. Bytes that are
 * not UTF-8 give TEXT_INVALID. So do U+FFFE and U+FFFF, which XML, YAML and libunibreak refuse. */
uint32_t text_next(const char **text);
void text_add_char(struct buf *out, uint32_t c);

/* Returns the offset of the first byte that is not UTF-8 text, or `length` if there is none. */
size_t text_valid_length(const char *bytes, size_t length);
bool text_is_control(uint32_t c);
bool text_is_accent(uint32_t c); /* a combining mark, drawn on the character before it */
void text_add_printable(struct buf *out, const char *text); /* controls become U+FFFD */

/* Returns the ASCII form of a full-width character or an unusual space, and otherwise `c`. */
uint32_t text_fold(uint32_t c);

/* With ASCII on, symbols are measured and drawn as plain stand-ins: "<=" for U+2264. */
void text_use_ascii(bool ascii);
const char *text_stand_in(uint32_t c); /* NULL if `c` is drawn as it is */

int text_char_width(uint32_t c);
int text_width(const char *text);

struct span {
    const char *start;
    size_t length;
};

/* Breaks `text` into lines of `width` cells. Stores the first `room`; returns how many it needs. */
int text_wrap(const char *text, int width, struct span *lines, int room);

/* Returns the next word of `*rest` and moves past it, or NULL if there is none. As strtok does, it
 * writes a NUL over the separator that ends the word. */
char *text_split(char **rest, const char *separators);

/* The edit distance: how many bytes must be changed, added or dropped to turn `a` into `b`. */
int text_distance(const char *a, const char *b);

/* As strcmp, but digits compare as numbers: "2-bfs" comes before "10-dlx". */
int text_order(const char *a, const char *b);

/* Numbers as strings that live until the end of the enclosing block. */
#define NUM(n) FORMAT("%lld", (long long)(n))
#define GROUPED(n) text_grouped((char[FORMAT_SIZE]){0}, n) /* 27,358,553 */
/* 27M, in five cells at most. In Chinese it is 2736万, in seven at most. From 10^15 it is 3e15. */
#define BRIEF(n) text_brief((char[FORMAT_SIZE]){0}, (double)(n))
/* GROUPED for a number below `limit`, and otherwise BRIEF. */
#define EXACT_BELOW(n, limit) text_exact_below((char[FORMAT_SIZE]){0}, (double)(n), limit)
#define SHORT_COUNT(n) EXACT_BELOW(n, 1e5)
#define REAL(x) text_real((char[FORMAT_SIZE]){0}, x) /* 7, 7.41 or ∞ */
const char *text_grouped(char out[static FORMAT_SIZE], uint64_t n);
const char *text_brief(char out[static FORMAT_SIZE], double n);
const char *text_exact_below(char out[static FORMAT_SIZE], double n, double limit);
const char *text_real(char out[static FORMAT_SIZE], double x);
