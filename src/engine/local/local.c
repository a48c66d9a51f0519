/* local.c: the local-search engine outside its inner loop: restarts, watched steps and clones. */
#include "engine/local/loop.h"

#include <stdlib.h>

enum { BYTES_PER_MOVE = 64 /* copying this much takes about as long as considering a move */ };

double local_cost(const struct local *local)
{
    return local->run.outcome.value + local->excess;
}

int local_sample_count(const struct local *local)
{
    return (int)MIN(local->moves, LOCAL_SAMPLES);
}

uint64_t local_sample_move(const struct local *local, int sample)
{
    return local->moves * (uint64_t)sample / (uint64_t)local_sample_count(local);
}

void local_keep(struct local *local)
{
    struct run *run = &local->run;
    run_keep(run, local_cost(local), local->state, local->state_size, NULL, 0);
    run->tally.solutions++;
    run->outcome.count++;
    local->excess = local->least_excess = 0;
}

static void take_sample(struct local *local)
{
    local->samples[local->sampled++] = (struct local_sample){
        (float)local_cost(local), (float)local->run.outcome.value, (float)local->accepted,
        (float)(local->kicks ? local->kicked : local->made)};
}

static void end_run(struct local *local)
{
    double excess = local->greedy ? local->excess : local->least_excess;
    local->results[(local->run.tally.rounds - 1) % LOCAL_RESULTS] =
        local->run.outcome.value + excess;
    local->stage = LOCAL_BETWEEN;
}

/* Counts moves that are over. Only those of a kick and its repair may go past the next sample. */
static void count_moves(struct local *local, uint64_t moves)
{
    local->made = MIN(local->made + moves, local->moves);
    while (local->made >= local_sample_move(local, local->sampled))
        take_sample(local);
    local->stage = LOCAL_MOVING;
    if (local->made == local->moves && !local->greedy)
        end_run(local);
}

static void record(struct local *local, enum event_kind kind, double value)
{
    local->run.tally.steps++;
    local->run.event = (struct event){.kind = kind, .move = local->proposal.move, .value = value};
}

/* Each run seeds its own generator, so changing the schedule does not change any run's start. */
static void reset_run(struct local *local)
{
    struct run *run = &local->run;
    run->ctx.limit = (int)MIN(run->tally.rounds + 1, INT_MAX);
    local->rng = (struct rng){rng_mix(rng_mix(run->setup->seed) + run->tally.rounds)};
    local->made = local->accepted = local->uphill = 0;
    local->sampled = 0;
    local->temperature = local->heat = local->hot;
    local->proposal = (struct proposal){0};
    local->kicked = local->scored = 0;
    local->since_kick = 0;
    memset(local->state, 0, local->state_size);
    if (local->greedy) {
        random_order(&local->rng, local->order, (int)local->moves);
    } else {
        local->model->start(&run->ctx, &local->rng, local->state);
    }
    local->excess = local->least_excess =
        local->model->cost(&run->ctx, local->state) - run->outcome.value;
}

static void begin_run(struct local *local)
{
    struct run *run = &local->run;
    reset_run(local);
    if (!local->greedy && run_improves(run, local_cost(local)))
        local_keep(local);
    run->tally.rounds++;
    run->tally.nodes++;
    record(local, EVENT_ROUND, 0);
    run->event.move = run->ctx.limit;
    take_sample(local);
    local->stage = local->kicks ? LOCAL_DECIDING : LOCAL_MOVING;
}

static void propose(struct local *local)
{
    local->heat = local->temperature;
    local->proposal = local->model->propose(&local->run.ctx, local->state, &local->rng,
                                            local->temperature / local->usual_hot);
    local->run.tally.nodes++;
    local->stage = LOCAL_DECIDING;
    record(local, EVENT_PROPOSE, local->proposal.delta);
}

