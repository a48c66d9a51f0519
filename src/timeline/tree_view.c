#include "timeline/tree_view.h"

#include <stdio.h>
#include <string.h>

enum { MAX_UNFOLDS = 120, MOST_LARGE_MISFITS = 3, MOST_SIBLINGS = 40 };
#define REPLAY_SECONDS 0.004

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

/* Each node that is added must also be found in the run before, so that run's replays count too. */
static double seconds_replayed(const struct tree_view *view)
{
    return (view->source->replayed ? tree_seconds(view->source->replayed) : 0) +
           (view->before ? tree_seconds(view->before->tree) : 0);
}

/* Whether the budget allows one more replay. The caller leaves something out if it does not. */
static bool may_replay(struct tree_view *view)
{
    if (!view->unfinished || seconds_replayed(view) < view->replay_limit)
        return true;
    view->lacks_nodes = *view->unfinished = true;
    return false;
}

static bool can_find_child(struct tree_view *view, const struct tree_node *parent, uint64_t index)
{
    struct tree_source *source = view->source;
    return !source->knows_child || source->knows_child(source, parent, index) || may_replay(view);
}

/* Most views hold far fewer nodes than they have room for, so the array grows as it is needed. The
 * old array stays in the arena, so a pointer into it may still be read. */
static void grow(struct tree_view *view)
{
    enum { FIRST_NODES = 64 };
    const struct tree_view_node *old = view->at;
    view->allocated = old ? 2 * view->allocated : FIRST_NODES;
    view->at = arena_alloc(view->arena, (size_t)view->allocated, sizeof *view->at);
    if (old)
        memcpy(view->at, old, (size_t)view->count * sizeof *view->at);
}

