/* callbacks.h: small callbacks that suit many problems as they are. */
#pragma once
#include "model/model.h"

#include <math.h>

/* A `label` that is the move's number. */
static inline void label_number(const struct context *ctx, const void *from, move_t move,
                                struct buf *out)
{
    buf_add(out, NUM(move));
}

/* A `label` that calls the moves A, B, C and so on. */
static inline void label_letter(const struct context *ctx, const void *from, move_t move,
                                struct buf *out)
{
    buf_printf(out, "%c", (char)('A' + move));
}

/* A `random` for an input that is only its size. */
static inline void random_size_only(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d\n", size);
}

/* A `bound` for a model whose optimality rule compares the value so far, and adds nothing. */
static inline double bound_adds_nothing(const struct context *ctx, const void *state, int rule)
{
    return ctx->setup->problem->rules[rule].family == OPTIMALITY ? 0 : NAN;
}
