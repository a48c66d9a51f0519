#include "engine/tree_size.h"

#include "engine/explain.h"

#include <math.h>

enum { DEEPEST = 10000 };

bool tree_size_possible(const struct setup *setup)
{
    const struct engine *engine = setup->method->algorithm->engine;
    return engine->level && engine->abandon && engine->fork && !engine->has_tree &&
           !setup->method->algorithm->inexact;
}

unsigned tree_size_learning_rules(const struct setup *setup)
{
    return setup->on & (setup_family(setup, OPTIMALITY) | setup_family(setup, BOUNDS) |
                        setup_family(setup, MEMO) | setup_family(setup, MISTAKE));
}

bool tree_size_applies(const struct setup *setup)
{
    return tree_size_possible(setup) && setup->goal != GOAL_FIRST &&
           !tree_size_learning_rules(setup);
}

enum tree_size_obstacle tree_size_obstacle(const struct run *run)
{
    if (run->engine->has_rounds && run->engine->has_rounds(run))
        return OBSTACLE_ROUNDS;
    if (run->setup->goal == GOAL_FIRST)
        return OBSTACLE_FIRST;
    return tree_size_learning_rules(run->setup) ? OBSTACLE_LEARNING : OBSTACLE_NONE;
}

struct run *tree_size_root(const struct run *origin)
{
    struct run *run = run_clone(origin);
    while (run->depth < 0 && run_step(run))
        continue;
    if (run->depth >= 0)
        return run;
    run_free(run);
    return NULL;
}

/* Tries every child of the node that `*run` has just entered, without searching below it. Replaces
 * `*run` with a run that has just entered a random child, and returns the number of children. */
static uint64_t descend_one_level(struct run **run, struct rng *rng)
{
    struct run *walker = run_clone(*run);
    int depth = walker->depth;
    uint64_t children = 0;
    while (run_step(walker) && walker->depth >= depth) {
        if (walker->event.kind != EVENT_ENTER)
            continue;
        if (rng_next(rng) % ++children == 0) {
            run_free(*run);
            *run = run_fork(walker, walker->ctx.on);
        }
        walker->engine->abandon(walker);
        run_until(walker, UINT64_MAX, depth + 1);
    }
    run_free(walker);
    return children;
}

static void note_level(struct probe *probe, const struct run *run, uint64_t children)
{
    struct probe_level *level = &probe->levels[probe->length++];
    const void *from = run->engine->level(run, run->depth - 1).state;
    level->children = children;
    SET_TEXT(level->chosen, "%s", WRITTEN(explain_move, run, from, run->event.move, run->depth));
}

void tree_size_probe(struct tree_size *size, const struct run *root, struct probe *probe)
{
    struct run *run = run_fork(root, root->ctx.on);
    double guess = 1, product = 1;
    if (probe)
        probe->length = 0;
    for (uint64_t children;
         run->depth < DEEPEST && (children = descend_one_level(&run, &size->rng));) {
        product = MIN(product * (double)children, 1e150); /* its square must stay finite */
        guess += product;
        if (probe && probe->length < PROBE_LEVELS)
            note_level(probe, run, children);
    }
    double off = guess - size->mean;
    size->mean += off / (double)++size->probes;
    size->squares += off * (guess - size->mean);
    if (probe)
        probe->leaf = run;
    else
        run_free(run);
}

/* The effective sample size, (sum of guesses)^2 / (sum of squared guesses), is the number of probes
 * if they all agree, and near 1 if one guess outweighs the rest. */
bool tree_size_is_rough(const struct tree_size *size)
{
    enum { FEWEST = 30 };
    double n = (double)size->probes, square = size->mean * size->mean;
    return n * square < FEWEST * (square + size->squares / MAX(n, 1));
}

void tree_size_interval(const struct tree_size *size, double *low, double *high)
{
    double n = (double)size->probes;
    double margin = n > 1 ? 1.96 * sqrt(size->squares / (n - 1) / n) : size->mean;
    *low = MAX(1, size->mean - margin);
    *high = size->mean + margin;
}
