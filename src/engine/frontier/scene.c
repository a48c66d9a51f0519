/* scene.c: reads a step of the frontier engine for the screen: its state, path and container. */
#include "engine/frontier/push.h"

const struct frontier *frontier_of(const struct run *run)
{
    return run->engine == &engine_frontier ? (const struct frontier *)run : NULL;
}

bool frontier_runs(const struct setup *setup)
{
    return setup_uses(setup, &engine_frontier);
}

bool frontier_source(const struct frontier *f, enum side side, int index, void *state)
{
    const struct model *moves = frontier_moves(f->model, side);
    struct context ctx = frontier_context(f->run.ctx, side);
    memset(state, 0, moves->state_size);
    if (side == FORWARD && f->model->source)
        return f->model->source(&ctx, index, state);
    if (moves->root)
        moves->root(&ctx, state);
    return index == 0;
}

/* A scene gets copies of states, because a clone that runs ahead may reallocate the nodes. */
static void *copy_of(const struct frontier *f, const void *state, struct arena *arena)
{
    size_t size = f->model->moves->state_size;
    return memcpy(arena_alloc(arena, 1, size), state, size);
}

void frontier_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    const struct frontier *f = frontier_of(run);
    const struct subject_of_step *last = &f->last;
    void *state = arena_alloc(arena, 1, f->model->moves->state_size);
    scene->state = state;
    if (run->event.kind == EVENT_DONE || run->event.kind == EVENT_START) {
        frontier_source(f, FORWARD, 0, state);
        return;
    }
    if (!last->parent) {
        frontier_source(f, last->side, (int)run->event.move, state);
        return;
    }
    const void *parent = copy_of(f, frontier_state(f, last->side, last->parent), arena);
    move_t *path = arena_alloc(arena, (size_t)run->event.depth, sizeof *path);
    frontier_path(f, last->side, last->parent, run->event.depth - 1, path);
    path[run->event.depth - 1] = run->event.move;
    struct context ctx = frontier_context(run->ctx, last->side);
    frontier_moves(f->model, last->side)->apply(&ctx, parent, run->event.move, state);
    scene->path = path;
    scene->length = run->event.depth;
    scene->from = run->event.kind == EVENT_ROUND ? NULL : parent;
}

struct scene frontier_node_scene(const struct frontier *f, enum side side, uint32_t id,
                                 struct arena *arena)
{
    int depth = frontier_depth(f, side, id);
    move_t *path = arena_alloc(arena, (size_t)depth + 1, sizeof *path);
    frontier_path(f, side, id, depth, path);
    return (struct scene){.run = &f->run,
                          .ctx = &f->run.ctx,
                          .event = {.kind = EVENT_PUSH, .depth = depth},
                          .state = copy_of(f, frontier_state(f, side, id), arena),
                          .path = path,
                          .length = depth,
                          .outcome = &f->run.outcome};
}

struct lineage frontier_lineage(const struct run *run)
{
    const struct subject_of_step *last = &frontier_of(run)->last;
    return (struct lineage){last->node ? (size_t)last->node * SIDES + last->side : 0,
                            last->parent ? (size_t)last->parent * SIDES + last->side : 0};
}

static double heuristic_of(const struct run *run, const void *state)
{
    const struct frontier *f = frontier_of(run);
    return frontier_shown(f, frontier_h(f->model, f, &f->run.ctx, FORWARD, state));
}

static double cost_of(const struct run *run, const void *from, move_t move, const void *to)
{
    const struct frontier *f = frontier_of(run);
    return frontier_shown(f, f->model->cost ? f->model->cost(&run->ctx, from, move, to) : 1);
}

/* A search with a quota computes an exact h, so there is no heuristic to check. */
struct space frontier_space(const struct run *run)
{
    const struct frontier *f = frontier_of(run);
    const struct frontier_model *model = f->model;
    return (struct space){model->moves,
                          model->identity ? model->identity : model->moves->state_size,
                          f->estimates && !model->quota ? heuristic_of : NULL, cost_of};
}

struct frontier_bookmark {
    state_room state;
    enum side side;
};

