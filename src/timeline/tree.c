#include "timeline/tree.h"

#include "base/messages.h"
#include "engine/explain.h"

#include <stdio.h>
#include <stdlib.h>

enum { CACHED = 4096 };

/* A finished child, which never changes again. */
struct cached {
    uint64_t parent;
    enum language language;
    struct branch branch;
};

struct tree {
    struct timeline *timeline;
    struct run *scout;
    struct cached cache[CACHED];
};

struct tree *tree_new(struct timeline *timeline)
{
    struct tree *tree = xcalloc(1, sizeof *tree);
    tree->timeline = timeline;
    return tree;
}

void tree_free(struct tree *tree)
{
    run_free(tree->scout);
    free(tree);
}

int tree_focus_depth(const struct run *run)
{
    return run->event.kind == EVENT_CUT && run->event.depth > run->depth ? run->depth + 1
                                                                         : run->depth;
}

static struct cached *slot_of(struct tree *tree, uint64_t parent, uint64_t index)
{
    return &tree->cache[(rng_mix(parent) + index) % CACHED];
}

static const struct branch *recall(struct tree *tree, uint64_t parent, uint64_t index)
{
    const struct cached *slot = slot_of(tree, parent, index);
    bool hit = slot->branch.step && slot->parent == parent && slot->branch.index == index &&
               slot->language == language_current();
    return hit ? &slot->branch : NULL;
}

static void describe(struct branch *branch, const struct run *run, const void *from,
                     const void *state)
{
    struct buf label = {0};
    explain_move(run, from, branch->move, branch->depth, &label);
    buf_cut(&label, sizeof branch->label - 1);
    snprintf(branch->label, text_valid_length(buf_text(&label), label.length) + 1, "%s",
             buf_text(&label));
    buf_free(&label);
    if (run->engine->figures && state)
        branch->figures = run->engine->figures(run, state, branch->depth);
}

static struct branch open_branch(const struct run *run, int depth)
{
    struct level level = run->engine->level(run, depth),
                 parent = run->engine->level(run, depth - 1);
    struct branch branch = {.step = level.start,
                            .depth = depth,
                            .index = parent.tried - 1,
                            .move = level.move,
                            .open = true,
                            .children = level.tried};
    describe(&branch, run, parent.state, level.state);
    return branch;
}

static struct branch cut_branch(const struct run *run)
{
    struct arena arena = {0};
    struct level parent = run->engine->level(run, run->depth);
    struct branch branch = {.step = run->tally.steps,
                            .depth = run->depth + 1,
                            .index = parent.tried - 1,
                            .move = run->event.move,
                            .rule = run->event.rule,
                            .end = run->tally.steps};
    describe(&branch, run, parent.state, run_scene(run, &arena).state);
    arena_free(&arena);
    return branch;
}

void tree_count_children(struct tree *tree, struct branch *branch)
{
    if (branch->children != UNCOUNTED)
        return;
    timeline_seek(tree->timeline, &tree->scout, branch->end - 1);
    branch->children = tree->scout->engine->level(tree->scout, branch->depth).tried;
    uint64_t parent = tree->scout->engine->level(tree->scout, branch->depth - 1).start;
    if (recall(tree, parent, branch->index))
        slot_of(tree, parent, branch->index)->branch.children = branch->children;
}

/* Follows the node that the scout has just entered to its end. */
static struct branch finished_branch(struct tree *tree)
{
    struct tally before = tree->scout->tally;
    struct branch branch = open_branch(tree->scout, tree->scout->depth);
    run_step(tree->scout);
    branch.failed = tree->scout->event.kind == EVENT_FAIL;
    timeline_leave(tree->timeline, &tree->scout, branch.depth, branch.step);
    branch.open = false;
    branch.end = tree->scout->tally.steps;
    branch.nodes = tree->scout->tally.nodes - before.nodes + 1;
    branch.solutions = tree->scout->tally.solutions - before.solutions;
    bool leaf = branch.nodes == 1 && tally_cuts(&tree->scout->tally) == tally_cuts(&before);
    branch.children = leaf ? 0 : UNCOUNTED;
    return branch;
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

/* `step` is the child's own, if that is known, and otherwise 0. */
static struct branch child_of(struct tree *tree, const struct run *now, struct wanted wanted,
                              uint64_t step)
{
    if (now->depth > wanted.depth && run_within(now, wanted.depth, wanted.parent) &&
        now->engine->level(now, wanted.depth).tried == wanted.index + 1)
        return open_branch(now, wanted.depth + 1);
    const struct branch *known = recall(tree, wanted.parent, wanted.index);
    if (known)
        return *known;
    const struct branch *elder =
        wanted.index ? recall(tree, wanted.parent, wanted.index - 1) : NULL;
    timeline_seek(tree->timeline, &tree->scout, step ? step : elder ? elder->end : wanted.parent);
    timeline_find(tree->timeline, &tree->scout, has_tried, &wanted);
    struct branch branch =
        tree->scout->depth > wanted.depth ? finished_branch(tree) : cut_branch(tree->scout);
    *slot_of(tree, wanted.parent, wanted.index) =
        (struct cached){wanted.parent, language_current(), branch};
    return branch;
}

struct branch tree_top(const struct tree *tree, const struct run *now)
{
    const struct run *origin = timeline_origin(tree->timeline);
    struct level level = origin->engine->level(origin, origin->depth);
    return (struct branch){.step = origin->depth < 0 ? 0 : level.start,
                           .depth = origin->depth,
                           .index = level.tried,
                           .open = true,
                           .children = now->engine->level(now, origin->depth).tried};
}

struct branch tree_child(struct tree *tree, const struct run *now, const struct branch *parent,
                         uint64_t index)
{
    return child_of(tree, now, (struct wanted){parent->depth, parent->step, index}, 0);
}

struct branch tree_along(struct tree *tree, const struct run *now, const struct run *run, int depth)
{
    if (depth <= timeline_origin(tree->timeline)->depth)
        return tree_top(tree, now);
    struct level parent = run->engine->level(run, depth - 1);
    uint64_t step = depth <= run->depth ? run->engine->level(run, depth).start : 0;
    return child_of(tree, now,
                    (struct wanted){depth - 1, depth ? parent.start : 0, parent.tried - 1}, step);
}
