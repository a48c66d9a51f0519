#include "timeline/silhouette/recorded.h"

#include "own/engine.h"
#include "timeline/silhouette/private.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_LEVELS = 64, MOST_FORKS = 4096, TOP = NOT_RECORDED };
enum { ENOUGH_CALLS = 1024 }; /* to measure one depth's rates, which every frame does again */
#define SLACK 1e-9
/* In columns. If the map is an estimate anyway, a subtree this narrow is not worth a frame's time.
 */
#define TOO_NARROW (1.0 / 8192)

/* What the calls at one depth did, as shares of their intervals. Index 0 is for further calls. */
struct rates {
    double calls, shares[MAX_RULES];
};

struct layout {
    const struct own_recording *census;
    const struct run *now;
    bool hides_future, has_rates;
    struct recorded_map *result;
    struct rates *rates;  /* for each depth of the map */
    uint32_t usual_slots; /* the children of the highest call that has ended */
    double (
        *masses)[FATES]; /* for each level and column, the shares that begin there and go down */
    double *blocks;      /* likewise, the searched shares that were not recorded in full */
};

/* The imagined parent of the roots is described as a call is. */
static struct own_subtree subtree_of(const struct own_recording *census, int32_t call)
{
    return call == TOP ? census->top : census->steps[call].subtree;
}

static int32_t next_sibling(const struct own_recording *census, int32_t index)
{
    const struct own_step *step = &census->steps[index];
    return step->kind != 'e'        ? index + 1
           : step->subtree.end >= 0 ? step->subtree.end + 1
                                    : (int32_t)census->step_count;
}

static bool is_direct_step(const struct own_recording *census, int32_t index)
{
    return (size_t)index < census->step_count && census->steps[index].kind != 'b';
}

static bool is_cut(const struct own_recording *census, const struct own_step *step)
{
    return step->kind == 'c' && !census->outline->conditions[step->which].is_goal;
}

static int depth_of(const struct layout *layout, int32_t call)
{
    return (call == TOP ? -1 : layout->census->steps[call].depth) + layout->result->has_main;
}

static int level_of(const struct silhouette_map *map, int depth)
{
    return (depth + map->levels.per - 1) / map->levels.per;
}

static void measure_rates(struct layout *layout)
{
    const struct own_recording *census = layout->census;
    int highest = INT_MAX;
    for (int32_t call = 0; (size_t)call < census->step_count; call++) {
        const struct own_step *step = &census->steps[call];
        int depth = depth_of(layout, call);
        if (step->kind != 'e' || step->subtree.end < 0 || step->subtree.has_gap ||
            depth > DEEPEST_LEVEL)
            continue;
        if (depth < highest && step->subtree.children) {
            highest = depth;
            layout->usual_slots = step->subtree.children;
        }
        if (layout->rates[depth].calls >= ENOUGH_CALLS) {
            call = step->subtree.end;
            continue;
        }
        layout->rates[depth].calls++;
        for (int32_t i = call + 1; is_direct_step(census, i); i = next_sibling(census, i))
            if (census->steps[i].kind == 'e' || is_cut(census, &census->steps[i]))
                layout->rates[depth]
                    .shares[census->steps[i].kind == 'e' ? 0 : census->steps[i].which + 1] +=
                    1.0 / step->subtree.children;
    }
}

static void add_over(const struct silhouette_map *map, double left, double width, double *first,
                     size_t stride)
{
    for (int x = (int)(left + SLACK); x < map->columns && (x < left + width - SLACK || x <= left);
         x++)
        first[(size_t)x * stride] += width < 1e-6 ? width : MIN(left + width, x + 1) - MAX(left, x);
}

/* Adds an interval that has this fate from `depth` down, or that is a block if it was searched. */
static void add_below(struct layout *layout, int depth, double left, double width, int fate)
{
    const struct silhouette_map *map = &layout->result->map;
    size_t row = (size_t)level_of(map, depth) * (size_t)map->columns;
    if (level_of(map, depth) >= map->levels.count || width <= 0)
        return;
    if (fate == FATE_SEARCHED)
        add_over(map, left, width, &layout->blocks[row], 1);
    else
        add_over(map, left, width, &layout->masses[row][fate], FATES);
}

static int column_of(const struct silhouette_map *map, double x)
{
    return CLAMP((int)(x + SLACK), 0, map->columns - 1);
}

