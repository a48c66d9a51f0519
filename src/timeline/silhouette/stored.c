/* stored.c: the stored top of the unpruned tree, and what the search has done with each node. */
#include "platform/clock.h"
#include "timeline/silhouette/private.h"

#include <stdlib.h>

void stored_forget_profile(struct silhouette *silhouette, struct profile **profile)
{
    silhouette->bytes -= *profile ? (*profile)->bytes : 0;
    free(*profile);
    *profile = NULL;
}

void stored_forget_below(struct silhouette *silhouette, struct stored_node *node, double width,
                         double widest)
{
    bool forgets = width <= widest;
    for (int i = 0; i < node->count; i++) {
        stored_forget_below(silhouette, &node->children[i], width / node->count, widest);
        if (forgets) {
            stored_forget_profile(silhouette, &node->children[i].whole);
            stored_forget_profile(silhouette, &node->children[i].searched);
        }
    }
    if (!forgets || node->count < 0)
        return;
    silhouette->bytes -= (size_t)node->count * sizeof *node;
    free(node->children);
    node->children = NULL;
    node->count = -1;
    node->looked_up = 0;
}

void stored_note_facts(struct stored_node *node, const struct tree_node *facts)
{
    node->step = facts->id;
    node->end = facts->end;
    node->solutions = facts->solutions;
    node->index = facts->index;
    node->tried = facts->open ? UNCOUNTED : facts->children;
    node->rule = facts->rule;
}

void stored_walk_to(struct silhouette *silhouette, struct stored_node *node)
{
    survey_stop(&silhouette->survey);
    struct stored_node *path[DEEPEST_LEVEL + 1];
    int length = 0;
    while (silhouette->at != node) {
        if (node->depth > silhouette->at->depth) {
            path[length++] = node;
            node = node->parent;
        } else {
            silhouette->walker->up(silhouette->walker);
            silhouette->at = silhouette->at->parent;
        }
    }
    while (length--) {
        silhouette->walker->down(silhouette->walker, path[length]->move);
        silhouette->at = path[length];
    }
}

static int by_move(const void *a, const void *b)
{
    move_t first = (*(struct stored_node *const *)a)->move,
           second = (*(struct stored_node *const *)b)->move;
    return (first > second) - (first < second);
}

void stored_list_children(struct silhouette *silhouette, struct stored_node *node)
{
    if (node->count >= 0)
        return;
    move_t *moves = xrealloc(NULL, MOST_MOVES * sizeof *moves);
    stored_walk_to(silhouette, node);
    int count = silhouette->walker->list(silhouette->walker, moves, MOST_MOVES);
    silhouette->strange |= count == MOST_MOVES || (count && node->depth == DEEPEST_LEVEL);
    count = node->count = node->depth == DEEPEST_LEVEL ? 0 : count;
    node->children = xcalloc((size_t)count, sizeof *node);
    silhouette->bytes += (size_t)count * sizeof *node;
    struct stored_node **sorted = xcalloc((size_t)count, sizeof(struct stored_node *));
    for (int i = 0; i < count; i++) {
        node->children[i] =
            (struct stored_node){node, .move = moves[i], .depth = node->depth + 1, .count = -1};
        sorted[i] = &node->children[i];
    }
    if (silhouette->order)
        qsort(sorted, (size_t)count, sizeof(struct stored_node *), by_move);
    for (int i = 0; i < count; i++)
        sorted[i]->slot = silhouette->order < 0 ? count - 1 - i : i;
    free(sorted);
    free(moves);
}

struct stored_node *stored_child(const struct stored_node *node, move_t move, uint64_t hint)
{
    for (int i = 0; i < node->count; i++) {
        struct stored_node *child = &node->children[(hint + (uint64_t)i) % (uint64_t)node->count];
        if (child->move == move)
            return child;
    }
    return NULL;
}

struct tree_node stored_facts(const struct stored_node *node)
{
    return (struct tree_node){.id = node->step,
                              .depth = node->depth,
                              .index = node->index,
                              .end = node->end,
                              .children = node->tried};
}

bool stored_look_up_children(struct silhouette *silhouette, struct stored_node *node,
                             const struct run *run, double deadline)
{
    struct tree_node facts = stored_facts(node);
    if (run_within(run, node->depth, node->step)) {
        facts.children = run->engine->level(run, node->depth).tried;
    } else {
        tree_count_children(silhouette->tree, &facts);
        node->tried = facts.children;
    }
    for (int i = 0; i < node->count; i++) { /* a child that was open may have been left since */
        struct stored_node *child = &node->children[i];
        if (child->step && !child->end && child->step <= run->tally.steps &&
            !run_within(run, child->depth, child->step)) {
            struct tree_node found = tree_child(silhouette->tree, run, &facts, child->index);
            stored_note_facts(child, &found);
        }
    }
    for (; node->looked_up < MIN(facts.children, MOST_MOVES); node->looked_up++) {
        if (clock_seconds() > deadline)
            return false;
        struct tree_node found = tree_child(silhouette->tree, run, &facts, node->looked_up);
        struct stored_node *child = stored_child(node, found.move, node->looked_up);
        silhouette->strange |= !child;
        if (child)
            stored_note_facts(child, &found);
    }
    return true;
}

bool node_is_open(const struct silhouette *silhouette, const struct stored_node *node)
{
    return node->step && !node->rule && run_within(silhouette->now, node->depth, node->step);
}

int stored_fate(const struct silhouette *silhouette, const struct stored_node *node)
{
    return node->step && node->step <= silhouette->now->tally.steps ? node->rule : FATE_UNREACHED;
}

int fate_of_root(const struct silhouette *silhouette)
{
    return stored_fate(silhouette, &silhouette->root);
}

void fates_of_children(const struct silhouette *silhouette, const struct stored_node *node,
                       int fate, uint8_t *fates)
{
    for (int i = 0; i < node->count; i++)
        fates[i] =
            (uint8_t)(fate == FATE_SEARCHED ? stored_fate(silhouette, &node->children[i]) : fate);
    if (fate == FATE_SEARCHED)
        fates_of_swept_moves(silhouette->now->setup, fates, node->count,
                             !node_is_open(silhouette, node));
}
