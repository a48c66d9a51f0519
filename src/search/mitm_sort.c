/* mitm_sort.c: sorts a half's list. A short list takes one step. A long one gets a radix sort, a
 * sum a step, so that the screen never waits: one pass counts digits, the others move sums. */
#include "search/mitm_stages.h"

#include <string.h>

enum { SHORT_LIST = 256 };

static struct sorter *sorter_of(const struct mitm *mitm)
{
    return &((struct mitm_tables *)mitm->run.shared->tables)->sorters[mitm->half];
}

/* Chooses digits that cover every sum that the half could have. */
static void plan(const struct mitm *mitm, struct sorter *sorter)
{
    struct sum_range range =
        sums_range(mitm->sums, mitm->bounds[mitm->half], mitm->bounds[mitm->half + 1]);
    sorter->least = range.least;
    int bits = 1;
    while ((range.most - range.least) >> bits)
        bits++;
    sorter->passes = (bits + RADIX_BITS - 1) / RADIX_BITS;
    sorter->bits = (bits + sorter->passes - 1) / sorter->passes;
    sorter->places = xcalloc(RADIX_PASSES, sizeof *sorter->places);
}

/* The list that pass number `pass` writes. Pass 0, which counts, leaves the source. */
static int64_t *written_by(const struct sorter *sorter, int pass)
{
    return sorter->buffers[pass ? 2 - pass % 2 : 0];
}

static void count_digits(struct sorter *sorter, size_t from, size_t to)
{
    const struct sorter s = *sorter;
    const uint64_t mask = (1U << s.bits) - 1;
    for (size_t i = from; i < to; i++) {
        uint64_t digits = (uint64_t)(s.buffers[0][i] - s.least);
        for (int pass = 0; pass < s.passes; pass++, digits >>= s.bits)
            s.places[pass][digits & mask]++;
    }
    /* A pass that moves sums writes all over its list at once, and would wait for every page. */
    for (int i = 1; i < COUNT(s.buffers); i++)
        if (s.buffers[i] != s.buffers[0])
            memset(s.buffers[i] + from, 0, (to - from) * sizeof(int64_t));
}

static void move_sums(struct sorter *sorter, int pass, size_t from, size_t to)
{
    const int64_t *in = written_by(sorter, pass - 1), least = sorter->least;
    int64_t *out = written_by(sorter, pass);
    uint32_t *places = sorter->places[pass - 1];
    const uint64_t mask = (1U << sorter->bits) - 1;
    const int shift = (pass - 1) * sorter->bits;
    for (uint32_t digit = 0, place = 0; !from && digit <= mask; digit++) {
        place += places[digit];
        places[digit] = place - places[digit];
    }
    for (size_t i = from; i < to; i++)
        out[places[(uint64_t)(in[i] - least) >> shift & mask]++] = in[i];
}

/* Does the work of the steps so far, unless another clone has. */
static void catch_up(struct mitm *mitm)
{
    struct sorter *sorter = sorter_of(mitm);
    size_t count = mitm->lists[mitm->half].count;
    for (size_t due = mitm->sort_done; sorter->done < due;) {
        int pass = (int)(sorter->done / count);
        size_t from = sorter->done % count, to = MIN(count, from + due - sorter->done);
        if (pass)
            move_sums(sorter, pass, from, to);
        else
            count_digits(sorter, from, to);
        sorter->done += to - from;
        if (sorter->done == mitm->sort_steps)
            mitm_free(mitm, sorter->buffers[1 + sorter->passes % 2]);
    }
}

static void sort_at_once(struct mitm *mitm, int64_t *sorted)
{
    struct sum_list *list = &mitm->lists[mitm->half];
    memcpy(sorted, list->at, list->count * sizeof *sorted);
    sums_sort(sorted, list->count);
    *list = (struct sum_list){sorted, list->count, true};
    mitm->sort_done = 1;
    mitm->deed = DEED_SORTED;
}

void mitm_sort_begin(struct mitm *mitm)
{
    struct sum_list *list = &mitm->lists[mitm->half];
    struct sorter *sorter = sorter_of(mitm);
    mitm_step(mitm, EVENT_SORT, DEED_SORTING);
    mitm->sort_done = 0;
    mitm->sort_steps = 1;
    int64_t *first = mitm_alloc(mitm, list->count, sizeof *first, false, NULL), *second = list->at;
    if (mitm->run.status != RUN_GOING)
        return;
    if (list->count <= SHORT_LIST) {
        sort_at_once(mitm, first);
        return;
    }
    if (mitm->run.shared->rewinds) /* earlier steps still show the list as it was collected */
        second = mitm_alloc(mitm, list->count, sizeof *second, false, NULL);
    if (!sorter->places) {
        *sorter = (struct sorter){.buffers = {list->at, first, second}};
        plan(mitm, sorter);
    }
    mitm->sort_steps = list->count * (size_t)(sorter->passes + 1);
}

bool mitm_sort_step(struct mitm *mitm)
{
    if (mitm->sort_done == mitm->sort_steps)
        return false;
    bool last = ++mitm->sort_done == mitm->sort_steps;
    catch_up(mitm);
    mitm_step(mitm, EVENT_SORT, last ? DEED_SORTED : DEED_SORTING);
    if (last) {
        mitm->lists[mitm->half].at = written_by(sorter_of(mitm), sorter_of(mitm)->passes);
        mitm->lists[mitm->half].sorted = true;
    }
    return true;
}

/* The step that follows does the work. */
void mitm_sort_leap(struct mitm *mitm, uint64_t most)
{
    if (mitm->sort_done == mitm->sort_steps)
        return;
    uint64_t steps = MIN(most, mitm->sort_steps - mitm->sort_done - 1);
    mitm->sort_done += steps;
    mitm->run.tally.steps += steps;
}
