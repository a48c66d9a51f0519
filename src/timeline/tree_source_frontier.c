/* tree_source_frontier.c: the search tree of a frontier search, for a tree view. A node's id is
 * twice the number of its push, plus its side. A child that was refused (not pushed) has no id. */
#include "engine/frontier/view.h"
#include "timeline/tree_view.h"

enum { MOST_GATHERED = 600 /* nodes */ };

struct refusal {
    uint32_t pop;    /* the number of its parent's pop; 0 for a start state */
    uint32_t pushes; /* how many nodes had been pushed before it */
    struct tree_node node;
};

struct frontier_tree {
    struct tree_source source;
    const struct frontier *f;
    enum side side;
    int widest_name;
    uint32_t *path; /* the nodes from a root to this step's node; see find_path() */
    int length;
    bool inactive;            /* this step is about the other side */
    uint32_t listed;          /* the last node that the tree lists */
    struct refusal *refusals; /* in the order in which they happened */
    size_t refusal_count;

    /* The children of the node that was last given to children(). */
    uint32_t first_child;
    const struct refusal *first_refusal, *end_refusal;
};

static void set_label(const struct frontier_tree *tree, struct tree_node *node, uint32_t parent,
                      const void *state)
{
    const struct frontier *f = tree->f;
    struct buf name = {0};
    frontier_name(f, state, &name);
    if (parent && text_width(buf_text(&name)) > tree->widest_name) {
        buf_cut(&name, 0);
        f->run.setup->problem->label(&f->run.ctx, node_state(frontier_node(f, tree->side, parent)),
                                     node->move, &name);
    }
    tree_node_label(node, &name);
    buf_free(&name);
}

static bool is_about_side(const struct frontier *f, enum side side)
{
    enum event_kind kind = f->run.event.kind;
    return f->last.side == side && kind != EVENT_DONE && kind != EVENT_ROUND;
}

static uint64_t id_of(const struct frontier_tree *tree, uint32_t push)
{
    return push ? 2 * (uint64_t)push + tree->side : 0;
}

static struct tree_node node_of(const struct frontier_tree *tree, uint32_t id, int depth)
{
    const struct frontier *f = tree->f;
    struct tree_node node = {.id = id_of(tree, id), .depth = depth};
    uint32_t first;
    node.children = frontier_children(f, tree->side, id, &first);
    if (!id)
        return node;
    const struct frontier_node *stored = frontier_node(f, tree->side, id);
    struct queued queued = frontier_queued(f, tree->side, id);
    node.move = stored->move;
    node.waiting = !frontier_popped(f, tree->side, stored);
    node.on_path = depth < tree->length && tree->path[depth] == id;
    node.open = node.on_path && !tree->inactive;
    node.focused = is_about_side(f, tree->side) && id == f->last.node;
    node.solved = id == f->ends[tree->side];
    node.has_g = true;
    node.g = frontier_shown(f, queued.g);
    node.has_h = f->estimates && tree->side == FORWARD;
    node.h = frontier_shown(f, queued.h);
    set_label(tree, &node, stored->parent, node_state(stored));
    return node;
}

static struct tree_node along(struct tree_source *source, int depth)
{
    const struct frontier_tree *tree = (struct frontier_tree *)source;
    return node_of(tree, depth < 0 ? 0 : tree->path[depth], depth);
}

/* The first refusal that came after this many pops. */
static const struct refusal *refusals_from(const struct frontier_tree *tree, uint32_t pop)
{
    size_t low = 0, high = tree->refusal_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (tree->refusals[middle].pop < pop)
            low = middle + 1;
        else
            high = middle;
    }
    return tree->refusals + low;
}

static uint32_t pop_of(const struct frontier *f, enum side side, uint32_t id)
{
    return id ? frontier_node(f, side, id)->popped : 0;
}

static struct tree_children children(struct tree_source *source, struct tree_node *parent)
{
    struct frontier_tree *tree = (struct frontier_tree *)source;
    uint32_t id = (uint32_t)(parent->id / 2), pop = pop_of(tree->f, tree->side, id);
    if (parent->waiting)
        return (struct tree_children){0};
    uint32_t pushed = frontier_children(tree->f, tree->side, id, &tree->first_child);
    uint32_t first = tree->first_child, end = MIN(first + pushed, MAX(first, tree->listed + 1));
    tree->first_refusal = refusals_from(tree, pop);
    tree->end_refusal = refusals_from(tree, pop + 1);
    uint64_t refused = (uint64_t)(tree->end_refusal - tree->first_refusal);
    parent->children = pushed + refused;
    bool leads_on = (parent->on_path || !id) && parent->depth + 1 < tree->length;
    return (struct tree_children){.end = end - first + refused,
                                  .latest = leads_on ? tree->path[parent->depth + 1] - first + 1
                                                     : end - first + refused};
}

