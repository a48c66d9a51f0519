#include "engine/run.h"

#include "platform/machine.h"
#include "platform/thread.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The size of the tables of all the runs that rewind. The screen may hold several such runs at
 * once: the main run, the run before a toggle, a second run beside it, and a ghost. */
static size_t rewinding_bytes;

size_t run_background_memory(void)
{
    return machine_memory() / 4;
}

/* A run that rewinds may use half of the memory that the other such runs have left, so that the
 * next one still finds room. Any other run is alone, or gets its allowance from its caller. */
static void set_allowance(struct shared *shared)
{
    size_t room = machine_memory();
    if (shared->rewinds) {
        room -= run_background_memory();
        room = (room - MIN(room, rewinding_bytes - shared->charged)) / 2;
    }
    shared->allowance = MIN(room, shared->setup.max_memory);
}

static void charge(struct shared *shared, size_t bytes)
{
    if (shared->rewinds)
        rewinding_bytes += bytes - shared->charged;
    shared->charged = bytes;
}

const char *out_of_memory_key(const struct setup *setup, size_t allowance)
{
    return allowance < setup->max_memory ? "cli.machine-full" : "cli.out-of-memory";
}

static void join(struct run *run, struct shared *shared)
{
    shared->users++;
    run->shared = shared;
    run->setup = run->ctx.setup = &shared->setup;
    run->ctx.on = shared->setup.on;
    set_allowance(shared);
}

void prepare_shared(bool *done, void (*fill)(void *data), void *data)
{
    thread_lock();
    if (!*done)
        fill(data);
    *done = true;
    thread_unlock();
}

static void call(void *function)
{
    (*(void (**)(void))function)();
}

void prepare_once(bool *done, void (*fill)(void))
{
    prepare_shared(done, call, (void *)&fill);
}

struct run *run_start(const struct setup *setup, const void *instance, bool rewinds)
{
    const struct problem *problem = setup->problem;
    const struct engine *engine = setup->method->algorithm->engine;
    struct shared *shared = xcalloc(1, sizeof *shared);
    shared->setup = *setup;
    shared->rewinds = rewinds;
    shared->source = instance;
    shared->instance = xmemdup(instance, problem->instance_size);
    if (problem->prepare)
        problem->prepare(shared->instance, setup, &shared->arena);

    struct run *run = xcalloc(1, engine->size);
    run->engine = engine;
    join(run, shared);
    run->ctx.in = shared->instance;
    run->ctx.best = problem->maximises ? -INFINITY : INFINITY;
    run->depth = -1;
    run->outcome.first_only = setup->goal == GOAL_FIRST;
    if (problem->kept_size)
        run->outcome.kept = xcalloc(1, problem->kept_size);
    engine->start(run);
    charge(shared, run_table_bytes(run));
    return run;
}

struct run *run_clone(const struct run *run)
{
    struct run *copy = xmemdup(run, run->engine->size);
    struct outcome *outcome = &copy->outcome;
    copy->shared->users++;
    if (outcome->path)
        outcome->path = xmemdup(outcome->path, (size_t)outcome->length * sizeof(move_t));
    if (outcome->state)
        outcome->state = xmemdup(outcome->state, outcome->state_size);
    if (outcome->kept)
        outcome->kept = xmemdup(outcome->kept, run->setup->problem->kept_size);
    if (run->engine->detach)
        run->engine->detach(copy);
    return copy;
}

struct run *run_fork(const struct run *run, unsigned on)
{
    struct run *fork = run_clone(run); /* the clone's reference keeps `parent` alive */
    struct shared *shared = xcalloc(1, sizeof *shared);
    *shared = (struct shared){.setup = *run->setup, .rewinds = true, .parent = run->shared};
    shared->setup.on = on;
    join(fork, shared);
    run->engine->fork(fork);
    return fork;
}

struct run *run_refork(const struct run *run, unsigned on)
{
    struct run *fork = run_start(run->setup, run->shared->source, true);
    run_to(fork, run->tally.steps);
    fork->shared->setup.on = fork->ctx.on = on;
    return fork;
}

void run_free(struct run *run)
{
    if (!run)
        return;
    if (run->engine->release)
        run->engine->release(run);
    for (struct shared *shared = run->shared, *parent; shared && !--shared->users;
         shared = parent) {
        parent = shared->parent;
        charge(shared, 0);
        if (shared->tables)
            run->engine->release_tables(shared->tables);
        arena_free(&shared->arena);
        free(shared->instance);
        free(shared->skips);
        free(shared);
    }
    free(run->outcome.path);
    free(run->outcome.state);
    free(run->outcome.kept);
    free(run);
}

size_t run_bytes(const struct run *run)
{
    return run->engine->size + (size_t)run->outcome.length * sizeof(move_t) +
           run->outcome.state_size + run->setup->problem->kept_size +
           (run->engine->bytes ? run->engine->bytes(run) : 0);
}

