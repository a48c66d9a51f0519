/* sweep.h: two ways for the leading run to take many quiet steps at once.
 *
 * A sweep handles all the children of one node. A batch pops and expands several nodes of a queue.
 * Both must leave exactly the nodes and counts that single steps would. So they are used only when
 * nothing can stop the run part way: enough steps remain, and the store has room. */
#pragma once
#include "engine/frontier/push.h"

enum { FRONTIER_LARGE_TABLE = 1 << 18 }; /* slots */
enum { FRONTIER_BATCH = 64 };            /* the most children in a batch */

/* Returns the moves that the mask does not bar, and counts the others in `cuts`, by rule. */
static ALWAYS_INLINE uint64_t frontier_unbarred(const struct model *moves,
                                                const struct loop_constants *c,
                                                const struct move_mask *mask, uint64_t *cuts)
{
    uint64_t barred[MASK_RULES], open = mask_split(&moves->mask, c->ctx, mask, 0, barred);
#pragma GCC unroll 6
    for (int k = 0; k < MASK_RULES; k++)
        if (moves->mask.rules[k])
            cuts[moves->mask.rules[k]] += (uint64_t)bits_count(barred[k]);
    return open;
}

/* Returns true if `steps` steps can be taken at once, with no need to stop between them. */
static ALWAYS_INLINE bool frontier_can_sweep(const struct frontier_model *model,
                                             const struct loop_constants *c,
                                             const struct frontier *f, uint64_t steps_left,
                                             int steps)
{
    return model->ways && !c->watched && !(model->backward && f->two_way) &&
           steps_left >= (uint64_t)steps && f->at[c->side].pushes == c->store->pushes &&
           !store_nearly_full(c->store, (uint32_t)steps);
}

/* Handles the moves of a `plain` model, and returns those that still need the usual tests.
 *
 * The processor cannot predict which children are already visited at no greater cost, so every move
 * is tested without a branch. The table gives node 0 for a new state, and that node's g is NO_COST.
 * The other children are new or cheaper. Only a queue, which ignores costs, tests them again. */
static ALWAYS_INLINE uint64_t frontier_sweep_plain(const struct frontier_model *model,
                                                   const struct loop_constants *c,
                                                   struct frontier *f, const void *parent, cost_t g,
                                                   uint64_t moves)
{
    uint64_t key = model->key(c->ctx, parent), reach = f->tables->longest_key_step;
    if (key < reach || key + reach >= c->store->range) /* some move would leave the array */
        return moves;
    uint32_t *own = &c->store->array[key];
    uint64_t better = 0;
#pragma GCC unroll 8
    for (int way = model->ways - 1; way >= 0; way--) {
        state_room child;
        struct offer offer = {.move = way};
        frontier_build(model, c, parent, g, child, &offer);
        const struct frontier_node *twin =
            store_node(model, c->store, own[model->key_step(c->ctx, way)]);
        better = 2 * better + ((uint64_t)offer.g < (uint64_t)twin->g);
    }
    better &= moves;
    f->run.tally.cuts[model->seen_rule] += (uint64_t)bits_count(moves ^ better);
    if (c->container == CONTAINER_QUEUE)
        return better;
    for (; better; better &= better - 1) {
        struct offer offer = {.parent = f->current, .move = bits_first(better)};
        uint32_t *place = own + model->key_step(c->ctx, (int)offer.move), twin = *place;
        frontier_build(model, c, parent, g, store_node(model, c->store, c->store->pushes + 1) + 1,
                       &offer);
        f->at[c->side].states += !twin;
        *place = c->store->pushes + 1;
        frontier_write(model, c, f, &offer, NULL, twin);
    }
    f->at[c->side].pushes = c->store->pushes;
    return 0;
}

/* A large hash table does not fit in the cache, and nor do its nodes. This asks for the slots of
 * all the children, and then for the nodes in them, so that the processor waits for them together.
 */
static ALWAYS_INLINE void frontier_prefetch(const struct frontier_model *model,
                                            const struct loop_constants *c, const void *parent,
                                            uint64_t moves)
{
    const struct store_slot *slots[MASK_MOST / MASK_WORDS];
    int count = 0;
    for (; moves; moves &= moves - 1) {
        state_room child;
        frontier_moves(model, c->side)->apply(c->ctx, parent, bits_first(moves), child);
        uint32_t hash = key_hash(model->key(c->ctx, child));
        const struct store_shard *shard = store_shard_of(c->store, hash);
        __builtin_prefetch(slots[count++] = &shard->slots[hash & shard->mask]);
    }
    while (count--)
        __builtin_prefetch(store_node(model, c->store, slots[count]->id));
}

