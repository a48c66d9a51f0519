/* push.h: the frontier engine's shared tables, and how a child is pushed or cut. */
#pragma once
#include "engine/frontier/store.h"

/* The shortest walks known so far, as many as fill the quota. They set a bound on the length of a
 * useful walk, which only falls. Every change of the bound is kept for replays to follow. */
struct shortlist {
    struct heap longest; /* their lengths, negated so that the longest is on top */
    cost_t total;
    struct walk_bound {
        uint32_t push; /* the push that set this bound */
        cost_t cost;
    } * bounds;
    size_t count, room;
};

/* The moves of one state, in their order, as a quiet run of the k shortest walks needs them. */
struct walk_moves {
    struct walk_move {
        cost_t extra; /* what it adds to g + h; NO_COST if it cannot reach the goal */
        move_t move;
    } * at;
    size_t count, room;
};

struct frontier_tables {
    const struct frontier_model *model;
    struct store stores[SIDES];
    uint64_t last_step;            /* the step at which memory runs out, or UINT64_MAX */
    uint64_t longest_key_step;     /* the most that a move of a `plain` model changes a key */
    uint32_t *pop_counts;          /* with a quota: each state's pops, by its backward node */
    struct walk_moves *walk_moves; /* likewise, the moves of each state that has been swept */
    size_t walk_move_bytes;
    struct shortlist shortlist;
    struct depths {
        int *at; /* the depth of each node up to `last`, in a very deep tree; see path.c */
        uint32_t last;
        size_t room;
    } depths[SIDES];
    struct candidates *candidates[SIDES]; /* see lineup.c; NULL until the screen needs them */
};

/* These are called rarely, so they are not inlined. */
bool frontier_grow(struct frontier *f,
                   enum side side); /* false if that would take too much memory */
void frontier_make_room(struct frontier *f, enum side side, uint64_t step);
int frontier_prune_walk(struct frontier *f, const void *child, cost_t g);
bool frontier_cycles(const struct frontier *f, enum side side, uint32_t parent, const void *child);
bool frontier_over_cap(struct frontier *f, uint32_t id, bool first_time);
/* Pushes or cuts all the current node's children at once, if it can do so in `steps_left` quiet
 * steps. Returns the steps taken. */
uint64_t frontier_sweep_walks(struct frontier *f, uint64_t steps_left);
bool frontier_take_walk(struct frontier *f); /* counts a walk; true if more are wanted */
/* Writes a side's start state number `index`. Returns false if there is no such start. */
bool frontier_source(const struct frontier *f, enum side side, int index, void *state);
/* Writes the `depth` moves that lead to a node. */
void frontier_path(const struct frontier *f, enum side side, uint32_t id, int depth, move_t *path);
/* Keeps the path to node `forward` as the solution. In a two-way search, `backward` is the other
 * side's node for the same state, and the path goes on from it to the goal; otherwise it is 0. */
void frontier_keep(struct frontier *f, uint32_t forward, uint32_t backward);

/* For struct engine. */
void frontier_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *frontier_explain(const struct scene *scene, struct template_vars *vars);
struct lineage frontier_lineage(const struct run *run);
struct space frontier_space(const struct run *run);
void *frontier_bookmark(const struct run *run);
bool frontier_reached(const struct run *run, const void *bookmark);

static ALWAYS_INLINE const struct model *frontier_moves(const struct frontier_model *model,
                                                        enum side side)
{
    return side == BACKWARD && model->backward ? model->backward : model->moves;
}

static ALWAYS_INLINE struct context frontier_context(struct context ctx, enum side side)
{
    ctx.backward = side == BACKWARD;
    return ctx;
}

static ALWAYS_INLINE bool frontier_lists_walks(const struct frontier_model *model, enum side side)
{
    return model->quota && side == FORWARD;
}

/* Returns the best node that a side has for this state at this step, or 0. */
static ALWAYS_INLINE uint32_t frontier_find(const struct frontier_model *model,
                                            const struct frontier *f, enum side side,
                                            const void *state)
{
    const struct store *store = &f->tables->stores[side];
    uint32_t id = *store_place(model, store, model->key(&f->run.ctx, state), state);
    return store_as_of(model, store, id, f->at[side].pushes);
}

/* With a quota: returns the distance to the goal that the backward search found, or NO_COST. */
static ALWAYS_INLINE cost_t frontier_remaining(const struct frontier_model *model,
                                               const struct frontier *f, const void *state)
{
    if (!model->backward)
        return 0;
    uint32_t id = frontier_find(model, f, BACKWARD, state);
    return id ? store_node(model, &f->tables->stores[BACKWARD], id)->g : NO_COST;
}

