#include "search/solve.h"

#include "base/clock.h"

enum { STRETCH = 1 << 16 /* steps between two questions to a patience */ };

static void add_tally(struct tally *sum, const struct tally *tally)
{
    sum->steps += tally->steps;
    sum->nodes += tally->nodes;
    sum->solutions += tally->solutions;
    sum->rounds += tally->rounds;
    for (int rule = 1; rule < MAX_RULES; rule++)
        sum->cuts[rule] += tally->cuts[rule];
}

void solve_instance(struct solved *solved, const struct setup *setup, const void *instance,
                    const struct patience *patience)
{
    double start = clock_seconds();
    struct run *run = run_start(setup, instance, false);
    while (run->status == RUN_GOING && (!patience || patience->lasts(patience->data, run)))
        run_to(run, patience ? run->tally.steps + STRETCH : UINT64_MAX);
    solved->setup = *setup;
    solved->status = run->status == RUN_GOING ? RUN_OUT_OF_STEPS : run->status;
    solved->inexact |= !setup_exact(setup);
    /* Part of a count, or "no solution" from half a search, would pass for an answer. */
    solved->best_so_far =
        solved->status != RUN_COMPLETE && setup->goal == GOAL_BEST && run->outcome.found;
    if (solved->status == RUN_COMPLETE || solved->best_so_far)
        run_answer(run, &solved->answer);
    bool counts = setup->goal == GOAL_ALL || setup->goal == GOAL_COUNT;
    solved->found |= counts || run->outcome.found;
    solved->value += counts ? (double)run->outcome.count : run->outcome.value;
    solved->peak_bytes = MAX(solved->peak_bytes, run_bytes(run) + run_table_bytes(run));
    add_tally(&solved->tally, &run->tally);
    run_free(run);
    solved->seconds += clock_seconds() - start;
}

bool solve_input(struct solved *solved, const struct input *input, const struct request *request,
                 const struct patience *patience, struct error *err)
{
    solved->status = RUN_COMPLETE;
    for (int i = 0; i < input->count && solved->status == RUN_COMPLETE; i++) {
        struct setup setup;
        if (!request_resolve(request, input->problem, input->instances[i], &setup, err))
            return false;
        if (request->max_steps) /* the budget is for the whole input */
            setup.max_steps -= solved->tally.steps;
        solve_instance(solved, &setup, input->instances[i], patience);
    }
    return true;
}

bool solved_exact(const struct solved *solved)
{
    return solved->status == RUN_COMPLETE && !solved->inexact;
}

void solved_free(struct solved *solved)
{
    buf_free(&solved->answer);
}
