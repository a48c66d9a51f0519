/* tools.h: small tools that many problems use, most of them for making short strings. Each of those
 * strings lives until the end of the enclosing block, as FORMAT's does. */
#pragma once
#include "base/bits.h"
#include "base/messages.h"
#include "base/rng.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Formats into a char array, and cuts the text to fit. */
#define SET_TEXT(array, ...) snprintf(array, sizeof(array), __VA_ARGS__)

/* Calls a function whose last parameter is a struct buf, and gives up to SAID_SIZE bytes of what it
 * wrote, as in WRITTEN(label, ctx, state, move). */
#define WRITTEN(write, ...)                                                                        \
    written_text((char[SAID_SIZE]){0}, __extension__({                                             \
                     struct buf written = {0};                                                     \
                     write(__VA_ARGS__, &written);                                                 \
                     written;                                                                      \
                 }))
const char *written_text(char out[static SAID_SIZE], struct buf written); /* frees `written` */

/* These give the lowest `width` bits as 0s and 1s. BINARY puts bit 0 last; the other, first. */
#define BINARY(bits, width) bits_text((char[65]){0}, (uint64_t)(bits), width, true)
#define BITS_IN_ORDER(bits, width) bits_text((char[65]){0}, (uint64_t)(bits), width, false)
const char *bits_text(char *out, uint64_t bits, int width, bool highest_first);

/* The value of the best solution that a scene has, or `none`. */
#define BEST(scene, none) ((scene)->outcome->found ? REAL((scene)->outcome->value) : (none))

/* Fills `items` with the numbers 0 .. count-1 in a random order. */
void random_order(struct rng *rng, int *items, int count);
