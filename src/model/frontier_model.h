/* frontier_model.h: what the frontier engine asks of a problem, beyond its moves.
 * Only `moves` and `key` are required, and the problem's goal must be GOAL_FIRST. */
#pragma once
#include "model/model.h"

struct frontier;

/* Costs are whole numbers, so that equal paths tie exactly. */
typedef int64_t cost_t;
#define NO_COST INT64_MAX

enum { FRONTIER_STATE_MOST = 256, FRONTIER_CURSOR_MOST = sizeof(struct move_mask) }; /* bytes */

/* A search goes forward from the start, or backward from the goal. */
enum side { FORWARD, BACKWARD, SIDES };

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
/* Appends a cell to a row, if there is room. `head` must outlive the struct, as message() do. */
void working_add(struct working *working, int row, const char *head, const char *text);

struct frontier_model {
    /* The engine uses `root`, the moves, `prune_move`, `prune_child`, `classify`, `skip_round` and
     * `heuristic`. A move must fit in 32 bits. */
    const struct model *moves;
    /* The same states walked from the goal, which is its root: for two-way search and `quota`. It
     * may be `moves` itself, whose `root` and moves then look at ctx->backward. */
    const struct model *backward;

    /* Several starts at once, in place of moves->root. Writes start number `index` into zeroed
     * memory, or returns false if there are not so many. */
    bool (*source)(const struct context *ctx, int index, void *state);

    /* Of one move, in either direction. Default: 1. */
    cost_t (*cost)(const struct context *ctx, const void *from, move_t move, const void *to);
    /* Default: that of `moves`. */
    cost_t (*heuristic)(const struct context *ctx, const void *state);
    cost_t unit;      /* the cost that is shown as 1. Default: 1 */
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
    int never_reopen_rule; /* a state that was popped is never reopened */
    int mark_on_push_rule; /* the first cost at which a state is pushed is final */
    int larger_rule;       /* two-way search expands the larger side */
    int alternate_rule;    /* two-way search changes sides after every node */

    /* For the screen: a state in a few cells, and the computation of its key (optional). */
    void (*name)(const struct context *ctx, const void *state, struct buf *out);
    void (*working)(const struct context *ctx, const void *state, struct working *working);

    /* Optional, for speed. Every move is a bit below `ways` in a sieve with no `prune_move`. */
    int ways;
    /* Nothing is pruned, and a child is cheap and safe to build even by a move that is absent. */
    bool (*plain)(const struct context *ctx);

    /* Optional; see inline_frontier.h. */
    void (*fast_loop)(struct frontier *frontier, uint64_t until);
};

/* The frontier engine's algorithms, for struct method. */
extern const struct engine engine_frontier;
extern const struct algorithm algorithm_bfs, algorithm_bfs_inexact, algorithm_bidirectional,
    algorithm_zero_one, algorithm_dijkstra, algorithm_astar;
#define BFS(m) .algorithm = &algorithm_bfs, .model.frontier = (m)
/* BFS where moves differ in cost: it finds the fewest moves, which may not be the cheapest. */
#define BFS_INEXACT(m) .algorithm = &algorithm_bfs_inexact, .model.frontier = (m)
#define BIDIRECTIONAL(m) .algorithm = &algorithm_bidirectional, .model.frontier = (m)
#define ZERO_ONE(m) .algorithm = &algorithm_zero_one, .model.frontier = (m)
#define DIJKSTRA(m) .algorithm = &algorithm_dijkstra, .model.frontier = (m)
#define ASTAR(m) .algorithm = &algorithm_astar, .model.frontier = (m)

/* Dijkstra and A* have the parameters `queue` and `ties`. A method may restate them. */
enum { QUEUE_HEAP, QUEUE_BUCKETS };
enum { TIES_OLDEST, TIES_NEWEST };
extern const char *const frontier_queues[], *const frontier_ties[];

/* The rest is what a picture may ask about a scene of this engine. */

struct frontier_progress {
    bool two_way, uses_heuristic, lists_walks;
    enum side side, step_side; /* the side that is being searched, and that of the state shown */
    cost_t g;                  /* of the state shown */
    cost_t spent;              /* on the walks listed so far */
};
struct frontier_progress frontier_progress(const struct scene *scene);

/* What one side knows of a state. */
struct standing {
    enum { UNSEEN, OPEN, CLOSED } status;
    double g;
};
struct standing frontier_standing(const struct scene *scene, enum side side, const void *state);

/* The states from a source to the one shown; once there is a solution, all of its states. */
struct trail {
    const void **states;
    int count;
};
struct trail frontier_trail(const struct scene *scene, struct arena *arena);

/* A cost in the problem's own unit. */
static inline double shown_cost(const struct scene *scene, cost_t cost)
{
    return (double)cost / (double)MAX(scene->ctx->setup->method->model.frontier->unit, 1);
}
