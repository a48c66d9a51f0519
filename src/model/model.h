/* model.h: a problem's states and moves, for the depth-first and the frontier engine.
 *
 * A state is a plain value: a child is built in new memory, so no move is ever undone. Only
 * `state_size`, `apply`, `classify`, and either `next` or `open_mask` are required. */
#pragma once
#include "model/input.h"
#include "model/move_mask.h"
#include "model/setup.h"

struct dfs;

enum verdict {
    UNFINISHED,    /* not a solution, so its children are searched */
    SOLVED,        /* a solution whose children are not searched */
    SOLVED_SO_FAR, /* a solution whose children are searched, since they may be better */
    FAILED,        /* a dead end, which a rule that is switched off would have cut sooner */
};

struct model {
    size_t state_size;
    void (*root)(const struct context *ctx, void *state); /* fills in the zeroed start state */
    /* Writes all of `child`. It must be safe for every listed move, even one that a rule cuts. */
    void (*apply)(const struct context *ctx, const void *parent, move_t move, void *child);
    /* Says whether a state is a solution. It may be called more than once for the same node. */
    enum verdict (*classify)(const struct context *ctx, const void *state);

    /* A cursor of `cursor_size` bytes (default: one move_t) records which moves have been listed.
     * It is zeroed and then passed to `open`, if that is set. `next` writes the next move, or
     * returns false if none is left. It may be called again after it has returned false. */
    size_t cursor_size;
    void (*open)(const struct context *ctx, const void *state, void *cursor);
    bool (*next)(const struct context *ctx, const void *state, void *cursor, move_t *move);
    /* Instead, `open_mask` may list all the moves at once. The move mask is then the cursor. */
    void (*open_mask)(const struct context *ctx, const void *state, struct move_mask *mask);
    struct mask_shape mask;

    /* These return the rule that cuts a move, or NO_RULE. `prune_move` is called before the child
     * is built, and `prune_child` after. They must check with rule_on() that the rule is on. */
    int (*prune_move)(const struct context *ctx, const void *state, const void *cursor,
                      move_t move);
    int (*prune_child)(const struct context *ctx, const void *child);
    /* Called when a child that was built has been cut, or searched and left. `state` is its parent.
     * It may change the cursor, so that some of the later siblings are cut. */
    void (*back)(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child);
    /* `back` keeps a subtree's marks, and later subtrees stop at them, as in a flood fill. Such a
     * search must be short even with every pruning off, since the silhouette runs all of it. */
    bool keeps_marks;

    /* Returns the cost so far, or the gain if the problem maximises. Default: the depth. */
    double (*value)(const struct context *ctx, const void *state);
    /* For the screen. Returns what `rule` assumes that the rest of a solution adds to `value`,
     * before it compares the sum with the best so far. Returns NAN for any other kind of rule. */
    double (*bound)(const struct context *ctx, const void *state, int rule);
    /* Called for each solution, to say how it counts (default: once). `best` is the outcome before
     * this solution, and the callback may write to `best->kept`. */
    struct solution_weight (*on_solution)(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best);

    /* A round is one search from the root. ctx->limit goes from `first` (default: 0) to `last`,
     * until a round finds a solution. In iterative deepening the limit is a depth, and the next
     * limit is the least g + h that was cut. After `last` the answer is "no solution", so no
     * solution may lie deeper. Without `rounds`, deepening ends only if it sees the whole tree. */
    void (*rounds)(const struct context *ctx, int *first, int *last);
    /* Returns the rule that cuts a whole round before it starts, or NO_RULE. */
    int (*skip_round)(const struct context *ctx, const void *root);
    /* Returns h, an estimate of the moves still needed. It should never be too high. */
    int (*heuristic)(const struct context *ctx, const void *state);
    bool moves_follow_limit; /* a higher limit adds moves, so always deepen, and by exactly 1 */

    /* The memo rules need `key`. It writes one word and up to 3 `more_key_words`, which start as
     * zeros. States with equal keys are treated as the same state. */
    int more_key_words;
    void (*key)(const struct context *ctx, const void *state, uint64_t *key);
    /* Returns false for a state that is not worth checking with `dominance_rule`. */
    bool (*has_key)(const struct context *ctx, const void *state);
    const struct memo_layout *memo_layout; /* how the screen shows the keys; see memo_layout.h */

    /* The engine applies these rules. Give each the problem's number for it, or leave it 0. */
    int limit_rule;     /* cut a child if g + h is over the limit; this needs `heuristic` */
    int memo_rule;      /* cut a state if the best way to finish from it is already known */
    int dominance_rule; /* cut a state that was reached before at no greater cost */

    /* A copy of the engine's loop that is compiled for this model; see inline_dfs.h. */
    void (*fast_loop)(struct dfs *dfs, uint64_t until, int floor);
    unsigned mistakes; /* RULE()s left out of `fast_loop`, which is not used while one is on */
    const struct batch_model *batch; /* a faster way to count some subtrees; see batch.h */
};

/* The depth-first engine's algorithms. Use the macros in a struct method. */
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

/* Takes the cursor's next move. It sets `rule` only if a move mask bars that move. */
static ALWAYS_INLINE bool model_next(const struct model *model, const struct context *ctx,
                                     const void *state, void *cursor, move_t *move, int *rule)
{
    return model->next ? model->next(ctx, state, cursor, move)
                       : mask_next(&model->mask, ctx, cursor, move, rule);
}

/* A helper for a `next` that has the default cursor. It lists the moves 0 .. count-1. */
static inline bool next_below(void *cursor, move_t count, move_t *move)
{
    move_t *at = cursor;
    *move = *at;
    *at += *at < count;
    return *move < count;
}
