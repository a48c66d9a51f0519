/* tree_source_trace.c: the tree of a recorded queue, for a tree view. A node's children are the
 * pushes and refusals that follow its pop. A trace says where each popped node was pushed, but not
 * the reverse, so only the nodes on the path can list their children.
 *
 * A record's place is its offset in the trace. A node's id is its record's place plus 1. */
#include "base/bits.h"
#include "timeline/tree_view.h"
#include "trace/replay.h"

enum { MOST_ANCESTORS = 16, MOST_CHILDREN = 64 };

struct recorded {
    struct tree_source source;
    const struct trace *trace;
    uint64_t now;                         /* the place of this step's record */
    uint64_t pops[MOST_ANCESTORS + 1];    /* the last pop, its parent's pop, and so on upwards */
    int last_depth;                       /* the depth of the last pop */
    uint64_t children[MOST_CHILDREN + 1]; /* the places for the node last given to children() */
    int count;
};

static struct tree_node node_at(const struct recorded *recorded, uint64_t place, int depth)
{
    struct record record = trace_record(recorded->trace, place);
    bool popped = record.head.kind == EVENT_POP;
    struct tree_node node = {.id = place + 1,
                             .depth = depth,
                             .rule = record.head.rule,
                             .open = popped,
                             .failed = record.head.kind == EVENT_REJECT,
                             .on_path = popped || place == recorded->now,
                             .focused = place == recorded->now,
                             .has_g = record.head.has & BIT(FIGURE_G),
                             .has_h = record.head.has & BIT(FIGURE_H),
                             .g = record.numbers[FIGURE_G],
                             .h = record.numbers[FIGURE_H]};
    struct buf label = {0};
    buf_add(&label, record.move);
    tree_node_label(&node, &label);
    buf_free(&label);
    return node;
}

static struct tree_node along(struct tree_source *source, int depth)
{
    const struct recorded *recorded = (struct recorded *)source;
    return depth == source->top
               ? (struct tree_node){.depth = depth, .open = true}
               : node_at(recorded, recorded->pops[recorded->last_depth - depth], depth);
}

/* Lists the children among the `most` records that come after `from`, and are not after `to`. */
static void list_children(struct recorded *recorded, uint64_t from, uint64_t to, int most)
{
    struct record_head head = trace_record(recorded->trace, from).head;
    for (uint64_t place = from; most-- && (place += record_size(&head)) <= to;) {
        head = trace_record(recorded->trace, place).head;
        bool refusal = head.kind == EVENT_CUT || head.kind == EVENT_REJECT;
        if (head.kind == EVENT_POP || head.kind == EVENT_ROUND)
            return;
        if (head.kind == EVENT_PUSH || (refusal && !(head.has & BIT(FIGURE_PUSH))))
            recorded->children[recorded->count++] = place;
    }
}

static struct tree_children children(struct tree_source *source, struct tree_node *parent)
{
    struct recorded *recorded = (struct recorded *)source;
    int below = recorded->last_depth - parent->depth - 1, latest = 0;
    recorded->count = 0;
    if (parent->open && below < 0) {
        list_children(recorded, recorded->pops[0], recorded->now, MOST_CHILDREN);
        latest = recorded->count;
    } else if (parent->open) {
        uint64_t push = trace_pedigree(recorded->trace, recorded->pops[below]).push;
        if (parent->id)
            list_children(recorded, parent->id - 1, push - 1, MOST_CHILDREN / 2);
        recorded->children[recorded->count++] = recorded->pops[below];
        latest = recorded->count;
        if (parent->id)
            list_children(recorded, push, recorded->now, MOST_CHILDREN / 2);
    }
    parent->children = (uint64_t)recorded->count;
    return (struct tree_children){.end = parent->children, .latest = (uint64_t)latest};
}

static struct tree_node child(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index)
{
    const struct recorded *recorded = (struct recorded *)source;
    return node_at(recorded, recorded->children[index], parent->depth + 1);
}

struct tree_source *tree_source_trace(const struct run *run, struct arena *arena)
{
    struct recorded *recorded = arena_alloc(arena, 1, sizeof *recorded);
    *recorded = (struct recorded){.trace = replay_trace(run->setup), .now = replay_place(run)};
    int count = 0;
    uint64_t pop = replay_last_pop(run);
    for (; pop != NO_PLACE && count <= MOST_ANCESTORS;
         pop = trace_pedigree(recorded->trace, pop).parent)
        recorded->pops[count++] = pop;
    /* If the root is further up than that, the highest known ancestor gets depth 1. */
    int top = pop == NO_PLACE ? -1 : 0;
    recorded->last_depth = top + count;
    recorded->source = (struct tree_source){.top = top,
                                            .bottom = top + count + 1,
                                            .along = along,
                                            .children = children,
                                            .child = child};
    return count ? &recorded->source : NULL;
}
