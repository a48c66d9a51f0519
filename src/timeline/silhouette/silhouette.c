/* silhouette.c: finds out what the picture of one step needs, a little at a time. Each call walks
 * down from the root again, and does the first pieces of work that are still missing. */
#include "timeline/silhouette/private.h"

#include "platform/clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_LEVELS = 96,
    LENS_SAMPLES = 32,
    BLOCK_SAMPLES = 4,
    COUNTED_AT_ONCE = 60000,  /* nodes: a tree this small gets no rough picture first */
    COUNTED_LATER = 25000000, /* and a larger one than this keeps its estimates */
    FEW_STEPS = 2000,
    NARROWEST = 64 * BLOCKS, /* nothing below a node narrower than 1/NARROWEST can be seen */
    LENS_POWER = 1000,
    MOST_BYTES = 6 << 20
};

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

static void forget_round(struct silhouette *silhouette)
{
    survey_stop(&silhouette->survey);
    stored_forget_below(silhouette, &silhouette->root, 1, 1);
    free(silhouette->estimate.profile);
    baseline_free(silhouette->baseline);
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
    silhouette->baseline = baseline_new(origin, limit);
    silhouette->root = (struct stored_node){.count = -1};
    silhouette->at = &silhouette->root;
    silhouette->walker = origin->engine->walker(origin, setup_shaping_rules(origin->setup), limit);
    silhouette->order = silhouette_order_of_slots(origin, limit);
    silhouette->few_nodes = has_few_nodes(silhouette->timeline);
    silhouette_name_levels(silhouette, origin);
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
        stored_note_facts(&silhouette->root, &root);
    silhouette->lens = NULL;
    silhouette->whole_is_known = false;
    if (silhouette->bytes > MOST_BYTES) {
        stored_walk_to(silhouette, &silhouette->root);
        stored_forget_below(silhouette, &silhouette->root, 1, 1.0 / BLOCKS);
    }
    silhouette->progress = SILHOUETTE_PARTIAL;
}

/* Goes on with the survey that fills in `*profile`. Returns false if the time ran out first. */
static bool survey(struct silhouette *silhouette, struct stored_node *node,
                   struct profile **profile, int samples, double deadline)
{
    if (*profile && ((*profile)->exact || samples || (*profile)->samples == 0))
        return true;
    if (!silhouette->survey.state || silhouette->surveyed != profile) {
        stored_walk_to(silhouette, node);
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
            stored_forget_profile(silhouette, profile);
            silhouette->bytes += found->bytes;
            *profile = found;
            return true;
        }
    }
    return false;
}

enum node_role node_role(const struct silhouette *silhouette, const struct stored_node *node,
                         int fate, double width, bool exact)
{
    if (fate == FATE_SEARCHED && silhouette->few_nodes)
        return NODE_PARENT;
    if (node->parent && width * node->parent->count * NARROWEST < 1 && !exact)
        return NODE_NEGLIGIBLE;
    bool open = fate == FATE_SEARCHED && node_is_open(silhouette, node);
    return width * BLOCKS > 1 || open ? NODE_PARENT : NODE_BLOCK;
}

