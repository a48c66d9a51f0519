/* walks.c: pruning for the k shortest walks, where a repeated state may not be cut as usual.
 *
 * h is exact, so each node in the queue stands for one whole walk, of length g + h. A node's first
 * child with the same g + h continues its parent's walk. Each other child starts a new walk. */
#include "engine/frontier/push.h"

static const struct frontier_node *current_node(const struct frontier *f)
{
    return frontier_node(f, FORWARD, f->current);
}

/* Adds a walk, and drops the longest ones that the quota has no room for. */
static void shortlist_add(struct shortlist *list, struct quota quota, uint32_t push, cost_t length)
{
    struct heap *longest = &list->longest;
    cost_t bound = NO_COST;
    heap_push(longest, (struct heap_entry){.f = -length});
    list->total += length;
    while (quota.walks ? longest->count > quota.walks : list->total > quota.budget) {
        bound = -heap_pop(longest).f;
        list->total -= bound;
    }
    if (quota.walks && longest->count == quota.walks)
        bound = -longest->entries[1].f;
    if (bound == NO_COST)
        return;
    RESERVE(list->bounds, list->room, list->count + 1);
    list->bounds[list->count++] = (struct walk_bound){push, bound};
}

static bool continues_walk(struct frontier *f, cost_t length)
{
    if (!f->current || f->walk_continued)
        return false;
    const struct frontier_node *parent = current_node(f);
    f->walk_continued = length - parent->g == frontier_remaining(f->model, f, node_state(parent));
    return f->walk_continued;
}

int frontier_prune_walk(struct frontier *f, const void *child, cost_t g)
{
    const struct frontier_model *model = f->model;
    struct shortlist *list = &f->tables->shortlist;
    cost_t remaining = frontier_remaining(model, f, child);
    if (remaining == NO_COST)
        return rule_on(&f->run.ctx, model->stranded_rule) ? model->stranded_rule : NO_RULE;
    if (!rule_on(&f->run.ctx, model->surplus_rule) || continues_walk(f, g + remaining))
        return NO_RULE;
    if (g + remaining >= f->bound)
        return model->surplus_rule;
    uint32_t push = f->at[FORWARD].pushes + 1;
    if (push > f->tables->stores[FORWARD].pushes)
        shortlist_add(list, f->quota, push, g + remaining);
    if (f->bounds_passed < list->count && list->bounds[f->bounds_passed].push == push)
        f->bound = list->bounds[f->bounds_passed++].cost;
    return NO_RULE;
}

/* Returns the moves of `state`, whose node in the backward search is `id`. */
static const struct walk_moves *moves_of(struct frontier *f, const void *state, uint32_t id)
{
    const struct frontier_model *model = f->model;
    struct frontier_tables *tables = f->tables;
    if (!tables->walk_moves)
        tables->walk_moves =
            xcalloc((size_t)f->at[BACKWARD].pushes + 1, sizeof *tables->walk_moves);
    struct walk_moves *list = &tables->walk_moves[id];
    if (list->count)
        return list;
    cursor_room cursor;
    state_room child;
    model_open(model->moves, &f->run.ctx, state, cursor);
    for (move_t move; model_next(model->moves, &f->run.ctx, state, cursor, &move, &(int){0});) {
        model->moves->apply(&f->run.ctx, state, move, child);
        cost_t extra = frontier_remaining(model, f, child);
        if (extra != NO_COST)
            extra +=
                model->cost(&f->run.ctx, state, move, child) - frontier_node(f, BACKWARD, id)->g;
        RESERVE(list->at, list->room, list->count + 1);
        list->at[list->count++] = (struct walk_move){extra, move};
    }
    tables->walk_move_bytes += list->room * sizeof *list->at;
    return list;
}

/* A state may be popped a thousand times and have thousands of moves, nearly all of them cut. So
 * each move's extra cost is kept, and one comparison then cuts it. */
uint64_t frontier_sweep_walks(struct frontier *f, uint64_t steps_left)
{
    const struct frontier_model *model = f->model;
    const struct loop_constants c = {FORWARD,     CONTAINER_PRIORITY,          false,
                                     &f->run.ctx, &f->tables->stores[FORWARD], NO_RULE};
    state_room parent, child;
    memcpy(parent, node_state(current_node(f)), model->moves->state_size);
    uint32_t id = frontier_find(model, f, BACKWARD, parent);
    if (!id || !rule_on(c.ctx, model->surplus_rule) || !rule_on(c.ctx, model->stranded_rule))
        return 0;
    const struct walk_moves *list = moves_of(f, parent, id);
    if (list->count > steps_left)
        return 0;
    while (store_nearly_full(c.store, (uint32_t)list->count))
        if (!frontier_grow(f, FORWARD))
            return 0;
    const cost_t g = current_node(f)->g, length = g + frontier_node(f, BACKWARD, id)->g;
    uint64_t stranded = 0, offered = 0;
    for (const struct walk_move *at = list->at, *end = at + list->count; at < end; at++) {
        /* Until some move has continued the walk, one with no extra cost is offered. */
        for (cost_t slack = MAX(f->bound - length, !f->walk_continued);
             at < end && at->extra >= slack; at++)
            stranded += at->extra == NO_COST;
        if (at == end)
            break;
        struct offer offer = {.move = at->move, .parent = f->current};
        frontier_build(model, &c, parent, g, child, &offer);
        frontier_count(f, EVENT_PUSH, frontier_offer(model, &c, f, &offer), false);
        offered++;
    }
    f->run.tally.cuts[model->stranded_rule] += stranded;
    f->run.tally.cuts[model->surplus_rule] += list->count - offered - stranded;
    f->next_action = NEXT_POP;
    return list->count;
}

bool frontier_over_cap(struct frontier *f, uint32_t id, bool first_time)
{
    struct frontier_tables *tables = f->tables;
    uint32_t *nth = &tables->stores[FORWARD].pop_counts[id];
    f->walk_untouched = true;
    f->walk_continued = false;
    if (!tables->pop_counts)
        tables->pop_counts =
            xcalloc((size_t)f->at[BACKWARD].pushes + 1, sizeof *tables->pop_counts);
    /* States that cannot reach the goal share count 0. That is harmless, as they end no walk. */
    if (first_time)
        *nth =
            ++tables->pop_counts[frontier_find(f->model, f, BACKWARD, node_state(current_node(f)))];
    return rule_on(&f->run.ctx, f->model->cap_rule) && f->quota.walks && *nth > f->quota.walks;
}

bool frontier_take_walk(struct frontier *f)
{
    struct outcome *outcome = &f->run.outcome;
    cost_t length = current_node(f)->g;
    if (!f->quota.walks && f->spent + length > f->quota.budget) {
        f->run.event.kind = EVENT_FAIL;
        return false;
    }
    f->spent += length;
    f->run.tally.solutions++;
    outcome->count++;
    if (outcome->count == f->quota.walks) {
        frontier_keep(f, f->current, 0);
        return false;
    }
    if (!f->quota.walks) {
        outcome->found = true;
        outcome->value = (double)outcome->count;
    }
    return true;
}
