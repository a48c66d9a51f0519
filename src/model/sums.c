#include "model/sums.h"

#include <assert.h>
#include <stdlib.h>

void sums_add(struct sums *sums, struct arena *arena, const int64_t *adds, int options)
{
    assert(sums->n < SUMS_MOST);
    int64_t *copy = arena_alloc(arena, (size_t)options, sizeof *copy);
    memcpy(copy, adds, (size_t)options * sizeof *copy);
    sums->items[sums->n] = (struct sum_item){sums->n, options, copy};
    sums->n++;
}

double sums_ways(const struct sums *sums, int first, int end)
{
    double ways = 1;
    for (int i = first; i < end; i++)
        ways *= sums->items[i].options;
    return ways;
}

struct sum_range sums_range(const struct sums *sums, int first, int end)
{
    struct sum_range range = {0, 0};
    for (const struct sum_item *item = sums->items + first; item < sums->items + end; item++) {
        int64_t least = item->adds[0], most = least;
        for (int option = 1; option < item->options; option++) {
            least = MIN(least, item->adds[option]);
            most = MAX(most, item->adds[option]);
        }
        range.least += least;
        range.most += most;
    }
    return range;
}

double sums_value(const struct sums *sums, int64_t total)
{
    if (sums->aim != AIM_LARGEST)
        return 0;
    return sums->value ? sums->value(sums, total) : (double)total;
}

const char *sums_text(char out[static FORMAT_SIZE], const struct sums *sums, int64_t sum)
{
    if (!sums->show)
        return format_into(out, "%lld", (long long)sum);
    sums->show(sums, sum, out);
    return out;
}

int64_t sums_untagged(const struct sums *sums, int64_t sum)
{
    return sum & -(INT64_C(1) << sums->tag_bits);
}

size_t sums_below(struct sum_list list, int64_t bound)
{
    size_t low = 0, count = list.count;
    while (low < count) {
        size_t middle = (low + count) / 2;
        if (sum_at(list, middle) < bound)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static int compare(const void *a, const void *b)
{
    int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

void sums_sort(int64_t *list, size_t count)
{
    qsort(list, count, sizeof *list, compare);
}

/* Lists every sum of some items. An index has a digit for each item's option, the last lowest. */
static int64_t *list_all(const struct sums *sums, int first, int end, size_t *count)
{
    int64_t *list = xcalloc((size_t)sums_ways(sums, first, end), sizeof *list);
    *count = 1;
    for (int i = end; i-- > first;) {
        const struct sum_item *item = &sums->items[i];
        for (size_t option = (size_t)item->options; option--;)
            for (size_t at = 0; at < *count; at++)
                list[option * *count + at] = list[at] + item->adds[option];
        *count *= (size_t)item->options;
    }
    return list;
}

static void write_picks(const struct sums *sums, int first, int end, size_t place, move_t *picks)
{
    for (int i = end; i-- > first;) {
        size_t options = (size_t)sums->items[i].options;
        picks[i - first] = pick_of(i, (int)(place % options));
        place /= options;
    }
}

/* This is itself a meet in the middle: it splits the items in two, and matches their sums. */
int sums_trace(const struct sums *sums, int first, int end, int64_t sum, size_t skip, move_t *picks)
{
    int middle = (first + end + 1) / 2;
    size_t head_count, tail_count, head = SIZE_MAX, tail = 0, repeats = 0;
    int64_t *heads = list_all(sums, first, middle, &head_count);
    int64_t *tails = list_all(sums, middle, end, &tail_count);
    int64_t *sorted = xmemdup(tails, tail_count * sizeof *tails);
    sums_sort(sorted, tail_count);
    struct sum_list list = {.data = sorted, .count = tail_count};
    for (size_t at = 0; at < head_count; at++) {
        size_t from = sums_below(list, sum - heads[at]);
        if (from == tail_count || heads[at] + sorted[from] != sum)
            continue;
        size_t ways = sums_below(list, sorted[from] + 1) - from;
        head = at;
        repeats = MIN(skip, ways - 1);
        if (skip < ways)
            break;
        skip -= ways;
    }
    if (head != SIZE_MAX) {
        while (heads[head] + tails[tail] != sum || repeats--)
            tail++;
        write_picks(sums, first, middle, head, picks);
        write_picks(sums, middle, end, tail, picks + (middle - first));
    }
    free(heads);
    free(tails);
    free(sorted);
    return head == SIZE_MAX ? 0 : end - first;
}
