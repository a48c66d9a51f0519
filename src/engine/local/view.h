/* view.h: a run of the local-search engine, for panes to read.
 *
 * The search restarts several times, and in this engine each attempt is also called a run. It is a
 * ROUND and then `moves` moves of two steps each: PROPOSE, and one of ACCEPT, UPHILL, BETTER or
 * REJECT. A greedy run is a ROUND, a PLACE for each item, and SOLUTION or BETTER. Iterated local
 * search repairs and accepts its start. Then it repeats an UPHILL for a kick, the steps of a
 * repair, and ACCEPT, BETTER or REJECT, until it has considered `moves` moves. The node count is
 * the number of solutions that were scored, or of items that were placed. */
#pragma once
#include "engine/restarts.h"
#include "model/local_model.h"

enum { LOCAL_SAMPLES = 120, LOCAL_RESULTS = 32 };

/* One point of the plots: the run as it was after some move. */
struct local_sample {
    float cost, best;
    float accepted, decided; /* how many moves, or kicks, so far in this run */
};

struct local {
    struct run run;
    const struct local_model *model;
    bool anneals, greedy, kicks;
    size_t state_size;
    struct restarts restarts;
    uint64_t moves; /* the number of moves in each run */
    double hot, cooling, usual_hot;
    double right_hot; /* what `hot` would be without the mistake of starting too cold */

    struct rng rng;
    char *state, *before; /* `before` is the state that the last step started from */
    int *order;           /* the order in which a greedy run takes the items */
    char *unkicked;       /* the state before the last kick */
    uint64_t kicked;      /* the kicks so far in this run */
    uint64_t scored;      /* the moves considered since the last verdict */
    double since_kick;    /* what the last kick and its repair have added to the cost */
    uint64_t made, accepted, uphill;
    double temperature; /* the temperature for the next decision */
    /* The present cost minus the best cost. Tiny gains would be rounded away in a large total. */
    double excess;
    double least_excess; /* the lowest `excess` in this run */
    enum { LOCAL_BETWEEN, LOCAL_MOVING, LOCAL_DECIDING } stage;

    /* The last watched move, its temperature (`heat`), and the random number that decided it. */
    struct proposal proposal;
    double heat, draw;

    /* The samples are evenly spaced over this run, and the first is its start. */
    struct local_sample samples[LOCAL_SAMPLES + 1];
    int sampled;
    double results[LOCAL_RESULTS]; /* the least cost of run k is at k % LOCAL_RESULTS */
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

static inline bool local_improves(const struct setup *setup) /* it starts from a whole solution */
{
    return local_tries_moves(setup) || setup->method->algorithm == &algorithm_ils;
}

double local_cost(const struct local *local);   /* the cost of the present solution */
double local_chance(const struct local *local); /* the chance of accepting the last proposal */
double local_temperature(const struct local *local, uint64_t move);
int local_sample_count(const struct local *local); /* in a whole run, apart from sample 0 */
uint64_t local_sample_move(const struct local *local, int sample);
double local_exp(double x); /* for x <= 0; unlike exp(), the same on every machine */
