/* state.h: the rules and the state of the queens problem, which view.c draws. */
#pragma once
#include "problems/queens/queens.h"

enum { MOST = QUEENS_MOST };
enum {
    COLUMN = 1,
    DIAGONAL,
    MIRROR,   /* the first queen stays in the left half, and mirror images are counted */
    ROTATION, /* see images.c */
    NO_UNDO,
    LATE_TEST,
    UNMASKED,
    FEWEST,
    FULL_DIAGONALS
};

struct state {
    uint32_t columns, rising, falling; /* the attacked columns; `rising` shifts left each row */
    int row;
    int plan;       /* for ROTATION: which of `plans` applies */
    uint32_t clash; /* not 0 if some queen is attacked */
    uint64_t stale; /* for NO_UNDO: diagonals never freed, at bit column - row + MOST - 1 */
};

/* The columns of the next row that NO_UNDO wrongly leaves attacked. They move like `rising`. */
static inline uint32_t stale_columns(const struct context *ctx, const struct state *s)
{
    return rule_on(ctx, NO_UNDO) ? (uint32_t)(s->stale >> (MOST - 1 - s->row % MOST)) : 0;
}

void queens_vars(const struct scene *scene, struct template_vars *vars);
void queens_draw(const struct scene *scene, struct picture *picture);
