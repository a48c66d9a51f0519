/* view.h: a run of the local-search engine, for panes to read.
 *
 * A run is a ROUND and then `moves` moves of two steps each: PROPOSE, and one of ACCEPT, UPHILL,
 * BETTER or REJECT. A greedy run is a ROUND, a PLACE for each item, and SOLUTION or BETTER.
 * A node is a solution that has been scored, or an item that has been placed. */
#pragma once
#include "engine/restarts.h"
#include "model/local_model.h"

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