static ALWAYS_INLINE cost_t frontier_h(const struct frontier_model *model, const struct frontier *f,
                                       const struct context *ctx, enum side side, const void *state)
{
    if (!f->estimates || side == BACKWARD)
        return 0;
    if (model->quota) {
        cost_t remaining = frontier_remaining(model, f, state);
        return remaining == NO_COST ? 0 : remaining;
    }
    if (model->heuristic)
        return model->heuristic(ctx, state);
    return model->moves->heuristic ? model->moves->heuristic(ctx, state) : 0;
}

/* Stands for a rule that has no switch. It rejects repeated states in the backward Dijkstra search,
 * and moves that close a cycle of cost 0. Without it, those searches would never end. */
enum { ALWAYS_REJECTED = -1 };

static ALWAYS_INLINE int frontier_seen_rule(const struct frontier_model *model,
                                            const struct context *ctx, enum side side)
{
    if (model->quota)
        return side == BACKWARD ? ALWAYS_REJECTED : NO_RULE;
    return rule_on(ctx, model->seen_rule) ? model->seen_rule : NO_RULE;
}

/* Counts a cut if `rule` is one. A watched step's event becomes `kind`, a CUT or a REJECT. */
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

/* These stay the same while the loop runs. The compiler drops the tests of those that it knows. */
struct loop_constants {
    enum side side;
    enum container container;
    bool watched;
    const struct context *ctx;
    struct store *store;
    int seen_rule;
};

/* A child that has been built, and is offered to the container. */
struct offer {
    const void *state;
    cost_t g;
    move_t move;
    uint32_t parent;
    bool free; /* its move costs 0 */
};

/* Builds the child that `offer->move` leads to. */
static ALWAYS_INLINE void frontier_build(const struct frontier_model *model,
                                         const struct loop_constants *c, const void *parent,
                                         cost_t g, void *child, struct offer *offer)
{
    frontier_moves(model, c->side)->apply(c->ctx, parent, offer->move, child);
    offer->state = child;
    offer->g = g + (model->cost ? model->cost(c->ctx, parent, offer->move, child) : 1);
    offer->free = offer->g == g;
}

/* Stores a new node. Only the leading run does this. `twin` is the visited table's node for the
 * same state, or 0. `place` is the table's entry to update, or NULL if `twin` stays the best. */
static ALWAYS_INLINE void frontier_write(const struct frontier_model *model,
                                         const struct loop_constants *c, struct frontier *f,
                                         const struct offer *offer, uint32_t *place, uint32_t twin)
{
    uint32_t id = ++c->store->pushes;
    struct frontier_node *node = store_node(model, c->store, id);
    *node = (struct frontier_node){offer->g, offer->parent, (int32_t)offer->move, 0, twin};
    if (offer->state != node + 1)
        memcpy(node + 1, offer->state, model->moves->state_size);
    if (place)
        *place = id;
    if (place && !c->store->array && !twin)
        store_fill(c->store, place);
    if (c->container == CONTAINER_PRIORITY) {
        cost_t h = frontier_h(model, f, c->ctx, c->side, offer->state);
        buckets_push(&c->store->buckets,
                     (struct heap_entry){.f = offer->g + h, .tie = id ^ f->tie_flip});
    } else if (c->container == CONTAINER_DEQUE) {
        deque_push(&c->store->deque, id, offer->free);
    }
}

/* Pushes a child and returns NO_RULE, or returns the rule that cuts it. */
static ALWAYS_INLINE int frontier_offer(const struct frontier_model *model,
                                        const struct loop_constants *c, struct frontier *f,
                                        const struct offer *offer)
{
    uint64_t key = model->key(c->ctx, offer->state);
    uint32_t *place = store_place(model, c->store, key, offer->state), twin = 0;
    bool has_marks = c->container == CONTAINER_QUEUE && c->store->marks;
    if (!has_marks || store_mark(c->store, key)) {
        if (has_marks && !c->watched && c->seen_rule && f->at[c->side].pushes == c->store->pushes)
            return c->seen_rule;
        twin = store_as_of(model, c->store, *place, f->at[c->side].pushes);
    }
    if (c->watched)
        f->last.twin = twin;
    if (twin) {
        const struct frontier_node *old = store_node(model, c->store, twin);
        if (c->container == CONTAINER_QUEUE || old->g <= offer->g) {
            if (c->seen_rule)
                return c->seen_rule;
            if (offer->free && !model->quota &&
                frontier_cycles(f, c->side, offer->parent, offer->state))
                return ALWAYS_REJECTED;
            place = NULL;
        } else if (rule_on(c->ctx, model->mark_on_push_rule)) {
            return model->mark_on_push_rule;
        } else if (rule_on(c->ctx, model->never_reopen_rule) && frontier_popped(f, c->side, old)) {
            return model->never_reopen_rule;
        }
    }
    if (frontier_lists_walks(model, c->side)) {
        int rule = frontier_prune_walk(f, offer->state, offer->g);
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