/* Pushes or cuts all the children of the node just popped. Returns the number of steps taken. */
static ALWAYS_INLINE uint64_t frontier_sweep(const struct frontier_model *model,
                                             const struct loop_constants *c, struct frontier *f,
                                             const struct move_mask *mask)
{
    const struct model *moves = frontier_moves(model, c->side);
    uint64_t *cuts = f->run.tally.cuts, open = frontier_unbarred(moves, c, mask, cuts);
    state_room parent, child;
    const struct frontier_node *node = store_node(model, c->store, f->current);
    const cost_t g = node->g;
    memcpy(parent, node + 1, moves->state_size);
    if (c->store->slots > FRONTIER_LARGE_TABLE)
        frontier_prefetch(model, c, parent, open);
    if (model->plain && model->plain(c->ctx) && c->seen_rule && c->store->array)
        open = frontier_sweep_plain(model, c, f, parent, g, open);
    for (; open; open &= open - 1) {
        struct offer offer = {.parent = f->current, .move = bits_first(open)};
        frontier_build(model, c, parent, g, child, &offer);
        int rule = moves->prune_child ? moves->prune_child(c->ctx, child) : NO_RULE;
        frontier_count(f, EVENT_PUSH, rule ? rule : frontier_offer(model, c, f, &offer), false);
    }
    f->next_action = NEXT_POP;
    return (uint64_t)bits_count(mask->word[0].todo);
}

static ALWAYS_INLINE bool frontier_can_batch(const struct frontier_model *model,
                                             const struct loop_constants *c,
                                             const struct frontier *f, uint64_t steps_left)
{
    return c->container == CONTAINER_QUEUE && c->side == FORWARD && !model->moves->prune_child &&
           !model->most_moves && c->seen_rule && c->store->array &&
           f->at[FORWARD].pops == c->store->pops &&
           frontier_can_sweep(model, c, f, steps_left, 2 * FRONTIER_BATCH);
}

/* A queue's next nodes are known in advance, so several are expanded together. First every child is
 * built, then every key is looked up, and then the new children are stored. The look-ups do not
 * depend on each other, so the processor can wait for all their cache misses at once. A batch stops
 * before a goal. Returns the number of steps taken. */
static ALWAYS_INLINE uint64_t frontier_batch(const struct frontier_model *model,
                                             const struct loop_constants *c, struct frontier *f)
{
    const struct model *moves = model->moves;
    struct side_counts *at = &f->at[FORWARD];
    struct store store; /* a local copy stays in registers; a queue uses no deque and no buckets */
    memcpy(&store, c->store, offsetof(struct store, deque));
    struct offer offers[FRONTIER_BATCH];
    state_room children[FRONTIER_BATCH];
    uint64_t keys[FRONTIER_BATCH], steps = 0, fresh = 0;
    int count = 0;
    for (uint32_t end = MIN(at->pushes, at->layer_end);
         store.pops < end && count + model->ways <= FRONTIER_BATCH && steps < FRONTIER_BATCH;) {
        struct frontier_node *node = store_node(model, &store, store.pops + 1);
        struct move_mask mask;
        if (moves->classify(c->ctx, node_state(node)) != UNFINISHED)
            break;
        node->popped = ++store.pops;
        model_open(moves, c->ctx, node_state(node), &mask);
        steps += 1 + (uint64_t)bits_count(mask.word[0].todo);
        for (uint64_t open = frontier_unbarred(moves, c, &mask, f->run.tally.cuts); open;
             open &= open - 1, count++) {
            offers[count].parent = store.pops;
            offers[count].move = bits_first(open);
            frontier_build(model, c, node_state(node), node->g, children[count], &offers[count]);
        }
    }
    for (int i = 0; i < count; i++) {
        keys[i] = model->key(c->ctx, children[i]);
        __builtin_prefetch(&store.array[keys[i]], 1);
    }
    for (int i = 0; i < count; i++)
        fresh |= (uint64_t)!store_mark(&store, keys[i]) << i;
    struct loop_constants own = *c;
    own.store = &store;
    for (uint64_t left = fresh; left; left &= left - 1)
        frontier_write(model, &own, f, &offers[bits_first(left)],
                       &store.array[keys[bits_first(left)]], 0);
    f->run.tally.cuts[model->seen_rule] += (uint64_t)(count - bits_count(fresh));
    f->run.tally.nodes += store.pops - at->pops;
    f->current = steps ? store.pops : f->current;
    at->states += store.pushes - at->pushes;
    at->pushes = c->store->pushes = store.pushes;
    at->pops = c->store->pops = store.pops;
    return steps;
}
