/* marks.h: a depth-first walk that marks the squares it enters, and enters none that is marked.
 * Returning from a square takes its mark away, unless the model's `back` calls marks_keep(). */
#pragma once
#include "problems/shared/squares.h"

enum { MARKS_TEST = 1 }; /* the rule that looks at a square's mark before entering the square */

struct marks {
    int at;
    bool again;      /* that square was marked already */
    bool first;      /* the walk began on it, from NO_SQUARE */
    uint64_t bits[]; /* one for each square */
};
#define MARKS_SIZE(squares) (sizeof(struct marks) + ((squares) + 63) / 64 * sizeof(uint64_t))

static inline bool is_marked(const struct marks *marks, int square)
{
    return marks->bits[square / 64] >> square % 64 & 1;
}

static inline void marks_set(struct marks *marks, int square)
{
    marks->bits[square / 64] |= UINT64_C(1) << square % 64;
}

static inline int marks_prune(const struct context *ctx, const void *state, const void *cursor,
                              move_t move)
{
    return rule_on(ctx, MARKS_TEST) && is_marked(state, (int)move) ? MARKS_TEST : NO_RULE;
}

static inline void marks_apply(const struct context *ctx, const void *parent, move_t move,
                               void *child)
{
    struct marks *marks = memcpy(child, parent, ctx->setup->method->model.dfs->state_size);
    marks->first = marks->at == NO_SQUARE;
    marks->at = (int)move;
    marks->again = is_marked(marks, marks->at);
    marks_set(marks, marks->at);
}

/* Gives a node all the marks that were made beneath its child. */
static inline void marks_keep(const struct context *ctx, struct marks *marks,
                              const struct marks *child)
{
    memcpy(marks->bits, child->bits,
           MARKS_SIZE((size_t)((const struct squares *)ctx->in)->count) - sizeof *marks);
}
