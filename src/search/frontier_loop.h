/* frontier_loop.h: the inner loop of the frontier engine: pop a node, and push or cut each child.
 * One source serves the watched run, which records its step, and the quiet run, which counts. */
#ifndef FRONTIER_LOOP_H
#define FRONTIER_LOOP_H
#include "search/frontier_store.h"
#include "search/run.h"

enum side { FORWARD, BACKWARD, SIDES };
enum container { CONTAINER_QUEUE, CONTAINER_DEQUE, CONTAINER_PRIORITY };

/* What the next step will be. */
enum errand {
    ERRAND_POP,
    ERRAND_EXPAND,
    ERRAND_BEGIN,
    ERRAND_SEED,   /* push a source */
    ERRAND_TURN,   /* a layer or a container is used up */
    ERRAND_ARRIVE, /* the node just popped is a goal, or fails as one */
    ERRAND_MEET,   /* the other side knows the state just pushed */
    ERRAND_FINISH,
};

/* The lengths of the shortest walks known so far set a bound, which only falls. */
struct shortlist {
    struct heap longest; /* f negated */
    cost_t total;
    struct bound {
        uint32_t push; /* that set it */
        cost_t cost;
    } * bounds;
    size_t count, room;
};

struct frontier_tables {
    const struct frontier_model *model;
    struct store stores[SIDES];
    uint64_t last_step; /* where memory runs out */
    uint32_t *turns;    /* walks: the pops of each state, by its backward node */
    struct shortlist shortlist;
};

/* What the last step was about. Only a watched step sets it. */
struct subject_of_step {
    enum side side;
    uint32_t node;   /* pushed or popped; 0 for a child that was refused */
    uint32_t parent; /* 0 for a source */
    uint32_t twin;   /* the node that the visited table held for the same state */
    cost_t g;
};

struct frontier {
    struct run run;
    const struct frontier_model *model;
    struct frontier_tables *tables;
    enum container container;
    bool two_way, estimates;
    uint32_t tie_flip; /* all ones if the newest of equals goes first */

    enum errand errand;
    enum side side;
    struct progress {
        uint32_t pushes, pops;
        uint32_t layer_end; /* a queue stops for a turn after this many pops */
        int layers;         /* begun */
    } at[SIDES];
    int seeded;
    uint32_t current; /* the node being expanded */
    uint64_t cursor[FRONTIER_CURSOR_MOST / 8];
    uint32_t ends[SIDES]; /* of the solution's two halves */
    struct subject_of_step last;

    /* Walks. */
    struct quota quota;
    cost_t spent, bound;
    size_t bounds_passed;
    bool has_heir; /* a child has carried on the current node's shortest way to the goal */
};

/* The rare work, kept out of line. */
void frontier_make_room(struct frontier *f, enum side side, uint64_t step);
int frontier_screen_walk(struct frontier *f, const void *child, cost_t g);
bool frontier_over_cap(struct frontier *f, uint32_t id, bool first_time);

static ALWAYS_INLINE const struct model *frontier_moves(const struct frontier_model *model,
                                                        enum side side)
{
    return side == BACKWARD && model->backward ? model->backward : model->moves;
}

static ALWAYS_INLINE bool frontier_lists_walks(const struct frontier_model *model, enum side side)
{
    return model->quota && side == FORWARD;
}

static ALWAYS_INLINE bool frontier_uses(const struct context *ctx, int rule)
{
    return rule && rule_on(ctx, rule);
}

/* The best node that a side has for this state at this step, or 0. */
static ALWAYS_INLINE uint32_t frontier_find(const struct frontier_model *model,
                                            const struct frontier *f, enum side side,
                                            const void *state)
{
    const struct store *store = &f->tables->stores[side];
    uint32_t id = *store_place(model, store, model->key(&f->run.ctx, state), state);
    return store_then(model, store, id, f->at[side].pushes);
}

static ALWAYS_INLINE bool frontier_popped(const struct frontier *f, enum side side,
                                          const struct node *node)
{
    return node->popped && node->popped <= f->at[side].pops;
}

/* Walks: the distance to the goal, as the backward search has found it. */
static ALWAYS_INLINE cost_t frontier_remaining(const struct frontier_model *model,
                                               const struct frontier *f, const void *state)
{
    uint32_t id = frontier_find(model, f, BACKWARD, state);
    return id ? store_node(model, &f->tables->stores[BACKWARD], id)->g : NO_COST;
}

static ALWAYS_INLINE cost_t frontier_h(const struct frontier_model *model, const struct frontier *f,
                                       enum side side, const void *state)
{
    if (!f->estimates || side == BACKWARD)
        return 0;
    if (model->quota) {
        cost_t remaining = frontier_remaining(model, f, state);
        return remaining == NO_COST ? 0 : remaining;
    }
    if (model->estimate)
        return model->estimate(&f->run.ctx, state);
    return model->moves->estimate ? model->moves->estimate(&f->run.ctx, state) : 0;
}