static struct tree_view_node *add(struct tree_view *view, int parent, struct tree_node node)
{
    if (view->count == view->allocated)
        grow(view);
    struct tree_view_node *above = &view->at[parent], *added = &view->at[view->count];
    if (!above->count++)
        above->first = view->count;
    view->count++;
    *added = (struct tree_view_node){.node = node, .parent = parent, .serial = ++view->serials};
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
    if (!view->at) {
        view->arena = arena;
        grow(view);
        view->replay_limit = seconds_replayed(view) + REPLAY_SECONDS;
    }
    view->count = 1;
    view->at[0] = (struct tree_view_node){.node = view->source->along(view->source, depth)};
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

/* Whether the node is the marked one, or one of its finished ancestors. */
static bool holds_marked(const struct tree_view *view, const struct tree_node *node)
{
    uint64_t marked = view->source->marked;
    return marked && (node->id == marked || (node->id < marked && marked < node->end));
}

/* The child that holds the marked node, among the few before `end`; or else `end`. */
static uint64_t marked_child(struct tree_view *view, const struct tree_node *parent, uint64_t first,
                             uint64_t end)
{
    bool may_hold =
        view->source->marked > parent->id && (parent->open || holds_marked(view, parent));
    for (uint64_t i = end;
         may_hold && i-- > first && end - i <= MOST_SIBLINGS && can_find_child(view, parent, i);) {
        struct tree_node child = view->source->child(view->source, parent, i);
        if (holds_marked(view, &child))
            return i;
    }
    return end;
}

/* Adds child number `index`, after a stub for any that were skipped. `*added` is one past the child
 * that was added last. */
static void add_child_after_gap(struct tree_view *view, int parent, uint64_t index, uint64_t *added)
{
    if (index > *added)
        add_stub(view, parent, index - *added);
    tree_view_add_children(view, parent, index, index + 1);
    *added = index + 1;
}

/* Adds a window of at most `most` of the node's children, with the latest one two thirds of the way
 * along it. Returns false if the view has no room or no budget for them. */
static bool unfold(struct tree_view *view, int parent, int most)
{
    struct tree_node *node = &view->at[parent].node;
    if (node->children == UNCOUNTED && !node->on_path && !may_replay(view))
        return false;
    struct tree_children all = view->source->children(view->source, node);
    uint64_t room = (uint64_t)(all.most_shown ? MIN(most, all.most_shown) : most);
    uint64_t end = MIN(all.end, MAX(all.latest + room / 3, all.first + room)),
             first = end - MIN(room, end - all.first);
    first -= first == all.first + 1; /* a stub that stands for one child would save no room */
    end += end + 1 == all.end;
    if (view->count + (int)(end - first) + 4 > view->room)
        return false;
    uint64_t marked = marked_child(view, node, all.first, first), added = all.first;
    if (marked < first)
        add_child_after_gap(view, parent, marked, &added);
    for (uint64_t i = first; i < end; i++)
        if ((node->on_path && i + 1 == all.latest) || can_find_child(view, node, i))
            add_child_after_gap(view, parent, i, &added);
    if (added < all.end || all.has_more)
        add_stub(view, parent, all.has_more ? 0 : all.end - added);
    return true;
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
    return fold ? fold->open : node->open || (holds_marked(view, node) && node->depth > 0);
}

/* The root of a finished iteration stays folded, since the next iteration repeats its tree. */
static bool may_unfold(const struct tree_view *view, const struct tree_node *node)
{
    return (node->depth > 0 || !node->end || node->on_path) && node->children &&
           !folds_find(view->folds, node->id);
}

void tree_view_gather(struct tree_view *view, struct arena *arena)
{
    struct tree_source *source = view->source;
    view->levels = CLAMP(view->levels, 2, MAX_LEVELS);
    tree_view_start(view, MAX(source->top, source->bottom - view->levels), arena);
    unfold(view, 0, view->siblings);
    for (int i = 1; i < view->count; i++)
        if (can_unfold(view, &view->at[i]) && must_unfold(view, &view->at[i].node))
            unfold(view, i, view->siblings);
}

bool tree_view_gather_all(struct tree_view *view, int widest, struct arena *arena)
{
    if (view->source->is_large || view->source->bottom - view->source->top > MAX_LEVELS)
        return false;
    view->levels = MAX_LEVELS;
    tree_view_start(view, view->source->top, arena);
    /* A small tree takes few replays, and part of it would be of no use, so it has no budget. */
    bool *unfinished = view->unfinished, whole = true;
    view->unfinished = NULL;
    for (int i = 0, next_level = 0; whole && i < view->count; i++) {
        next_level = i == next_level ? view->count : next_level;
        const struct tree_node *node = &view->at[i].node;
        bool opens = !i || (can_unfold(view, &view->at[i]) &&
                            (must_unfold(view, node) || may_unfold(view, node)));
        whole = !opens || (unfold(view, i, MOST_SIBLINGS) && view->count - next_level <= widest);
    }
    view->unfinished = unfinished;
    return whole;
}

/* The node with the greatest urgency is unfolded first. */
static uint64_t urgency(const struct tree_view *view, const struct tree_view_node *at)
{
    for (const struct tree_view_node *above = at; above != view->at;
         above = &view->at[above->parent])
        if (above->node.id == view->source->marked)
            return UINT64_MAX;
    bool over = view->at[0].count && view->at[view->at[0].count].node.end;
    return over ? at->node.solutions > 0 : at->node.end;
}

static bool is_large(const struct tree_node *node)
{
    return node->end > node->id + SMALL_TREE_STEPS;
}

/* The most urgent node that has not been tried, or 0. */
static int next_to_unfold(const struct tree_view *view, bool large_too)
{
    int best = 0;
    uint64_t most = 0;
    for (int i = 1; i < view->count; i++) {
        const struct tree_view_node *at = &view->at[i];
        if (at->tried || at->node.open || !can_unfold(view, at) || !may_unfold(view, &at->node) ||
            (!large_too && is_large(&at->node)))
            continue;
        uint64_t own = urgency(view, at);
        best = !best || own > most ? i : best;
        most = MAX(most, own);
    }
    return best;
}

/* The children of a large subtree take long to find, so once a few such subtrees have not fitted,
 * no more of them are tried. */
void tree_view_fill(struct tree_view *view, bool (*fits)(void *data), void *data)
{
    int large_misfits = 0;
    for (int tries = fits(data) ? MAX_UNFOLDS : 0; tries && !view->lacks_nodes; tries--) {
        int best = next_to_unfold(view, large_misfits < MOST_LARGE_MISFITS), count = view->count;
        if (!best)
            break;
        unfold(view, best, view->siblings);
        view->at[best].tried = true;
        if (view->lacks_nodes || !fits(data)) {
            view->at[best].count = 0;
            view->count = count;
            large_misfits += is_large(&view->at[best].node);
        }
    }
}
