/* tree_source_frontier.c: the tree that a frontier search has spread out, for a tree view. A node's
 * id is twice the number of its push, plus its side. A refused child has no id. */
#include "engine/frontier/view.h"
#include "timeline/tree_view.h"

struct refusal {
    uint32_t pop;    /* the number of the pop that took its parent; 0 for a source */
    uint32_t pushes; /* how many nodes had been pushed before it */
    struct tree_node node;
};

struct spread {
    struct tree_source source;
    const struct frontier *f;
    enum side side;
    int widest_name;
    uint32_t *path; /* from a root to the node that matters most at this step */
    int length;
    bool resting;             /* the other side is the one at work */
    uint32_t listed;          /* the last node that the tree lists */
    struct refusal *refusals; /* in the order in which they happened */
    size_t refusal_count;

    /* The children of the node last given to children(). */
    uint32_t first_child;
    const struct refusal *first_refusal, *end_refusal;
};

static void set_label(const struct spread *spread, struct tree_node *node, uint32_t parent,
                      const void *state)
{
    const struct frontier *f = spread->f;
    struct buf name = {0};
    frontier_name(f, state, &name);
    if (parent && text_width(buf_text(&name)) > spread->widest_name) {
        buf_cut(&name, 0);
        f->run.setup->problem->label(
            &f->run.ctx, node_state(frontier_node(f, spread->side, parent)), node->move, &name);
    }
    tree_node_label(node, &name);
    buf_free(&name);
}

static bool is_about_side(const struct frontier *f, enum side side)
{
    enum event_kind kind = f->run.event.kind;
    return f->last.side == side && kind != EVENT_DONE && kind != EVENT_ROUND;
}

static uint64_t id_of(const struct spread *spread, uint32_t push)
{
    return push ? 2 * (uint64_t)push + spread->side : 0;
}

static struct tree_node node_of(const struct spread *spread, uint32_t id, int depth)
{
    const struct frontier *f = spread->f;
    struct tree_node node = {.id = id_of(spread, id), .depth = depth};
    uint32_t first;
    node.children = frontier_children(f, spread->side, id, &first);
    if (!id)
        return node;
    const struct frontier_node *stored = frontier_node(f, spread->side, id);
    struct queued queued = frontier_queued(f, spread->side, id);
    node.move = stored->move;
    node.waiting = !frontier_popped(f, spread->side, stored);
    node.on_path = depth < spread->length && spread->path[depth] == id;
    node.open = node.on_path && !spread->resting;
    node.focused = is_about_side(f, spread->side) && id == f->last.node;
    node.solved = id == f->ends[spread->side];
    node.has_g = true;
    node.g = frontier_shown(f, queued.g);
    node.has_h = f->estimates && spread->side == FORWARD;
    node.h = frontier_shown(f, queued.h);
    set_label(spread, &node, stored->parent, node_state(stored));
    return node;
}

static struct tree_node along(struct tree_source *source, int depth)
{
    const struct spread *spread = (struct spread *)source;
    return node_of(spread, depth < 0 ? 0 : spread->path[depth], depth);
}

/* The first refusal that came after this many pops. */
static const struct refusal *refusals_from(const struct spread *spread, uint32_t pop)
{
    size_t low = 0, high = spread->refusal_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (spread->refusals[middle].pop < pop)
            low = middle + 1;
        else
            high = middle;
    }
    return spread->refusals + low;
}

static uint32_t pop_of(const struct frontier *f, enum side side, uint32_t id)
{
    return id ? frontier_node(f, side, id)->popped : 0;
}

static struct tree_children children(struct tree_source *source, struct tree_node *parent)
{
    struct spread *spread = (struct spread *)source;
    uint32_t id = (uint32_t)(parent->id / 2), pop = pop_of(spread->f, spread->side, id);
    if (parent->waiting)
        return (struct tree_children){0};
    uint32_t pushed = frontier_children(spread->f, spread->side, id, &spread->first_child);
    uint32_t first = spread->first_child, end = MIN(first + pushed, MAX(first, spread->listed + 1));
    spread->first_refusal = refusals_from(spread, pop);
    spread->end_refusal = refusals_from(spread, pop + 1);
    uint64_t refused = (uint64_t)(spread->end_refusal - spread->first_refusal);
    parent->children = pushed + refused;
    bool leads_on = (parent->on_path || !id) && parent->depth + 1 < spread->length;
    return (struct tree_children){.end = end - first + refused,
                                  .latest = leads_on ? spread->path[parent->depth + 1] - first + 1
                                                     : end - first + refused};
}

