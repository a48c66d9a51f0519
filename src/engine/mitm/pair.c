/* pair.c: finds each left sum's partners on the right, by two pointers, binary search or the
 * hash table, and adds them to the answer. */
#include "engine/mitm/stages.h"

void mitm_pair_begin(struct mitm *mitm)
{
    static const enum step_kind step_kinds[] = {STEP_POINTERS, STEP_SEARCH, STEP_LOOK_UP};
    size_t count = mitm->lists[RIGHT].count;
    mitm->pair = (struct pair){
        .high = count, .from = count, .left = NO_INDEX, .right = NO_INDEX, .slot = NO_INDEX};
    if (mitm->sums->aim == AIM_DISTINCT)
        mitm->pair.seen =
            mitm_alloc(mitm, (size_t)mitm->sums->high + 1, sizeof(uint64_t), true, NULL);
    mitm_step(mitm, EVENT_ROUND, step_kinds[mitm->pairing]);
}

static int64_t total_seen(const struct mitm *mitm)
{
    return mitm->lists[LEFT].at[mitm->pair.left] + mitm->lists[RIGHT].at[mitm->pair.right];
}

/* Only the pair's positions are kept. The picks that make it are found when the run ends. */
static void keep_pair(struct mitm *mitm)
{
    struct run *run = &mitm->run;
    mitm->pair.kept[LEFT] = mitm->pair.left;
    mitm->pair.kept[RIGHT] = mitm->pair.right;
    run->outcome.found = true;
    run->outcome.value = sums_value(mitm->sums, total_seen(mitm));
    if (run->setup->goal != GOAL_COUNT)
        run->ctx.best = run->outcome.value;
}

static void count_solutions(struct mitm *mitm, uint64_t count, enum step_kind step_kind)
{
    mitm_step(mitm, EVENT_SOLUTION, step_kind);
    mitm->run.outcome.count += count;
    if (!mitm->run.outcome.found)
        keep_pair(mitm);
}

/* Returns the least total that would change the answer. */
static int64_t least_wanted(const struct mitm *mitm)
{
    bool raised = mitm->sums->aim == AIM_LARGEST && mitm->run.outcome.found;
    return raised ? mitm_kept(mitm, LEFT) + mitm_kept(mitm, RIGHT) + 1 : mitm->sums->low;
}

/* Returns the first index whose value is at least `least`, which must not be after `from`. This is
 * an exponential search: its stride doubles, so it is quick whether the index is near or far. */
static size_t search_backwards(const int64_t *list, size_t from, int64_t least)
{
    size_t stride = 1;
    if (list[0] >= least)
        return 0;
    for (; stride <= from && list[from - stride] >= least; stride *= 2)
        from -= stride;
    size_t base = from - MIN(stride - 1, from);
    return base + sums_below(list + base, from - base, least);
}

static void take_partners(struct mitm *mitm, size_t from, size_t count)
{
    struct pair *pair = &mitm->pair;
    pair->from = from;
    pair->count = count;
    if (mitm->sums->aim == AIM_COUNT) {
        count_solutions(mitm, count, STEP_COUNT);
        return;
    }
    pair->listing = from;
    pair->unlisted = count;
    mitm_step(mitm, EVENT_PAIR, STEP_PARTNERS);
}

/* Finishes the present left sum. The right sums before `end` keep the total within the limit. */
static void finish_left_sum(struct mitm *mitm, size_t end)
{
    struct pair *pair = &mitm->pair;
    pair->left = pair->next++;
    pair->right = end ? end - 1 : NO_INDEX;
    if (!end) {
        mitm_step(mitm, EVENT_PAIR, STEP_ALONE);
    } else if (total_seen(mitm) < mitm->sums->low) {
        mitm_step(mitm, EVENT_PAIR, STEP_TOO_SMALL);
    } else if (total_seen(mitm) < least_wanted(mitm)) {
        mitm_step(mitm, EVENT_PAIR, STEP_NO_BETTER);
    } else if (mitm->sums->aim == AIM_LARGEST) {
        mitm_step(mitm, EVENT_BETTER, STEP_BETTER);
        mitm->run.event.value = mitm->run.ctx.best;
        mitm->run.outcome.count++;
        keep_pair(mitm);
    } else {
        /* With two pointers, the first partner's index never increases. */
        size_t from = search_backwards(mitm->lists[RIGHT].at,
                                       mitm->pairing == PAIR_POINTERS ? MIN(pair->from, end) : end,
                                       mitm->sums->low - mitm->lists[LEFT].at[pair->left]);
        take_partners(mitm, from, end - from);
    }
}

bool mitm_has_partners(const struct mitm *mitm)
{
    return mitm->step_kind == STEP_COUNT ||
           (mitm->step_kind >= STEP_PARTNERS && mitm->step_kind <= STEP_SPLIT);
}

