/* path.c: the path to a node, found by following its parents. */
#include "engine/frontier/push.h"

#include <stdlib.h>

const struct frontier_node *frontier_node(const struct frontier *f, enum side side, uint32_t id)
{
    return store_node(f->model, &f->tables->stores[side], id);
}

const void *frontier_state(const struct frontier *f, enum side side, uint32_t id)
{
    return node_state(frontier_node(f, side, id));
}

double frontier_shown(const struct frontier *f, cost_t cost)
{
    return (double)cost / (double)MAX(f->model->unit, 1);
}

/* A parent is older than its child, so one pass in order gives every depth up to node `id`. */
static int listed_depth(const struct frontier *f, enum side side, uint32_t id)
{
    struct depths *depths = &f->tables->depths[side];
    RESERVE(depths->at, depths->room, (size_t)id + 1);
    depths->at[0] = -1;
    for (; depths->last < id; depths->last++)
        depths->at[depths->last + 1] =
            depths->at[frontier_node(f, side, depths->last + 1)->parent] + 1;
    return depths->at[id];
}

/* The screen asks at every step that it stops at, so it must not climb a very deep tree. */
int frontier_depth(const struct frontier *f, enum side side, uint32_t id)
{
    enum { LONGEST_CLIMB = 256 };
    int depth = -1;
    for (uint32_t at = id; at; at = frontier_node(f, side, at)->parent)
        if (++depth == LONGEST_CLIMB && f->run.shared->rewinds)
            return listed_depth(f, side, id);
    return depth;
}

/* Returns the first node pushed after pop number `pop`. Start states come before every pop,
 * unless they are taken in turn: such a state is listed with its own children. */
static uint32_t first_since(const struct frontier *f, enum side side, uint32_t pop)
{
    uint32_t low = 1, high = f->at[side].pushes + 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2, parent = frontier_node(f, side, middle)->parent;
        uint32_t own = f->model->sources_in_turn ? middle : 0;
        if ((parent ? frontier_node(f, side, parent)->popped : own) < pop)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t frontier_children(const struct frontier *f, enum side side, uint32_t id, uint32_t *first)
{
    uint32_t pop = id ? frontier_node(f, side, id)->popped : 0;
    if (!id && f->model->sources_in_turn) {
        for (*first = f->at[side].pushes; frontier_node(f, side, *first)->parent;)
            *first = frontier_node(f, side, *first)->parent;
        return 1;
    }
    *first = MAX(first_since(f, side, pop), id + 1);
    return id && !pop ? 0 : first_since(f, side, pop + 1) - *first;
}

void frontier_path(const struct frontier *f, enum side side, uint32_t id, int depth, move_t *path)
{
    for (; depth > 0; id = frontier_node(f, side, id)->parent)
        path[--depth] = frontier_node(f, side, id)->move;
}

/* Returns true if a move of cost 0 from `parent` to `child` closes a cycle of such moves. */
bool frontier_cycles(const struct frontier *f, enum side side, uint32_t parent, const void *child)
{
    cost_t g = frontier_node(f, side, parent)->g;
    for (; parent && frontier_node(f, side, parent)->g == g;
         parent = frontier_node(f, side, parent)->parent)
        if (same_state(f->model, child, frontier_state(f, side, parent)))
            return true;
    return false;
}

/* Finds the forward move that takes `state` to `target`, makes it, and returns it. */
static move_t move_towards(const struct frontier *f, void *state, const void *target)
{
    const struct model *moves = f->model->moves;
    cursor_room cursor = {0};
    state_room child;
    move_t move = 0;
    int rule;
    model_open(moves, &f->run.ctx, state, cursor);
    while (model_next(moves, &f->run.ctx, state, cursor, &move, &rule)) {
        moves->apply(&f->run.ctx, state, move, child);
        if (same_state(f->model, child, target)) {
            memcpy(state, child, moves->state_size);
            return move;
        }
    }
    memcpy(state, target, moves->state_size); /* a faulty key matched two unequal states */
    return 0;
}

void frontier_keep(struct frontier *f, uint32_t forward, uint32_t backward)
{
    size_t size = f->model->moves->state_size;
    state_room state;
    int length = frontier_depth(f, FORWARD, forward);
    move_t *path =
        xcalloc((size_t)length + (size_t)(frontier_depth(f, BACKWARD, backward) + 1), sizeof *path);
    cost_t cost = frontier_node(f, FORWARD, forward)->g;
    frontier_path(f, FORWARD, forward, length, path);
    memcpy(state, frontier_state(f, FORWARD, forward), size);
    if (backward) {
        cost += frontier_node(f, BACKWARD, backward)->g;
        for (uint32_t id = backward; (id = frontier_node(f, BACKWARD, id)->parent);)
            path[length++] = move_towards(f, state, frontier_state(f, BACKWARD, id));
    }
    f->ends[FORWARD] = forward;
    f->ends[BACKWARD] = backward;
    run_keep(&f->run, frontier_shown(f, cost), state, size, path, length);
    free(path);
}