/* Returns the new fork's index, or -1 if the interval is too narrow for one. */
static int add_fork(struct layout *layout, struct silhouette_fork fork)
{
    struct silhouette_map *map = &layout->result->map;
    if (fork.width < 1 - SLACK || fork.depth > map->bottom || (fork.parent < 0 && fork.depth) ||
        map->fork_count == MOST_FORKS)
        return -1;
    if (fork.parent >= 0)
        map->forks[fork.parent].forks++;
    map->forks[map->fork_count] = fork;
    return map->fork_count++;
}

static void mark_path(struct layout *layout, double x, int depth)
{
    layout->result->map.path_column = column_of(&layout->result->map, x);
    layout->result->map.path_depth = MIN(depth, layout->result->map.bottom);
}

/* A block is filled from left to right as its steps go by. */
static void add_block(struct layout *layout, struct silhouette_fork at, uint64_t last)
{
    struct recorded_map *result = layout->result;
    uint64_t now = layout->now->tally.steps;
    double steps = (double)(last - at.step + 1),
           done = now < at.step ? 0 : MIN((double)(now - at.step + 1) / steps, 1);
    add_below(layout, at.depth, at.left, at.width * done, FATE_SEARCHED);
    add_below(layout, at.depth + 1, at.left + at.width * done, at.width * (1 - done),
              FATE_UNREACHED);
    for (int x = column_of(&result->map, ceil(at.left)); x + 1 <= at.left + at.width; x++)
        result->steps[x] = at.step + (uint64_t)(MAX(x - at.left, 0) / at.width * steps);
    if (at.on_path)
        mark_path(layout, at.left + at.width * done,
                  tree_focus_depth(layout->now) + result->has_main);
    result->estimated = true;
}

static void add_cut(struct layout *layout, const struct own_step *step, struct silhouette_fork at)
{
    bool happened = step->number <= layout->now->tally.steps;
    at.fate = happened ? step->which + 1 : FATE_UNREACHED;
    at.cut_here = happened;
    at.on_path = step->number == layout->now->tally.steps;
    at.is_leaf = happened || at.depth == layout->result->map.bottom;
    add_below(layout, at.depth + (add_fork(layout, at) >= 0), at.left, at.width, at.fate);
    if (at.on_path)
        mark_path(layout, at.left + at.width / 2, at.depth);
}

static void add_call(struct layout *layout, int32_t call, struct silhouette_fork at);

/* A call that never ended may have had more children to come, so it leaves room for them. */
static void add_children(struct layout *layout, int32_t call, struct silhouette_fork at, int fork)
{
    const struct own_recording *census = layout->census;
    struct silhouette_map *map = &layout->result->map;
    struct own_subtree subtree = subtree_of(census, call);
    bool is_unfinished = subtree.end < 0 && call != TOP && subtree.children;
    uint32_t slots = MAX(subtree.children, is_unfinished ? layout->usual_slots : 1);
    struct silhouette_fork child = {at.left, at.width / slots, fork, .depth = at.depth + 1};
    for (int32_t i = call + 1; is_direct_step(census, i); i = next_sibling(census, i)) {
        const struct own_step *step = &census->steps[i];
        if (step->kind == 'c' && !is_cut(census, step)) {
            map->solutions[column_of(map, at.left + at.width / 2)] |=
                step->number <= layout->now->tally.steps;
            continue;
        }
        child.step = step->number;
        uint64_t *shown = &layout->result->steps[column_of(map, child.left + child.width / 2)];
        *shown = child.width >= 1 || !*shown ? step->number : *shown;
        if (step->kind == 'e')
            add_call(layout, i, child);
        else
            add_cut(layout, step, child);
        child.left += child.width;
    }
    child.fate = FATE_UNREACHED;
    child.step = 0;
    for (uint32_t i = subtree.children; is_unfinished && i < slots; i++) {
        add_below(layout, child.depth + (add_fork(layout, child) >= 0), child.left, child.width,
                  child.fate);
        child.left += child.width;
    }
}

