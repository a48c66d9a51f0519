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
    return sum_at(mitm->lists[LEFT], mitm->pair.left) +
           sum_at(mitm->lists[RIGHT], mitm->pair.right);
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
 * an exponential search: its stride doubles, so it is quick whether the index is near or far.
 * A very near index is found by counting, which has no branch for the processor to mispredict. */
static size_t search_backwards(struct sum_list list, size_t from, int64_t least)
{
    enum { NEAR = 12 };
    size_t stride = 1, above = 0;
    if (from >= NEAR && sum_at(list, from - NEAR) < least) {
        for (size_t back = 1; back < NEAR; back++)
            above += sum_at(list, from - back) >= least;
        return from - above;
    }
    if (sum_at(list, 0) >= least)
        return 0;
    for (; stride <= from && sum_at(list, from - stride) >= least; stride *= 2)
        from -= stride;
    size_t base = from - MIN(stride - 1, from);
    return base + sums_below(sums_part(list, base, from), least);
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
        size_t from = search_backwards(mitm->lists[RIGHT],
                                       mitm->pairing == PAIR_POINTERS ? MIN(pair->from, end) : end,
                                       mitm->sums->low - sum_at(mitm->lists[LEFT], pair->left));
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
                                     (sum_at(mitm->lists[LEFT], pair->left) >> tag_bits));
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

/* What the quiet loop does with a total that is within the limit. */
enum sweep_mode {
    COUNT_ALL,    /* every such total counts */
    COUNT_WANTED, /* it counts if it is not below `low` */
    STOP_AT_WANTED
};

/* Moves the two pointers `steps` times in each of `lanes`, without a branch on which one moves.
 * STOP_AT_WANTED needs a single lane. */
static ALWAYS_INLINE void sweep(struct mitm *mitm, size_t steps, const size_t lanes,
                                const enum sweep_mode mode)
{
    struct pair *pair = &mitm->pair;
    const struct sum_list left = mitm->lists[LEFT], right = mitm->lists[RIGHT];
    const int64_t limit = mitm->sums->high, least = least_wanted(mitm);
    size_t next[MITM_LANES], high[MITM_LANES], from[MITM_LANES];
    for (size_t lane = 0; lane < lanes; lane++) {
        size_t share =
            mitm_first_share((struct stream){left, pair->next, 0, false},
                             (struct stream){right, pair->high - 1, limit, true}, lane * steps);
        next[lane] = pair->next + share;
        high[lane] = pair->high - (lane * steps - share);
        from[lane] = pair->from;
    }
    uint64_t count = 0, matched = 0;
    for (size_t taken = 0; taken < steps; taken++)
#pragma GCC unroll 4
        for (size_t lane = 0; lane < lanes; lane++) {
            int64_t sum = sum_at(left, next[lane]);
            int64_t slack = limit - sum - sum_at(right, high[lane] - 1);
            size_t over = (size_t)((uint64_t)slack >> 63);
            if (mode == COUNT_ALL) {
                count += high[lane] & (over - 1);
            } else if ((uint64_t)slack < (uint64_t)(limit + 1 - least)) {
                if (mode == STOP_AT_WANTED) {
                    steps = taken;
                    break;
                }
                from[lane] = search_backwards(right, MIN(from[lane], high[lane]), least - sum);
                count += high[lane] - from[lane];
                matched++;
            }
            next[lane] += 1 - over;
            high[lane] -= over;
        }
    mitm->run.outcome.count += count;
    mitm->run.tally.solutions += mode == COUNT_ALL ? next[lanes - 1] - pair->next : matched;
    pair->next = next[lanes - 1];
    pair->high = high[lanes - 1];
    pair->from = from[lanes - 1];
    mitm->looks += steps * lanes;
    mitm->run.tally.steps += steps * lanes;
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
    size_t steps = (size_t)MIN(room - 1, most);
    if (mitm->sums->aim != AIM_COUNT || !outcome->found || steps / MITM_LANES < SHORTEST_LANE)
        sweep(mitm, steps, 1, STOP_AT_WANTED);
    else if (sum_at(lists[LEFT], 0) + sum_at(lists[RIGHT], 0) >= mitm->sums->low)
        sweep(mitm, steps / MITM_LANES, MITM_LANES, COUNT_ALL);
    else
        sweep(mitm, steps / MITM_LANES, MITM_LANES, COUNT_WANTED);
}
