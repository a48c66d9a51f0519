#include "timeline/tree.h"

#include "base/messages.h"
#include "engine/explain.h"
#include "platform/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The cache forgets nothing until it is full, and then it starts again. It holds more than any
 * frame looks up, so a frame that is drawn again and again soon needs no replay. */
enum { CACHED = 8192, SLOTS = 2 * CACHED };

/* A cached child. Only finished children are cached, since they never change again. */
struct cached {
    uint64_t parent;
    struct tree_node node;
};

struct tree {
    struct timeline *timeline;
    struct run *probe;
    double seconds;
    enum language language; /* of the cached labels */
    struct cached *cache;
    size_t count, room;
    uint16_t slots[SLOTS]; /* a hash table of indices into `cache`, counted from 1 */
};

struct tree *tree_new(struct timeline *timeline)
{
    struct tree *tree = xcalloc(1, sizeof *tree);
    tree->timeline = timeline;
    return tree;
}

void tree_free(struct tree *tree)
{
    run_free(tree->probe);
    free(tree->cache);
    free(tree);
}

void tree_forget(struct tree *tree)
{
    run_free(tree->probe);
    tree->probe = NULL;
    tree->count = 0;
    memset(tree->slots, 0, sizeof tree->slots);
}

double tree_seconds(const struct tree *tree)
{
    return tree->seconds;
}

int tree_focus_depth(const struct run *run)
{
    return run->event.kind == EVENT_CUT && run->event.depth > run->depth ? run->depth + 1
                                                                         : run->depth;
}

/* The slot that holds this child, or else the empty one where it would go. */
static size_t slot_of(const struct tree *tree, uint64_t parent, uint64_t index)
{
    size_t slot = rng_mix(rng_mix(parent) + index) % SLOTS;
    for (; tree->slots[slot]; slot = (slot + 1) % SLOTS) {
        const struct cached *cached = &tree->cache[tree->slots[slot] - 1];
        if (cached->parent == parent && cached->node.index == index)
            break;
    }
    return slot;
}

/* The result is valid until the next add_cached(). */
static struct tree_node *find_cached(const struct tree *tree, uint64_t parent, uint64_t index)
{
    int number = tree->slots[slot_of(tree, parent, index)];
    return number && tree->language == language_current() ? &tree->cache[number - 1].node : NULL;
}

static void add_cached(struct tree *tree, uint64_t parent, struct tree_node node)
{
    if (tree->count == CACHED || tree->language != language_current()) {
        memset(tree->slots, 0, sizeof tree->slots);
        tree->count = 0;
        tree->language = language_current();
    }
    RESERVE(tree->cache, tree->room, tree->count + 1);
    tree->cache[tree->count++] = (struct cached){parent, node};
    tree->slots[slot_of(tree, parent, node.index)] = (uint16_t)tree->count;
}

void tree_node_label(struct tree_node *node, const struct buf *label)
{
    size_t length = text_valid_length(buf_text(label), MIN(label->length, sizeof node->label - 1));
    snprintf(node->label, length + 1, "%s", buf_text(label));
}

void tree_node_describe(struct tree_node *node, const struct run *run, const void *from,
                        const void *state)
{
    struct buf label = {0};
    explain_move(run, from, node->move, node->depth, &label);
    tree_node_label(node, &label);
    buf_free(&label);
    if (!run->engine->figures || !state)
        return;
    struct figures figures = run->engine->figures(run, state, node->depth);
    node->has_g = figures.has_value;
    node->has_h = figures.has_estimate;
    node->g = figures.value;
    node->h = figures.estimate;
}

static struct tree_node open_node(const struct run *run, int depth)
{
    struct level level = run->engine->level(run, depth),
                 parent = run->engine->level(run, depth - 1);
    struct tree_node node = {.id = level.start,
                             .depth = depth,
                             .index = parent.tried - 1,
                             .move = level.move,
                             .open = true,
                             .children = level.tried};
    tree_node_describe(&node, run, parent.state, level.state);
    node.figure = figure_of_node(run, depth);
    return node;
}

static struct tree_node cut_node(const struct run *run)
{
    struct arena arena = {0};
    struct level parent = run->engine->level(run, run->depth);
    struct tree_node node = {.id = run->tally.steps,
                             .depth = run->depth + 1,
                             .index = parent.tried - 1,
                             .move = run->event.move,
                             .rule = run->event.rule,
                             .end = run->tally.steps};
    struct scene scene = run_scene(run, &arena);
    tree_node_describe(&node, run, parent.state, scene.state);
    node.figure = figure_of_cut(&scene);
    arena_free(&arena);
    return node;
}

