/* silhouette.c: finds out what the picture of one step needs, a little at a time. Each call walks
 * down from the root again, and does the first pieces of work that are still missing. */
#include "timeline/silhouette_private.h"

#include "platform/clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_LEVELS = 96,
    SIZE_SAMPLES = 256,
    BLOCK_SAMPLES = 4,
    COUNTED_AT_ONCE = 60000,  /* nodes: a tree this small gets no rough picture first */
    COUNTED_LATER = 25000000, /* and a larger one than this keeps its estimates */
    FEW_STEPS = 2000,
    NARROWEST = 64 * BLOCKS, /* a node narrower than 1/NARROWEST cannot be seen */
    LENS_POWER = 1000,
    MOST_BYTES = 6 << 20
};
#define MOST_COUNTING_SECONDS 3.0

bool silhouette_possible(const struct setup *setup)
{
    return setup->method->algorithm->engine->walker;
}

struct silhouette *silhouette_new(struct timeline *timeline, struct tree *tree)
{
    struct silhouette *silhouette = xcalloc(1, sizeof *silhouette);
    *silhouette =
        (struct silhouette){.timeline = timeline, .tree = tree, .progress = SILHOUETTE_DONE};
    return silhouette;
}

static void forget_profile(struct silhouette *silhouette, struct profile **profile)
{
    silhouette->bytes -= *profile ? (*profile)->bytes : 0;
    free(*profile);
    *profile = NULL;
}

