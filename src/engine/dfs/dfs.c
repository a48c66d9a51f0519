/* dfs.c: the depth-first engine outside its inner loop: rounds, solutions and checkpoints. */
#include "engine/dfs/loop.h"
#include "engine/memo.h"

#include "platform/machine.h"

#include <stdlib.h>

/* A next limit of INT_MAX means that the last round saw the whole tree. */
enum { FIRST_ROOM = 32, NO_LAST_LIMIT = INT_MAX - 1 };

void dfs_grow(struct dfs *dfs)
{
    size_t stride = dfs_stride(dfs->model), had = (size_t)dfs->room;
    dfs->room = MAX(FIRST_ROOM, dfs->room * 2);
    dfs->frames = xrealloc(dfs->frames, (size_t)dfs->room * stride);
    memset(dfs->frames + had * stride, 0, ((size_t)dfs->room - had) * stride);
}

static void *build_root(struct dfs *dfs)
{
    struct dfs_frame *root = dfs_frame(dfs->model, dfs, 0);
    memset(root, 0, dfs_stride(dfs->model));
    if (dfs->model->root)
        dfs->model->root(&dfs->run.ctx, dfs_state(root));
    return dfs_state(root);
}

static void start(struct run *run)
{
    struct dfs *dfs = (struct dfs *)run;
    const struct model *model = dfs->model = run->setup->method->model.dfs;
    const struct algorithm *algorithm = run->setup->method->algorithm;
    if (algorithm == &algorithm_random_dfs)
        dfs_random_start(dfs);
    dfs->deepening = algorithm != &algorithm_dfs && !dfs->random.on;
    dfs->last_limit = dfs->deepening ? NO_LAST_LIMIT : 0;
    dfs_grow(dfs);
    if (model->rounds)
        model->rounds(&run->ctx, &run->ctx.limit, &dfs->last_limit);
    const void *root = build_root(dfs);
    if (rule_on(&run->ctx, model->limit_rule))
        run->ctx.limit = MAX(run->ctx.limit, model->heuristic(&run->ctx, root));
    dfs->next_limit = run->ctx.limit;
    dfs_memo_start(dfs);
}

static void begin_round(struct dfs *dfs)
{
    struct run *run = &dfs->run;
    run->ctx.limit = dfs->next_limit;
    bool by_one = !dfs->deepening || dfs->model->moves_follow_limit;
    dfs->next_limit = by_one ? run->ctx.limit + 1 : INT_MAX;
    dfs->rounds_tried++;
    dfs->random.gave_up = false;
    dfs->random.nodes_before = run->tally.nodes;
    const void *state = build_root(dfs);
    int rule = dfs->model->skip_round ? dfs->model->skip_round(&run->ctx, state) : NO_RULE;
    run->event = (struct event){
        .kind = rule ? EVENT_CUT : EVENT_ROUND, .rule = rule, .move = run->ctx.limit};
    run->tally.steps++;
    if (rule) {
        run->tally.cuts[rule]++;
        return;
    }
    struct dfs_frame *root = dfs_frame(dfs->model, dfs, 0);
    root->start = run->tally.steps;
    root->move = run->ctx.limit;
    dfs_memo_enter(dfs, root);
    run->depth = 0;
    run->tally.nodes++;
    run->tally.rounds++;
    dfs->stage = STAGE_ENTERED;
}

void dfs_solved(struct dfs *dfs)
{
    struct run *run = &dfs->run;
    const struct model *model = dfs->model;
    struct dfs_frame *top = dfs_frame(model, dfs, run->depth);
    move_t few[MASK_MOST];
    move_t *path = run->depth <= COUNT(few) ? few : xcalloc((size_t)run->depth, sizeof *path);
    dfs_path(dfs, run->depth, path);

    double value = dfs_value(model, &run->ctx, dfs_state(top), run->depth);
    struct solution_weight weight = {.weight = 1};
    if (model->on_solution)
        weight = model->on_solution(&run->ctx, dfs_state(top), path, run->depth, &run->outcome);
    run->event = (struct event){.depth = run->depth, .move = top->move};
    top->best = value;
    top->best_move = NO_MOVE;
    if (run_count_solution(run, value, weight))
        run_keep(run, value, dfs_state(top), model->state_size, path, run->depth);
    if (path != few)
        free(path);
}

static void abandon(struct run *run)
{
    struct dfs *dfs = (struct dfs *)run;
    dfs->stage = STAGE_LEAVING;
    dfs_frame(dfs->model, dfs, run->depth)->incomplete = true;
}

bool dfs_has_next_round(const struct dfs *dfs)
{
    if (dfs->random.on)
        return !dfs->rounds_tried ||
               (dfs->random.gave_up && restarts_left(&dfs->random.restarts, &dfs->run.tally));
    return !dfs->run.outcome.found && dfs->next_limit <= dfs->last_limit;
}

/* A random search that gave up without a solution has not proved that there is none. */
static void finish(struct dfs *dfs)
{
    dfs_memo_finish(dfs);
    run_finish(&dfs->run);
    if (dfs->random.gave_up && !dfs->run.outcome.found)
        dfs->run.status = RUN_OUT_OF_STEPS;
}

