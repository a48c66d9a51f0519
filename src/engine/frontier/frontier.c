/* frontier.c: the frontier engine outside its inner loop: start states, layers and solutions. */
#include "engine/frontier/loop.h"

#include <assert.h>
#include <stdlib.h>

static size_t table_bytes(const void *data)
{
    const struct frontier_tables *tables = data;
    return store_bytes(&tables->stores[FORWARD], tables->model) +
           store_bytes(&tables->stores[BACKWARD], tables->model) + tables->walk_move_bytes +
           tables->shortlist.longest.room * sizeof(struct heap_entry) +
           tables->shortlist.room * sizeof(struct walk_bound);
}

/* A run that does not rewind has no clones, so its tables are about to be freed. */
static void release(struct run *run)
{
    const struct frontier *f = frontier_of(run);
    if (!run->shared->rewinds && run->shared->users == 1)
        store_recycle(&f->tables->stores[FORWARD], f->model, &run->ctx);
}

static void release_tables(void *data)
{
    struct frontier_tables *tables = data;
    for (int side = 0; side < SIDES; side++) {
        store_close(&tables->stores[side]);
        free(tables->depths[side].at);
        free(tables->candidates[side]);
    }
    free(tables->pop_counts);
    for (uint32_t id = 0; tables->walk_moves && id <= tables->stores[BACKWARD].pushes; id++)
        free(tables->walk_moves[id].at);
    free(tables->walk_moves);
    free(tables->shortlist.longest.entries);
    free(tables->shortlist.bounds);
    free(tables);
}

bool frontier_grow(struct frontier *f, enum side side)
{
    size_t used = table_bytes(f->tables), most = f->run.shared->allowance;
    return store_grow(&f->tables->stores[side], f->model, most - MIN(used, most));
}

/* If the store cannot grow, the run ends one step later, so that its last step is a watched one. */
void frontier_make_room(struct frontier *f, enum side side, uint64_t step)
{
    if (f->tables->last_step == UINT64_MAX && !frontier_grow(f, side))
        f->tables->last_step = step + 1;
}

static void open_tables(struct frontier *f)
{
    const struct frontier_model *model = f->model;
    uint64_t range = model->key_range ? model->key_range(&f->run.ctx) : 0;
    int sides = f->two_way || model->quota ? SIDES : 1;
    f->run.shared->tables = f->tables = xcalloc(1, sizeof *f->tables);
    f->tables->model = model;
    f->tables->last_step = UINT64_MAX;
    if (range * sizeof(uint32_t) * (size_t)sides > f->run.shared->allowance / 2)
        range = 0; /* the array would be too large, so use a hash table */
    f->key_range = range;
    for (int way = 0; model->key_step && way < model->ways; way++)
        f->tables->longest_key_step =
            MAX(f->tables->longest_key_step, (uint64_t)llabs(model->key_step(&f->run.ctx, way)));
    f->uses_buckets = setup_param(f->run.setup, "queue", QUEUE_HEAP) == QUEUE_BUCKETS;
    for (int side = 0; side < sides; side++) {
        struct store *store = &f->tables->stores[side];
        store_open(store, model, (size_t)range, f->container, f->run.shared->rewinds,
                   frontier_lists_walks(model, (enum side)side));
        buckets_open(&store->buckets, f->uses_buckets ? model->bucket_shift : ONE_BUCKET);
    }
}

static void start(struct run *run)
{
    struct frontier *f = (struct frontier *)run;
    const struct algorithm *algorithm = run->setup->method->algorithm;
    const struct frontier_model *model = f->model = run->setup->method->model.frontier;
    assert(model->moves->state_size <= FRONTIER_STATE_MOST);
    assert(model_cursor_size(model->moves) <= FRONTIER_CURSOR_MOST);
    if (algorithm == &algorithm_astar || algorithm == &algorithm_dijkstra)
        f->container = CONTAINER_PRIORITY;
    else if (algorithm == &algorithm_zero_one)
        f->container = CONTAINER_DEQUE;
    f->two_way = algorithm == &algorithm_bidirectional;
    f->estimates = algorithm == &algorithm_astar &&
                   (!model->heuristic_rule || rule_on(&run->ctx, model->heuristic_rule));
    f->tie_flip = setup_param(run->setup, "ties", TIES_OLDEST) == TIES_NEWEST ? UINT32_MAX : 0;
    f->next_action = NEXT_BEGIN;
    f->bound = NO_COST;
    if (f->container != CONTAINER_QUEUE)
        f->at[FORWARD].layer_end = f->at[BACKWARD].layer_end = UINT32_MAX;
    if (model->quota)
        f->quota = model->quota(&run->ctx);
    open_tables(f);
}