size_t run_table_bytes(const struct run *run)
{
    const struct shared *shared = run->shared;
    return shared->arena.bytes + (shared->tables ? run->engine->table_bytes(shared->tables) : 0);
}

void run_skip(struct run *run)
{
    struct shared *shared = run->shared;
    RESERVE(shared->skips, shared->skip_room, shared->skip_count + 1);
    shared->skips[shared->skip_count++] = run->tally.steps;
    run->engine->abandon(run);
}

bool run_just_entered(const struct run *run)
{
    return run->depth >= 0 && run->engine->level(run, run->depth).start == run->tally.steps;
}

bool run_skipped(const struct run *run, uint64_t step)
{
    for (size_t i = 0; i < run->shared->skip_count; i++)
        if (run->shared->skips[i] == step)
            return true;
    return false;
}

static void advance(struct run *run, uint64_t step, int floor)
{
    struct shared *shared = run->shared;
    if (shared->rewinds && !shared->full)
        set_allowance(shared);
    run->engine->advance(run, step, floor);
    shared->full |= run->status == RUN_OUT_OF_MEMORY;
    charge(shared, run_table_bytes(run));
}

void run_until(struct run *run, uint64_t step, int floor)
{
    step = MIN(step, run->setup->max_steps);
    for (size_t i = 0; i < run->shared->skip_count && run->shared->skips[i] <= step; i++) {
        if (run->shared->skips[i] <= run->tally.steps)
            continue;
        advance(run, run->shared->skips[i], floor);
        if (run->tally.steps < run->shared->skips[i])
            return;
        run->engine->abandon(run);
    }
    if (run->status == RUN_GOING && run->tally.steps < step)
        advance(run, step, floor);
    if (run->status == RUN_GOING && run->tally.steps >= run->setup->max_steps)
        run->status = RUN_OUT_OF_STEPS;
}

void run_to(struct run *run, uint64_t step)
{
    run_until(run, step, NO_FLOOR);
}

bool run_step(struct run *run)
{
    uint64_t before = run->tally.steps;
    run_to(run, before + 1);
    return run->tally.steps > before;
}

struct scene run_scene(const struct run *run, struct arena *arena)
{
    struct scene scene = {
        .run = run, .ctx = &run->ctx, .event = run->event, .outcome = &run->outcome};
    run->engine->scene(run, &scene, arena);
    if (run->event.kind == EVENT_DONE && run->outcome.state) {
        scene.state = run->outcome.state;
        scene.path = run->outcome.path;
        scene.length = run->outcome.length;
    }
    return scene;
}

void run_answer(const struct run *run, struct buf *out)
{
    const struct problem *problem = run->setup->problem;
    if (run->engine->answer)
        run->engine->answer(run, out);
    else if (run->setup->goal == GOAL_COUNT)
        buf_printf(out, "%s%" PRIu64 "\n", run->outcome.count == MOST_COUNTED ? ">= " : "",
                   run->outcome.count);
    else if (!run->outcome.found && (problem->no_answer || !problem->answer))
        buf_printf(out, "%s\n", problem->no_answer ? problem->no_answer : "-1");
    else if (problem->answer)
        problem->answer(run->ctx.in, &run->outcome, out);
    else
        buf_printf(out, "%.0f\n", run->outcome.value);
}

uint64_t tally_cuts(const struct tally *tally)
{
    uint64_t total = 0;
    for (int rule = 1; rule < MAX_RULES; rule++)
        total += tally->cuts[rule];
    return total;
}

bool run_improves(const struct run *run, double value)
{
    double best = run->outcome.value;
    return !run->outcome.found || (run->setup->problem->maximises ? value > best : value < best);
}

void run_keep(struct run *run, double value, const void *state, size_t state_size,
              const move_t *path, int length)
{
    struct outcome *outcome = &run->outcome;
    free(outcome->path);
    free(outcome->state);
    outcome->found = true;
    outcome->value = value;
    outcome->path = xmemdup(path, (size_t)length * sizeof *path);
    outcome->length = length;
    outcome->limit = run->ctx.limit;
    outcome->state = state ? xmemdup(state, state_size) : NULL;
    outcome->state_size = state_size;
    if (run->setup->goal != GOAL_COUNT) /* so that no bound cuts a solution that should count */
        run->ctx.best = value;
}

void run_finish(struct run *run)
{
    run->tally.steps++;
    run->event = (struct event){.kind = EVENT_DONE, .depth = run->depth};
    run->status = RUN_COMPLETE;
}

const char *setup_engine_id(const struct setup *setup)
{
    return setup->method->algorithm->engine->id;
}

bool walks_a_tree(const struct setup *setup)
{
    const struct engine *engine = setup->method->algorithm->engine;
    return engine->level && (!engine->has_tree || engine->has_tree(setup));
}