static void decide(struct local *local)
{
    double delta = local->proposal.delta;
    enum event_kind kind = EVENT_REJECT;
    if (local_accepts(local->anneals, delta, local->temperature, &local->rng, &local->draw)) {
        local->model->make(&local->run.ctx, local->state, local->proposal.move);
        local->accepted++;
        local->uphill += delta > 0;
        local->excess += delta;
        local->least_excess = MIN(local->least_excess, local->excess);
        kind = local->excess < 0 ? EVENT_BETTER : delta > 0 ? EVENT_UPHILL : EVENT_ACCEPT;
    }
    record(local, kind, kind == EVENT_BETTER ? local->run.ctx.best : delta);
    if (kind == EVENT_BETTER)
        local_keep(local);
    if (local->temperature > LOCAL_FROZEN)
        local->temperature *= local->cooling;
    count_moves(local, 1);
}

static void place(struct local *local)
{
    local->proposal = local->model->place(&local->run.ctx, local->state, local->order[local->made]);
    local->excess += local->proposal.delta;
    local->run.tally.nodes++;
    record(local, EVENT_PLACE, local->proposal.delta);
    count_moves(local, 1);
}

static void score(struct local *local)
{
    struct run *run = &local->run;
    bool wins = run_improves(run, local_cost(local));
    record(local, wins ? EVENT_BETTER : EVENT_SOLUTION, run->ctx.best);
    if (wins)
        local_keep(local);
    else
        run->tally.solutions++;
    end_run(local);
}

/* Records a kick, or a step of its repair. */
static void record_change(struct local *local, enum event_kind kind, struct proposal made)
{
    local->proposal = made;
    local->excess += made.delta;
    local->since_kick += made.delta;
    record(local, kind, made.delta);
}

static void kick(struct local *local)
{
    memcpy(local->unkicked, local->state, local->state_size);
    local->kicked++;
    local->scored = 1;
    local->since_kick = 0;
    local->run.tally.nodes++;
    local->stage = LOCAL_DECIDING;
    record_change(local, EVENT_UPHILL,
                  local->model->kick(&local->run.ctx, local->state, &local->rng));
}

/* Keeps or undoes a kick and its repair. A tie is kept, so that the search can cross a plateau. */
static void judge_kick(struct local *local)
{
    double delta = local->since_kick;
    enum event_kind kind = delta > 0           ? EVENT_REJECT
                           : local->excess < 0 ? EVENT_BETTER
                                               : EVENT_ACCEPT;
    local->proposal = (struct proposal){.delta = delta};
    record(local, kind, kind == EVENT_BETTER ? local->run.ctx.best : delta);
    if (kind == EVENT_REJECT) {
        memcpy(local->state, local->unkicked, local->state_size);
        local->excess -= delta;
    }
    local->least_excess = local->excess;
    if (kind == EVENT_BETTER)
        local_keep(local);
    local->accepted += local->kicked && kind != EVENT_REJECT;
    /* Where a repair has next to nothing to try, copying the state is what takes the time. */
    count_moves(local, MAX(local->scored, local->state_size / BYTES_PER_MOVE));
}

static void repair(struct local *local)
{
    struct repair step = local->model->repair(&local->run.ctx, local->state);
    local->run.tally.nodes += step.scored;
    local->scored += step.scored;
    if (step.kind == EVENT_DONE)
        judge_kick(local);
    else
        record_change(local, step.kind, step.made);
}

/* Quiet steps record no proposal, so it is cleared to make the last step the same either way. */
static void finish(struct local *local)
{
    local->proposal = (struct proposal){0};
    local->heat = local->temperature;
    run_finish(&local->run);
}

