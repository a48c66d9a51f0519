/* model.h: a problem's states and moves, stated once for every engine that walks them.
 *
 * States are plain values: a child is built beside its parent, and nothing is undone.
 * Only `state_size`, `apply`, `classify` and a way to list moves are required. */
#pragma once
#include "model/input.h"
#include "model/move_mask.h"
#include "model/setup.h"

struct dfs;

enum verdict {
    UNFINISHED,    /* go on to its children */
    SOLVED,        /* a solution, and a leaf */
    SOLVED_SO_FAR, /* a solution whose children may be better */
    FAILED,        /* a leaf that breaks a rule which was switched off */
};

struct model {
    size_t state_size;
    void (*root)(const struct context *ctx, void *state); /* Default: all zeros, as it is given */
    /* Must be safe for every move that is offered, even one that a rule refuses. */
    void (*apply)(const struct context *ctx, const void *parent, move_t move, void *child);
    enum verdict (*classify)(const struct context *ctx, const void *state);

    /* Moves come one at a time from a cursor of `cursor_size` bytes (0: one move_t), which is
     * zeroed and then passed to `open`. `next` may be called again after it has said no. */
    size_t cursor_size;
    void (*open)(const struct context *ctx, const void *state, void *cursor);
    bool (*next)(const struct context *ctx, const void *state, void *cursor, move_t *move);
    /* Or, in place of those three, they come all at once as bit sets, which are the cursor. */
    void (*open_mask)(const struct context *ctx, const void *state, struct move_mask *mask);
    struct mask_shape mask;

    /* The rule that cuts a move, or NO_RULE: `prune_move` is asked before the child is built and
     * `prune_child` after. Each tests rule_on() itself. */
    int (*prune_move)(const struct context *ctx, const void *state, const void *cursor,
                      move_t move);
    int (*prune_child)(const struct context *ctx, const void *child);
    /* A child that was built is done with: it has been cut, or searched and left. This may change
     * the cursor, to bar its siblings. */
    void (*back)(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child);

    /* The cost so far, or the gain if the problem maximises. Default: the number of moves. */
    double (*value)(const struct context *ctx, const void *state);
    /* Called for each solution. `best` is the one kept so far; `best->kept` may be written. */
    struct solution_weight (*on_solution)(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best);

    /* Rounds search the root with ctx->limit = first (default: 0) .. last, until one is solved.
     * Under deepening the limit is a depth, and the next one comes from the estimates. The answer
     * after `last` is "no solution", so none may lie deeper. Without `rounds` there is no last. */
    void (*rounds)(const struct context *ctx, int *first, int *last);
    int (*skip_round)(const struct context *ctx, const void *root); /* a rule, or NO_RULE */
    int (*heuristic)(const struct context *ctx, const void *state); /* h: moves still needed */
    bool moves_follow_limit; /* so deepen by 1, even after a round that the limit never stopped */

    /* What makes two states the same, in one zeroed word and up to 3 `more_key_words`. */
    int more_key_words;
    void (*key)(const struct context *ctx, const void *state, uint64_t *key);
    /* Optional. The states that `dominance_rule` looks at, if not all are worth it. */
    bool (*has_key)(const struct context *ctx, const void *state);

    /* Rules that the engine applies, by the problem's own numbers for them. */
    int limit_rule;     /* g + h is over the limit */
    int memo_rule;      /* the best way to finish from this state is known already */
    int dominance_rule; /* this state was reached before, at no greater cost */

    /* Optional; see inline_dfs.h. */
    void (*fast_loop)(struct dfs *dfs, uint64_t until, int floor);
    unsigned mistakes; /* RULE()s compiled out of `fast_loop`, so that they are free while off */
};

/* The depth-first engine's algorithms, for struct method. */
extern const struct engine engine_dfs;
extern const struct algorithm algorithm_dfs, algorithm_iddfs, algorithm_idastar,
    algorithm_random_dfs;
#define DFS(m) .algorithm = &algorithm_dfs, .model.dfs = (m)
#define IDDFS(m) .algorithm = &algorithm_iddfs, .model.dfs = (m)
#define IDASTAR(m) .algorithm = &algorithm_idastar, .model.dfs = (m)
#define RANDOM_DFS(m) .algorithm = &algorithm_random_dfs, .model.dfs = (m)

/* The room that a state or a cursor takes in an array, so that the next one is aligned. */
static inline size_t padded_size(size_t size)
{
    return (size + 15) / 16 * 16;
}

static inline size_t model_cursor_size(const struct model *model)
{
    if (!model->next)
        return sizeof(struct move_mask);
    return model->cursor_size ? model->cursor_size : sizeof(move_t);
}

static ALWAYS_INLINE void model_open(const struct model *model, const struct context *ctx,
                                     const void *state, void *cursor)
{
    if (model->open_mask) {
        ((struct move_mask *)cursor)->base = 0;
        model->open_mask(ctx, state, cursor);
        return;
    }
    memset(cursor, 0, model_cursor_size(model));
    if (model->open)
        model->open(ctx, state, cursor);
}

/* Takes the cursor's next move. Sets `rule` only if a sieve bars it. */
static ALWAYS_INLINE bool model_next(const struct model *model, const struct context *ctx,
                                     const void *state, void *cursor, move_t *move, int *rule)
{
    return model->next ? model->next(ctx, state, cursor, move)
                       : mask_next(&model->mask, ctx, cursor, move, rule);
}

/* For `next`, with the default cursor: the moves 0 .. count-1. */
static inline bool next_below(void *cursor, move_t count, move_t *move)
{
    move_t *at = cursor;
    *move = *at;
    *at += *at < count;
    return *move < count;
}
