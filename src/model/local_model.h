/* local_model.h: what the local-search engine asks of a problem, for simulated annealing, hill
 * climbing, randomised greedy and iterated local search. It changes one whole solution in place,
 * and always minimises. */
#pragma once
#include "model/model.h"

struct local;

struct proposal {
    move_t move;
    double delta; /* what the move would add to the cost */
};

/* The problem's defaults for the parameters that are left on "auto". */
struct schedule {
    double hot, cold; /* first and last temperature: a large change in cost, and a negligible one */
    uint64_t moves, restarts;
};

/* One step of a repair, which takes a solution to a local minimum. */
struct repair {
    /* RELINK for a move; FAIL if one more place has no good move; DONE if no place is left. */
    enum event_kind kind;
    struct proposal made;
    uint64_t scored; /* how many moves the step considered */
};

struct local_model {
    size_t state_size;
    size_t (*size)(const struct context *ctx); /* replaces `state_size`, if that varies */
    struct schedule (*schedule)(const struct context *ctx);
    /* Writes a random complete solution into zeroed memory. ctx->limit numbers the runs from 1. */
    void (*start)(const struct context *ctx, struct rng *rng, void *state);
    double (*cost)(const struct context *ctx, const void *state);
    /* `propose` picks a random move, and `make` makes it if it is accepted. `warmth` is the
     * temperature divided by the schedule's `hot`, so that moves can get smaller as it falls. */
    struct proposal (*propose)(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth);
    void (*make)(const struct context *ctx, void *state, move_t move);

    /* Randomised greedy starts from a zeroed state, and adds `items` items in a random order.
     * `place` adds one of them to `state` in the best way, and returns the move that it made. */
    int (*items)(const struct context *ctx);
    struct proposal (*place)(const struct context *ctx, void *state, int item);

    /* Iterated local search repairs its start. It then kicks the solution, which is a random move
     * that is always made, repairs it again, and keeps the result unless that is worse. */
    struct proposal (*kick)(const struct context *ctx, void *state, struct rng *rng);
    struct repair (*repair)(const struct context *ctx, void *state);

    int cold_rule;                                          /* the mistake of starting too cold */
    void (*fast_loop)(struct local *local, uint64_t moves); /* optional; see inline_local.h */
};

extern const struct engine engine_local;
extern const struct algorithm algorithm_anneal, algorithm_climb, algorithm_random_greedy,
    algorithm_ils;
#define ANNEAL(m) .algorithm = &algorithm_anneal, .model.local = (m)
#define CLIMB(m) .algorithm = &algorithm_climb, .model.local = (m)
#define RANDOM_GREEDY(m) .algorithm = &algorithm_random_greedy, .model.local = (m)
#define ILS(m) .algorithm = &algorithm_ils, .model.local = (m)

/* For `draw`: returns the `warmth` at which the scene's move was proposed. */
double local_warmth(const struct scene *scene);

/* For `draw`: returns true if the move is only proposed or was rejected, so the state lacks it. */
static inline bool local_unmade(const struct scene *scene)
{
    return scene->event.kind == EVENT_PROPOSE || scene->event.kind == EVENT_REJECT;
}

/* Formats a cost or a temperature to about four significant figures. */
#define FIGURE(x) local_figure((char[FORMAT_SIZE]){0}, x)
const char *local_figure(char out[static FORMAT_SIZE], double x);
