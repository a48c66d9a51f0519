/* tree_source_walked.c: the nodes of a depth-first search's tree, for a tree view. */
#include "timeline/tree_view.h"

enum { MAX_UNTRIED = 32, ITERATIONS_SHOWN = 4 };

struct walked {
    struct tree_source source;
    const struct player *player;
    const struct run *run;
    bool untried;
    move_t moves[MAX_UNTRIED]; /* the untried moves of the node last given to children() */
};

/* Sets the node's flags that depend on the present step and on the focus. */
static struct tree_node marked(const struct walked *walked, struct tree_node node)
{
    const struct run *run = walked->run, *now = walked->player->now;
    bool entered = !node.rule && run_within(run, node.depth, node.id);
    bool this_cut = node.rule && node.id == run->tally.steps;
    /* Between two iterations, the path leads to the one that has just ended. */
    bool last_round =
        run->depth < 0 && node.depth == 0 && node.index + 1 == run->engine->level(run, -1).tried;
    node.focused = this_cut || (entered && node.depth == tree_focus_depth(run));
    node.on_path = entered || this_cut || last_round;
    enum event_kind kind = node.open && node.depth == now->depth ? now->event.kind : EVENT_START;
    node.solved = kind == EVENT_SOLUTION || kind == EVENT_BETTER ||
                  (kind == EVENT_DONE && now->outcome.found && now->status == RUN_COMPLETE) ||
                  (node.solutions && !node.children && node.nodes <= 1);
    node.failed |= kind == EVENT_FAIL;
    node.skipped = run_skipped(now, node.id);
    return node;
}

static struct tree_node along(struct tree_source *source, int depth)
{
    const struct walked *walked = (struct walked *)source;
    return marked(walked,
                  tree_along(walked->player->tree, walked->player->now, walked->run, depth));
}

static struct tree_children children(struct tree_source *source, struct tree_node *parent)
{
    struct walked *walked = (struct walked *)source;
    const struct run *run = walked->run, *now = walked->player->now;
    bool is_top = parent->depth == source->top;
    /* A ghost's timeline holds only one child of its top node, so it has no untried siblings. */
    bool ghost_top = is_top && timeline_has_floor(walked->player->timeline);
    int untried = 0;
    tree_count_children(walked->player->tree, parent);
    if (walked->untried && parent->open && !ghost_top && now->status == RUN_GOING)
        untried = now->engine->pending(now, parent->depth, walked->moves, MAX_UNTRIED);
    return (struct tree_children){.first = is_top ? parent->index : 0,
                                  .end = parent->children + (uint64_t)untried,
                                  .latest = run_within(run, parent->depth, parent->id)
                                                ? run->engine->level(run, parent->depth).tried
                                                : parent->children,
                                  .has_more = untried == MAX_UNTRIED,
                                  .most_shown = parent->depth < 0 ? ITERATIONS_SHOWN : 0};
}

static struct tree_node child(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index)
{
    const struct walked *walked = (struct walked *)source;
    const struct run *now = walked->player->now;
    if (index < parent->children)
        return marked(walked, tree_child(walked->player->tree, now, parent, index));
    struct tree_node node = {.depth = parent->depth + 1,
                             .move = walked->moves[index - parent->children],
                             .waiting = true};
    tree_node_describe(&node, now, now->engine->level(now, parent->depth).state, NULL);
    return node;
}

static bool knows_child(struct tree_source *source, const struct tree_node *parent, uint64_t index)
{
    const struct player *player = ((struct walked *)source)->player;
    return index >= parent->children || tree_knows_child(player->tree, player->now, parent, index);
}

struct tree_source *tree_source_walked(const struct player *player, const struct run *run,
                                       bool untried, struct arena *arena)
{
    struct walked *walked = arena_alloc(arena, 1, sizeof *walked);
    *walked = (struct walked){.player = player, .run = run, .untried = untried};
    /* The bottom level holds the children of the present node. */
    walked->source = (struct tree_source){.top = timeline_origin(player->timeline)->depth,
                                          .bottom = run->depth + 1,
                                          .marked = run->event.source,
                                          .browsing = run != player->now,
                                          .along = along,
                                          .children = children,
                                          .child = child,
                                          .replayed = player->tree,
                                          .knows_child = knows_child};
    struct tree_node top = tree_top(player->tree, player->now);
    if (top.children > top.index) {
        struct tree_node root = along(&walked->source, top.depth + 1);
        walked->source.is_large =
            (root.open ? player->now->tally.steps : root.end) > root.id + SMALL_TREE_STEPS;
    }
    return &walked->source;
}
