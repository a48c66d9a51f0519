/* push.h: the frontier engine's record, and how a child gets into its container. */
#pragma once
#include "engine/frontier/store.h"
#include "engine/run.h"

/* Room for any state or cursor. The problem decides its type. */
typedef unsigned char state_room[FRONTIER_STATE_MOST] __attribute__((aligned(8)));
typedef unsigned char cursor_room[FRONTIER_CURSOR_MOST] __attribute__((aligned(8)));

enum side { FORWARD, BACKWARD, SIDES };
enum container { CONTAINER_QUEUE, CONTAINER_DEQUE, CONTAINER_PRIORITY };

/* What the next step will be. */
enum next_action {
    NEXT_POP,
    NEXT_EXPAND,
    NEXT_BEGIN,
    NEXT_SEED,   /* push a source */
    NEXT_TURN,   /* a layer or a container is used up */
    NEXT_ARRIVE, /* the node just popped is a goal, or fails as one */
    NEXT_MEET,   /* the other side knows the state just pushed */
    NEXT_FINISH,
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

    enum next_action next_action;
    enum side side;
    struct side_counts {
        uint32_t pushes, pops;
        uint32_t states;    /* in the visited table */
        uint32_t layer_end; /* a queue stops for a turn after this many pops */
        int layers;         /* begun */
    } at[SIDES];
    int seeded;
    uint32_t current; /* the node being expanded */
    uint32_t chosen;  /* the node to pop next, overruling the container; see frontier_choice.h */
    cursor_room cursor;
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
bool frontier_circles(const struct frontier *f, enum side side, uint32_t parent, const void *child);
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
    if (!model->backward)
        return 0;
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
    if (model->heuristic)
        return model->heuristic(&f->run.ctx, state);
    return model->moves->heuristic ? model->moves->heuristic(&f->run.ctx, state) : 0;
}

/* Refusals that no switch governs: without them the backward Dijkstra could not end, and no
 * search could get out of a circle of free moves. */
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

/* What stays the same while the loop runs. Where it is constant, the compiler drops the rest. */
struct course {
    enum side side;
    enum container container;
    bool watched;
    const struct context *ctx;
    struct store *store;
    int seen_rule;
};

/* A child on its way to the container. */
struct offer {
    const void *state;
    cost_t g;
    move_t move;
    uint32_t parent;
    bool free; /* its move cost nothing */
};

/* Builds the child that `offer->move` leads to. */
static ALWAYS_INLINE void frontier_build(const struct frontier_model *model, const struct course *c,
                                         const void *parent, cost_t g, void *child,
                                         struct offer *offer)
{
    frontier_moves(model, c->side)->apply(c->ctx, parent, offer->move, child);
    offer->state = child;
    offer->g = g + (model->cost ? model->cost(c->ctx, parent, offer->move, child) : 1);
    offer->free = offer->g == g;
}

/* Writes a new node, at the front of the search. `place` is NULL if its twin stays the best. */
static ALWAYS_INLINE void frontier_write(const struct frontier_model *model, const struct course *c,
                                         struct frontier *f, const struct offer *offer,
                                         uint32_t *place, uint32_t twin)
{
    uint32_t id = ++c->store->pushes;
    struct node *node = store_node(model, c->store, id);
    *node = (struct node){offer->g, offer->parent, (int32_t)offer->move, 0, twin};
    memcpy(node_state(node), offer->state, model->moves->state_size);
    if (place)
        *place = id;
    if (place && !c->store->array && !twin)
        store_fill(c->store, place);
    if (c->container == CONTAINER_PRIORITY) {
        cost_t h = frontier_h(model, f, c->side, offer->state);
        buckets_push(&c->store->buckets,
                     (struct entry){.f = offer->g + h, .tie = id ^ f->tie_flip});
    } else if (c->container == CONTAINER_DEQUE) {
        deque_push(&c->store->deque, id, offer->free);
    }
}

/* Pushes a child, or returns the rule that refuses it. */
static ALWAYS_INLINE int frontier_offer(const struct frontier_model *model, const struct course *c,
                                        struct frontier *f, const struct offer *offer)
{
    uint64_t key = model->key(c->ctx, offer->state);
    uint32_t *place = store_place(model, c->store, key, offer->state), twin = 0;
    bool sifted = c->container == CONTAINER_QUEUE && c->store->marks;
    if (!sifted || store_mark(c->store, key)) {
        if (sifted && !c->watched && c->seen_rule && f->at[c->side].pushes == c->store->pushes)
            return c->seen_rule;
        twin = store_then(model, c->store, *place, f->at[c->side].pushes);
    }
    if (c->watched)
        f->last.twin = twin;
    if (twin) {
        const struct node *old = store_node(model, c->store, twin);
        if (c->container == CONTAINER_QUEUE || old->g <= offer->g) {
            if (c->seen_rule)
                return c->seen_rule;
            if (offer->free && frontier_circles(f, c->side, offer->parent, offer->state))
                return ALWAYS_REFUSED;
            place = NULL;
        } else if (frontier_uses(c->ctx, model->hasty_rule)) {
            return model->hasty_rule;
        } else if (frontier_uses(c->ctx, model->shut_rule) && frontier_popped(f, c->side, old)) {
            return model->shut_rule;
        }
    }
    if (frontier_lists_walks(model, c->side)) {
        int rule = frontier_screen_walk(f, offer->state, offer->g);
        if (rule)
            return rule;
    }
    uint32_t id = ++f->at[c->side].pushes;
    f->at[c->side].states += !twin;
    if (id > c->store->pushes)
        frontier_write(model, c, f, offer, place, twin);
    if (c->watched)
        f->last.node = id;
    if (model->backward && f->two_way && frontier_find(model, f, !c->side, offer->state))
        f->next_action = NEXT_MEET;
    return NO_RULE;
}
