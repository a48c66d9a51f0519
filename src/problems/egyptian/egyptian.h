/* egyptian.h: a fraction as a sum of the fewest distinct unit fractions; among those, the one whose
 * last denominator is least. State: the remainder. Move: the next denominator, a larger one. */
#pragma once
#include "model/input.h"

enum { EGYPTIAN_LARGEST = 10000000, EGYPTIAN_MOST_TERMS = 7 /* enough for any b under 1000 */ };

/* A remainder's denominator can be the product of all those before it. */
__extension__ typedef __int128 wide_t __attribute__((aligned(8)));

struct egyptian {
    int a, b;
};

struct egyptian_state {
    wide_t a, b; /* the remainder, in lowest terms; negative after a term that is too big */
    int last;    /* the last denominator */
    int left;    /* terms that this round still allows */
};

/* The denominators that may come next: 1/least fits in the remainder, and `left` terms of 1/most
 * still reach it. The remainder must be positive. */
int egyptian_least(const struct egyptian_state *s);
int egyptian_most(const struct egyptian_state *s);

/* egyptian_view.c */
void egyptian_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void egyptian_vars(const struct scene *scene, struct template_vars *vars);
void egyptian_draw(const struct scene *scene, struct picture *picture);