/* Takes a step whose event is about node `id`, or about no node if that is 0. */
static void record_step(struct frontier *f, enum event_kind kind, uint32_t id)
{
    const struct frontier_node *node =
        id ? frontier_node(f, f->side, id) : &(struct frontier_node){0};
    f->last = (struct subject_of_step){f->side, id, node->parent, 0, node->g};
    f->run.event = (struct event){.kind = kind, .move = node->move};
    f->run.tally.steps++;
    f->run.tally.rounds += kind == EVENT_ROUND;
}

static void begin_phase(struct frontier *f, enum side side)
{
    f->side = side;
    f->sources = 0;
    f->current = 0;
    f->next_action = NEXT_SOURCE;
    if (f->model->quota)
        record_step(f, EVENT_ROUND, 0);
}

static void begin(struct frontier *f)
{
    const struct model *moves = f->model->moves;
    state_room root;
    frontier_source(f, FORWARD, 0, root);
    int rule = moves->skip_round ? moves->skip_round(&f->run.ctx, root) : NO_RULE;
    if (!rule) {
        begin_phase(f, f->model->quota && f->model->backward ? BACKWARD : FORWARD);
        return;
    }
    record_step(f, EVENT_CUT, 0);
    frontier_count(f, EVENT_CUT, rule, true);
    f->next_action = NEXT_FINISH;
}

static void push_source(struct frontier *f)
{
    const struct frontier_model *model = f->model;
    enum side side = f->side;
    state_room state;
    if (!frontier_source(f, side, f->sources, state)) {
        if (f->two_way && side == FORWARD)
            begin_phase(f, BACKWARD);
        else
            f->next_action = model->sources_in_turn ? NEXT_FINISH : NEXT_POP;
        return;
    }
    struct loop_constants constants = {side,
                                       f->container,
                                       true,
                                       &f->run.ctx,
                                       &f->tables->stores[side],
                                       frontier_seen_rule(model, &f->run.ctx, side)};
    struct offer offer = {.state = state, .move = f->sources++};
    record_step(f, EVENT_PUSH, 0);
    f->run.event.move = offer.move;
    frontier_count(f, EVENT_PUSH, frontier_offer(model, &constants, f, &offer), true);
    if (model->sources_in_turn && frontier_waiting(f, side))
        f->next_action = NEXT_POP;
    if (store_nearly_full(&f->tables->stores[side], 0))
        frontier_make_room(f, side, f->run.tally.steps);
}

/* Chooses the side that a two-way search expands next. Returns false if the search must end. */
static bool choose_side(struct frontier *f)
{
    const struct frontier_model *model = f->model;
    uint32_t forward = frontier_waiting(f, FORWARD), backward = frontier_waiting(f, BACKWARD);
    if (!forward || !backward)
        return false;
    if (rule_on(&f->run.ctx, model->alternate_rule)) {
        f->side = !f->side;
        return true;
    }
    if (rule_on(&f->run.ctx, model->larger_rule))
        f->side = backward > forward ? BACKWARD : FORWARD;
    else
        f->side = backward < forward ? BACKWARD : FORWARD;
    return !model->most_moves || f->at[FORWARD].layers + f->at[BACKWARD].layers < model->most_moves;
}

static void next_layer(struct frontier *f)
{
    if (f->model->quota && f->side == BACKWARD) {
        begin_phase(f, FORWARD);
    } else if (f->two_way ? choose_side(f) : frontier_waiting(f, FORWARD)) {
        struct side_counts *at = &f->at[f->side];
        bool single = f->two_way && rule_on(&f->run.ctx, f->model->alternate_rule);
        at->layer_end = single ? at->pops + 1 : at->pushes;
        at->layers++;
        record_step(f, EVENT_ROUND, at->pops + 1);
        f->next_action = NEXT_POP;
    } else {
        f->next_action = f->model->sources_in_turn ? NEXT_SOURCE : NEXT_FINISH;
    }
}