static void step(struct local *local)
{
    struct run *run = &local->run;
    bool over = run->outcome.found &&
                (run->outcome.first_only || !restarts_left(&local->restarts, &run->tally));
    if (local->stage == LOCAL_BETWEEN && over)
        finish(local);
    else if (local->stage == LOCAL_BETWEEN)
        begin_run(local);
    else if (local->stage == LOCAL_DECIDING)
        (local->kicks ? repair : decide)(local);
    else if (!local->greedy)
        (local->kicks ? kick : propose)(local);
    else if (local->made < local->moves)
        place(local);
    else
        score(local);
}

/* Takes quiet steps from sample to sample. The last steps are watched, so that the event is set. */
static void advance(struct run *run, uint64_t until, int floor)
{
    struct local *local = (struct local *)run;
    while (run->status == RUN_GOING && run->tally.steps < until) {
        uint64_t left = until - run->tally.steps;
        if (local->greedy || local->kicks || local->stage != LOCAL_MOVING || left < 3) {
            if (left == 1)
                memcpy(local->before, local->state, local->state_size);
            step(local);
            continue;
        }
        uint64_t moves = local_sample_move(local, local->sampled) - local->made;
        moves = MIN(moves, (left - 1) / 2);
        if (local->model->fast_loop)
            local->model->fast_loop(local, moves);
        else
            local_loop(local->model, local, moves);
        run->tally.steps += 2 * moves;
        run->tally.nodes += moves;
        count_moves(local, moves);
    }
}

/* One block of memory holds `state`, `before`, and either `order` or `unkicked`. */
static size_t stride(const struct local *local)
{
    return (local->state_size + 7) / 8 * 8;
}

static size_t bytes(const struct run *run)
{
    const struct local *local = (const struct local *)run;
    return (local->kicks ? 3 : 2) * stride(local) +
           (local->greedy ? (size_t)local->moves * sizeof(int) : 0);
}

static void use_block(struct local *local, void *block)
{
    local->state = block;
    local->before = local->state + stride(local);
    local->unkicked = local->before + stride(local);
    local->order = (void *)local->unkicked;
}

static void start(struct run *run)
{
    struct local *local = (struct local *)run;
    local->model = run->setup->method->model.local;
    local->anneals = run->setup->method->algorithm == &algorithm_anneal;
    local->greedy = run->setup->method->algorithm == &algorithm_random_greedy;
    local->kicks = run->setup->method->algorithm == &algorithm_ils;
    local->state_size =
        local->model->size ? local->model->size(&run->ctx) : local->model->state_size;
    local_plan(local);
    use_block(local, xcalloc(1, bytes(run)));
    reset_run(local); /* so that step 0 has something to show */
}

static void detach(struct run *copy)
{
    struct local *local = (struct local *)copy;
    use_block(local, xmemdup(local->state, bytes(copy)));
}

static void release(struct run *run)
{
    free(((struct local *)run)->state);
}

const struct engine engine_local = {
    .id = "local",
    .size = sizeof(struct local),
    .start = start,
    .advance = advance,
    .detach = detach,
    .bytes = bytes,
    .release = release,
    .scene = local_scene,
    .explain = local_explain,
};

static const struct param anneal_params[] = {
    {.id = "temperature", .least = 1e-9, .most = 1e15, .automatic = true},
    {.id = "cooling", .least = 0.01, .most = 1, .automatic = true},
    MOVES_PARAM,
    RESTART_PARAMS,
    {0}};
static const struct param climb_params[] = {MOVES_PARAM, RESTART_PARAMS, {0}};
static const struct param greedy_params[] = {RESTART_PARAMS, {0}};

const struct algorithm algorithm_anneal = {
    .id = "anneal", .engine = &engine_local, .inexact = true, .params = anneal_params};
const struct algorithm algorithm_climb = {
    .id = "climb", .engine = &engine_local, .inexact = true, .params = climb_params};
const struct algorithm algorithm_random_greedy = {
    .id = "random-greedy", .engine = &engine_local, .inexact = true, .params = greedy_params};
const struct algorithm algorithm_ils = {
    .id = "ils", .engine = &engine_local, .inexact = true, .params = climb_params};