static struct tree_node child(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index)
{
    const struct frontier_tree *tree = (struct frontier_tree *)source;
    uint32_t id = tree->first_child + (uint32_t)index;
    /* Pushes and refusals are listed in time order, so skip each refusal before this child. */
    for (const struct refusal *at = tree->first_refusal; at < tree->end_refusal && at->pushes < id;
         at++, id--)
        if (at->pushes + 1 == id) {
            struct tree_node node = at->node;
            node.depth = parent->depth + 1;
            return node;
        }
    return node_of(tree, id, parent->depth + 1);
}

/* Keeps the child that the last step of `run` refused, if it refused one on this side. */
static void keep_refusal(struct frontier_tree *tree, const struct run *run)
{
    const struct frontier *f = frontier_of(run);
    if (!is_about_side(f, tree->side) || f->last.node ||
        (!f->last.parent && f->model->sources_in_turn) ||
        (run->event.kind != EVENT_CUT && run->event.kind != EVENT_REJECT))
        return;
    struct arena arena = {0};
    bool is_now = run->tally.steps == tree->f->run.tally.steps;
    struct refusal *refusal = &tree->refusals[tree->refusal_count++];
    *refusal = (struct refusal){pop_of(f, tree->side, f->last.parent),
                                f->at[tree->side].pushes,
                                {.move = run->event.move,
                                 .rule = run->event.rule,
                                 .failed = !run->event.rule,
                                 .focused = is_now,
                                 .on_path = is_now}};
    set_label(tree, &refusal->node, f->last.parent, run_scene(run, &arena).state);
    arena_free(&arena);
}

static void replay_refusals(struct frontier_tree *tree, const struct run *origin, int most)
{
    struct run *run = run_clone(origin);
    while (most && run->tally.steps < tree->f->run.tally.steps && run_step(run)) {
        enum event_kind kind = run->event.kind;
        most -= kind == EVENT_PUSH ||
                ((kind == EVENT_CUT || kind == EVENT_REJECT) && !frontier_of(run)->last.node);
        keep_refusal(tree, run);
    }
    tree->listed = frontier_of(run)->at[tree->side].pushes;
    run_free(run);
}

/* The path leads to the solution, or else to this step's node, or else to the latest push. */
static void find_path(struct frontier_tree *tree, struct arena *arena)
{
    const struct frontier *f = tree->f;
    enum side side = tree->side;
    uint32_t end = f->ends[side];
    tree->inactive = f->two_way && !end && f->last.side != side;
    if (!end && f->last.side == side && f->run.event.kind != EVENT_DONE)
        end = f->last.node ? f->last.node : f->last.parent;
    end = end ? end : f->at[side].pushes;
    tree->length = frontier_depth(f, side, end) + 1;
    tree->source.bottom = tree->length - !frontier_popped(f, side, frontier_node(f, side, end));
    tree->path = arena_alloc(arena, (size_t)tree->length, sizeof *tree->path);
    for (int depth = tree->length; depth--; end = frontier_node(f, side, end)->parent)
        tree->path[depth] = end;
}

struct tree_source *tree_source_frontier(const struct run *run, int side, int widest_name,
                                         const struct run *origin, int most, struct arena *arena)
{
    const struct frontier *f = frontier_of(run);
    if (!f->at[side].pushes)
        return NULL;
    struct frontier_tree *tree = arena_alloc(arena, 1, sizeof *tree);
    *tree = (struct frontier_tree){
        .source = {.top = -1, .along = along, .children = children, .child = child},
        .f = f,
        .side = (enum side)side,
        .widest_name = widest_name,
        .listed = f->at[side].pushes,
        .refusals = arena_alloc(arena, origin ? (size_t)most : 1, sizeof *tree->refusals)};
    tree->source.marked = id_of(tree, is_about_side(f, tree->side)    ? f->last.twin
                                      : run->event.kind == EVENT_MEET ? f->ends[side]
                                                                      : 0);
    tree->source.is_large = tree->listed > MOST_GATHERED;
    find_path(tree, arena);
    if (origin)
        replay_refusals(tree, origin, most);
    else
        keep_refusal(tree, run);
    return &tree->source;
}
