#include "timeline/silhouette/halves.h"
#include "timeline/silhouette/private.h"

static int height_of(const struct mitm *mitm, int half)
{
    return mitm->bounds[half + 1] - mitm->bounds[half];
}

/* The item that the children of a node at `depth` decide. */
static const struct sum_item *item_at(const struct mitm *mitm, int half, int depth)
{
    return &mitm->sums->items[mitm->bounds[half] + depth];
}

/* The nodes of one level by their fates. `nodes` comes in with those of the level above. */
static void count_level(const struct mitm *mitm, int half, int depth, double *nodes)
{
    const struct sums *sums = mitm->sums;
    struct half_level level = mitm_half_level(mitm, half, depth);
    for (int rule = 1; rule < MAX_RULES && depth; rule++)
        nodes[rule] *= item_at(mitm, half, depth - 1)->options;
    nodes[sums->over_rule] += (double)level.over;
    nodes[sums->twins_rule] += (double)level.twins;
    nodes[FATE_SEARCHED] = (double)level.nodes;
    nodes[FATE_UNREACHED] = sums_ways(sums, mitm->bounds[half], mitm->bounds[half] + depth);
    for (int fate = 0; fate < FATE_UNREACHED; fate++)
        nodes[FATE_UNREACHED] -= nodes[fate];
}

static void add_half(const struct mitm *mitm, int half, struct silhouette_counts *counts)
{
    double nodes[FATES] = {0};
    for (int depth = 0; depth <= height_of(mitm, half); depth++) {
        count_level(mitm, half, depth, nodes);
        for (int fate = 0; fate < FATES; fate++) {
            counts->nodes[fate] += nodes[fate];
            counts->total += nodes[fate];
        }
    }
}

struct silhouette_counts halves_counts(const struct mitm *mitm)
{
    struct silhouette_counts counts = {0};
    double whole = 0;
    add_half(mitm, LEFT, &counts);
    add_half(mitm, RIGHT, &counts);
    for (int depth = 0; depth <= mitm->sums->n; depth++)
        whole += sums_ways(mitm->sums, 0, depth);
    /* The second tree's root is also a leaf of the first. So if a half is empty, the two trees have
     * one node more than the whole. */
    counts.exact = whole >= counts.total && whole < 0x1p53;
    counts.copies = MAX(whole - counts.total, 0);
    counts.whole = counts.total += counts.copies;
    counts.whole_is_exact = counts.exact;
    return counts;
}

struct half_picture {
    const struct mitm *mitm;
    int half, levels; /* the levels that have forks */
    struct silhouette_map *map;
    int64_t *sums; /* of each fork */
};

/* Whether the search has entered or cut this child of a searched node. */
static bool is_tried(const struct half_picture *picture, int parent, int option, bool over)
{
    const struct mitm *mitm = picture->mitm;
    const struct merge *merge = &mitm->merge;
    const struct silhouette_fork *fork = &picture->map->forks[parent];
    int merging = mitm_merging_depth(mitm, picture->half);
    if (fork->on_path)
        return option < mitm->frames[fork->depth].tried;
    if (merging != fork->depth + 1)
        return merging < 0 || merging > fork->depth;
    return over ? !merge->over
                : merge->next[option] == merge->old.count ||
                      picture->sums[parent] < sum_at(merge->old, merge->next[option]);
}

/* Of the children with one sum, a merge keeps the one with the lowest option. */
static bool has_earlier_twin(const struct half_picture *picture, int depth, int option, int64_t sum)
{
    const struct mitm *mitm = picture->mitm;
    if (!mitm_half_level(mitm, picture->half, depth + 1).twins)
        return false;
    for (int i = 0; i < picture->map->fork_count; i++) {
        const struct silhouette_fork *other = &picture->map->forks[i];
        for (int k = 0; k < option && other->depth == depth && other->fate == FATE_SEARCHED; k++)
            if (picture->sums[i] + item_at(mitm, picture->half, depth)->adds[k] == sum)
                return true;
    }
    return false;
}

