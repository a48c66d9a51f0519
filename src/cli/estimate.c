/* estimate.c: `searchlab estimate`, the size of a tree by random probes. */
#include "base/clock.h"
#include "base/words.h"
#include "cli/commands.h"
#include "lab/scores.h"
#include "ui/verdict.h"

#include <math.h>
#include <stdio.h>

enum { USUAL_PROBES = 10000 };
#define USUAL_SECONDS 2.0 /* after which the usual number of probes is cut short */
#define TIMING_SECONDS 0.03

static double nodes_a_second(const struct run *origin)
{
    struct run *run = run_clone(origin);
    double start = clock_seconds();
    for (uint64_t stretch = 64;
         run->status == RUN_GOING && clock_seconds() - start < TIMING_SECONDS;
         stretch += stretch / 2)
        run_to(run, run->tally.steps + stretch);
    double speed = (double)run->tally.nodes / MAX(clock_seconds() - start, 1e-6);
    run_free(run);
    return speed;
}

static void print_estimate(const struct options *options, const struct estimate *estimate,
                           const struct run *origin)
{
    struct buf verdict = {0};
    double speed = nodes_a_second(origin), low, high;
    estimate_interval(estimate, &low, &high);
    estimate_verdict(estimate, origin->setup, speed, false, &verdict);
    if (options->json)
        print_json(json_pack(
            "{sf sf sf sI sb sf}", "nodes", estimate->mean, "low", MIN(low, estimate->mean), "high",
            high, "probes", (json_int_t)estimate->probes, "applies",
            estimate_applies(origin->setup), "seconds", speed > 0 ? estimate->mean / speed : 0));
    else
        puts(buf_text(&verdict));
    buf_free(&verdict);
}

static void probe(const struct options *options, const struct setup *setup, const void *instance)
{
    struct run *origin = run_start(setup, instance, true), *root = estimate_root(origin);
    struct estimate estimate = {.rng = {setup->seed}};
    double deadline = options->probes ? INFINITY : clock_seconds() + USUAL_SECONDS;
    uint64_t wanted = options->probes ? options->probes : USUAL_PROBES;
    while (root && estimate.probes < wanted && (!estimate.probes || clock_seconds() < deadline))
        estimate_probe(&estimate, root, NULL);
    print_estimate(options, &estimate, origin);
    run_free(root);
    run_free(origin);
}

/* Unless the user has named one, the first algorithm that has a tree to probe. */
static bool choose_tree_search(const struct options *options, const void *instance,
                               struct setup *setup, struct error *err)
{
    const struct problem *problem = setup->problem;
    for (int i = 0; i < problem->method_count && !estimate_possible(setup); i++) {
        struct request request = {0};
        request_add(&request, (struct wish){.kind = WISH_ALGORITHM,
                                            .name = problem->methods[i].algorithm->id});
        request_append(&request, &options->request);
        struct setup other;
        if (request_resolve(&request, problem, instance, &other, err))
            *setup = other;
        request_free(&request);
    }
    return estimate_possible(setup) || FAIL(err, NOWHERE, "cli.no-tree");
}

enum status command_estimate(const struct options *options)
{
    struct input input;
    struct setup setup;
    struct error err;
    enum status status = load_subject(options, &input, &setup);
    const void *instance =
        status == STATUS_OK ? input.instances[MAX(options->instance, 1) - 1] : NULL;
    if (instance && choose_tree_search(options, instance, &setup, &err))
        probe(options, &setup, instance);
    else if (instance)
        status = report(&err, STATUS_BAD_USAGE);
    input_free(&input);
    return status;
}
