/* frontier_model.h: what the frontier engine (BFS, Dijkstra, A*) asks of a problem, beyond its
 * moves. Only `moves` and `key` are required, and the problem's goal must be GOAL_FIRST, unless
 * the search `floods`. */
#pragma once
#include "model/model.h"

struct frontier;

/* Costs are whole numbers, so that equal paths tie exactly. */
typedef int64_t cost_t;
#define NO_COST INT64_MAX

enum { FRONTIER_STATE_MOST = 256, FRONTIER_CURSOR_MOST = sizeof(struct move_mask) }; /* bytes */

/* A search goes forward from the start, or backward from the goal. */
enum side { FORWARD, BACKWARD, SIDES };

/* How many shortest walks to list: a number, or as many as fit in a total cost. Set only one. */
struct quota {
    uint64_t walks;
    cost_t budget;
};

/* The calculation of a state's key, set out in rows and columns with its result beneath. */
enum { WORKING_ROWS = 3, WORKING_COLUMNS = 25 };
struct working {
    struct working_row {
        const char *head;
        int count;
        char cells[WORKING_COLUMNS][12];
    } rows[WORKING_ROWS];
    char result[FORMAT_SIZE];
};
/* Appends a cell to a row, if there is room. `head` is not copied, so it must outlive `working`. */
void working_add(struct working *working, int row, const char *head, const char *text);

struct frontier_model {
    /* The engine uses only `root`, `apply`, the callbacks that list moves, `prune_move`,
     * `prune_child`, `classify`, `skip_round` and `heuristic`. A move must fit in 32 bits. */
    const struct model *moves;
    /* The model for searching from the goal, which is its root. Two-way search and `quota` use it.
     * It may be `moves` itself, if the callbacks of `moves` look at ctx->backward. */
    const struct model *backward;

    /* Replaces moves->root if there are several start states. Writes start number `index` into
     * zeroed memory, or returns false if there is no such start. */
    bool (*source)(const struct context *ctx, int index, void *state);
    /* Breadth-first search tries each start only once the queue is empty, not all at the outset. */
    bool sources_in_turn;
    bool floods; /* the search visits all that it can reach; a solution is only counted */

    /* Returns the cost of one move, in either direction. Default: 1. */
    cost_t (*cost)(const struct context *ctx, const void *from, move_t move, const void *to);
    /* Returns h, an estimate of the cost from `state` to the goal. Default: moves->heuristic. */
    cost_t (*heuristic)(const struct context *ctx, const void *state);
    cost_t unit;      /* the cost that is shown as 1. Default: 1 */
    int bucket_shift; /* a bucket holds 2^shift values of f; 64 should cover one move's change */
    int most_moves;   /* breadth-first search gives up beyond this depth. Default: never */

    /* `key` returns a state's number in the visited table. If `key_range` is set and returns more
     * than 0, keys must be below it: they index an array, and equal keys mean equal states. If not,
     * keys are hashed, and states are equal if their first `identity` bytes (default: all) are. */
    uint64_t (*key)(const struct context *ctx, const void *state);
    uint64_t (*key_range)(const struct context *ctx);
    size_t identity;

    /* Makes the search list walks to the goal, shortest first. Costs must be positive. An exact h
     * comes from Dijkstra's algorithm on `backward`; without `backward`, h is 0. A walk may go on
     * through a goal that is SOLVED_SO_FAR. The outcome's count is the number of walks. Its value
     * is the last walk's cost, or under a budget the number of walks. */
    struct quota (*quota)(const struct context *ctx);

    /* The engine applies these rules. Give each the problem's number for it, or leave it 0. */
    int seen_rule;      /* cut a state that was reached before at no greater cost */
    int heuristic_rule; /* an ordering rule: A* adds h to g. If this is 0, it always does */
    int cap_rule;       /* with a quota: expand a state at most `walks` times */
    int stranded_rule;  /* with a quota: cut a state from which the goal cannot be reached */
    int surplus_rule;   /* with a quota: cut a walk if enough walks that are no longer are known */
    /* These rules are mistakes, which lessons switch on to show what goes wrong. */
    int never_reopen_rule; /* a state that was popped is never reopened */
    int mark_on_push_rule; /* the first cost at which a state is pushed is final */
    int larger_rule;       /* two-way search expands the larger side */
    int alternate_rule;    /* two-way search changes sides after every node */

    /* `name` writes a state's short name. `working` shows how its key is calculated. */
    void (*name)(const struct context *ctx, const void *state, struct buf *out);
    void (*working)(const struct context *ctx, const void *state, struct working *working);

    /* Lets quiet steps expand a whole node at once (engine/frontier/sweep.h). Set it only if
     * `moves` has a move mask and no `prune_move`, and every move is a bit below `ways`. */
    int ways;
    /* For more speed, with `ways` and `key_step`. Returns true if only the mask and `seen_rule` cut
     * in this run, a node's children all differ, and `apply` is cheap and safe for every move below
     * `ways`, even one that the mask leaves out. */
    bool (*plain)(const struct context *ctx);
    ptrdiff_t (*key_step)(const struct context *ctx, int way); /* what such a move adds to a key */

    /* Optional; see inline_frontier.h. */
    void (*fast_loop)(struct frontier *frontier, uint64_t until);
};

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

/* The values of the parameters `queue` and `ties`. A method may give them other defaults. */
enum { QUEUE_HEAP, QUEUE_BUCKETS };
enum { TIES_OLDEST, TIES_NEWEST };
extern const char *const frontier_queues[], *const frontier_ties[];

/* A problem's `draw` and `vars` may use the rest of this file on a scene of this engine. */

struct frontier_progress {
    bool two_way, uses_heuristic, lists_walks;
    enum side side, step_side; /* the side that is being searched, and that of the state shown */
    cost_t g;                  /* the cost of reaching the state shown */
    cost_t spent;              /* the total cost of the walks listed so far */
};
struct frontier_progress frontier_progress(const struct scene *scene);

/* What one side of the search knows of a state. An OPEN state is pushed, but not yet popped. */
struct standing {
    enum { UNSEEN, OPEN, CLOSED } status;
    double g, h; /* h is 0 unless the search uses a heuristic */
};
struct standing frontier_standing(const struct scene *scene, enum side side, const void *state);

/* For `answer`, whose outcome this is: the cost of reaching a state, or -1 if it was not reached.
 */
cost_t frontier_final_cost(const struct outcome *outcome, const void *state);

/* The states from a start to the one shown, or all the states of the solution once there is one. */
struct trail {
    const void **states;
    int count;
};
struct trail frontier_trail(const struct scene *scene, struct arena *arena);

/* Converts a cost to the number that the user sees. */
static inline double shown_cost(const struct scene *scene, cost_t cost)
{
    return (double)cost / (double)MAX(scene->ctx->setup->method->model.frontier->unit, 1);
}
