/* local_model.h: what the local-search engine asks of a problem, for simulated annealing, hill
 * climbing and randomised greedy. It changes one whole solution in place, and always minimises. */
#pragma once
#include "model/model.h"

struct local;

struct proposal {
    move_t move;
    double delta; /* what the move would add to the cost */
};

/* What a parameter left on "auto" becomes. */
struct schedule {
    double hot, cold; /* a large difference in cost, and one too small to matter */
    uint64_t moves, restarts;
};

struct local_model {
    size_t state_size;
    struct schedule (*schedule)(const struct context *ctx);
    /* A whole solution, into zeroed memory. ctx->limit counts the runs from 1. */
    void (*start)(const struct context *ctx, struct rng *rng, void *state);
    double (*cost)(const struct context *ctx, const void *state);
    /* `warmth` is the temperature over the schedule's `hot`, for moves that shrink with it. */
    struct proposal (*propose)(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth);
    void (*make)(const struct context *ctx, void *state, move_t move);

    /* For randomised greedy, which builds on a zeroed state: how many items there are, and the
     * best way to add one of them. */
    int (*items)(const struct context *ctx);
    struct proposal (*place)(const struct context *ctx, void *state, int item);

    int cold_rule;                                          /* the mistake of starting too cold */
    void (*fast_loop)(struct local *local, uint64_t moves); /* optional; see inline_local.h */
};

/* The local-search engine's algorithms, for struct method. */
extern const struct engine engine_local;
extern const struct algorithm algorithm_anneal, algorithm_climb, algorithm_random_greedy;
#define ANNEAL(m) .algorithm = &algorithm_anneal, .model.local = (m)
#define CLIMB(m) .algorithm = &algorithm_climb, .model.local = (m)
#define RANDOM_GREEDY(m) .algorithm = &algorithm_random_greedy, .model.local = (m)

/* For pictures: the `warmth` that the scene's move was proposed at. */
double local_warmth(const struct scene *scene);

/* For pictures: whether the scene's move is only proposed, or refused, and so not in its state. */
static inline bool local_unmade(const struct scene *scene)
{
    return scene->event.kind == EVENT_PROPOSE || scene->event.kind == EVENT_REJECT;
}

/* A cost or a temperature, to four figures or so. */
#define FIGURE(x) local_figure((char[FORMAT_SIZE]){0}, x)
const char *local_figure(char out[static FORMAT_SIZE], double x);
