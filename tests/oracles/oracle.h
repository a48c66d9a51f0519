/* oracle.h: independent truth. Each problem has an oracle that shares no code with it, and says
 * by brute force whether `answer` is right for a small, clean `input`. */
#pragma once
#include "base/buf.h"
#include "base/mem.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define PROBLEM(name) bool oracle_##name(const char *input, const char *answer);
#include "problems/list.h"
#undef PROBLEM

/* The next number of a text. */
static inline long long take(const char **text)
{
    return strtoll(*text, (char **)text, 10);
}

static inline int take_int(const char **text)
{
    return (int)take(text);
}

static inline double take_real(const char **text)
{
    return strtod(*text, (char **)text);
}

static inline bool is_number(const char *answer, long long number)
{
    return !strcmp(answer, FORMAT("%lld\n", number));
}

/* Compares, and frees `truth`. */
static inline bool is_text(const char *answer, struct buf *truth)
{
    bool same = !strcmp(answer, buf_text(truth));
    buf_free(truth);
    return same;
}

/* Steps to the next arrangement in lexicographic order; false after the last. */
static inline bool next_permutation(int *items, int count)
{
    int i = count - 2, j = count - 1;
    while (i >= 0 && items[i] >= items[i + 1])
        i--;
    if (i < 0)
        return false;
    while (items[j] <= items[i])
        j--;
    for (int last = count - 1; i < j; j = last--) {
        int item = items[i];
        items[i++] = items[j];
        items[j] = item;
    }
    return true;
}
