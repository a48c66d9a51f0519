/* merge.c: builds a half's list of sums in sorted order. The list so far is sorted, and so is each
 * copy of it with one option of the next item added, so merging the copies gives the next list.
 * Each sum written counts as a node, since the lists are the layers of the half's tree. Dropping
 * equal sums from a sorted list is done as a merge of one copy. */
#include "engine/mitm/stages.h"

#include <assert.h>

static void open_copies(struct mitm *mitm, const int64_t *adds, int ways)
{
    const struct sums *sums = mitm->sums;
    struct merge *merge = &mitm->merge;
    struct sum_list *list = &mitm->lists[mitm->half];
    assert(ways <= MERGE_MOST);
    *merge = (struct merge){.old = *list, .item = merge->item, .ways = ways};
    size_t count = 0;
    for (int way = 0; way < ways; way++) {
        merge->adds[way] = adds[way];
        merge->end[way] = rule_on(&mitm->run.ctx, sums->over_rule)
                              ? sums_below(*list, sums->high - adds[way] + 1)
                              : list->count;
        count += merge->end[way];
    }
    merge->over = (size_t)ways * list->count - count;
    list->data = mitm_alloc(mitm, count, sum_size(*list), false, NULL);
    list->count = 0;
}

int mitm_merging_depth(const struct mitm *mitm, int half)
{
    return mitm->stage == MITM_MERGE && mitm->half == half
               ? mitm->merge.item + 1 - mitm->bounds[half]
               : -1;
}

/* The counts of the level that is being merged follow from the merge's positions. They are stored
 * when it ends. */
struct half_level mitm_half_level(const struct mitm *mitm, int half, int depth)
{
    const struct merge *merge = &mitm->merge;
    struct half_level level = mitm->levels[half][depth];
    if (depth != mitm_merging_depth(mitm, half))
        return level;
    size_t taken = 0, over = 0;
    for (int way = 0; way < merge->ways; way++) {
        taken += merge->next[way];
        over += merge->old.count - merge->end[way];
    }
    size_t count = mitm->lists[half].count;
    return (struct half_level){level.start, count, over - merge->over, depth ? taken - count : 0};
}

void mitm_merge_begin(struct mitm *mitm)
{
    int64_t *seed = mitm_alloc(mitm, 1, sizeof *seed, true, NULL);
    mitm->lists[mitm->half] =
        (struct sum_list){.data = seed, .count = seed != NULL, .sorted = true};
    mitm->merge = (struct merge){.item = mitm->bounds[mitm->half] - 1};
    mitm->run.tally.nodes++;
    mitm_step(mitm, EVENT_ROUND, STEP_SEED);
    mitm->levels[mitm->half][0].start = mitm->run.tally.steps;
}

void mitm_thin_begin(struct mitm *mitm)
{
    mitm->merge.item = mitm->bounds[mitm->half + 1] - 1;
    open_copies(mitm, &(int64_t){0}, 1);
    mitm_step(mitm, EVENT_SORT, STEP_THIN);
}

/* Gives the first sum left in a copy. Returns false if there is none. */
static bool front_sum(const struct merge *merge, int way, int64_t *sum)
{
    if (merge->next[way] == merge->end[way])
        return false;
    *sum = sum_at(merge->old, merge->next[way]) + merge->adds[way];
    return true;
}

/* Moves the least sum of any copy to the new list. Returns false if every copy is used up. */
static bool take_least(struct mitm *mitm)
{
    struct merge *merge = &mitm->merge;
    struct sum_list *list = &mitm->lists[mitm->half];
    int64_t least = INT64_MAX, sum;
    for (int way = 0; way < merge->ways; way++)
        if (front_sum(merge, way, &sum) && sum < least) {
            least = sum;
            merge->way = way;
        }
    if (least == INT64_MAX)
        return false;
    merge->next[merge->way]++;
    if (list->count && sum_at(*list, list->count - 1) == least && mitm_drops_equals(mitm)) {
        mitm_cut(mitm, mitm->sums->twins_rule, 1, STEP_PLAIN);
        return true;
    }
    sum_put(*list, list->count++, least);
    mitm->run.tally.nodes += mitm->stage == MITM_MERGE;
    mitm_step(mitm, EVENT_COLLECT, mitm->stage == MITM_MERGE ? STEP_TAKE : STEP_KEEP);
    return true;
}