struct stored_node *block_model(const struct silhouette *silhouette, const struct stored_node *node,
                                int fate, double width, bool exact)
{
    struct stored_node *siblings = node->parent->children;
    ptrdiff_t index = node - siblings, group = exact ? 1 : (ptrdiff_t)MAX(1 / (width * BLOCKS), 1);
    struct stored_node *first = &siblings[index - index % group];
    bool alike = fate != FATE_SEARCHED || (stored_fate(silhouette, first) == FATE_SEARCHED &&
                                           !node_is_open(silhouette, first));
    return alike ? first : &siblings[index];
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
    if (role == NODE_BLOCK)
        node = block_model(silhouette, node, fate, width, exact);
    if (role != NODE_PARENT)
        return role == NODE_NEGLIGIBLE ||
               survey(silhouette, node, fate == FATE_SEARCHED ? &node->searched : &node->whole,
                      exact ? 0 : BLOCK_SAMPLES, deadline);
    if (node->count < 0 && clock_seconds() > deadline)
        return false;
    stored_list_children(silhouette, node);
    if (fate == FATE_SEARCHED &&
        !stored_look_up_children(silhouette, node, silhouette->now, deadline))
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

/* The deepest node on the path that has all of the round's search beneath it. It is 0 if that
 * node is too narrow to be stored. */
static int trunk_depth(const struct silhouette *silhouette)
{
    double width = 1;
    for (const struct stored_node *node = &silhouette->root, *next;; node = next) {
        int entered = 0;
        next = NULL;
        for (int i = 0; i < node->count; i++) {
            entered += stored_fate(silhouette, &node->children[i]) == FATE_SEARCHED;
            next = node_is_open(silhouette, &node->children[i]) ? &node->children[i] : next;
        }
        width /= MAX(node->count, 1);
        if (entered > 1 || !next)
            return node->depth;
        if (width * NARROWEST < 1)
            return 0;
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
        stored_list_children(silhouette, node);
        struct stored_node *child = stored_child(node, level.move, index);
        if (!child)
            break;
        if (!child->step)
            stored_note_facts(child,
                              &(struct tree_node){.id = level.start, .index = index, .open = true});
        node = child;
    }
    return node;
}

static bool find_size(struct silhouette *silhouette, double deadline)
{
    if (silhouette->size)
        return true;
    if (!silhouette->survey.state)
        stored_walk_to(silhouette, &silhouette->root);
    if (!estimate_size(&silhouette->estimate, &silhouette->survey, silhouette->walker, deadline))
        return false;
    silhouette->size = silhouette->estimate.profile;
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
        silhouette->whole_is_known = true;
        struct stored_node *lens = silhouette->lens =
            silhouette->lens ? silhouette->lens : find_lens(silhouette);
        if (lens != root && !(survey(silhouette, lens, &lens->whole, LENS_SAMPLES, deadline) &&
                              complete(silhouette, lens, FATE_SEARCHED, 1,
                                       silhouette_counts_exactly(silhouette, lens), deadline)))
            return SILHOUETTE_PARTIAL;
        bool exact = silhouette_counts_exactly(silhouette, root);
        if (!baseline_work(silhouette->baseline, exact ? COUNTED_AT_ONCE : 0, deadline))
            return SILHOUETTE_PARTIAL;
        bool can_count = exact ? baseline_can_count(silhouette->baseline, COUNTED_LATER)
                               : silhouette_size(silhouette) <= COUNTED_LATER &&
                                     silhouette->seconds_counting < MOST_COUNTING_SECONDS;
        silhouette->progress = can_count ? SILHOUETTE_ROUGH : SILHOUETTE_DONE;
    } else if (silhouette->progress == SILHOUETTE_ROUGH &&
               silhouette_counts_exactly(silhouette, root)) {
        if (baseline_work(silhouette->baseline, COUNTED_LATER, deadline))
            silhouette->progress = SILHOUETTE_DONE;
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
        stored_note_facts(node, &root);
    } else if (node->parent && !node->end) {
        struct tree_node parent = stored_facts(node->parent),
                         found = tree_child(silhouette->tree, lead, &parent, node->index);
        stored_note_facts(node, &found);
    }
    double own = 1;
    while (node->step && !node->rule && node->depth < depth && own > width) {
        stored_list_children(silhouette, node);
        stored_look_up_children(silhouette, node, lead, INFINITY);
        int slot = (int)(x * node->count), i = 0;
        while (i < node->count && node->children[i].slot != slot)
            i++;
        if (i == node->count || !node->children[i].step)
            break;
        x = x * node->count - slot;
        own /= node->count;
        node = &node->children[i];
    }
    return node->step;
}
