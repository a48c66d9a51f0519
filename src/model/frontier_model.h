/* frontier_model.h: what the frontier engine asks of a problem, beyond its moves.
 * Only `moves` and `key` are required. */
#pragma once
#include "model/model.h"

struct frontier;

/* Costs are whole numbers, so that equal paths tie exactly. */
typedef int64_t cost_t;
#define NO_COST INT64_MAX

enum { FRONTIER_STATE_MOST = 256, FRONTIER_CURSOR_MOST = sizeof(struct move_mask) }; /* bytes */

/* The shortest walks that are wanted: so many, or as many as fit in a total cost. Set one. */
struct quota {
    uint64_t walks;
    cost_t budget;
};

/* How a key comes about, as a sum to be set out in columns, with its result beneath. */
enum { WORKING_ROWS = 3, WORKING_COLUMNS = 25 };
struct working {
    struct working_row {
        const char *head;
        int count;
        char cells[WORKING_COLUMNS][12];
    } rows[WORKING_ROWS];
    char result[FORMAT_SIZE];
};
/* Appends a cell to a row, if there is room. `head` must outlive the struct, as words() do. */
void working_add(struct working *working, int row, const char *head, const char *text);

struct frontier_model {
    /* The engine uses `root`, the moves, `refuse`, `prune`, `judge`, `skip_round` and `estimate`.
     * A move must fit in 32 bits. */
    const struct model *moves;
    /* The same states walked from the goal, which is its root: for two-way search and `quota`. */
    const struct model *backward;

    /* Several starts at once, in place of moves->root. `state` is zeroed. */
    int (*sources)(const struct context *ctx);
    void (*source)(const struct context *ctx, int index, void *state);

    /* Of one move, in either direction. Default: 1. */
    cost_t (*cost)(const struct context *ctx, const void *from, move_t move, const void *to);
    cost_t (*heuristic)(const struct context *ctx,
                        const void *state); /* default: that of `moves` */
    cost_t unit;                            /* the cost that is shown as 1. Default: 1 */
    int bucket_shift; /* a bucket spans 2^shift of f; 64 buckets should span one move's change */
    int most_moves;   /* breadth-first search gives up beyond this depth. Default: never */

    /* Keys below `key_range` index an array, and equal keys are taken for equal states. Without a
     * range they are hashed, and the first `identity` bytes (default: all) of the states decide. */
    uint64_t (*key)(const struct context *ctx, const void *state);
    uint64_t (*key_range)(const struct context *ctx);
    size_t identity;

    /* Makes A* list walks, shortest first, with an exact h from a backward Dijkstra. Costs must be
     * positive. A goal that is SOLVED_SO_FAR is walked on from. The outcome counts the walks; its
     * value is the last one's cost, or under a budget their number. Without `backward`, h is 0. */
    struct quota (*quota)(const struct context *ctx);

    /* Rules that the engine applies, by the problem's own numbers for them. */
    int seen_rule;      /* this state was reached before, at no greater cost */
    int heuristic_rule; /* A* adds h; an ordering. Without one it always does */
    int cap_rule;       /* walks: a state leaves the queue at most `walks` times */
    int stranded_rule;  /* walks: the goal cannot be reached from here */
    int surplus_rule;   /* walks: the quota is filled by walks no longer than this one */
    /* Mistakes. */
    int shut_rule;      /* a state that was popped is never reopened */
    int hasty_rule;     /* the first cost at which a state is pushed is final */
    int larger_rule;    /* two-way search expands the larger side */
    int alternate_rule; /* two-way search changes sides after every node */

    /* For the screen: a state in a few cells, and the computation of its key (optional). */
    void (*name)(const struct context *ctx, const void *state, struct buf *out);
    void (*working)(const struct context *ctx, const void *state, struct working *working);

    /* Optional, for speed. Every move is a bit below `ways` in a sieve with no `refuse`. */
    int ways;
    /* Nothing is pruned, and a child is cheap and safe to build even by a move that does not exist.
     */
    bool (*plain)(const struct context *ctx);

    /* Set by FRONTIER_SPECIALISE; without it the callbacks are called through their pointers. */
    void (*fast_loop)(struct frontier *frontier, uint64_t until);
};
