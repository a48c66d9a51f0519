/* tree_source_program.c: the tree of a user's queue, for a tree view. A node's children are the
 * pushes that follow its pop. The latest pop also lists its cuts. A node's id is the index of its
 * step in the recording, plus 1. */
#include "own/usage.h"
#include "timeline/tree_view.h"

enum { MOST_CHILDREN = 256, MOST_GATHERED = 3000 /* steps */ };

struct queue_tree {
    struct tree_source source;
    const struct run *run;
    const struct own_recording *recording;
    int32_t now;
    int32_t *path; /* the nodes from this step's up to its root */
    int length;
    int32_t children[MOST_CHILDREN]; /* of the node that was last given to children() */
};

/* The pop that has taken this node by now, or NOT_RECORDED. */
static int32_t pop_of(const struct queue_tree *tree, int32_t node)
{
    const struct own_step *step = &tree->recording->steps[node];
    return step->kind == 'o' ? node : step->link <= tree->now ? step->link : NOT_RECORDED;
}

static int32_t on_path(const struct queue_tree *tree, int depth)
{
    return depth >= 0 && depth < tree->length ? tree->path[tree->length - 1 - depth] : NOT_RECORDED;
}

/* Lists the children of a pop, and returns how many. `*solved` tells whether it reached a goal. */
static int list_children(const struct queue_tree *tree, int32_t pop, int32_t *children,
                         bool *solved)
{
    const struct own_step *steps = tree->recording->steps;
    int count = 0;
    for (int32_t i = pop + 1; i <= tree->now && steps[i].open == pop && count < MOST_CHILDREN &&
                              !own_is_seed(tree->run, &steps[i]);
         i++)
        if (own_is_goal(tree->recording, &steps[i]))
            *solved = true;
        else if (steps[i].kind == 'p' || steps[tree->now].open == pop)
            children[count++] = i;
    return count;
}

/* The roots are the seeds that were pushed together with the path's own. */
static int list_roots(const struct queue_tree *tree, int32_t *roots)
{
    const struct own_step *steps = tree->recording->steps;
    int32_t root = on_path(tree, 0), first = root;
    int count = 0;
    while (first && root - first < MOST_CHILDREN / 2 && own_is_seed(tree->run, &steps[first - 1]))
        first--;
    for (int32_t i = first; i <= tree->now && count < MOST_CHILDREN &&
                            (i <= root || own_is_seed(tree->run, &steps[i]));
         i++)
        roots[count++] = i;
    return count;
}

static struct tree_node node_at(const struct queue_tree *tree, int32_t index, int depth)
{
    const struct own_step *step = &tree->recording->steps[index];
    bool going = tree->run->event.kind != EVENT_DONE;
    struct tree_node node = {.id = (uint64_t)index + 1, .depth = depth};
    if (step->kind == 'c') {
        node.rule = step->which + 1;
        node.on_path = node.focused = going && index == tree->now;
    } else {
        int32_t pop = pop_of(tree, index), children[MOST_CHILDREN];
        node.waiting = pop < 0;
        node.children = pop < 0 ? 0 : (uint64_t)list_children(tree, pop, children, &node.solved);
        node.on_path = on_path(tree, depth) == index;
        node.open = node.on_path && !node.waiting;
        node.focused = going && index == tree->path[0] && tree->run->event.kind != EVENT_CUT;
    }
    struct buf label = {0};
    own_write_label(tree->recording, step, &label);
    const struct own_cell *cell = &step->looked_at;
    if (step->kind == 'c' && cell->variable >= 0 && own_uses(tree->run)[cell->variable].rank == 2)
        buf_printf(&label, "%d,%d", cell->at[0], cell->at[1]);
    tree_node_label(&node, &label);
    buf_free(&label);
    return node;
}

static struct tree_node along(struct tree_source *source, int depth)
{
    const struct queue_tree *tree = (struct queue_tree *)source;
    return depth < 0 ? (struct tree_node){.depth = depth, .open = true}
                     : node_at(tree, on_path(tree, depth), depth);
}

static struct tree_children children(struct tree_source *source, struct tree_node *parent)
{
    struct queue_tree *tree = (struct queue_tree *)source;
    int32_t pop = parent->id ? pop_of(tree, (int32_t)parent->id - 1) : NOT_RECORDED;
    int count = !parent->id ? list_roots(tree, tree->children)
                : pop < 0   ? 0
                            : list_children(tree, pop, tree->children, &(bool){false});
    int latest = count;
    int32_t next = on_path(tree, parent->depth + 1);
    for (int i = 0; i < count; i++)
        latest = tree->children[i] == next ? i + 1 : latest;
    /* A child on the path is listed even if there are too many before it. */
    if (count == MOST_CHILDREN && parent->open && next > tree->children[count - 1])
        tree->children[count - 1] = next;
    parent->children = (uint64_t)count;
    return (struct tree_children){
        .end = parent->children, .latest = (uint64_t)latest, .has_more = count == MOST_CHILDREN};
}

static struct tree_node child(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index)
{
    const struct queue_tree *tree = (struct queue_tree *)source;
    return node_at(tree, tree->children[index], parent->depth + 1);
}

struct tree_source *tree_source_program(const struct run *run, struct arena *arena)
{
    const struct own_recording *recording = own_recording(run);
    int32_t now = own_step_index(run), node = own_node_at(recording, now);
    if (node < 0)
        return NULL;
    struct queue_tree *tree = arena_alloc(arena, 1, sizeof *tree);
    *tree = (struct queue_tree){.run = run, .recording = recording, .now = now};
    tree->path = arena_alloc(arena, (size_t)node + 1, sizeof *tree->path);
    for (; node >= 0; node = own_parent_node(run, node))
        tree->path[tree->length++] = node;
    tree->source = (struct tree_source){.top = -1,
                                        .bottom = tree->length - (pop_of(tree, tree->path[0]) < 0),
                                        .is_large = now - on_path(tree, 0) > MOST_GATHERED,
                                        .along = along,
                                        .children = children,
                                        .child = child};
    return &tree->source;
}