/* A bookmark holds the state that is being expanded. */
void *frontier_bookmark(const struct run *run)
{
    const struct frontier *f = frontier_of(run);
    if (!f->current || run->event.kind == EVENT_ROUND)
        return NULL;
    struct frontier_bookmark *bookmark = xcalloc(1, sizeof *bookmark);
    bookmark->side = f->side;
    memcpy(bookmark->state, frontier_state(f, f->side, f->current), f->model->moves->state_size);
    return bookmark;
}

bool frontier_reached(const struct run *run, const void *data)
{
    const struct frontier *f = frontier_of(run);
    const struct frontier_bookmark *bookmark = data;
    enum side side = f->two_way || f->model->quota ? bookmark->side : FORWARD;
    uint32_t id = frontier_find(f->model, f, side, bookmark->state);
    while (id && !frontier_popped(f, side, frontier_node(f, side, id)))
        id = frontier_node(f, side, id)->older;
    return id;
}

struct frontier_progress frontier_progress(const struct scene *scene)
{
    const struct frontier *f = frontier_of(scene->run);
    return (struct frontier_progress){f->two_way, f->estimates, f->model->quota != NULL,
                                      f->side,    f->last.side, f->last.g,
                                      f->spent};
}

uint32_t frontier_visited(const struct frontier *f, enum side side, const void *state)
{
    return f->at[side].pushes ? frontier_find(f->model, f, side, state) : 0;
}

struct standing frontier_standing(const struct scene *scene, enum side side, const void *state)
{
    const struct frontier *f = frontier_of(scene->run);
    uint32_t id = frontier_visited(f, side, state);
    if (!id)
        return (struct standing){.status = UNSEEN};
    const struct frontier_node *node = frontier_node(f, side, id);
    return (struct standing){frontier_popped(f, side, node) ? CLOSED : OPEN,
                             frontier_shown(f, node->g),
                             frontier_shown(f, frontier_h(f->model, f, &f->run.ctx, side, state))};
}

cost_t frontier_final_cost(const struct outcome *outcome, const void *state)
{
    const struct frontier *f =
        frontier_of((const void *)((const char *)outcome - offsetof(struct run, outcome)));
    uint32_t id = frontier_visited(f, FORWARD, state);
    return id ? frontier_node(f, FORWARD, id)->g : -1;
}

struct trail frontier_trail(const struct scene *scene, struct arena *arena)
{
    const struct frontier *f = frontier_of(scene->run);
    bool whole = f->ends[FORWARD];
    enum side side = whole ? FORWARD : f->last.side;
    uint32_t id = whole ? f->ends[FORWARD] : f->last.parent, rest = f->ends[BACKWARD];
    if (!whole && (scene->event.kind == EVENT_DONE || scene->event.kind == EVENT_ROUND))
        return (struct trail){0};
    int near = frontier_depth(f, side, id) + 1, far = MAX(0, frontier_depth(f, BACKWARD, rest));
    struct trail trail = {arena_alloc(arena, (size_t)near + (size_t)far + 1, sizeof(void *)), near};
    for (; id; id = frontier_node(f, side, id)->parent)
        trail.states[--near] = frontier_state(f, side, id);
    while (rest && (rest = frontier_node(f, BACKWARD, rest)->parent))
        trail.states[trail.count++] = frontier_state(f, BACKWARD, rest);
    if (!whole)
        trail.states[trail.count++] = scene->state;
    return trail;
}

struct queued frontier_queued(const struct frontier *f, enum side side, uint32_t id)
{
    const struct frontier_node *node = frontier_node(f, side, id);
    struct queued queued = {.id = id, .g = node->g};
    queued.h = frontier_h(f->model, f, &f->run.ctx, side, frontier_state(f, side, id));
    queued.f = queued.g + queued.h;
    if (f->container == CONTAINER_QUEUE && f->model->cost)
        queued.f = frontier_depth(f, side, id);
    if (f->container == CONTAINER_DEQUE && node->parent)
        queued.front = frontier_node(f, side, node->parent)->g == node->g;
    return queued;
}

bool frontier_stale(const struct frontier *f, enum side side, uint32_t id)
{
    return f->container != CONTAINER_QUEUE && frontier_seen_rule(f->model, &f->run.ctx, side) &&
           frontier_find(f->model, f, side, frontier_state(f, side, id)) != id;
}