/* Forgets the children of the nodes that are no wider than `widest`. */
static void forget_below(struct silhouette *silhouette, struct stored_node *node, double width,
                         double widest)
{
    bool forgets = width <= widest;
    for (int i = 0; i < node->count; i++) {
        forget_below(silhouette, &node->children[i], width / node->count, widest);
        if (forgets) {
            forget_profile(silhouette, &node->children[i].whole);
            forget_profile(silhouette, &node->children[i].searched);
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

static void forget_round(struct silhouette *silhouette)
{
    survey_stop(&silhouette->survey);
    forget_below(silhouette, &silhouette->root, 1, 1);
    free(silhouette->size);
    if (silhouette->walker)
        silhouette->walker->free(silhouette->walker);
    *silhouette =
        (struct silhouette){silhouette->timeline, silhouette->tree, .now = silhouette->now};
}

void silhouette_free(struct silhouette *silhouette)
{
    forget_round(silhouette);
    run_free(silhouette->now);
    free(silhouette);
}

/* With an ordering on, the slots keep the order that the moves have without it. That is nearly
 * always the order of their codes, so it is enough to see which way they go at the root. */
static int order_of_slots(const struct run *run, int limit)
{
    struct setup setup = *run->setup;
    if (!(setup.on & setup_family(&setup, ORDERING)))
        return 0;
    setup.on = 0;
    struct run *plain = run_start(&setup, run->shared->source, false);
    struct walker *walker = plain->engine->walker(plain, 0, limit);
    move_t moves[2];
    int order = walker->list(walker, moves, 2) == 2 && moves[0] > moves[1] ? -1 : 1;
    walker->free(walker);
    run_free(plain);
    return order;
}

/* The capital letter that the labels of the walker's moves all end in, or 0. Goes down by the first
 * or the last of those moves. */
static char name_level(struct walker *walker, const struct run *run, bool last)
{
    enum { FEW = 4 };
    move_t moves[FEW];
    int count = walker->list(walker, moves, FEW);
    char name = 0;
    for (int i = 0; i < count && count > 1 && count < FEW; i++) {
        struct buf label = {0};
        run->setup->problem->label(&run->ctx, walker->state(walker), moves[i], &label);
        char end = (char)(label.length > 1 ? label.data[label.length - 1] : 0);
        buf_free(&label);
        if (end < 'A' || end > 'Z' || (i && end != name))
            return 0;
        name = end;
    }
    if (name)
        walker->down(walker, moves[last ? count - 1 : 0]);
    return name;
}

/* Levels get names if the leftmost and the rightmost path agree on them, as with "+A" and "-A". */
static void name_levels(struct silhouette *silhouette, const struct run *run)
{
    struct walker *walker = silhouette->walker;
    for (int last = 0; last < 2 && walker->state; last++) {
        for (int i = 0; i < NAMED_LEVELS; i++) {
            char name = (char)(walker->depth == i ? name_level(walker, run, last) : 0);
            silhouette->level_names[i] =
                (char)(!last || name == silhouette->level_names[i] ? name : 0);
        }
        while (walker->depth)
            walker->up(walker);
    }
}

static bool has_few_nodes(struct timeline *timeline)
{
    const struct run *lead = timeline_lead(timeline);
    while (lead->tally.nodes <= MOST_MARKS && lead->tally.steps <= FEW_STEPS &&
           timeline_count(timeline))
        lead = timeline_lead(timeline);
    lead = timeline_lead(timeline);
    return lead->tally.nodes <= MOST_MARKS && lead->tally.steps <= FEW_STEPS;
}

static void start_round(struct silhouette *silhouette, uint64_t round, int limit)
{
    const struct run *origin = timeline_origin(silhouette->timeline);
    forget_round(silhouette);
    silhouette->round = round;
    silhouette->limit = limit;
    silhouette->root = (struct stored_node){.count = -1};
    silhouette->at = &silhouette->root;
    silhouette->walker = origin->engine->walker(origin, setup_shaping_rules(origin->setup), limit);
    silhouette->order = order_of_slots(origin, limit);
    silhouette->few_nodes = has_few_nodes(silhouette->timeline);
    name_levels(silhouette, origin);
}

static void note_facts(struct stored_node *node, const struct tree_node *facts)
{
    node->step = facts->id;
    node->end = facts->end;
    node->solutions = facts->solutions;
    node->index = facts->index;
    node->tried = facts->open ? UNCOUNTED : facts->children;
    node->rule = facts->rule;
}

static void walk_to(struct silhouette *silhouette, struct stored_node *node)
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

void silhouette_aim(struct silhouette *silhouette, const struct run *run)
{
    if (silhouette->now && silhouette->now->tally.steps == run->tally.steps)
        return;
    run_free(silhouette->now);
    silhouette->now = run_clone(run);
    struct tree_node top = tree_top(silhouette->tree, run),
                     root = {.move = run->ctx.limit, .open = true};
    if (top.children)
        root = tree_child(silhouette->tree, run, &top, top.children - 1);
    if (!silhouette->walker || silhouette->round != root.index || silhouette->limit != root.move)
        start_round(silhouette, root.index, (int)root.move);
    if (root.id && !silhouette->root.step) {
        struct run *before = NULL;
        timeline_seek(silhouette->timeline, &before, root.id - 1);
        silhouette->before = before->tally;
        run_free(before);
    }
    if (root.id && !silhouette->root.end)
        note_facts(&silhouette->root, &root);
    silhouette->lens = NULL;
    if (silhouette->bytes > MOST_BYTES) {
        walk_to(silhouette, &silhouette->root);
        forget_below(silhouette, &silhouette->root, 1, 1.0 / BLOCKS);
    }
    silhouette->progress = SILHOUETTE_PARTIAL;
}

static int by_move(const void *a, const void *b)
{
    move_t first = (*(struct stored_node *const *)a)->move,
           second = (*(struct stored_node *const *)b)->move;
    return (first > second) - (first < second);
}

static void list_children(struct silhouette *silhouette, struct stored_node *node)
{
    if (node->count >= 0)
        return;
    move_t *moves = xrealloc(NULL, MOST_MOVES * sizeof *moves);
    walk_to(silhouette, node);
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

/* NULL if the node has no such child. The search usually takes them in order, so `hint` is tried
 * first. */
static struct stored_node *child_by_move(const struct stored_node *node, move_t move, uint64_t hint)
{
    for (int i = 0; i < node->count; i++) {
        struct stored_node *child = &node->children[(hint + (uint64_t)i) % (uint64_t)node->count];
        if (child->move == move)
            return child;
    }
    return NULL;
}

static struct tree_node facts_of(const struct stored_node *node)
{
    return (struct tree_node){.id = node->step,
                              .depth = node->depth,
                              .index = node->index,
                              .end = node->end,
                              .children = node->tried};
}

/* Looks up the children that the search has tried by the step of `run`, which has entered the node.
 * Returns false if the time ran out first. */
static bool look_up_children(struct silhouette *silhouette, struct stored_node *node,
                             const struct run *run, double deadline)
{
    struct tree_node facts = facts_of(node);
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
            note_facts(child, &found);
        }
    }
    for (; node->looked_up < MIN(facts.children, MOST_MOVES); node->looked_up++) {
        if (clock_seconds() > deadline)
            return false;
        struct tree_node found = tree_child(silhouette->tree, run, &facts, node->looked_up);
        struct stored_node *child = child_by_move(node, found.move, node->looked_up);
        silhouette->strange |= !child;
        if (child)
            note_facts(child, &found);
    }
    return true;
}

/* Goes on with the survey that fills in `*profile`. Returns false if the time ran out first. */
static bool survey(struct silhouette *silhouette, struct stored_node *node,
                   struct profile **profile, int samples, double deadline)
{
    if (*profile && ((*profile)->exact || samples || (*profile)->samples == 0))
        return true;
    if (!silhouette->survey.state || silhouette->surveyed != profile) {
        walk_to(silhouette, node);
        /* The seed depends only on the node's path, so a picture never depends on how it was
         * reached. */
        uint64_t seed = 1;
        for (const struct stored_node *at = node; at->parent; at = at->parent)
            seed = rng_mix(seed + (uint64_t)at->slot);
        silhouette->surveyed = profile;
        silhouette->survey =
            (struct survey){silhouette->walker,
                            silhouette->levels,
                            samples,
                            seed,
                            profile == &node->searched ? silhouette->timeline : NULL,
                            node->step,
                            .end = node->end};
    }
    while (clock_seconds() < deadline) {
        struct profile *found = survey_work(&silhouette->survey);
        if (found) {
            forget_profile(silhouette, profile);
            silhouette->bytes += found->bytes;
            *profile = found;
            return true;
        }
    }
    return false;
}

bool node_is_open(const struct silhouette *silhouette, const struct stored_node *node)
{
    return node->step && !node->rule && run_within(silhouette->now, node->depth, node->step);
}

static int fate_by_steps(const struct silhouette *silhouette, const struct stored_node *node)
{
    return node->step && node->step <= silhouette->now->tally.steps ? node->rule : FATE_UNREACHED;
}

int fate_of_root(const struct silhouette *silhouette)
{
    return fate_by_steps(silhouette, &silhouette->root);
}

void fates_of_children(const struct silhouette *silhouette, const struct stored_node *node,
                       int fate, uint8_t *fates)
{
    for (int i = 0; i < node->count; i++)
        fates[i] =
            (uint8_t)(fate == FATE_SEARCHED ? fate_by_steps(silhouette, &node->children[i]) : fate);
    if (fate == FATE_SEARCHED)
        fates_of_swept_moves(silhouette->now->setup->problem, fates, node->count,
                             !node_is_open(silhouette, node));
}

enum node_role node_role(const struct silhouette *silhouette, const struct stored_node *node,
                         int fate, double width, bool exact)
{
    if (fate == FATE_SEARCHED && silhouette->few_nodes)
        return NODE_PARENT;
    if (width * NARROWEST < 1 && !exact)
        return NODE_NEGLIGIBLE;
    bool open = fate == FATE_SEARCHED && node_is_open(silhouette, node);
    return width * BLOCKS > 1 || open ? NODE_PARENT : NODE_BLOCK;
}

bool silhouette_counts_exactly(const struct silhouette *silhouette, const struct stored_node *top)
{
    const struct profile *size = top->parent ? top->whole : silhouette->size;
    return silhouette->counts_all || (size && size->nodes[FATE_SEARCHED] <= COUNTED_AT_ONCE);
}

/* Does what the picture of this subtree lacks. Returns false if the time ran out first. */
static bool complete(struct silhouette *silhouette, struct stored_node *node, int fate,
                     double width, bool exact, double deadline)
{
    enum node_role role = node_role(silhouette, node, fate, width, exact);
    if (role != NODE_PARENT)
        return role == NODE_NEGLIGIBLE ||
               survey(silhouette, node, fate == FATE_SEARCHED ? &node->searched : &node->whole,
                      exact ? 0 : BLOCK_SAMPLES, deadline);
    if (node->count < 0 && clock_seconds() > deadline)
        return false;
    list_children(silhouette, node);
    if (fate == FATE_SEARCHED && !look_up_children(silhouette, node, silhouette->now, deadline))
        return false;
    uint8_t *fates = xrealloc(NULL, (size_t)node->count + 1);
    fates_of_children(silhouette, node, fate, fates);
    bool done = true;
    for (int i = 0; i < node->count && done; i++)
        done = complete(silhouette, &node->children[i], fates[i], width / node->count, exact,
                        deadline);
    free(fates);
    return done;
}

/* The deepest node on the path that has all of the round's search beneath it. */
static int trunk_depth(const struct silhouette *silhouette)
{
    double width = 1;
    for (const struct stored_node *node = &silhouette->root, *next;; node = next) {
        int entered = 0;
        next = NULL;
        for (int i = 0; i < node->count; i++) {
            entered += fate_by_steps(silhouette, &node->children[i]) == FATE_SEARCHED;
            next = node_is_open(silhouette, &node->children[i]) ? &node->children[i] : next;
        }
        width /= MAX(node->count, 1);
        if (entered > 1 || !next || width * NARROWEST < 1)
            return node->depth;
    }
}

/* The lens moves down by several levels at a time, so that it stays still for many steps. While the
 * search is small and all in one subtree, the lens shows the whole of it. */
static struct stored_node *find_lens(struct silhouette *silhouette)
{
    const struct run *now = silhouette->now;
    double growth = log(silhouette_size(silhouette)) / MAX(silhouette->size->deepest, 1);
    int stride = (int)CLAMP(ceil(log(LENS_POWER) / MAX(growth, 0.01)), 2, 64);
    int depth = (now->depth - 1) / stride * stride;
    depth = depth > 0 ? depth : MIN(now->depth, stride / 2);
    if (now->tally.nodes - silhouette->before.nodes < LENS_POWER && trunk_depth(silhouette))
        depth = MIN(depth, trunk_depth(silhouette));
    struct stored_node *node = &silhouette->root;
    while (node->depth < depth) {
        struct level level = now->engine->level(now, node->depth + 1);
        uint64_t index = now->engine->level(now, node->depth).tried - 1;
        list_children(silhouette, node);
        struct stored_node *child = child_by_move(node, level.move, index);
        if (!child)
            break;
        if (!child->step)
            note_facts(child, &(struct tree_node){.id = level.start, .index = index, .open = true});
        node = child;
    }
    return node;
}

static bool find_size(struct silhouette *silhouette, double deadline)
{
    if (silhouette->size)
        return true;
    silhouette->levels = (struct levels){0, 1};
    if (!survey(silhouette, &silhouette->root, &silhouette->size, SIZE_SAMPLES, deadline))
        return false;
    const struct profile *size = silhouette->size;
    int deepest =
        silhouette->walker->horizon < DEEPEST_LEVEL ? silhouette->walker->horizon : size->deepest;
    int per = deepest / MOST_LEVELS + 1;
    silhouette->levels = (struct levels){deepest / per + 1, per};
    return true;
}

enum silhouette_progress silhouette_work(struct silhouette *silhouette, double seconds)
{
    double deadline = clock_seconds() + seconds;
    struct stored_node *root = &silhouette->root;
    if (silhouette->progress == SILHOUETTE_PARTIAL) {
        if (!find_size(silhouette, deadline))
            return SILHOUETTE_PARTIAL;
        if (!complete(silhouette, root, fate_of_root(silhouette), 1,
                      silhouette_counts_exactly(silhouette, root), deadline))
            return SILHOUETTE_PARTIAL;
        struct stored_node *lens = silhouette->lens =
            silhouette->lens ? silhouette->lens : find_lens(silhouette);
        if (lens != root && !(survey(silhouette, lens, &lens->whole, SIZE_SAMPLES / 8, deadline) &&
                              complete(silhouette, lens, FATE_SEARCHED, 1,
                                       silhouette_counts_exactly(silhouette, lens), deadline)))
            return SILHOUETTE_PARTIAL;
        bool can_count = silhouette_size(silhouette) <= COUNTED_LATER &&
                         silhouette->seconds_counting < MOST_COUNTING_SECONDS &&
                         !silhouette_counts_exactly(silhouette, root);
        silhouette->progress = can_count ? SILHOUETTE_ROUGH : SILHOUETTE_DONE;
    } else if (silhouette->progress == SILHOUETTE_ROUGH) {
        silhouette->counts_all =
            complete(silhouette, root, fate_of_root(silhouette), 1, true, deadline);
        silhouette->seconds_counting += seconds;
        if (silhouette->counts_all)
            silhouette->progress = SILHOUETTE_PARTIAL; /* the lens is counted again too */
        else if (silhouette->seconds_counting >= MOST_COUNTING_SECONDS)
            silhouette->progress = SILHOUETTE_DONE;
    }
    return silhouette->progress;
}

enum silhouette_progress silhouette_progress(const struct silhouette *silhouette)
{
    return silhouette->progress;
}

bool silhouette_ends(const struct silhouette *silhouette)
{
    return !silhouette->walker || silhouette->walker->horizon == INT_MAX;
}

char silhouette_level_name(const struct silhouette *silhouette, int depth)
{
    return (char)(depth >= 1 && depth <= NAMED_LEVELS ? silhouette->level_names[depth - 1] : 0);
}

double silhouette_size(const struct silhouette *silhouette)
{
    return silhouette->size ? silhouette->size->nodes[FATE_SEARCHED] : 0;
}

uint64_t silhouette_step_at(struct silhouette *silhouette, bool lens, double x, int depth,
                            double width)
{
    const struct run *lead = timeline_lead(silhouette->timeline);
    struct stored_node *node = lens && silhouette->lens ? silhouette->lens : &silhouette->root;
    struct tree_node top = tree_top(silhouette->tree, lead);
    if (!node->parent && silhouette->round < top.children) {
        struct tree_node root = tree_child(silhouette->tree, lead, &top, silhouette->round);
        if (!node->step) /* the search has not started, so nothing came before */
            silhouette->before = timeline_origin(silhouette->timeline)->tally;
        note_facts(node, &root);
    } else if (node->parent && !node->end) {
        struct tree_node parent = facts_of(node->parent),
                         found = tree_child(silhouette->tree, lead, &parent, node->index);
        note_facts(node, &found);
    }
    for (double own = 1; node->step && !node->rule && node->depth < depth && own > width;
         own /= node->parent->count) {
        list_children(silhouette, node);
        look_up_children(silhouette, node, lead, INFINITY);
        int slot = (int)(x * node->count), i = 0;
        while (i < node->count && node->children[i].slot != slot)
            i++;
        if (i == node->count || !node->children[i].step)
            break;
        x = x * node->count - slot;
        node = &node->children[i];
    }
    return node->step;
}