static ALWAYS_INLINE void frontier_open(const struct model *moves, const struct context *ctx,
                                        const void *state, void *cursor)
{
    if (moves->next)
        memset(cursor, 0, model_cursor_size(moves));
    if (moves->open)
        moves->open(ctx, state, cursor);
}

static ALWAYS_INLINE bool frontier_next(const struct model *moves, const struct context *ctx,
                                        const void *state, void *cursor, move_t *move, int *rule)
{
    return moves->next ? moves->next(ctx, state, cursor, move)
                       : sieve_next(&moves->sieve, ctx, cursor, move, rule);
}

/* Refusals that no switch governs: the backward Dijkstra could not end without them. */
enum { ALWAYS_REFUSED = -1 };

static ALWAYS_INLINE int frontier_seen_rule(const struct frontier_model *model,
                                            const struct context *ctx, enum side side)
{
    if (model->quota)
        return side == BACKWARD ? ALWAYS_REFUSED : NO_RULE;
    return frontier_uses(ctx, model->seen_rule) ? model->seen_rule : NO_RULE;
}

/* Makes the step just taken a push or a pop, or if a rule refused it, a cut. */
static ALWAYS_INLINE void frontier_count(struct frontier *f, enum event_kind kind, int rule,
                                         const bool watched)
{
    if (rule > 0)
        f->run.tally.cuts[rule]++;
    if (!watched)
        return;
    f->run.event.kind = rule > 0 ? EVENT_CUT : rule ? EVENT_REJECT : kind;
    f->run.event.rule = MAX(rule, NO_RULE);
}

/* A child on its way to the container. */
struct offer {
    const void *state;
    cost_t g;
    uint32_t parent;
    move_t move;
    bool free; /* its move cost nothing */
};

/* Writes a new node, at the front of the search. `place` is NULL if its twin stays the best. */
static ALWAYS_INLINE void frontier_write(const struct frontier_model *model, struct frontier *f,
                                         enum side side, const struct offer *offer, uint32_t *place)
{
    struct store *store = &f->tables->stores[side];
    uint32_t id = ++store->pushes;
    struct node *node = store_node(model, store, id);
    *node = (struct node){offer->g, offer->parent, (int32_t)offer->move, 0, place ? *place : 0};
    memcpy(node_state(node), offer->state, model->moves->state_size);
    if (place) {
        store->filled += !store->array && !*place;
        *place = id;
    }
    if (f->container == CONTAINER_PRIORITY) {
        cost_t h = frontier_h(model, f, side, offer->state);
        buckets_push(&store->buckets, (struct entry){.f = offer->g + h, .tie = id ^ f->tie_flip});
    } else if (f->container == CONTAINER_DEQUE) {
        deque_push(&store->deque, id, offer->free);
    }
}

/* Pushes a child, or returns the rule that refuses it. */
static ALWAYS_INLINE int frontier_offer(const struct frontier_model *model, struct frontier *f,
                                        const struct context *ctx, enum side side,
                                        const struct offer *offer, const bool watched)
{
    struct store *store = &f->tables->stores[side];
    uint32_t *place = store_place(model, store, model->key(ctx, offer->state), offer->state);
    uint32_t twin = store_then(model, store, *place, f->at[side].pushes);
    if (watched)
        f->last.twin = twin;
    if (twin) {
        const struct node *old = store_node(model, store, twin);
        if (f->container == CONTAINER_QUEUE || old->g <= offer->g) {
            int rule = frontier_seen_rule(model, ctx, side);
            if (rule)
                return rule;
            place = NULL;
        } else if (frontier_uses(ctx, model->hasty_rule)) {
            return model->hasty_rule;
        } else if (frontier_uses(ctx, model->shut_rule) && frontier_popped(f, side, old)) {
            return model->shut_rule;
        }
    }
    if (frontier_lists_walks(model, side)) {
        int rule = frontier_screen_walk(f, offer->state, offer->g);
        if (rule)
            return rule;
    }
    uint32_t id = ++f->at[side].pushes;
    if (id > store->pushes)
        frontier_write(model, f, side, offer, place);
    if (watched)
        f->last.node = id;
    if (model->backward && f->two_way && frontier_find(model, f, !side, offer->state))
        f->errand = ERRAND_MEET;
    return NO_RULE;
}

