/* estimate.c: `searchlab estimate`, the size of a tree by random probes. */
#include "cli/commands.h"
#include "platform/clock.h"
#include "report/tree_size.h"

#include <math.h>

enum { USUAL_PROBES = 10000 };
#define USUAL_SECONDS 2.0 /* without --probes, probing stops after this long */
#define TIMING_SECONDS 0.03

/* Runs the real search briefly, and returns its speed in nodes per second. */
static double time_search(struct run *run)
{
    double start = clock_seconds();
    for (uint64_t stretch = 64;
         run->status == RUN_GOING && clock_seconds() - start < TIMING_SECONDS;
         stretch += stretch / 2)
        run_to(run, run->tally.steps + stretch);
    return (double)run->tally.nodes / MAX(clock_seconds() - start, 1e-6);
}

static json_t *real_if(bool known, double number)
{
    return known ? json_real(number) : json_null();
}

static void print_as_json(const struct tree_size *estimate, const struct run *counted, double speed)
{
    double low, high;
    tree_size_interval(estimate, &low, &high);
    bool applies = !tree_size_obstacle(counted), steady = applies && !tree_size_is_rough(estimate);
    print_json(json_pack(
        "{ss so so so sI sb so}", "algorithm", counted->setup->method->algorithm->id, "nodes",
        real_if(applies, estimate->mean), "low", real_if(steady, MIN(low, estimate->mean)), "high",
        real_if(steady, high), "probes", (json_int_t)estimate->probes, "applies", applies,
        "seconds", real_if(steady, speed > 0 ? estimate->mean / speed : 0)));
}

static void print_as_text(const struct tree_size *estimate, const struct run *counted, double speed)
{
    struct buf verdict = {0};
    tree_size_verdict(estimate, counted, speed, false, &verdict);
    PRINT("%s\n", buf_text(&verdict));
    if (counted->status == RUN_COMPLETE)
        PRINT("%s\n", SAID("lab.estimate.counted", "nodes", GROUPED(counted->tally.nodes)));
    buf_free(&verdict);
}

static void probe(const struct options *options, const struct setup *setup, const void *instance)
{
    struct run *run = run_start(setup, instance, true),
               *root = tree_size_obstacle(run) ? NULL : tree_size_root(run);
    struct tree_size estimate = {.rng = {setup->seed}};
    double deadline = options->probes ? INFINITY : clock_seconds() + USUAL_SECONDS;
    uint64_t wanted = options->probes ? options->probes : USUAL_PROBES;
    while (root && estimate.probes < wanted && (!estimate.probes || clock_seconds() < deadline))
        tree_size_probe(&estimate, root, NULL);
    double speed = time_search(run);
    (options->json ? print_as_json : print_as_text)(&estimate, run, speed);
    run_free(root);
    run_free(run);
}

/* Says what is estimated, if that is not what `solve` would run. */
static void print_scope(const struct options *options, const struct input *input,
                        const struct method *usual, const struct method *probed)
{
    if (probed != usual)
        PRINT("%s\n", SAID("lab.estimate.other-algorithm", "usual", usual->algorithm->id,
                           "algorithm", probed->algorithm->id));
    if (input->count > 1)
        PRINT("%s\n", SAID("lab.estimate.one-case", "case", NUM(MAX(options->instance, 1)), "count",
                           NUM(input->count)));
}

/* Picks the first algorithm that has a tree to probe, unless the user has named one. */
static bool choose_tree_search(const struct options *options, const void *instance,
                               struct setup *setup, struct error *err)
{
    const struct problem *problem = setup->problem;
    for (int i = 0; i < problem->method_count && !tree_size_possible(setup); i++) {
        struct request request = {0};
        request_add(&request, (struct wish){.kind = WISH_ALGORITHM,
                                            .name = problem->methods[i].algorithm->id});
        request_append(&request, &options->request);
        struct setup other;
        if (request_resolve(&request, problem, instance, &other, err))
            *setup = other;
        request_free(&request);
    }
    return tree_size_possible(setup) || FAIL(err, NOWHERE, "cli.no-tree");
}

enum status command_estimate(const struct options *options)
{
    struct input input;
    struct setup setup;
    struct error err;
    enum status status = load_input_and_setup(options, &input, &setup);
    const void *instance =
        status == STATUS_OK ? input.instances[MAX(options->instance, 1) - 1] : NULL;
    const struct method *usual = instance ? setup.method : NULL;
    if (instance && choose_tree_search(options, instance, &setup, &err)) {
        if (!options->json)
            print_scope(options, &input, usual, setup.method);
        probe(options, &setup, instance);
    } else if (instance) {
        status = report(&err, STATUS_BAD_USAGE);
    }
    input_free(&input);
    return status;
}
