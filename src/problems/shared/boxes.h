/* boxes.h: fills a row of boxes with numbers from 1 to n, and prints every filling that is allowed.
 * A move is the number for the next box. The problem's instance is a struct boxes, and its `kept`
 * is a bit set of the ranks (ranks.h) of the fillings that the search has found. */
#pragma once
#include "problems/shared/callbacks.h"
#include "shapes/cells.h"

enum { MOST_BOXES = 20, MOST_ORDERED = 9, MOST_ORDERS = 362880 /* 9! */ };

struct filling {
    uint32_t used; /* bit x - 1 stands for the number x */
    uint8_t count, numbers[MOST_BOXES];
    bool spoilt; /* it breaks a rule that is switched off */
};

struct boxes {
    int n, count;
    int width;   /* of a number in the output */
    bool rising; /* the fillings to print are the rising choices, and not the orders of all n */
};

static inline bool boxes_next(const struct context *ctx, const void *state, void *cursor,
                              move_t *move)
{
    bool more = next_below(cursor, ((const struct boxes *)ctx->in)->n, move);
    ++*move;
    return more;
}

static inline void boxes_put(struct filling *child, const struct filling *parent, move_t move,
                             bool spoils)
{
    *child = *parent;
    child->numbers[child->count++] = (uint8_t)move;
    child->used |= 1U << (move - 1);
    child->spoilt |= spoils;
}

/* These are callbacks of a model or a problem. */
enum verdict boxes_classify(const struct context *ctx, const void *state);
struct solution_weight boxes_record(const struct context *ctx, const void *state,
                                    const move_t *path, int length, const struct outcome *best);
void boxes_answer(const void *instance, const struct outcome *outcome, struct buf *out);
void boxes_vars(const struct scene *scene, struct template_vars *vars);

/* The fields that every such model has, and every such problem. Ranks must be below `ranks`. */
#define BOXES_MODEL                                                                                \
    .state_size = sizeof(struct filling), .next = boxes_next, .classify = boxes_classify,          \
    .on_solution = boxes_record
#define BOXES_PROBLEM(ranks)                                                                       \
    .goal = GOAL_ALL, .countable = true, .instance_size = sizeof(struct boxes),                    \
    .kept_size = ((size_t)(ranks) + 63) / 64 * sizeof(uint64_t), .answer = boxes_answer,           \
    .label = label_number

/* Draws the boxes, the numbers to choose from, and the last lines printed. Returns the row of
 * numbers, in which those that are used and the one of this step are marked. */
struct cells *boxes_draw(const struct scene *scene, struct picture *picture);
