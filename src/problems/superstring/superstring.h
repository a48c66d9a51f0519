/* superstring.h: the shortest text that contains every word, and of those the first.
 * State: a node of the words' Aho-Corasick automaton, and the words found. Move: a letter. */
#pragma once
#include "model/problem.h"

enum { SUPERSTRING_WORDS = 12, SUPERSTRING_LONGEST = 50, SUPERSTRING_LETTERS = 26 };

/* Sets of words are masks. */
struct prefix {
    uint16_t next[SUPERSTRING_LETTERS];
    uint16_t own;         /* the words that equal it */
    uint16_t ends;        /* those that equal it or a suffix of it */
    uint16_t begun;       /* those that start with it or with a suffix of it, the empty one apart */
    uint8_t word, length; /* it is the first `length` letters of this word */
};

struct superstring {
    int n, prefix_count;
    char words[SUPERSTRING_WORDS][SUPERSTRING_LONGEST + 1];
    uint32_t alphabet; /* the letters in use */
    uint16_t copied;   /* the words that come again later */
    struct prefix *prefixes;
};

struct superstring_state {
    uint16_t prefix; /* the longest suffix of the text that starts some word */
    uint16_t found;
};

/* superstring_view.c */
void superstring_spell(const move_t *path, int length, struct buf *out);
void superstring_name(const struct context *ctx, const void *state, struct buf *out);
void superstring_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void superstring_vars(const struct scene *scene, struct template_vars *vars);
void superstring_draw(const struct scene *scene, struct picture *picture);
