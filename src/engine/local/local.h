/* local.h: the local-search engine: simulated annealing, hill climbing and randomised greedy.
 * It holds one whole solution, changes it in place, and always minimises.
 *
 * A run is a ROUND and then `moves` moves of two steps each: PROPOSE, and one of ACCEPT, UPHILL,
 * BETTER or REJECT. A greedy run is a ROUND, a PLACE for each item, and SOLUTION or BETTER.
 * A node is a solution that has been scored, or an item that has been placed. */
#pragma once
#include "engine/restarts.h"
#include "model/move_mask.h"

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
    void (*fast_loop)(struct local *local, uint64_t moves); /* optional; see local_loop.h */
};

enum { LOCAL_SAMPLES = 120, LOCAL_RESULTS = 32 };

/* The run as it stood after some move. */
struct local_sample {
    float cost, best;
    float accepted; /* moves so far in this run */
};

struct local {
    struct run run;
    const struct local_model *model;
    bool anneals, greedy;
    struct restarts restarts;
    uint64_t moves; /* in each run */
    double hot, cooling, usual_hot;

    struct rng rng;
    char *state, *before; /* `before` is the state that the last step started from */
    int *order;           /* in which a greedy run takes the items */
    uint64_t made, accepted, uphill;
    double temperature; /* for the next decision */
    /* The cost is kept as its excess over the best. Tiny gains would vanish from a large total. */
    double excess;
    double least_excess; /* in this run */
    enum { LOCAL_BETWEEN, LOCAL_MOVING, LOCAL_DECIDING } stage;

    /* The last move that was watched, at the temperature it met. */
    struct proposal proposal;
    double heat, draw;

    /* Evenly spaced over this run, from its start. */
    struct local_sample samples[LOCAL_SAMPLES + 1];
    int sampled;
    double results[LOCAL_RESULTS]; /* the least cost of run k, at k modulo the size */
};

extern const struct engine engine_local;
extern const struct algorithm algorithm_anneal, algorithm_climb, algorithm_random_greedy;

static inline const struct local *local_of(const struct run *run) /* NULL under another engine */
{
    return run->engine == &engine_local ? (const struct local *)run : NULL;
}

static inline bool local_tries_moves(const struct setup *setup)
{
    const struct algorithm *algorithm = setup->method->algorithm;
    return algorithm == &algorithm_anneal || algorithm == &algorithm_climb;
}

double local_cost(const struct local *local);   /* of the present solution */
double local_chance(const struct local *local); /* that the last proposal is accepted */
double local_temperature(const struct local *local, uint64_t move);
int local_sample_count(const struct local *local); /* in a whole run, after the first */
uint64_t local_sample_move(const struct local *local, int sample);
double local_exp(double x); /* for x <= 0; unlike exp(), the same on every machine */

/* For pictures: whether the scene's move is only proposed, or refused, and so not in its state. */
static inline bool local_unmade(const struct scene *scene)
{
    return scene->event.kind == EVENT_PROPOSE || scene->event.kind == EVENT_REJECT;
}

/* A cost or a temperature, to four figures or so. */
#define FIGURE(x) local_figure((char[FORMAT_SIZE]){0}, x)
const char *local_figure(char out[static FORMAT_SIZE], double x);

void local_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *local_explain(const struct scene *scene, struct template_vars *vars);
