/* marks.h: a depth-first walk that marks the squares it enters, and enters none that is marked.
 * Returning from a square takes its mark away, unless the model `keeps_marks`. The instance's
 * `mistake_rule` does the opposite. */
#pragma once
#include "problems/shared/squares.h"

enum { MARKS_TEST = 1 }; /* the rule that looks at a square's mark before entering the square */

struct marks {
    struct spot spot;
    uint64_t bits[]; /* one for each square */
};
#define MARKS_SIZE(squares) (sizeof(struct marks) + ((squares) + 63) / 64 * sizeof(uint64_t))

static inline bool is_marked(const struct marks *marks, int square)
{
    return marks->bits[square / 64] >> square % 64 & 1;
}

/* The fields of the model, for a board of at most so many squares. */
#define MARKS_MODEL(squares)                                                                       \
    .state_size = MARKS_SIZE(squares), .root = marks_root, .next = squares_next,                   \
    .prune_move = marks_prune, .apply = marks_apply, .back = marks_back,                           \
    .classify = squares_classify

void marks_root(const struct context *ctx, void *state);
int marks_prune(const struct context *ctx, const void *state, const void *cursor, move_t move);
void marks_apply(const struct context *ctx, const void *parent, move_t move, void *child);
void marks_back(const struct context *ctx, void *state, void *cursor, move_t move,
                const void *child);

/* Sets {leaving} to the problem's message "keep", "unmark" or "leave-goal". */
void marks_vars(const struct scene *scene, struct template_vars *vars);
