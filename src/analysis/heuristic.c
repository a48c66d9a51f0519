#include "analysis/heuristic.h"

#include "engine/memo.h"
#include "model/model.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_STATES = 500000, MOST_BYTES = 24 << 20, MOST_EDGES = 2000000, BATCH = 256 };
#define SLACK 1e-6

struct vertex {
    uint32_t parent, first_in; /* `first_in` numbers an edge from 1 */
    move_t move;
    float h;
    double distance;
    bool queued;
};

struct edge {
    uint32_t from, next_in;
    double cost;
};

struct heuristic_check {
    struct run *run;
    struct space space;
    struct context ctx; /* with only the rules that say which moves are legal */
    char *states;       /* with room for one more */
    struct vertex *vertices;
    struct edge *edges;
    struct memo *numbers; /* maps the key of each state to its number */
    uint64_t *key;
    size_t key_words;
    uint32_t *queue; /* a ring, in which each vertex is at most once */
    size_t most, count, edge_count, edge_room, expanded, head, tail, judged;
    size_t example;
    double worst;
    struct finding finding;
};

bool heuristic_check_possible(const struct run *run)
{
    return run->engine->space && run->engine->space(run).heuristic;
}

static void *state_at(const struct heuristic_check *ex, size_t index)
{
    return ex->states + index * padded_size(ex->space.moves->state_size);
}

static void improve(struct heuristic_check *ex, uint32_t index, double distance)
{
    struct vertex *vertex = &ex->vertices[index];
    if (distance >= vertex->distance - SLACK)
        return;
    vertex->distance = distance;
    if (!vertex->queued)
        ex->queue[ex->tail++ % ex->most] = index;
    vertex->queued = true;
}

/* Returns the number of the state just built, and keeps it if it is new. Returns `most` if there is
 * no room for it. */
static uint32_t intern(struct heuristic_check *ex, uint32_t parent, move_t move)
{
    const void *state = state_at(ex, ex->count);
    struct memo_note note;
    memset(ex->key, 0, ex->key_words * sizeof *ex->key);
    if (ex->space.moves->key)
        ex->space.moves->key(&ex->ctx, state, ex->key);
    else
        memcpy(ex->key, state, ex->space.identity);
    if (memo_get(ex->numbers, ex->key, UINT64_MAX, &note))
        return (uint32_t)note.source;
    ex->finding.whole &= ex->count < ex->most;
    if (ex->count == ex->most)
        return (uint32_t)ex->most;
    ex->vertices[ex->count] = (struct vertex){.parent = parent,
                                              .move = move,
                                              .h = (float)ex->space.heuristic(ex->run, state),
                                              .distance = INFINITY};
    note = (struct memo_note){.source = ex->count++};
    memo_put(ex->numbers, ex->key, ex->count, note, SIZE_MAX);
    return (uint32_t)note.source;
}

struct heuristic_check *heuristic_check_new(const struct run *origin)
{
    struct heuristic_check *ex = xcalloc(1, sizeof *ex);
    ex->run = run_clone(origin);
    ex->space = origin->engine->space(origin);
    size_t size = padded_size(ex->space.moves->state_size);
    ex->ctx = origin->ctx;
    ex->ctx.on &= setup_family(origin->setup, FEASIBILITY) | setup_family(origin->setup, MISTAKE);
    ex->most = MIN(MOST_STATES, MOST_BYTES / size);
    ex->states = xcalloc(ex->most + 1, size);
    ex->vertices = xcalloc(ex->most, sizeof *ex->vertices);
    ex->key_words =
        ex->space.moves->key ? (size_t)ex->space.moves->key_words : (ex->space.identity + 7) / 8;
    ex->key = xcalloc(ex->key_words, sizeof *ex->key);
    ex->numbers = memo_new((int)ex->key_words, false);
    ex->queue = xcalloc(ex->most, sizeof *ex->queue);
    ex->finding.whole = true;
    struct arena arena = {0};
    memcpy(ex->states, run_scene(origin, &arena).state, ex->space.moves->state_size);
    arena_free(&arena);
    intern(ex, 0, 0);
    return ex;
}

void heuristic_check_free(struct heuristic_check *ex)
{
    if (!ex)
        return;
    run_free(ex->run);
    free(ex->states);
    free(ex->vertices);
    free(ex->edges);
    memo_free(ex->numbers);
    free(ex->key);
    free(ex->queue);
    free(ex);
}

