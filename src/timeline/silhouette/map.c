/* map.c: lays the stored nodes and their profiles out in columns. */
#include "timeline/silhouette/private.h"

#include <math.h>
#include <stdlib.h>

#define SLACK 1e-9 /* intervals are sums of fractions, so their ends may be off by this much */

struct mapping {
    const struct silhouette *silhouette;
    struct silhouette_map *map;
    size_t fork_room;
    struct arena *arena;
    bool exact;
};

static int column_at(const struct silhouette_map *map, double x)
{
    return CLAMP((int)(x + SLACK), 0, map->columns - 1);
}

static int last_column(const struct silhouette_map *map, double left, double width)
{
    return MAX(column_at(map, left + width - 2 * SLACK), column_at(map, left));
}

/* How much of column `x` the interval covers. A tiny interval would be lost in the subtraction. */
static double covered(double left, double width, int x)
{
    return width < 1e-6 ? width : MIN(left + width, x + 1) - MAX(left, x);
}

static void add_to_cell(struct silhouette_map *map, int level, int x, int fate, double share)
{
    /* However small a share is, it must not be rounded to nothing. */
    map->curtain[level * map->columns + x][fate] += (float)MAX(share, 1e-30);
}

void silhouette_add_share(struct silhouette_map *map, int level, double left, double width,
                          int fate, double share)
{
    for (int x = column_at(map, left); x <= last_column(map, left, width); x++)
        add_to_cell(map, level, x, fate, covered(left, width, x) * share);
}

/* Adds a block, and returns its nodes. A profile that is still missing is drawn as a full one. */
static double add_block(struct mapping *mapping, const struct stored_node *node, int fate,
                        double left, double width)
{
    struct silhouette_map *map = mapping->map;
    const struct profile *profile = fate == FATE_SEARCHED ? node->searched : node->whole;
    int rule_end = mapping->silhouette->now->setup->problem->rule_end;
    map->counts.exact &= profile && profile->exact;
    if (!profile) {
        for (int level = node->depth / map->levels.per; level < map->levels.count; level++)
            silhouette_add_share(map, level, left, width,
                                 fate == FATE_SEARCHED ? FATE_UNREACHED : fate, 1);
        return 0;
    }
    double nodes = 0;
    int last = last_column(map, left, width);
    for (int own = 0; own < (fate == FATE_SEARCHED ? FATES : 1); own++) {
        int shown = fate == FATE_SEARCHED ? own : fate;
        if (own >= MAX(rule_end, 1) && own != FATE_UNREACHED)
            continue;
        nodes += profile->nodes[own];
        map->counts.nodes[shown] += profile->nodes[own];
        for (int x = column_at(map, left); x <= last && profile->nodes[own] > 0; x++) {
            double part = covered(left, width, x);
            for (int i = 0; i < profile->count; i++)
                if (*profile_share(profile, i, own) > 0)
                    add_to_cell(map, profile->first + i, x, shown,
                                part * *profile_share(profile, i, own));
        }
    }
    for (int i = 0; i < profile->count && mapping->exact; i++) {
        map->level_nodes[profile->first + i].nodes += profile->levels[i].nodes;
        map->level_nodes[profile->first + i].searched +=
            fate == FATE_SEARCHED ? profile->levels[i].searched : 0;
    }
    return nodes;
}

/* Whether every solution is marked, and not just the one that the search keeps. */
static bool marks_all_solutions(const struct run *run)
{
    return run->setup->goal >= GOAL_ALL;
}

static bool is_solution_step(const struct run *run)
{
    return run->event.kind == EVENT_SOLUTION || run->event.kind == EVENT_BETTER;
}

static int add_fork(struct mapping *mapping, const struct stored_node *node, int parent, int fate,
                    double left, double width)
{
    const struct silhouette *silhouette = mapping->silhouette;
    struct silhouette_map *map = mapping->map;
    bool happened = node->step && node->step <= silhouette->now->tally.steps;
    bool cut = fate != FATE_SEARCHED && fate != FATE_UNREACHED;
    RESERVE(map->forks, mapping->fork_room, map->fork_count + 1);
    map->forks[map->fork_count] = (struct silhouette_fork){
        left,
        width,
        parent,
        node->depth,
        fate,
        .on_path = fate == FATE_SEARCHED ? node_is_open(silhouette, node)
                                         : node->step && node->step == silhouette->now->tally.steps,
        .cut_here = cut && (parent < 0 || map->forks[parent].fate == FATE_SEARCHED),
        .is_leaf = !node->count,
        .step = happened ? node->step : 0};
    if (parent >= 0)
        map->forks[parent].forks++;
    return map->fork_count++;
}