struct tree_node tree_node_of_step(const struct run *run)
{
    return run->event.kind == EVENT_CUT ? cut_node(run) : open_node(run, run->depth);
}

void tree_count_children(struct tree *tree, struct tree_node *node)
{
    if (node->children != UNCOUNTED)
        return;
    double start = clock_seconds();
    timeline_seek(tree->timeline, &tree->probe, node->end - 1);
    tree->seconds += clock_seconds() - start;
    node->children = tree->probe->engine->level(tree->probe, node->depth).tried;
    uint64_t parent = tree->probe->engine->level(tree->probe, node->depth - 1).start;
    struct tree_node *cached = find_cached(tree, parent, node->index);
    if (cached)
        cached->children = node->children;
}

/* Replays the node that `tree->probe` has just entered, up to the step that leaves it. */
static struct tree_node finished_node(struct tree *tree)
{
    struct tally before = tree->probe->tally;
    struct tree_node node = open_node(tree->probe, tree->probe->depth);
    run_step(tree->probe);
    node.failed = tree->probe->event.kind == EVENT_FAIL;
    timeline_leave(tree->timeline, &tree->probe, node.depth, node.id);
    node.open = false;
    node.end = tree->probe->tally.steps;
    node.nodes = tree->probe->tally.nodes - before.nodes + 1;
    node.solutions = tree->probe->tally.solutions - before.solutions;
    bool leaf = node.nodes == 1 && tally_cuts(&tree->probe->tally) == tally_cuts(&before);
    node.children = leaf ? 0 : UNCOUNTED;
    return node;
}

struct wanted {
    int depth;
    uint64_t parent, index;
};

static bool has_tried(const struct run *run, const void *data)
{
    const struct wanted *wanted = data;
    return !run_within(run, wanted->depth, wanted->parent) ||
           run->engine->level(run, wanted->depth).tried > wanted->index;
}

static bool is_still_open(const struct run *now, struct wanted wanted)
{
    return now->depth > wanted.depth && run_within(now, wanted.depth, wanted.parent) &&
           now->engine->level(now, wanted.depth).tried == wanted.index + 1;
}

/* `step` is the step that entered the child, or 0 if that is not known. */
static struct tree_node child_of(struct tree *tree, const struct run *now, struct wanted wanted,
                                 uint64_t step)
{
    if (is_still_open(now, wanted))
        return open_node(now, wanted.depth + 1);
    const struct tree_node *known = find_cached(tree, wanted.parent, wanted.index);
    if (known)
        return *known;
    const struct tree_node *previous =
        wanted.index ? find_cached(tree, wanted.parent, wanted.index - 1) : NULL;
    double start = clock_seconds();
    timeline_seek(tree->timeline, &tree->probe,
                  step       ? step
                  : previous ? previous->end
                             : wanted.parent);
    timeline_find(tree->timeline, &tree->probe, has_tried, &wanted);
    struct tree_node node =
        tree->probe->depth > wanted.depth ? finished_node(tree) : cut_node(tree->probe);
    tree->seconds += clock_seconds() - start;
    add_cached(tree, wanted.parent, node);
    return node;
}

struct tree_node tree_top(const struct tree *tree, const struct run *now)
{
    const struct run *origin = timeline_origin(tree->timeline);
    struct level level = origin->engine->level(origin, origin->depth);
    return (struct tree_node){.id = origin->depth < 0 ? 0 : level.start,
                              .depth = origin->depth,
                              .index = level.tried,
                              .open = true,
                              .children = now->engine->level(now, origin->depth).tried};
}

struct tree_node tree_child(struct tree *tree, const struct run *now,
                            const struct tree_node *parent, uint64_t index)
{
    return child_of(tree, now, (struct wanted){parent->depth, parent->id, index}, 0);
}

bool tree_knows_child(const struct tree *tree, const struct run *now,
                      const struct tree_node *parent, uint64_t index)
{
    return find_cached(tree, parent->id, index) ||
           is_still_open(now, (struct wanted){parent->depth, parent->id, index});
}

struct tree_node tree_along(struct tree *tree, const struct run *now, const struct run *run,
                            int depth)
{
    if (depth <= timeline_origin(tree->timeline)->depth)
        return tree_top(tree, now);
    struct level parent = run->engine->level(run, depth - 1);
    uint64_t step = depth <= run->depth ? run->engine->level(run, depth).start : 0;
    return child_of(tree, now,
                    (struct wanted){depth - 1, depth ? parent.start : 0, parent.tried - 1}, step);
}