static void link_states(struct heuristic_check *ex, uint32_t from, move_t move, uint32_t to)
{
    const struct space *space = &ex->space;
    double cost =
        space->cost ? space->cost(ex->run, state_at(ex, from), move, state_at(ex, to)) : 1;
    double h = ex->vertices[from].h, next_h = ex->vertices[to].h, excess = h - cost - next_h;
    RESERVE(ex->edges, ex->edge_room, ex->edge_count + 1);
    ex->edges[ex->edge_count++] = (struct edge){from, ex->vertices[to].first_in, cost};
    ex->vertices[to].first_in = (uint32_t)ex->edge_count;
    if (excess <= SLACK * (1 + h))
        return;
    ex->finding.inconsistencies++;
    if (excess > ex->worst) {
        ex->worst = excess;
        ex->example = from;
        ex->finding.h = h;
        ex->finding.cost = cost;
        ex->finding.next_h = next_h;
        ex->finding.move = move;
    }
}

static void expand(struct heuristic_check *ex, uint32_t index, void *cursor)
{
    const struct model *model = ex->space.moves;
    const struct context *ctx = &ex->ctx;
    const void *state = state_at(ex, index);
    enum verdict verdict = model->classify(ctx, state);
    if (verdict == SOLVED || verdict == SOLVED_SO_FAR)
        improve(ex, index, 0);
    if (verdict == FAILED)
        return;
    model_open(model, ctx, state, cursor);
    move_t move;
    for (int rule = NO_RULE; model_next(model, ctx, state, cursor, &move, &rule); rule = NO_RULE) {
        void *child = memset(state_at(ex, ex->count), 0, model->state_size);
        if (rule || (model->prune_move && model->prune_move(ctx, state, cursor, move)))
            continue;
        model->apply(ctx, state, move, child);
        uint32_t to = model->prune_child && model->prune_child(ctx, child)
                          ? (uint32_t)ex->most
                          : intern(ex, index, move);
        if (to < ex->most)
            link_states(ex, index, move, to);
        if (!ex->finding.whole)
            return;
    }
}

static void relax(struct heuristic_check *ex)
{
    struct vertex *vertex = &ex->vertices[ex->queue[ex->head++ % ex->most]];
    vertex->queued = false;
    for (uint32_t e = vertex->first_in; e; e = ex->edges[e - 1].next_in)
        improve(ex, ex->edges[e - 1].from, vertex->distance + ex->edges[e - 1].cost);
}

/* The example is the one nearest the goal, which is the easiest to check by eye. */
static void classify(struct heuristic_check *ex, size_t index)
{
    const struct vertex *vertex = &ex->vertices[index];
    ex->finding.measured |= isfinite(vertex->distance);
    if (vertex->h <= vertex->distance + SLACK * (1 + vertex->h))
        return;
    if (!ex->finding.overestimates++ || vertex->distance < ex->finding.distance) {
        ex->example = index;
        ex->finding.h = vertex->h;
        ex->finding.distance = vertex->distance;
    }
}

bool heuristic_check_work(struct heuristic_check *ex)
{
    void *cursor = xcalloc(1, model_cursor_size(ex->space.moves));
    for (size_t effort = 0; effort < BATCH && !ex->finding.over; effort++) {
        size_t edges = ex->edge_count;
        ex->finding.whole &= edges < MOST_EDGES;
        if (ex->expanded < ex->count && ex->finding.whole)
            expand(ex, (uint32_t)ex->expanded++, cursor);
        else if (ex->head < ex->tail)
            relax(ex);
        else if (ex->judged < ex->count)
            classify(ex, ex->judged++);
        else
            ex->finding.over = true;
        effort += (ex->edge_count - edges) / 4;
    }
    free(cursor);
    ex->finding.states = ex->count;
    return !ex->finding.over;
}

struct finding heuristic_check_finding(const struct heuristic_check *ex)
{
    return ex->finding;
}

struct scene heuristic_check_scene(const struct heuristic_check *ex, struct arena *arena)
{
    struct scene scene = run_scene(ex->run, arena);
    size_t example = ex->finding.over ? ex->example : 0;
    for (size_t at = example; at; at = ex->vertices[at].parent)
        scene.length++;
    move_t *path = arena_alloc(arena, (size_t)scene.length, sizeof *path);
    for (size_t at = example, i = (size_t)scene.length; at; at = ex->vertices[at].parent)
        path[--i] = ex->vertices[at].move;
    scene.path = path;
    scene.state = state_at(ex, example);
    return scene;
}
