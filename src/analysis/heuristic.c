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
    struct arena arena;
    struct space space;
    struct context ctx; /* with only the rules that say which moves are legal */
    char *states;       /* with room for one more */
    struct vertex *vertices;
    struct edge *edges;
    struct memo *numbers; /* maps the key of each state to its number */
    uint64_t *key;
    size_t key_words;
    uint32_t *queue; /* a ring, in which each vertex is at most once */
    size_t most, count, edge_count, edge_room, expanded, head, tail, sized, tested;
    size_t example;
    double worst;
    struct finding finding;
    struct scatter scatter;
};

bool heuristic_check_possible(const struct run *run)
{
    return run->engine->space && run->engine->space(run).heuristic;
}

static void *state_at(const struct heuristic_check *check, size_t index)
{
    return check->states + index * padded_size(check->space.moves->state_size);
}

static void improve(struct heuristic_check *check, uint32_t index, double distance)
{
    struct vertex *vertex = &check->vertices[index];
    if (distance >= vertex->distance - SLACK)
        return;
    vertex->distance = distance;
    if (!vertex->queued)
        check->queue[check->tail++ % check->most] = index;
    vertex->queued = true;
}

/* Returns the number of the state just built, and keeps it if it is new. Returns `most` if there is
 * no room for it. */
static uint32_t intern(struct heuristic_check *check, uint32_t parent, move_t move)
{
    const void *state = state_at(check, check->count);
    struct memo_note note;
    memset(check->key, 0, check->key_words * sizeof *check->key);
    if (check->space.moves->key)
        check->space.moves->key(&check->ctx, state, check->key);
    else
        memcpy(check->key, state, check->space.identity);
    if (memo_get(check->numbers, check->key, UINT64_MAX, &note))
        return (uint32_t)note.source;
    check->finding.whole &= check->count < check->most;
    if (check->count == check->most)
        return (uint32_t)check->most;
    check->vertices[check->count] =
        (struct vertex){.parent = parent,
                        .move = move,
                        .h = (float)check->space.heuristic(check->run, state),
                        .distance = INFINITY};
    note = (struct memo_note){.source = check->count++};
    memo_put(check->numbers, check->key, check->count, note, SIZE_MAX);
    return (uint32_t)note.source;
}

struct heuristic_check *heuristic_check_new(const struct run *origin)
{
    struct heuristic_check *check = xcalloc(1, sizeof *check);
    check->run = run_clone(origin);
    check->space = origin->engine->space(origin);
    size_t size = padded_size(check->space.moves->state_size);
    check->ctx = origin->ctx;
    check->ctx.on &=
        setup_family(origin->setup, FEASIBILITY) | setup_family(origin->setup, MISTAKE);
    check->most = MIN(MOST_STATES, MOST_BYTES / size);
    check->states = arena_alloc(&check->arena, check->most + 1, size);
    check->vertices = arena_alloc(&check->arena, check->most, sizeof *check->vertices);
    check->key_words = check->space.moves->key ? (size_t)check->space.moves->more_key_words + 1
                                               : (check->space.identity + 7) / 8;
    check->key = arena_alloc(&check->arena, check->key_words, sizeof *check->key);
    check->numbers = memo_new((int)check->key_words, false);
    check->queue = arena_alloc(&check->arena, check->most, sizeof *check->queue);
    check->finding.whole = true;
    check->scatter.unit = 1.0 / SCATTER_SIDE;
    memcpy(check->states, run_scene(origin, &check->arena).state, check->space.moves->state_size);
    intern(check, 0, 0);
    return check;
}

void heuristic_check_free(struct heuristic_check *check)
{
    if (!check)
        return;
    run_free(check->run);
    arena_free(&check->arena);
    free(check->edges);
    memo_free(check->numbers);
    free(check);
}

static void link_states(struct heuristic_check *check, uint32_t from, move_t move, uint32_t to)
{
    const struct space *space = &check->space;
    double cost =
        space->cost ? space->cost(check->run, state_at(check, from), move, state_at(check, to)) : 1;
    double h = check->vertices[from].h, next_h = check->vertices[to].h, excess = h - cost - next_h;
    RESERVE(check->edges, check->edge_room, check->edge_count + 1);
    check->edges[check->edge_count++] = (struct edge){from, check->vertices[to].first_in, cost};
    check->vertices[to].first_in = (uint32_t)check->edge_count;
    if (excess <= SLACK * (1 + h))
        return;
    check->finding.inconsistencies++;
    if (excess > check->worst) {
        check->worst = excess;
        check->example = from;
        check->finding.h = h;
        check->finding.cost = cost;
        check->finding.next_h = next_h;
        check->finding.move = move;
    }
}