static struct tree_node child(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index)
{
    const struct spread *spread = (struct spread *)source;
    uint32_t id = spread->first_child + (uint32_t)index;
    /* Each refusal that came before the child takes one of the places before it. */
    for (const struct refusal *at = spread->first_refusal;
         at < spread->end_refusal && at->pushes < id; at++, id--)
        if (at->pushes + 1 == id) {
            struct tree_node node = at->node;
            node.depth = parent->depth + 1;
            return node;
        }
    return node_of(spread, id, parent->depth + 1);
}

/* Keeps the child that the last step of `run` refused, if it refused one on this side. */
static void keep_refusal(struct spread *spread, const struct run *run)
{
    const struct frontier *f = frontier_of(run);
    if (!is_about_side(f, spread->side) || f->last.node ||
        (run->event.kind != EVENT_CUT && run->event.kind != EVENT_REJECT))
        return;
    struct arena arena = {0};
    bool is_now = run->tally.steps == spread->f->run.tally.steps;
    struct refusal *refusal = &spread->refusals[spread->refusal_count++];
    *refusal = (struct refusal){pop_of(f, spread->side, f->last.parent),
                                f->at[spread->side].pushes,
                                {.move = run->event.move,
                                 .rule = run->event.rule,
                                 .failed = !run->event.rule,
                                 .focused = is_now,
                                 .on_path = is_now}};
    set_label(spread, &refusal->node, f->last.parent, run_scene(run, &arena).state);
    arena_free(&arena);
}

static void replay_refusals(struct spread *spread, const struct run *origin, int most)
{
    struct run *run = run_clone(origin);
    while (most && run->tally.steps < spread->f->run.tally.steps && run_step(run)) {
        enum event_kind kind = run->event.kind;
        most -= kind == EVENT_PUSH ||
                ((kind == EVENT_CUT || kind == EVENT_REJECT) && !frontier_of(run)->last.node);
        keep_refusal(spread, run);
    }
    spread->listed = frontier_of(run)->at[spread->side].pushes;
    run_free(run);
}

/* The path leads to the solution, or else to this step's node, or else to the latest push. */
static void find_path(struct spread *spread, struct arena *arena)
{
    const struct frontier *f = spread->f;
    enum side side = spread->side;
    uint32_t end = f->ends[side];
    spread->resting = f->two_way && !end && f->last.side != side;
    if (!end && f->last.side == side && f->run.event.kind != EVENT_DONE)
        end = f->last.node ? f->last.node : f->last.parent;
    end = end ? end : f->at[side].pushes;
    spread->length = frontier_depth(f, side, end) + 1;
    spread->source.bottom = spread->length - !frontier_popped(f, side, frontier_node(f, side, end));
    spread->path = arena_alloc(arena, (size_t)spread->length, sizeof *spread->path);
    for (int depth = spread->length; depth--; end = frontier_node(f, side, end)->parent)
        spread->path[depth] = end;
}

struct tree_source *tree_source_frontier(const struct run *run, int side, int widest_name,
                                         const struct run *origin, int most, struct arena *arena)
{
    const struct frontier *f = frontier_of(run);
    if (!f->at[side].pushes)
        return NULL;
    struct spread *spread = arena_alloc(arena, 1, sizeof *spread);
    *spread = (struct spread){
        .source = {.top = -1, .along = along, .children = children, .child = child},
        .f = f,
        .side = (enum side)side,
        .widest_name = widest_name,
        .listed = f->at[side].pushes,
        .refusals = arena_alloc(arena, origin ? (size_t)most : 1, sizeof *spread->refusals)};
    spread->source.marked = id_of(spread, is_about_side(f, spread->side)  ? f->last.twin
                                          : run->event.kind == EVENT_MEET ? f->ends[side]
                                                                          : 0);
    find_path(spread, arena);
    if (origin)
        replay_refusals(spread, origin, most);
    else
        keep_refusal(spread, run);
    return &spread->source;
}
