/* state.h: the rules and the state of the queens problem, which view.c draws. */
#pragma once
#include "problems/queens/queens.h"

enum {
    QUEENS_COLUMN = 1,
    QUEENS_DIAGONAL,
    QUEENS_MIRROR,   /* the first queen stays in the left half, and mirror images are counted */
    QUEENS_ROTATION, /* see images.c */
    QUEENS_NO_UNDO,
    QUEENS_LATE_TEST,
    QUEENS_UNMASKED,
    QUEENS_FEWEST,
    QUEENS_FULL_DIAGONALS
};

struct queens_state {
    uint32_t columns, rising, falling; /* the attacked columns; `rising` shifts left each row */
    int row;
    int plan;       /* for QUEENS_ROTATION: which of `plans` applies */
    uint32_t clash; /* not 0 if some queen is attacked */
    /* For QUEENS_NO_UNDO: the diagonals never freed, at bit column - row + QUEENS_MOST - 1. */
    uint64_t stale;
};

/* The next row's columns that QUEENS_NO_UNDO wrongly leaves attacked. They move like `rising`. */
static inline uint32_t stale_columns(const struct context *ctx, const struct queens_state *s)
{
    return rule_on(ctx, QUEENS_NO_UNDO)
               ? (uint32_t)(s->stale >> (QUEENS_MOST - 1 - s->row % QUEENS_MOST))
               : 0;
}

void queens_vars(const struct scene *scene, struct template_vars *vars);
void queens_draw(const struct scene *scene, struct picture *picture);
