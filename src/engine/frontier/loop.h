/* loop.h: the inner loop of the frontier engine: pop a node, and push or cut each child. It is
 * compiled both for watched steps, which record their event, and for quiet ones, which do not. */
#pragma once
#include "engine/frontier/sweep.h"

/* Pops the next node. Returns the rule that discards it, or NO_RULE. */
static ALWAYS_INLINE int frontier_pop(const struct frontier_model *model,
                                      const struct loop_constants *c, struct frontier *f)
{
    uint32_t pop = ++f->at[c->side].pops, id = pop;
    bool first_time = pop > c->store->pops;
    if (c->watched && f->chosen)
        id = f->chosen;
    else if (c->container != CONTAINER_QUEUE && !first_time)
        id = c->store->order[pop];
    else if (c->container == CONTAINER_PRIORITY)
        id = buckets_pop(&c->store->buckets).tie ^ f->tie_flip;
    else if (c->container == CONTAINER_DEQUE)
        id = deque_pop(&c->store->deque);
    if (c->container == CONTAINER_PRIORITY && c->store->buckets.heap.count > LARGE_HEAP) {
        uint32_t likely_next = c->store->buckets.heap.entries[1].tie ^ f->tie_flip;
        __builtin_prefetch(store_node(model, c->store, likely_next), 1);
    }
    struct frontier_node *node = store_node(model, c->store, id);
    if (first_time) {
        node->popped = c->store->pops = pop;
        if (c->store->order)
            c->store->order[pop] = id;
    }
    f->current = id;
    if (c->watched) {
        f->last = (struct subject_of_step){c->side, id, node->parent, 0, node->g};
        f->run.event = (struct event){.move = node->move};
    }
    if (frontier_lists_walks(model, c->side))
        return frontier_over_cap(f, id, first_time) ? model->cap_rule : NO_RULE;
    if (!c->seen_rule || c->container == CONTAINER_QUEUE)
        return NO_RULE;
    uint32_t best = frontier_find(model, f, c->side, node_state(node));
    if (c->watched && best != id)
        f->last.twin = best;
    return best == id ? NO_RULE : c->seen_rule;
}

/* Makes the node just popped ready to be expanded, unless it is a goal or a dead end. */
static ALWAYS_INLINE void frontier_classify(const struct frontier_model *model,
                                            const struct loop_constants *c, struct frontier *f,
                                            struct frontier_node *node, void *cursor)
{
    const struct model *moves = frontier_moves(model, c->side);
    enum verdict verdict = UNFINISHED;
    if (c->side == FORWARD && !(model->backward && f->two_way))
        verdict = moves->classify(c->ctx, node_state(node));
    model_open(moves, c->ctx, node_state(node), cursor);
    /* Without this test, the search could go round a cycle for ever and never reach the goal. */
    bool over_budget =
        frontier_lists_walks(model, c->side) && !f->quota.walks && node->g > f->quota.budget;
    if (verdict != UNFINISHED)
        f->next_action = NEXT_GOAL;
    else if (!over_budget && !(model->most_moves && node->g >= model->most_moves))
        f->next_action = NEXT_EXPAND;
}

/* Pushes or cuts the current node's children, until step `until`. Returns the step reached. */
static ALWAYS_INLINE uint64_t frontier_expand(const struct frontier_model *model,
                                              const struct loop_constants *c, struct frontier *f,
                                              void *cursor, uint64_t steps, uint64_t *until)
{
    const struct model *moves = frontier_moves(model, c->side);
    state_room parent, child;
    struct frontier_node *node = store_node(model, c->store, f->current); /* a push may move it */
    const cost_t g = node->g;
    memcpy(parent, node_state(node), moves->state_size);
    while (steps < *until) {
        struct offer offer = {.state = child, .parent = f->current};
        int rule = NO_RULE;
        if (!model_next(moves, c->ctx, parent, cursor, &offer.move, &rule)) {
            f->next_action = NEXT_POP;
            break;
        }
        steps++;
        if (!rule && moves->prune_move)
            rule = moves->prune_move(c->ctx, parent, cursor, offer.move);
        if (!rule || c->watched)
            frontier_build(model, c, parent, g, child, &offer);
        if (c->watched) {
            f->last = (struct subject_of_step){c->side, 0, f->current, 0, offer.g};
            f->run.event = (struct event){.move = offer.move};
        }
        if (!rule && moves->prune_child)
            rule = moves->prune_child(c->ctx, child);
        if (!rule)
            rule = frontier_offer(model, c, f, &offer);
        frontier_count(f, EVENT_PUSH, rule, c->watched);
        if (rule)
            continue;
        if (__builtin_expect(store_nearly_full(c->store, 0), 0)) {
            frontier_make_room(f, c->side, steps);
            *until = steps;
        }
        if (model->backward && f->next_action == NEXT_MEET)
            break;
    }
    return steps;
}

/* Searches one side until step `until`, or until the next action is neither a pop nor an expansion.
 * `ctx` is the run's context, or a copy in which some fields are constants. */
static ALWAYS_INLINE void frontier_run(const struct frontier_model *model, struct frontier *f,
                                       struct context ctx, enum side side, enum container container,
                                       uint64_t until, bool watched)
{
    ctx = frontier_context(ctx, side);
    const struct loop_constants *c =
        &(struct loop_constants){side,
                                 container,
                                 watched,
                                 &ctx,
                                 &f->tables->stores[side],
                                 frontier_seen_rule(model, &ctx, side)};
    const struct side_counts *at = &f->at[c->side];
    uint64_t steps = f->run.tally.steps;
    cursor_room cursor;
    size_t cursor_size = model_cursor_size(frontier_moves(model, c->side));
    memcpy(cursor, f->cursor, cursor_size);
    while (steps < until && f->next_action <= NEXT_EXPAND) {
        if (f->next_action == NEXT_POP) {
            if (at->pops == MIN(at->pushes, at->layer_end)) {
                f->next_action = NEXT_LAYER;
                break;
            }
            uint64_t batched =
                frontier_can_batch(model, c, f, until - steps) ? frontier_batch(model, c, f) : 0;
            steps += MAX(batched, 1);
            if (batched)
                continue;
            int rule = frontier_pop(model, c, f);
            frontier_count(f, EVENT_POP, rule, c->watched);
            if (rule)
                continue;
            f->run.tally.nodes++;
            frontier_classify(model, c, f, store_node(model, c->store, f->current), cursor);
            if (f->next_action == NEXT_EXPAND &&
                frontier_can_sweep(model, c, f, until - steps, model->ways))
                steps += frontier_sweep(model, c, f, (void *)cursor);
        }
        if (frontier_lists_walks(model, side) && model->backward && f->walk_untouched &&
            f->next_action == NEXT_EXPAND) {
            f->walk_untouched = false;
            steps += watched ? 0 : frontier_sweep_walks(f, until - steps);
        }
        if (f->next_action == NEXT_EXPAND)
            steps = frontier_expand(model, c, f, cursor, steps, &until);
    }
    memcpy(f->cursor, cursor, cursor_size);
    f->run.tally.steps = steps;
}
