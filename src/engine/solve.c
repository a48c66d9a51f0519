#include "engine/solve.h"

#include "platform/clock.h"

static void add_tally(struct tally *sum, const struct tally *tally)
{
    sum->steps += tally->steps;
    sum->nodes += tally->nodes;
    sum->solutions += tally->solutions;
    sum->rounds += tally->rounds;
    for (int rule = 1; rule < MAX_RULES; rule++)
        sum->cuts[rule] += tally->cuts[rule];
}

void solved_add(struct solved *solved, const struct run *run)
{
    const struct setup *setup = run->setup;
    solved->setup = *setup;
    solved->allowance = run->shared->allowance;
    solved->status = run->status == RUN_GOING ? RUN_OUT_OF_STEPS : run->status;
    solved->out_of_restarts = run->status == RUN_OUT_OF_STEPS && run->event.kind == EVENT_DONE &&
                              !run->engine->is_external;
    solved->inexact |= !setup_exact(setup);
    /* An unfinished count, or "no solution" from half a search, would look like a real answer. */
    solved->best_so_far =
        solved->status != RUN_COMPLETE && setup->goal == GOAL_BEST && run->outcome.found;
    if (solved->status == RUN_COMPLETE || solved->best_so_far)
        run_answer(run, &solved->answer);
    bool counts = setup->goal == GOAL_ALL || setup->goal == GOAL_COUNT;
    solved->found |= counts || run->outcome.found;
    solved->count += run->outcome.count;
    solved->value += counts ? (double)run->outcome.count : run->outcome.value;
    solved->peak_bytes = MAX(solved->peak_bytes, run_bytes(run) + run_table_bytes(run));
    add_tally(&solved->tally, &run->tally);
}

void solve_instance(struct solved *solved, const struct setup *setup, const void *instance)
{
    double start = clock_seconds();
    struct run *run = run_start(setup, instance, false);
    while (run->status == RUN_GOING)
        run_to(run, UINT64_MAX);
    solved_add(solved, run);
    run_free(run);
    solved->seconds += clock_seconds() - start;
}

/* Makes `setup` that of the next method in the list, under the same request. Returns false, and
 * leaves it alone, if the request sets a parameter that the next method lacks. */
static bool take_next_method(struct setup *setup, const struct request *request)
{
    struct setup next = setup_new(setup->problem, setup->method + 1);
    struct error err;
    if (!request_apply(request, &next, &err))
        return false;
    next.max_steps = setup->max_steps;
    *setup = next;
    return true;
}

static void pass_over_methods(struct setup *setup, const void *instance,
                              const struct request *request)
{
    while (setup->method->trial_steps && !setup->method->trial_steps(instance) &&
           take_next_method(setup, request))
        continue;
}

/* Runs `setup` for its method's `trial_steps`. If it does not finish, runs the next method with the
 * steps that are left. The better answer is kept, and the work of both is counted. */
static void solve_or_fall_back(struct solved *solved, struct setup setup, const void *instance,
                               const struct request *request)
{
    struct setup second = setup;
    if (!take_next_method(&second, request)) {
        solve_instance(solved, &setup, instance);
        return;
    }
    pass_over_methods(&second, instance, request);
    uint64_t trial = setup.method->trial_steps(instance);
    second.max_steps = setup.max_steps - trial;
    setup.max_steps = trial;
    struct solved tries[2] = {0};
    solve_instance(&tries[0], &setup, instance);
    bool fell_back = tries[0].status == RUN_OUT_OF_STEPS && tries[0].tally.steps == trial;
    if (fell_back) {
        solve_instance(&tries[1], &second, instance);
        solved->gave_up_after = trial;
    }
    double gain = (tries[0].value - tries[1].value) * (setup.problem->maximises ? 1 : -1);
    const struct solved *best = &tries[fell_back && !(tries[0].best_so_far && gain > 0)];
    buf_add(&solved->answer, buf_text(&best->answer));
    solved->found |= best->found;
    solved->value += best->value;
    for (int i = 0; i <= fell_back; i++) {
        solved->setup = tries[i].setup;
        solved->status = tries[i].status;
        solved->allowance = tries[i].allowance;
        solved->inexact |= tries[i].inexact;
        solved->best_so_far = tries[i].best_so_far;
        solved->seconds += tries[i].seconds;
        solved->peak_bytes = MAX(solved->peak_bytes, tries[i].peak_bytes);
        add_tally(&solved->tally, &tries[i].tally);
        solved_free(&tries[i]);
    }
}

bool solve_input(struct solved *solved, const struct input *input, const struct request *request,
                 struct error *err)
{
    solved->status = RUN_COMPLETE;
    for (int i = 0; i < input->count && solved->status == RUN_COMPLETE; i++) {
        struct setup setup;
        if (!request_resolve(request, input->problem, input->instances[i], &setup, err))
            return false;
        if (request->max_steps) /* the budget is for the whole input */
            setup.max_steps -= solved->tally.steps;
        const void *instance = input->instances[i];
        bool may_choose = !request_algorithm(request) && setup.goal == GOAL_BEST;
        if (may_choose)
            pass_over_methods(&setup, instance, request);
        uint64_t trial = setup.method->trial_steps ? setup.method->trial_steps(instance) : 0;
        if (may_choose && trial && trial < setup.max_steps)
            solve_or_fall_back(solved, setup, instance, request);
        else
            solve_instance(solved, &setup, instance);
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