/* Adds a subtree, and returns its nodes. `parent` is the fork above it, if that is one. */
static double add_subtree(struct mapping *mapping, const struct stored_node *node, int parent,
                          int fate, double left, double width)
{
    const struct silhouette *silhouette = mapping->silhouette;
    struct silhouette_map *map = mapping->map;
    enum node_role role = node_role(silhouette, node, fate, width / map->columns, mapping->exact);
    bool finished = fate == FATE_SEARCHED && !node_is_open(silhouette, node);
    if (finished && node->solutions && (role != NODE_PARENT || node->count < 0) &&
        marks_all_solutions(silhouette->now))
        map->solutions[column_at(map, left + width / 2)] = true;
    if (role == NODE_NEGLIGIBLE)
        return 0;
    if (role == NODE_BLOCK)
        return add_block(mapping,
                         block_model(silhouette, node, fate, width / map->columns, mapping->exact),
                         fate, left, width);
    int fork = width >= 1 - SLACK ? add_fork(mapping, node, parent, fate, left, width) : -1;
    if (node->count < 0) {
        add_block(mapping, &(struct stored_node){.depth = node->depth + (fork >= 0)}, fate, left,
                  width);
        return 0;
    }
    int level = node->depth / map->levels.per;
    map->counts.nodes[fate]++;
    if (level < map->levels.count && node->depth % map->levels.per == 0) {
        map->level_nodes[level].nodes++;
        map->level_nodes[level].searched += fate == FATE_SEARCHED;
        if (fork < 0)
            silhouette_add_share(map, level, left, width, fate, 1);
    }
    double nodes = 1, each = width / MAX(node->count, 1);
    uint8_t *fates = arena_alloc(mapping->arena, (size_t)node->count, 1);
    uint64_t solutions = node->solutions;
    fates_of_children(silhouette, node, fate, fates);
    for (int i = 0; i < node->count; i++) {
        const struct stored_node *child = &node->children[i];
        nodes += add_subtree(mapping, child, fork, fates[i], left + child->slot * each, each);
        solutions -= MIN(solutions, child->solutions);
    }
    if (fork >= 0)
        map->forks[fork].nodes = nodes;
    bool solved = finished && solutions && marks_all_solutions(silhouette->now);
    map->solutions[column_at(map, left + width / 2)] |= solved;
    if (fate == FATE_SEARCHED && silhouette->few_nodes && map->mark_count < MOST_MARKS)
        map->marks[map->mark_count++] =
            (struct silhouette_mark){left + width / 2, node->depth, !finished, solved, node->step};
    return nodes;
}

/* Follows `moves` from the root for as long as the nodes are stored. Returns the middle of the last
 * one as a fraction of `top`'s interval, or -1 if the moves do not pass through `top`. */
static double place_of(const struct silhouette *silhouette, const struct stored_node *top,
                       const move_t *moves, int length)
{
    const struct stored_node *node = &silhouette->root;
    double left = 0, width = 1;
    bool passed = node == top;
    for (int depth = 0; depth < length; depth++) {
        int i = 0;
        while (i < node->count && node->children[i].move != moves[depth])
            i++;
        if (i >= node->count)
            break;
        width /= passed ? node->count : 1;
        node = &node->children[i];
        left += passed ? node->slot * width : 0;
        passed |= node == top;
    }
    return passed ? left + width / 2 : -1;
}

static void mark_solution(struct silhouette_map *map, double place, int depth)
{
    if (place < 0)
        return;
    map->solutions[column_at(map, place * map->columns)] = true;
    for (int i = 0; i < map->mark_count; i++)
        map->marks[i].solved |= map->marks[i].depth == depth &&
                                fabs(map->marks[i].middle - place * map->columns) < SLACK;
}

static void mark_path(const struct silhouette *silhouette, const struct stored_node *top,
                      struct silhouette_map *map, struct arena *arena)
{
    const struct run *now = silhouette->now;
    int depth = map->path_depth = MIN(tree_focus_depth(now), DEEPEST_LEVEL);
    move_t *moves = arena_alloc(arena, (size_t)MAX(depth, 0), sizeof *moves);
    for (int i = 1; i <= depth; i++)
        moves[i - 1] = i <= now->depth ? now->engine->level(now, i).move : now->event.move;
    double place = place_of(silhouette, top, moves, depth);
    map->path_column = column_at(map, place * map->columns);
    if (marks_all_solutions(now) && is_solution_step(now))
        mark_solution(map, place, depth);
    else if (!marks_all_solutions(now) && now->outcome.found)
        mark_solution(map, place_of(silhouette, top, now->outcome.path, now->outcome.length),
                      now->outcome.length);
}

