#include "timeline/tree_view.h"

#include <stdio.h>
#include <string.h>

enum { SMALL_SUBTREE = 60 /* nodes */, MAX_UNFOLDS = 80 };

const struct fold *folds_find(const struct folds *folds, uint64_t id)
{
    for (int i = 0; folds && i < folds->count; i++)
        if (folds->at[i].id == id)
            return &folds->at[i];
    return NULL;
}

void folds_set(struct folds *folds, uint64_t id, bool open)
{
    const struct fold *old = folds_find(folds, id);
    int at = old ? (int)(old - folds->at) : folds->count;
    if (at == MAX_FOLDS) /* the oldest fold is forgotten */
        memmove(folds->at, folds->at + 1, (size_t)--at * sizeof *folds->at);
    folds->at[at] = (struct fold){id, open};
    folds->count = MAX(folds->count, at + 1);
}

static struct tree_view_node *add(struct tree_view *view, int parent, struct tree_node node)
{
    struct tree_view_node *above = &view->at[parent], *added = &view->at[view->count];
    if (!above->count++)
        above->first = view->count;
    view->count++;
    *added = (struct tree_view_node){.node = node, .parent = parent};
    if (node.id && !node.waiting)
        added->counterpart = counterpart_of(view->before, &above->counterpart, &node);
    return added;
}

/* `count` is 0 if it is not known. */
static void add_stub(struct tree_view *view, int parent, uint64_t count)
{
    struct tree_node node = {.depth = view->at[parent].node.depth + 1};
    if (count)
        snprintf(node.label, sizeof node.label, "+%s", BRIEF(count));
    add(view, parent, node)->is_stub = true;
}

void tree_view_start(struct tree_view *view, int depth, struct arena *arena)
{
    view->at = arena_alloc(arena, (size_t)view->room, sizeof *view->at);
    view->count = 1;
    view->at[0].node = view->source->along(view->source, depth);
    struct counterpart *counterpart = &view->at[0].counterpart;
    if (view->before)
        *counterpart = counterpart_of_top(view->before);
    for (int level = 0; level <= depth && counterpart->kind == COUNTERPART_FOUND; level++) {
        struct tree_node node = view->source->along(view->source, level);
        *counterpart = counterpart_of(view->before, counterpart, &node);
    }
}

void tree_view_add_children(struct tree_view *view, int parent, uint64_t first, uint64_t end)
{
    for (uint64_t i = first; i < end; i++)
        add(view, parent, view->source->child(view->source, &view->at[parent].node, i));
}

/* Adds a window of the node's children, with the latest one two thirds of the way along it. */
static void unfold(struct tree_view *view, int parent)
{
    struct tree_children all = view->source->children(view->source, &view->at[parent].node);
    uint64_t room =
        (uint64_t)(all.most_shown ? MIN(view->siblings, all.most_shown) : view->siblings);
    uint64_t end = MIN(all.end, MAX(all.latest + room / 3, all.first + room)),
             first = end - MIN(room, end - all.first);
    first -= first == all.first + 1; /* a stub that stands for one child would save no room */
    end += end + 1 == all.end;
    if (view->count + (int)room + 4 > view->room)
        return;
    if (first > all.first)
        add_stub(view, parent, first - all.first);
    tree_view_add_children(view, parent, first, end);
    if (end < all.end || all.has_more)
        add_stub(view, parent, all.has_more ? 0 : all.end - end);
}

static bool can_unfold(const struct tree_view *view, const struct tree_view_node *at)
{
    return at->node.id && !at->node.rule && !at->count &&
           at->node.depth - view->at[0].node.depth < view->levels;
}

static bool must_unfold(const struct tree_view *view, const struct tree_node *node)
{
    const struct fold *fold = folds_find(view->folds, node->id);
    if (node->on_path && !(node->focused && view->source->browsing))
        return true;
    return fold ? fold->open : node->open;
}

void tree_view_gather(struct tree_view *view, struct arena *arena)
{
    struct tree_source *source = view->source;
    view->levels = CLAMP(view->levels, 2, MAX_LEVELS);
    int top = MAX(source->top, source->bottom - view->levels);
    tree_view_start(view, top, arena);
    if (top == source->top || view->levels == 2)
        unfold(view, 0);
    else /* the root is out of view, so the top row shows only the node on the path */
        add(view, 0, source->along(source, top + 1));
    for (int i = 1; i < view->count; i++)
        if (can_unfold(view, &view->at[i]) && must_unfold(view, &view->at[i].node))
            unfold(view, i);
}

/* The root of a finished iteration stays folded, since the next iteration repeats its tree. */
static bool may_unfold(const struct tree_view *view, const struct tree_view_node *at)
{
    const struct tree_node *node = &at->node;
    return can_unfold(view, at) && (node->depth > 0 || !node->end) && !node->open &&
           node->children && node->nodes <= SMALL_SUBTREE && !folds_find(view->folds, node->id);
}

void tree_view_fill(struct tree_view *view, bool (*fits)(void *data), void *data)
{
    for (int tries = fits(data) ? MAX_UNFOLDS : 0; tries; tries--) {
        int best = 0, count = view->count;
        for (int i = 1; i < count; i++)
            if (!view->at[i].tried && may_unfold(view, &view->at[i]) &&
                (!best || view->at[i].node.end > view->at[best].node.end))
                best = i;
        if (!best)
            break;
        unfold(view, best);
        view->at[best].tried = true;
        if (!fits(data)) {
            view->at[best].count = 0;
            view->count = count;
        }
    }
}