static void add_children(struct half_picture *picture, int parent)
{
    const struct mitm *mitm = picture->mitm;
    const struct sums *sums = mitm->sums;
    struct silhouette_map *map = picture->map;
    struct silhouette_fork *above = &map->forks[parent];
    const struct sum_item *item = item_at(mitm, picture->half, above->depth);
    above->forks = item->options;
    for (int option = 0; option < item->options; option++) {
        int64_t sum = picture->sums[map->fork_count] = picture->sums[parent] + item->adds[option];
        bool over = sum > sums->high && rule_on(&mitm->run.ctx, sums->over_rule);
        int fate = above->fate != FATE_SEARCHED                           ? above->fate
                   : !is_tried(picture, parent, option, over)             ? FATE_UNREACHED
                   : over                                                 ? sums->over_rule
                   : has_earlier_twin(picture, above->depth, option, sum) ? sums->twins_rule
                                                                          : FATE_SEARCHED;
        double width = above->width / item->options;
        map->forks[map->fork_count++] =
            (struct silhouette_fork){above->left + option * width,
                                     width,
                                     parent,
                                     above->depth + 1,
                                     fate,
                                     .on_path = above->on_path && above->depth < mitm->run.depth &&
                                                option == mitm->frames[above->depth].tried - 1,
                                     .cut_here = above->fate == FATE_SEARCHED &&
                                                 fate != FATE_SEARCHED && fate != FATE_UNREACHED,
                                     .is_leaf = above->depth + 1 == map->bottom};
    }
}

/* Beneath the last forks, a cut or unreached fork keeps its fate. The searched ones share out what
 * the engine has counted on each level. */
static void fill_curtain(const struct half_picture *picture)
{
    const struct mitm *mitm = picture->mitm;
    struct silhouette_map *map = picture->map;
    double nodes[FATES] = {0}, above[FATES] = {0};
    for (int depth = 0; depth <= map->bottom; depth++) {
        count_level(mitm, picture->half, depth, nodes);
        double own[FATES], all = 0;
        for (int fate = 0; fate < FATES; fate++) {
            above[fate] = depth < picture->levels
                              ? nodes[fate]
                              : above[fate] * item_at(mitm, picture->half, depth - 1)->options;
            own[fate] = nodes[fate] - (fate == FATE_SEARCHED ? 0 : above[fate]);
            all += own[fate];
        }
        for (int i = 0; i < map->fork_count && depth >= picture->levels; i++) {
            const struct silhouette_fork *fork = &map->forks[i];
            for (int fate = 0; fate < FATES && !fork->forks; fate++) {
                double share =
                    fork->fate == FATE_SEARCHED ? own[fate] / MAX(all, 1) : fate == fork->fate;
                if (share > 0)
                    silhouette_add_share(map, depth, fork->left, fork->width, fate, share);
            }
        }
    }
}

/* The engine does not keep the path in the tree as a column, so this works it out. */
static void find_path(const struct mitm *mitm, int half, struct silhouette_map *map)
{
    double left = 0, width = map->columns;
    map->path_depth = mitm->half == half ? mitm->run.depth : -1;
    for (int depth = 0; depth < map->path_depth; depth++) {
        width /= item_at(mitm, half, depth)->options;
        left += width * (mitm->frames[depth].tried - 1);
    }
    map->path_column = MIN((int)(left + width / 2), map->columns - 1);
}

struct silhouette_map *halves_map(const struct mitm *mitm, int half, int room, struct arena *arena)
{
    int height = height_of(mitm, half), widest = 1, levels = 1, forks = 1;
    room = CLAMP(room, 1, BLOCKS);
    for (; levels <= height && widest * item_at(mitm, half, levels - 1)->options <= room; levels++)
        forks += widest *= item_at(mitm, half, levels - 1)->options;
    int columns = silhouette_even_columns(room, widest, room);
    struct silhouette_map *map = arena_alloc(arena, 1, sizeof *map);
    *map = (struct silhouette_map){
        .columns = columns,
        .bottom = height,
        .levels = {height + 1, 1},
        .forks = arena_alloc(arena, (size_t)forks, sizeof *map->forks),
        .curtain = arena_alloc(arena, (size_t)(height + 1) * (size_t)columns, sizeof *map->curtain),
        .solutions = arena_alloc(arena, (size_t)columns, sizeof *map->solutions),
        .counts.exact = true};
    struct half_picture picture = {mitm, half, levels, map,
                                   arena_alloc(arena, (size_t)forks, sizeof(int64_t))};
    find_path(mitm, half, map);
    map->forks[map->fork_count++] = (struct silhouette_fork){
        0,
        columns,
        -1,
        0,
        mitm_half_level(mitm, half, 0).nodes ? FATE_SEARCHED : FATE_UNREACHED,
        .on_path = map->path_depth >= 0,
        .is_leaf = !height};
    for (int i = 0; i < map->fork_count && map->forks[i].depth + 1 < levels; i++)
        add_children(&picture, i);
    for (int i = 0; i < map->fork_count; i++)
        for (int depth = map->forks[i].depth; depth <= height && map->forks[i].cut_here; depth++)
            map->forks[i].nodes += sums_ways(mitm->sums, mitm->bounds[half] + map->forks[i].depth,
                                             mitm->bounds[half] + depth);
    fill_curtain(&picture);
    return map;
}