static void count_solution(struct frontier *f)
{
    f->run.tally.solutions++;
    f->run.outcome.count++;
    f->next_action = NEXT_EXPAND;
}

static void succeed(struct frontier *f, uint32_t forward, uint32_t backward)
{
    count_solution(f);
    frontier_keep(f, forward, backward);
    f->next_action = NEXT_FINISH;
}

static void reach_goal(struct frontier *f)
{
    enum verdict verdict =
        f->model->moves->classify(&f->run.ctx, frontier_state(f, FORWARD, f->current));
    record_step(f, verdict == FAILED ? EVENT_FAIL : EVENT_SOLUTION, f->current);
    if (verdict == FAILED)
        f->next_action = NEXT_POP;
    else if (f->model->floods)
        count_solution(f);
    else if (!f->model->quota)
        succeed(f, f->current, 0);
    else if (!frontier_take_walk(f))
        f->next_action = NEXT_FINISH;
    else
        f->next_action = verdict == SOLVED ? NEXT_POP : NEXT_EXPAND;
}

static void meet(struct frontier *f)
{
    uint32_t ends[SIDES], id = ends[f->side] = f->at[f->side].pushes;
    ends[!f->side] = frontier_find(f->model, f, !f->side, frontier_state(f, f->side, id));
    record_step(f, EVENT_MEET, id);
    succeed(f, ends[FORWARD], ends[BACKWARD]);
}

/* Takes quiet steps up to the one before `until`. That last step is watched, to set the event. */
static void search(struct frontier *f, uint64_t until)
{
    if (f->run.tally.steps + 1 == until)
        frontier_run(f->model, f, f->run.ctx, f->side, f->container, until, true);
    else if (f->model->fast_loop)
        f->model->fast_loop(f, until - 1);
    else
        frontier_run(f->model, f, f->run.ctx, f->side, f->container, until - 1, false);
}

static void advance(struct run *run, uint64_t until, int floor)
{
    static void (*const actions[])(struct frontier *) = {[NEXT_BEGIN] = begin,
                                                         [NEXT_SOURCE] = push_source,
                                                         [NEXT_LAYER] = next_layer,
                                                         [NEXT_GOAL] = reach_goal,
                                                         [NEXT_MEET] = meet};
    struct frontier *f = (struct frontier *)run;
    while (run->tally.steps < MIN(until, f->tables->last_step)) {
        if (f->next_action == NEXT_FINISH) {
            run_finish(run);
            return;
        }
        if (f->next_action <= NEXT_EXPAND)
            search(f, MIN(until, f->tables->last_step));
        else
            actions[f->next_action](f);
    }
    run->event.depth = frontier_depth(f, f->last.side, f->last.parent) + 1;
    if (run->tally.steps == f->tables->last_step)
        run->status = RUN_OUT_OF_MEMORY;
}

const struct engine engine_frontier = {
    .id = "frontier",
    .size = sizeof(struct frontier),
    .start = start,
    .advance = advance,
    .release = release,
    .release_tables = release_tables,
    .table_bytes = table_bytes,
    .scene = frontier_scene,
    .explain = frontier_explain,
    .lineage = frontier_lineage,
    .space = frontier_space,
    .bookmark = frontier_bookmark,
    .reached = frontier_reached,
};

const char *const frontier_queues[] = {"heap", "buckets", NULL};
const char *const frontier_ties[] = {"oldest", "newest", NULL};
static const struct param params[] = {
    {.id = "queue", .choices = frontier_queues}, {.id = "ties", .choices = frontier_ties}, {0}};

#define ALGORITHM(name) .id = (name), .engine = &engine_frontier
const struct algorithm algorithm_bfs = {ALGORITHM("bfs")};
const struct algorithm algorithm_bfs_inexact = {ALGORITHM("bfs"), .inexact = true};
const struct algorithm algorithm_bidirectional = {ALGORITHM("bidirectional")};
const struct algorithm algorithm_zero_one = {ALGORITHM("zero-one")};
const struct algorithm algorithm_dijkstra = {ALGORITHM("dijkstra"), .params = params};
const struct algorithm algorithm_astar = {ALGORITHM("astar"), .estimates = true, .params = params};
