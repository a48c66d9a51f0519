/* counts.c: a lower bound from the number of each letter, wherever it stands.
 *
 * A rule always changes those numbers by the same amounts. So ten steps can change them in at most
 * 8,008 ways, one for each choice of how often to use each rule. All are listed before the search.
 * A change is known by a hash that adds up over the letters. If two changes shared a hash, the
 * bound would only be weaker. */
#include "problems/rewrite/rewrite.h"

enum { SLOTS = 1 << 14 };

struct letter_counts {
    uint64_t of_letter[LETTERS], ends[SIDES], of_rule[MOST_RULES];
    uint64_t changes[SLOTS];
    uint8_t spare[SLOTS]; /* MOST_STEPS + 1, less the fewest steps; 0 in an empty slot */
    unsigned useful;      /* the rules that some way from the start's counts to the goal's uses */
};

static uint64_t hash_of(const struct letter_counts *counts, const char *text)
{
    uint64_t hash = 0;
    for (; *text; text++)
        hash += counts->of_letter[(int)*text];
    return hash;
}

static size_t slot_of(const struct letter_counts *counts, uint64_t change)
{
    size_t slot = (size_t)(rng_mix(change) % SLOTS);
    while (counts->spare[slot] && counts->changes[slot] != change)
        slot = (slot + 1) % SLOTS;
    return slot;
}

/* Lists `change`, and all that up to `left` more uses of the first `rules` rules make of it. */
static void list_changes(struct letter_counts *counts, int rules, int left, uint64_t change,
                         unsigned used)
{
    size_t slot = slot_of(counts, change);
    counts->changes[slot] = change;
    counts->spare[slot] = (uint8_t)MAX(counts->spare[slot], left + 1);
    if (change == counts->ends[BACKWARD] - counts->ends[FORWARD])
        counts->useful |= used;
    for (int i = 0; left && i < rules; i++)
        list_changes(counts, i + 1, left - 1, change + counts->of_rule[i], used | 1U << i);
}

const struct letter_counts *rewrite_letter_counts(const struct rewriting *rewrite,
                                                  struct arena *arena)
{
    struct letter_counts *counts = arena_alloc(arena, 1, sizeof *counts);
    for (int letter = 0; letter < LETTERS; letter++)
        counts->of_letter[letter] = rng_mix((uint64_t)letter + 1);
    for (int side = 0; side < SIDES; side++)
        counts->ends[side] = hash_of(counts, rewrite->ends[side].text);
    for (int i = 0; i < rewrite->rule_count; i++)
        counts->of_rule[i] = hash_of(counts, rewrite->rules[i][BACKWARD].text) -
                             hash_of(counts, rewrite->rules[i][FORWARD].text);
    list_changes(counts, rewrite->rule_count, MOST_STEPS, 0, 0);
    return counts;
}

bool rewrite_may_use(const struct letter_counts *counts, int rule)
{
    return counts->useful >> rule & 1;
}

int rewrite_steps_by_counts(const struct letter_counts *counts, enum side side, const char *text,
                            int rule)
{
    uint64_t hash = hash_of(counts, text);
    uint64_t change =
        side == FORWARD ? counts->ends[BACKWARD] - hash : hash - counts->ends[FORWARD];
    change -= rule < 0 ? 0 : counts->of_rule[rule];
    return MOST_STEPS + 1 - counts->spare[slot_of(counts, change)];
}