static void expand(struct heuristic_check *check, uint32_t index, void *cursor)
{
    const struct model *model = check->space.moves;
    const struct context *ctx = &check->ctx;
    const void *state = state_at(check, index);
    enum verdict verdict = model->classify(ctx, state);
    if (verdict == SOLVED || verdict == SOLVED_SO_FAR)
        improve(check, index, 0);
    if (verdict == FAILED)
        return;
    model_open(model, ctx, state, cursor);
    move_t move;
    for (int rule = NO_RULE; model_next(model, ctx, state, cursor, &move, &rule); rule = NO_RULE) {
        void *child = memset(state_at(check, check->count), 0, model->state_size);
        if (rule || (model->prune_move && model->prune_move(ctx, state, cursor, move)))
            continue;
        model->apply(ctx, state, move, child);
        uint32_t to = model->prune_child && model->prune_child(ctx, child)
                          ? (uint32_t)check->most
                          : intern(check, index, move);
        if (to < check->most)
            link_states(check, index, move, to);
        if (!check->finding.whole)
            return;
    }
}

static void relax(struct heuristic_check *check)
{
    struct vertex *vertex = &check->vertices[check->queue[check->head++ % check->most]];
    vertex->queued = false;
    for (uint32_t e = vertex->first_in; e; e = check->edges[e - 1].next_in)
        improve(check, check->edges[e - 1].from, vertex->distance + check->edges[e - 1].cost);
}

static bool can_be_plotted(const struct vertex *vertex)
{
    return isfinite(vertex->distance) && isfinite(vertex->h) && vertex->distance >= 0 &&
           vertex->h >= 0;
}

/* Widens the scatter to hold this state. Its unit is a power of two, so that small whole numbers
 * are kept exactly. */
static void make_room(struct scatter *scatter, const struct vertex *vertex)
{
    if (can_be_plotted(vertex))
        scatter->most = MAX(scatter->most, MAX(vertex->distance, vertex->h));
    while (scatter->most > scatter->unit * (SCATTER_SIDE - 1))
        scatter->unit *= 2;
}

/* Tests one state for an overestimate. The example is the one nearest the goal, which is the
 * easiest to check by eye. */
static void test_state(struct heuristic_check *check, size_t index)
{
    const struct vertex *vertex = &check->vertices[index];
    check->finding.measured |= isfinite(vertex->distance);
    bool admissible = vertex->h <= vertex->distance + SLACK * (1 + vertex->h);
    if (can_be_plotted(vertex)) {
        struct scatter *scatter = &check->scatter;
        long h = lround(vertex->h / scatter->unit), far = lround(vertex->distance / scatter->unit);
        scatter->at[h][far] = MAX(scatter->at[h][far], admissible ? ADMISSIBLE : OVERESTIMATE);
    }
    if (admissible)
        return;
    if (!check->finding.overestimates++ || vertex->distance < check->finding.distance) {
        check->example = index;
        check->finding.h = vertex->h;
        check->finding.distance = vertex->distance;
    }
}

bool heuristic_check_work(struct heuristic_check *check)
{
    void *cursor = xcalloc(1, model_cursor_size(check->space.moves));
    for (size_t effort = 0; effort < BATCH && !check->finding.over; effort++) {
        size_t edges = check->edge_count;
        check->finding.whole &= edges < MOST_EDGES;
        if (check->expanded < check->count && check->finding.whole)
            expand(check, (uint32_t)check->expanded++, cursor);
        else if (check->head < check->tail)
            relax(check);
        else if (check->sized < check->count)
            make_room(&check->scatter, &check->vertices[check->sized++]);
        else if (check->tested < check->count)
            test_state(check, check->tested++);
        else
            check->finding.over = true;
        effort += (check->edge_count - edges) / 4;
    }
    free(cursor);
    check->finding.states = check->count;
    return !check->finding.over;
}

struct finding heuristic_check_finding(const struct heuristic_check *check)
{
    return check->finding;
}

const struct scatter *heuristic_check_scatter(const struct heuristic_check *check)
{
    return &check->scatter;
}

struct scene heuristic_check_scene(const struct heuristic_check *check, struct arena *arena)
{
    struct scene scene = run_scene(check->run, arena);
    size_t example = check->finding.over ? check->example : 0;
    for (size_t at = example; at; at = check->vertices[at].parent)
        scene.length++;
    move_t *path = arena_alloc(arena, (size_t)scene.length, sizeof *path);
    for (size_t at = example, i = (size_t)scene.length; at; at = check->vertices[at].parent)
        path[--i] = check->vertices[at].move;
    scene.path = path;
    scene.state = state_at(check, example);
    return scene;
}