static void add_call(struct layout *layout, int32_t call, struct silhouette_fork at)
{
    const struct own_recording *census = layout->census;
    struct silhouette_map *map = &layout->result->map;
    struct own_subtree subtree = subtree_of(census, call);
    uint64_t now = layout->now->tally.steps,
             last = subtree.end >= 0 ? census->steps[subtree.end].number : census->latest.steps + 1;
    bool reached = at.step <= now;
    at.fate = reached ? FATE_SEARCHED : FATE_UNREACHED;
    at.on_path = reached && now < last;
    at.is_leaf = at.depth == map->bottom ||
                 (!subtree.children && !subtree.has_gap && (reached || !layout->hides_future));
    int fork = add_fork(layout, at);
    if (at.on_path)
        mark_path(layout, at.left + at.width / 2, at.depth);
    if (at.depth > map->bottom)
        return;
    if (!reached && (fork < 0 || layout->hides_future || subtree.has_gap)) {
        add_below(layout, at.depth + (fork >= 0), at.left, at.width, FATE_UNREACHED);
        return;
    }
    if (fork < 0 && at.depth % map->levels.per == 0)
        silhouette_add_share(map, at.depth / map->levels.per, at.left, at.width, FATE_SEARCHED, 1);
    bool is_unseen = layout->has_rates && at.width < TOO_NARROW && !at.on_path && subtree.children;
    if (!is_unseen && !subtree.has_gap && (subtree.end >= 0 || !own_ends_in_gap(census, call))) {
        add_children(layout, call, at, fork);
        return;
    }
    add_block(layout, at, last);
    if (subtree.end >= 0 && last <= now &&
        census->steps[subtree.end].goals > census->steps[call].goals)
        map->solutions[column_of(map, at.left + at.width / 2)] = true;
}

/* Carries the masses down, and lets each block lose to each rule what the recorded calls lost. */
static void fill_curtain(struct layout *layout)
{
    struct silhouette_map *map = &layout->result->map;
    for (int x = 0; x < map->columns; x++) {
        double masses[FATES] = {0}, searched = 0;
        for (int depth = 0; depth <= map->bottom; depth++) {
            const struct rates *rates = &layout->rates[depth];
            if (depth % map->levels.per == 0) {
                int cell = depth / map->levels.per * map->columns + x;
                masses[FATE_SEARCHED] = searched;
                for (int fate = 0; fate < FATES; fate++)
                    map->curtain[cell][fate] += (float)(masses[fate] += layout->masses[cell][fate]);
                searched += layout->blocks[cell];
            }
            for (int rule = 1; rule < MAX_RULES && rates->calls > 0; rule++)
                masses[rule] += searched * rates->shares[rule] / rates->calls;
            searched *= rates->calls > 0 ? rates->shares[0] / rates->calls : 1;
        }
    }
}

bool recorded_serves(const struct setup *setup)
{
    return own_program_of(setup) && walks_a_tree(setup);
}

struct recorded_map *recorded_map(const struct run *now, int room, bool hides_future,
                                  struct arena *arena)
{
    const struct own_recording *census = &own_census(now)->recording;
    if (!census->step_count || census->steps[0].kind != 'e')
        return NULL;
    struct recorded_map *result = arena_alloc(arena, 1, sizeof *result);
    result->has_main = census->top.children > 1 || census->top.has_gap;
    int32_t root = result->has_main ? TOP : 0;
    int deepest = MIN(census->deepest - 1 + result->has_main, DEEPEST_LEVEL),
        per = deepest / MOST_LEVELS + 1, forks = (int)subtree_of(census, root).children,
        columns = silhouette_even_columns(MAX(room, 1), MAX(forks, 1), MAX(room, 1));
    struct levels levels = {deepest / per + 1, per};
    size_t cells = (size_t)levels.count * (size_t)columns;
    result->steps = arena_alloc(arena, (size_t)columns, sizeof *result->steps);
    result->map = (struct silhouette_map){
        .columns = columns,
        .bottom = (levels.count - 1) * per,
        .levels = levels,
        .forks = arena_alloc(arena, MOST_FORKS, sizeof(struct silhouette_fork)),
        .curtain = arena_alloc(arena, cells, sizeof *result->map.curtain),
        .solutions = arena_alloc(arena, (size_t)columns, sizeof(bool)),
        .path_depth = -1,
        .counts.nodes[FATE_SEARCHED] = (double)now->tally.nodes};
    struct layout layout = {census,
                            now,
                            hides_future,
                            census->latest.steps > census->step_count || census->depth,
                            result,
                            .rates = arena_alloc(arena, DEEPEST_LEVEL + 1, sizeof(struct rates)),
                            .masses = arena_alloc(arena, cells, sizeof *layout.masses),
                            .blocks = arena_alloc(arena, cells, sizeof(double))};
    if (layout.has_rates)
        measure_rates(&layout);
    add_call(&layout, root, (struct silhouette_fork){0, columns, -1, .step = root == TOP ? 0 : 1});
    fill_curtain(&layout);
    return result;
}
