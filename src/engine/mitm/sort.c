/* sort.c: sorts a half's list. A short list takes one step. A long one is radix-sorted at one sum
 * per step, so that the screen never waits. Pass 0 counts digits, and the others move sums. */
#include "engine/mitm/stages.h"

enum { SHORT_LIST = 256 };

static struct sorter *sorter_of(const struct mitm *mitm)
{
    return &((struct mitm_tables *)mitm->run.shared->tables)->sorters[mitm->half];
}

/* Chooses the number and size of the digits, to cover every sum that the half can have. */
static struct sorter plan(const struct mitm *mitm)
{
    struct sum_range range =
        sums_range(mitm->sums, mitm->bounds[mitm->half], mitm->bounds[mitm->half + 1]);
    int bits = 1;
    while ((range.most - range.least) >> bits)
        bits++;
    int passes = (bits + RADIX_BITS - 1) / RADIX_BITS;
    return (struct sorter){
        .least = range.least, .passes = passes, .bits = (bits + passes - 1) / passes};
}

/* Returns the index of the buffer that does not end up with the sorted list. */
static int scratch_of(const struct sorter *sorter)
{
    return 1 + sorter->passes % 2;
}

/* Returns the buffer that a pass writes. For pass 0, which only counts, that is the source. */
static struct sum_list written_by(const struct sorter *sorter, int pass, bool narrow)
{
    return (struct sum_list){.data = sorter->buffers[pass ? 2 - pass % 2 : 0], .narrow = narrow};
}

static ALWAYS_INLINE void count_digits(struct sorter *sorter, size_t from, size_t to,
                                       const bool narrow)
{
    const struct sorter s = *sorter;
    const struct sum_list source = written_by(&s, 0, narrow);
    const uint64_t mask = (1U << s.bits) - 1;
    for (size_t i = from; i < to; i++) {
        uint64_t digits = (uint64_t)(sum_at(source, i) - s.least);
        for (int pass = 0; pass < s.passes; pass++, digits >>= s.bits)
            s.places[pass][digits & mask]++;
    }
    /* Touch the buffers' memory now, a little in each step. Otherwise the first pass that moves
     * sums would make the system map all their pages at once, and the screen would pause. */
    for (int i = 1; i < COUNT(s.buffers); i++)
        if (s.buffers[i] != s.buffers[0])
            memset((char *)s.buffers[i] + from * sum_size(source), 0,
                   (to - from) * sum_size(source));
}

static ALWAYS_INLINE void move_sums(struct sorter *sorter, int pass, size_t from, size_t to,
                                    const bool narrow)
{
    const struct sum_list in = written_by(sorter, pass - 1, narrow);
    const struct sum_list out = written_by(sorter, pass, narrow);
    const int64_t least = sorter->least;
    uint32_t *places = sorter->places[pass - 1];
    const uint64_t mask = (1U << sorter->bits) - 1;
    const int shift = (pass - 1) * sorter->bits;
    for (uint32_t digit = 0, place = 0; !from && digit <= mask; digit++) {
        place += places[digit];
        places[digit] = place - places[digit];
    }
    for (size_t i = from; i < to; i++) {
        int64_t sum = sum_at(in, i);
        sum_put(out, places[(uint64_t)(sum - least) >> shift & mask]++, sum);
    }
}

static ALWAYS_INLINE void do_pass(struct sorter *sorter, int pass, size_t from, size_t to,
                                  const bool narrow)
{
    if (pass)
        move_sums(sorter, pass, from, to, narrow);
    else
        count_digits(sorter, from, to, narrow);
}

/* Does the sorting work of the steps so far, unless a clone has done it already. */
static void catch_up(struct mitm *mitm)
{
    struct sorter *sorter = sorter_of(mitm);
    size_t count = mitm->lists[mitm->half].count;
    for (size_t due = (size_t)mitm->sort_done; sorter->done < due;) {
        int pass = (int)(sorter->done / count);
        size_t from = sorter->done % count, to = MIN(count, from + due - sorter->done);
        if (mitm->lists[mitm->half].narrow)
            do_pass(sorter, pass, from, to, true);
        else
            do_pass(sorter, pass, from, to, false);
        sorter->done += to - from;
        if (sorter->done == mitm->sort_steps)
            mitm_free(mitm, sorter->buffers[scratch_of(sorter)]);
    }
}

static void sort_at_once(struct mitm *mitm)
{
    struct sum_list *list = &mitm->lists[mitm->half];
    void *data = mitm_alloc(mitm, list->count, sum_size(*list), false, NULL);
    if (mitm->run.status != RUN_GOING)
        return;
    int64_t sums[SHORT_LIST];
    for (size_t i = 0; i < list->count; i++)
        sums[i] = sum_at(*list, i);
    sums_sort(sums, list->count);
    list->data = data;
    list->sorted = true;
    for (size_t i = 0; i < list->count; i++)
        sum_put(*list, i, sums[i]);
    mitm->sort_done = 1;
    mitm->step_kind = STEP_SORTED;
}

/* The source can serve as one of the two buffers, unless earlier steps must still show it unsorted.
 */
static void add_buffers(struct mitm *mitm, struct sorter *sorter)
{
    const struct sum_list *list = &mitm->lists[mitm->half];
    bool rewinds = mitm->run.shared->rewinds;
    sorter->buffers[0] = sorter->buffers[2] = list->data;
    for (int i = 1; i <= 1 + rewinds && mitm->run.status == RUN_GOING; i++)
        sorter->buffers[i] = mitm_alloc(mitm, list->count, sum_size(*list), false, NULL);
}

void mitm_sort_begin(struct mitm *mitm)
{
    struct sum_list *list = &mitm->lists[mitm->half];
    struct sorter *sorter = sorter_of(mitm);
    mitm_step(mitm, EVENT_SORT, STEP_SORTING);
    mitm->sort_done = 0;
    mitm->sort_steps = 1;
    if (list->count <= SHORT_LIST) {
        sort_at_once(mitm);
        return;
    }
    struct sorter fresh = plan(mitm);
    add_buffers(mitm, &fresh);
    if (mitm->run.status != RUN_GOING)
        return;
    if (!sorter->places) {
        *sorter = fresh;
        sorter->places = xcalloc(RADIX_PASSES, sizeof *sorter->places);
    }
    mitm->sort_steps = list->count * (size_t)(sorter->passes + 1);
}

bool mitm_sort_step(struct mitm *mitm)
{
    if (mitm->sort_done == mitm->sort_steps)
        return false;
    bool last = ++mitm->sort_done == mitm->sort_steps;
    catch_up(mitm);
    mitm_step(mitm, EVENT_SORT, last ? STEP_SORTED : STEP_SORTING);
    if (last) {
        struct sum_list *list = &mitm->lists[mitm->half];
        list->data = written_by(sorter_of(mitm), sorter_of(mitm)->passes, list->narrow).data;
        list->sorted = true;
    }
    return true;
}

/* This only counts the steps. The next watched step does their work, in catch_up(). */
void mitm_sort_quiet(struct mitm *mitm, uint64_t most)
{
    if (mitm->sort_done == mitm->sort_steps)
        return;
    uint64_t steps = MIN(most, mitm->sort_steps - mitm->sort_done - 1);
    mitm->sort_done += steps;
    mitm->run.tally.steps += steps;
}