static void list_partner(struct mitm *mitm)
{
    struct pair *pair = &mitm->pair;
    pair->right = pair->listing;
    pair->listing = mitm->table.chain ? mitm->table.chain[pair->right] : pair->right + 1;
    pair->unlisted--;
    mitm->looks++;
    int64_t total = total_seen(mitm);
    uint64_t *seen = &pair->seen[total], now = mitm->run.tally.steps + 1;
    if (!total) {
        mitm_step(mitm, EVENT_PAIR, STEP_EMPTY);
    } else if (rule_on(&mitm->run.ctx, mitm->sums->splits_rule)) {
        count_solutions(mitm, ++pair->listed % 2 == 0, STEP_SPLIT);
    } else if (!*seen || *seen == now) {
        *seen = now;
        count_solutions(mitm, 1, STEP_NEW);
    } else {
        mitm_step(mitm, EVENT_PAIR, STEP_SEEN);
        mitm->run.event.source = *seen;
    }
}

static bool is_over(struct mitm *mitm, size_t right)
{
    mitm->pair.left = mitm->pair.next;
    mitm->pair.right = right;
    mitm->looks++;
    return total_seen(mitm) > mitm->sums->high;
}

static void move_pointer(struct mitm *mitm)
{
    if (is_over(mitm, mitm->pair.high - 1)) {
        mitm->pair.high--;
        mitm_step(mitm, EVENT_PAIR, STEP_TOO_BIG);
    } else {
        finish_left_sum(mitm, mitm->pair.high);
    }
}

static void probe(struct mitm *mitm)
{
    struct pair *pair = &mitm->pair;
    if (pair->left != pair->next) {
        pair->low = 0;
        pair->high = mitm->lists[RIGHT].count;
    }
    size_t middle = (pair->low + pair->high) / 2;
    if (pair->low == pair->high) {
        finish_left_sum(mitm, pair->high);
    } else if (is_over(mitm, middle)) {
        pair->high = middle;
        mitm_step(mitm, EVENT_PAIR, STEP_PROBE_OVER);
    } else {
        pair->low = middle + 1;
        mitm_step(mitm, EVENT_PAIR, STEP_PROBE_FITS);
    }
}

static void look_up(struct mitm *mitm)
{
    struct pair *pair = &mitm->pair;
    int tag_bits = mitm->sums->tag_bits;
    pair->left = pair->next++;
    pair->slot = mitm_slot(mitm, (mitm->sums->high >> tag_bits) -
                                     (mitm->lists[LEFT].at[pair->left] >> tag_bits));
    struct sum_slot slot = mitm->table.slots[pair->slot];
    pair->right = slot.count ? slot.first : NO_INDEX;
    mitm->looks++;
    if (slot.count)
        take_partners(mitm, slot.first, slot.count);
    else
        mitm_step(mitm, EVENT_PAIR, STEP_ALONE);
}

bool mitm_pair_step(struct mitm *mitm)
{
    const struct pair *pair = &mitm->pair;
    if (mitm->run.outcome.found && mitm->run.outcome.first_only)
        return false;
    if (pair->unlisted)
        list_partner(mitm);
    else if (pair->next == mitm->lists[LEFT].count ||
             (mitm->pairing == PAIR_POINTERS && !pair->high))
        return false;
    else if (mitm->pairing == PAIR_POINTERS)
        move_pointer(mitm);
    else if (mitm->pairing == PAIR_SEARCH)
        probe(mitm);
    else
        look_up(mitm);
    return true;
}

/* Moves the two pointers at most `steps` times, without a branch on which one moves. With
 * `all_count`, every total within the limit is counted. Otherwise it stops at a wanted total. */
static ALWAYS_INLINE void sweep(struct mitm *mitm, size_t steps, const bool all_count)
{
    struct pair *pair = &mitm->pair;
    const int64_t *left = mitm->lists[LEFT].at, *right = mitm->lists[RIGHT].at;
    const int64_t limit = mitm->sums->high;
    const uint64_t wanted = (uint64_t)(limit + 1 - least_wanted(mitm));
    size_t next = pair->next, high = pair->high, taken = 0;
    uint64_t count = 0;
    for (; taken < steps; taken++) {
        int64_t slack = limit - left[next] - right[high - 1];
        if (!all_count && (uint64_t)slack < wanted)
            break;
        size_t over = (uint64_t)slack >> 63;
        count += high & (over - 1);
        next += 1 - over;
        high -= over;
    }
    if (all_count) {
        mitm->run.outcome.count += count;
        mitm->run.tally.solutions += next - pair->next;
    }
    pair->next = next;
    pair->high = high;
    mitm->looks += taken;
    mitm->run.tally.steps += taken;
}

void mitm_pair_quiet(struct mitm *mitm, uint64_t most)
{
    const struct pair *pair = &mitm->pair;
    const struct outcome *outcome = &mitm->run.outcome;
    const struct sum_list *lists = mitm->lists;
    /* Neither pointer may run off its list, so that the next watched step has a pair to show. */
    size_t room = MIN(lists[LEFT].count - pair->next, pair->high);
    if (mitm->pairing != PAIR_POINTERS || pair->unlisted || room < 2 || outcome->first_only)
        return;
    if (mitm->sums->aim == AIM_COUNT && outcome->found &&
        lists[LEFT].at[0] + lists[RIGHT].at[0] >= mitm->sums->low)
        sweep(mitm, (size_t)MIN(room - 1, most), true);
    else
        sweep(mitm, (size_t)MIN(room - 1, most), false);
}