/* Takes the next node from the container. Returns the rule that throws it away, if one does. */
static ALWAYS_INLINE int frontier_pop(const struct frontier_model *model, struct frontier *f,
                                      const struct context *ctx, enum side side, const bool watched)
{
    struct store *store = &f->tables->stores[side];
    uint32_t pop = ++f->at[side].pops, id = pop;
    bool first_time = pop > store->pops;
    if (f->container != CONTAINER_QUEUE && !first_time)
        id = store->order[pop];
    else if (f->container == CONTAINER_PRIORITY)
        id = buckets_pop(&store->buckets).tie ^ f->tie_flip;
    else if (f->container == CONTAINER_DEQUE)
        id = deque_pop(&store->deque);
    struct node *node = store_node(model, store, id);
    if (first_time) {
        node->popped = store->pops = pop;
        if (store->order)
            store->order[pop] = id;
    }
    f->current = id;
    if (watched) {
        f->last = (struct subject_of_step){side, id, node->parent, 0, node->g};
        f->run.event = (struct event){.move = node->move};
    }
    if (frontier_lists_walks(model, side))
        return frontier_over_cap(f, id, first_time) ? model->cap_rule : NO_RULE;
    int rule = frontier_seen_rule(model, ctx, side);
    if (!rule || f->container == CONTAINER_QUEUE)
        return NO_RULE;
    uint32_t best = frontier_find(model, f, side, node_state(node));
    if (watched && best != id)
        f->last.twin = best;
    return best == id ? NO_RULE : rule;
}

/* Makes the node just popped ready to be expanded, unless it is a goal or a dead end. */
static ALWAYS_INLINE void frontier_judge(const struct frontier_model *model, struct frontier *f,
                                         const struct context *ctx, enum side side,
                                         struct node *node, void *cursor)
{
    const struct model *moves = frontier_moves(model, side);
    enum verdict verdict = UNFINISHED;
    if (side == FORWARD && !(model->backward && f->two_way))
        verdict = moves->judge(ctx, node_state(node));
    frontier_open(moves, ctx, node_state(node), cursor);
    if (verdict != UNFINISHED)
        f->errand = ERRAND_ARRIVE;
    else if (!(model->most_moves && node->g >= model->most_moves))
        f->errand = ERRAND_EXPAND;
}

/* Pushes or cuts the current node's children, until step `until`. Returns the step reached. */
static ALWAYS_INLINE uint64_t frontier_expand(const struct frontier_model *model,
                                              struct frontier *f, const struct context *ctx,
                                              enum side side, void *cursor, uint64_t steps,
                                              uint64_t *until, const bool watched)
{
    const struct model *moves = frontier_moves(model, side);
    struct store *store = &f->tables->stores[side];
    uint64_t parent[FRONTIER_STATE_MOST / 8], child[FRONTIER_STATE_MOST / 8];
    struct node *node = store_node(model, store, f->current); /* a push may move it */
    const cost_t g = node->g;
    memcpy(parent, node_state(node), moves->state_size);
    while (steps < *until) {
        struct offer offer = {.state = child, .parent = f->current};
        int rule = NO_RULE;
        if (!frontier_next(moves, ctx, parent, cursor, &offer.move, &rule)) {
            f->errand = ERRAND_POP;
            break;
        }
        steps++;
        if (!rule && moves->refuse)
            rule = moves->refuse(ctx, parent, cursor, offer.move);
        if (!rule || watched) {
            moves->apply(ctx, parent, offer.move, child);
            offer.g = g + (model->cost ? model->cost(ctx, parent, offer.move, child) : 1);
            offer.free = offer.g == g;
        }
        if (watched) {
            f->last = (struct subject_of_step){side, 0, f->current, 0, offer.g};
            f->run.event = (struct event){.move = offer.move};
        }
        if (!rule && moves->prune)
            rule = moves->prune(ctx, child);
        if (!rule)
            rule = frontier_offer(model, f, ctx, side, &offer, watched);
        frontier_count(f, EVENT_PUSH, rule, watched);
        if (rule)
            continue;
        if (__builtin_expect(store_crowded(store), 0)) {
            frontier_make_room(f, side, steps);
            *until = steps;
        }
        if (model->backward && f->errand == ERRAND_MEET)
            break;
    }
    return steps;
}

/* Runs one side until step `until`, or until its errand is something rarer. */
static ALWAYS_INLINE void frontier_loop(const struct frontier_model *model, struct frontier *f,
                                        enum side side, uint64_t until, const bool watched)
{
    const struct context ctx = f->run.ctx;
    const struct progress *at = &f->at[side];
    uint64_t steps = f->run.tally.steps, cursor[COUNT(f->cursor)];
    size_t cursor_size = model_cursor_size(frontier_moves(model, side));
    memcpy(cursor, f->cursor, cursor_size);
    while (steps < until && f->errand <= ERRAND_EXPAND) {
        if (f->errand == ERRAND_POP) {
            if (at->pops == MIN(at->pushes, at->layer_end)) {
                f->errand = ERRAND_TURN;
                break;
            }
            steps++;
            int rule = frontier_pop(model, f, &ctx, side, watched);
            frontier_count(f, EVENT_POP, rule, watched);
            if (rule)
                continue;
            f->run.tally.nodes++;
            frontier_judge(model, f, &ctx, side,
                           store_node(model, &f->tables->stores[side], f->current), cursor);
        }
        if (f->errand == ERRAND_EXPAND)
            steps = frontier_expand(model, f, &ctx, side, cursor, steps, &until, watched);
    }
    memcpy(f->cursor, cursor, cursor_size);
    f->run.tally.steps = steps;
}
#endif