static void step(struct dfs *dfs)
{
    struct run *run = &dfs->run;
    bool between = run->depth < 0;
    if (!between && dfs->stage != STAGE_OVER && dfs_random_gives_up(dfs)) {
        dfs->random.gave_up = true;
        abandon(run);
    }
    if (dfs->stage == STAGE_OVER || (between && !dfs_has_next_round(dfs)))
        finish(dfs);
    else if (between)
        begin_round(dfs);
    else
        dfs_loop(dfs->model, dfs, run->tally.steps + 1, NO_FLOOR, run->ctx.on, WATCHED);
}

static void fast_loop(struct dfs *dfs, uint64_t until, int floor)
{
    const struct model *model = dfs->model;
    if (model->fast_loop && !(dfs->run.ctx.on & model->mistakes))
        model->fast_loop(dfs, until, floor);
    else
        dfs_loop(model, dfs, until, floor, dfs->run.ctx.on, QUIET);
}

/* While `until` is far off, takes single steps, and counts each subtree that it enters at once. */
static void advance_in_batches(struct dfs *dfs, uint64_t until, int floor)
{
    enum { WORTH_A_BATCH = 8192 };
    struct run *run = &dfs->run;
    while (run->status == RUN_GOING && until - run->tally.steps > WORTH_A_BATCH &&
           run->depth >= floor) {
        if (run->depth >= 0 && dfs->stage == STAGE_ENTERED)
            dfs_count_subtree(dfs, until);
        step(dfs);
    }
}

/* Takes quiet steps until it is near `until`, and then watched steps, so that the event is set. */
static void advance(struct run *run, uint64_t until, int floor)
{
    enum { MARGIN = MASK_MOST + 2 };
    struct dfs *dfs = (struct dfs *)run;
    bool fast = !dfs->random.on;
    if (dfs_has_batches(dfs)) {
        uint64_t before = run->tally.steps;
        advance_in_batches(dfs, until, floor);
        if (run->tally.steps > before && (run->tally.steps == until || run->depth < floor))
            return;
    }
    do {
        if (fast && run->depth >= MAX(floor, 0) && dfs->stage != STAGE_OVER &&
            until - run->tally.steps > MARGIN) {
            int room = dfs->room;
            fast_loop(dfs, until - MARGIN, MAX(floor, 0));
            /* If it stopped for its step limit, which a bulk count does early, do not retry. */
            fast = run->depth == MAX(floor, 0) || dfs->room > room;
        }
        if (run->status == RUN_GOING)
            step(dfs);
    } while (run->status == RUN_GOING && run->tally.steps < until && run->depth >= floor);
}

static bool has_rounds(const struct run *run)
{
    const struct dfs *dfs = (const struct dfs *)run;
    return dfs->deepening || dfs->model->rounds;
}

/* A clone needs the frames in use, and a spare one for the child that is being tried. A long path
 * gets a few more, so that the clone's next steps do not have to move all of it again. */
static int room_of_clone(const struct run *run)
{
    enum { FRAMES_PER_SPARE = 64 };
    return MAX(run->depth, 0) + 2 + run->depth / FRAMES_PER_SPARE;
}

static size_t bytes(const struct run *run)
{
    return (size_t)room_of_clone(run) * dfs_stride(((const struct dfs *)run)->model);
}

/* Thousands of large states take megabytes, and copying them would mostly be page faults. */
static void detach(struct run *copy)
{
    struct dfs *dfs = (struct dfs *)copy;
    size_t size = bytes(copy), used = (size_t)(MAX(copy->depth, 0) + 2) * dfs_stride(dfs->model);
    char *frames = xrealloc(NULL, size);
    machine_use_huge_pages(frames, size);
    memset(frames + used, 0, size - used);
    dfs->frames = memcpy(frames, dfs->frames, used);
    dfs->room = room_of_clone(copy);
}

static void release(struct run *run)
{
    free(((struct dfs *)run)->frames);
}

const struct engine engine_dfs = {
    .id = "dfs",
    .size = sizeof(struct dfs),
    .start = start,
    .advance = advance,
    .detach = detach,
    .bytes = bytes,
    .release = release,
    .release_tables = memo_free,
    .table_bytes = memo_bytes,
    .scene = dfs_scene,
    .explain = dfs_explain,
    .level = dfs_level,
    .pending = dfs_pending,
    .figures = dfs_figures,
    .explain_spared = dfs_explain_spared,
    .has_rounds = has_rounds,
    .space = dfs_space,
    .abandon = abandon,
    .fork = dfs_memo_fork,
    .walker = dfs_walker,
};

const struct algorithm algorithm_dfs = {.id = "dfs", .engine = &engine_dfs};
const struct algorithm algorithm_iddfs = {.id = "iddfs", .engine = &engine_dfs};
const struct algorithm algorithm_idastar = {
    .id = "idastar", .engine = &engine_dfs, .estimates = true};