bool mitm_merge_step(struct mitm *mitm)
{
    struct merge *merge = &mitm->merge;
    if (take_least(mitm))
        return true;
    if (merge->over) {
        mitm_cut(mitm, mitm->sums->over_rule, merge->over, STEP_TAIL);
        merge->over = 0;
        return true;
    }
    int depth = mitm_merging_depth(mitm, mitm->half);
    if (depth >= 0)
        mitm->levels[mitm->half][depth] = mitm_half_level(mitm, mitm->half, depth);
    mitm_trim(mitm, &mitm->lists[mitm->half]);
    mitm_free_if_no_replay(mitm, merge->old.data);
    if (merge->item + 1 == mitm->bounds[mitm->half + 1])
        return false;
    const struct sum_item *item = &mitm->sums->items[++merge->item];
    open_copies(mitm, item->adds, item->options);
    mitm_step(mitm, EVENT_ROUND, STEP_COPY);
    mitm->levels[mitm->half][depth + 1].start = mitm->run.tally.steps;
    return true;
}

static int64_t stream_value(struct stream stream, size_t ahead)
{
    return stream.backwards ? stream.add - sum_at(stream.list, stream.at - ahead)
                            : stream.add + sum_at(stream.list, stream.at + ahead);
}

size_t mitm_first_share(struct stream first, struct stream second, size_t steps)
{
    size_t low = 0, high = steps;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (stream_value(first, middle) <= stream_value(second, steps - middle - 1))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Takes `steps` sums in each of `lanes` from two copies, neither of which may run out. The
 * processor cannot predict which copy is next, so the loop has no branch. Dropping equal sums needs
 * a single lane. Lists that merging builds are never narrow. */
static ALWAYS_INLINE void merge_two(struct merge *merge, struct sum_list *list, size_t steps,
                                    const size_t lanes, const bool drop_equals)
{
    const struct stream first = {merge->old, merge->next[0], merge->adds[0], false};
    const struct stream second = {merge->old, merge->next[1], merge->adds[1], false};
    const int64_t *old = merge->old.data;
    int64_t *out = (int64_t *)list->data + list->count - 1, last = *out;
    size_t x[MITM_LANES], y[MITM_LANES];
    for (size_t lane = 0; lane < lanes; lane++) {
        size_t share = mitm_first_share(first, second, lane * steps);
        x[lane] = first.at + share;
        y[lane] = second.at + lane * steps - share;
    }
    for (size_t step = 0; step < steps; step++)
#pragma GCC unroll 4
        for (size_t lane = 0; lane < lanes; lane++) {
            int64_t from_x = old[x[lane]] + first.add, from_y = old[y[lane]] + second.add;
            bool takes_y = from_y < from_x;
            int64_t least = MIN(from_x, from_y);
            x[lane] += !takes_y;
            y[lane] += takes_y;
            out += !lane && (!drop_equals || least != last);
            out[lane * steps] = last = least;
        }
    merge->next[0] = x[lanes - 1];
    merge->next[1] = y[lanes - 1];
    list->count = (size_t)(out + 1 - (int64_t *)list->data) + (lanes - 1) * steps;
}

void mitm_merge_quiet(struct mitm *mitm, uint64_t most)
{
    struct merge *merge = &mitm->merge;
    struct sum_list *list = &mitm->lists[mitm->half];
    if (merge->ways != 2 || !list->count)
        return;
    size_t steps = MIN(merge->end[0] - merge->next[0], merge->end[1] - merge->next[1]);
    size_t before = list->count;
    steps = (size_t)MIN(steps, most);
    if (mitm_drops_equals(mitm)) {
        merge_two(merge, list, steps, 1, true);
    } else if (steps / MITM_LANES < SHORTEST_LANE) {
        merge_two(merge, list, steps, 1, false);
    } else {
        steps -= steps % MITM_LANES;
        merge_two(merge, list, steps / MITM_LANES, MITM_LANES, false);
    }
    struct tally *tally = &mitm->run.tally;
    tally->steps += steps;
    tally->nodes += list->count - before;
    tally->cuts[mitm->sums->twins_rule] += steps - (list->count - before);
}