/* The number of searched nodes is always known. Where the rest are estimates, they are scaled to
 * add up to one estimate of the total, which then stays the same from step to step. */
static void settle_counts(const struct silhouette *silhouette, const struct stored_node *top,
                          struct silhouette_map *map)
{
    const struct run *now = silhouette->now;
    const struct setup *setup = now->setup;
    if (!top->parent)
        map->counts.nodes[FATE_SEARCHED] = (double)(now->tally.nodes - silhouette->before.nodes);
    double searched = map->counts.nodes[FATE_SEARCHED], rest = 0;
    for (int fate = 1; fate < FATES; fate++)
        rest += map->counts.nodes[fate];
    bool all_searched = !top->parent && top->step && now->depth < 0 &&
                        !setup->method->algorithm->inexact &&
                        !(setup->on & setup_prunings(setup) & ~setup_family(setup, ORDERING)) &&
                        silhouette_ends(silhouette);
    map->counts.total =
        all_searched ? searched
        : map->counts.exact
            ? searched + rest
            : MAX((top->parent ? top->whole : silhouette->size)->nodes[FATE_SEARCHED],
                  searched + MIN(rest, searched));
    double scale = rest > 0 && !map->counts.pending ? (map->counts.total - searched) / rest : 0;
    for (int fate = 1; fate < FATES && !map->counts.exact; fate++)
        map->counts.nodes[fate] *= scale;
    for (int i = 0; i < map->fork_count && !map->counts.exact; i++)
        map->forks[i].nodes *= scale;
    map->counts.exact = (map->counts.exact || all_searched) && !silhouette->strange &&
                        !(setup->on & setup_family(setup, MISTAKE));
    if (!top->parent)
        baseline_settle(silhouette->baseline, &map->counts);
}

int silhouette_even_columns(int most, int forks, int otherwise)
{
    return most / forks * forks * 4 >= most * 3 ? most / forks * forks : otherwise;
}

static int columns_for(const struct stored_node *top, int most)
{
    int best = most, nodes = 1;
    for (const struct stored_node *node = top; node->count > 0 && nodes * node->count <= most;
         node = node->children) {
        nodes *= node->count;
        best = silhouette_even_columns(most, nodes, best);
    }
    return best;
}

struct silhouette_map *silhouette_map(const struct silhouette *silhouette, bool lens, int room,
                                      struct arena *arena)
{
    const struct stored_node *top = lens ? silhouette->lens : &silhouette->root;
    if (!silhouette->size || !top || (top->parent && !top->whole))
        return NULL;
    struct silhouette_map *map = arena_alloc(arena, 1, sizeof *map);
    struct levels levels = silhouette->levels;
    int columns = columns_for(top, CLAMP(room, 1, BLOCKS - 1));
    struct mapping mapping = {silhouette, map, .arena = arena,
                              .exact = silhouette_counts_exactly(silhouette, top)};
    *map = (struct silhouette_map){
        .columns = columns,
        .top = top->depth,
        .bottom = MAX((levels.count - 1) * levels.per, top->depth),
        .levels = levels,
        .curtain = arena_alloc(arena, (size_t)levels.count * (size_t)columns, sizeof *map->curtain),
        .solutions = arena_alloc(arena, (size_t)columns, sizeof *map->solutions),
        .magnification = 1,
        .counts.exact = mapping.exact,
        .level_nodes = arena_alloc(arena, (size_t)levels.count, sizeof *map->level_nodes),
        .round = silhouette->limit,
        .timeline = silhouette->timeline};
    for (const struct stored_node *node = top; node->parent; node = node->parent)
        map->magnification *= node->parent->count;
    add_subtree(&mapping, top, -1, top->parent ? FATE_SEARCHED : fate_of_root(silhouette), 0,
                columns);
    struct silhouette_fork *forks = map->forks;
    map->forks = arena_alloc(arena, (size_t)map->fork_count, sizeof *forks);
    if (forks)
        memcpy(map->forks, forks, (size_t)map->fork_count * sizeof *forks);
    free(forks);
    map->counts.pending =
        lens ? silhouette->progress == SILHOUETTE_PARTIAL : !silhouette->whole_is_known;
    map->counts.exact &= !map->counts.pending;
    mark_path(silhouette, top, map, arena);
    settle_counts(silhouette, top, map);
    return map;
}
