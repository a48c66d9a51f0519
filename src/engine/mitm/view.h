/* view.h: a run of the meet-in-the-middle engine, for panes to read.
 *
 * A run lists the sums of the left half of the items, then of the right half, and pairs the two
 * lists. Every step does a bounded amount of work, even in a sort. The lists are shared by all
 * clones: each is written once, front to back, so a clone is only a few places in them, and a
 * replay writes what is there already. */
#pragma once
#include "engine/run.h"
#include "model/sums.h"

enum build { BUILD_TREE, BUILD_MERGE };
enum pairing { PAIR_POINTERS, PAIR_SEARCH, PAIR_HASH };

enum { LEFT, RIGHT, HALF_MOST = 32 /* items */, MERGE_MOST = 3 /* options of an item */ };

struct sum_list {
    int64_t *at;
    size_t count;
    bool sorted;
};

/* In the order in which a run goes through them, up to MITM_THIN once for each half. */
enum mitm_stage {
    MITM_START,
    MITM_TREE,
    MITM_MERGE,
    MITM_DROP, /* the empty set, by mistake */
    MITM_SORT,
    MITM_THIN, /* equal sums are dropped from a sorted list */
    MITM_FILL, /* the hash table */
    MITM_PAIR,
};

/* What a step did, with the key of the sentence that says so. A rule's own words have none. */
#define MITM_STEPS(X)                                                                              \
    X(PLAIN, NULL)                                                                                 \
    X(ROOT, "half-root")                                                                           \
    X(LEAVE, "half-back")                                                                          \
    X(WALKED, "half-walked")                                                                       \
    X(COLLECT, "collect")                                                                          \
    X(SEED, "seed")                                                                                \
    X(COPY, "copy")                                                                                \
    X(TAKE, "take-least")                                                                          \
    X(TAIL, "tail")                                                                                \
    X(SORTING, "sorting")                                                                          \
    X(SORTED, "sorted")                                                                            \
    X(THIN, "thin")                                                                                \
    X(KEEP, "keep")                                                                                \
    X(TABLE, "table")                                                                              \
    X(STORE, "store")                                                                              \
    X(POINTERS, "pointers")                                                                        \
    X(SEARCH, "search")                                                                            \
    X(LOOK_UP, "look-up")                                                                          \
    X(TOO_BIG, "too-big")                                                                          \
    X(PROBE_OVER, "probe-over")                                                                    \
    X(PROBE_FITS, "probe-fits")                                                                    \
    X(TOO_SMALL, "too-small")                                                                      \
    X(ALONE, "alone")                                                                              \
    X(COUNT, "count")                                                                              \
    X(BETTER, "pair-better")                                                                       \
    X(NO_BETTER, "pair-no-better")                                                                 \
    X(PARTNERS, "partners")                                                                        \
    X(EMPTY, "both-empty")                                                                         \
    X(NEW, "new-total")                                                                            \
    X(SEEN, "seen-total")                                                                          \
    X(SPLIT, "split-counted")

#define MITM_STEP_ENUM(name, key) STEP_##name,
enum step_kind { MITM_STEPS(MITM_STEP_ENUM) };

#define NO_INDEX SIZE_MAX

/* The old list, shifted by each option of one item, is merged into the half's list. */
struct merge {
    struct sum_list old;
    int item; /* in MITM_THIN, the last of the half */
    int ways;
    int64_t adds[MERGE_MOST];
    size_t next[MERGE_MOST], end[MERGE_MOST]; /* from `end` on, a copy is over the limit */
    size_t over;                              /* such sums, until they have been cut */
    int way;                                  /* the copy that the last step took from */
};

struct pair {
    size_t next;        /* the left sum to find partners for */
    size_t low, high;   /* its last partner is before `high`, and by binary search from `low` - 1 */
    size_t left, right; /* the two that the last step looked at; either may be NO_INDEX */
    size_t from, count; /* the partners found last: a range, or a chain of the hash table */
    size_t slot;        /* of the hash table, that the last step looked at */
    size_t unlisted, listing; /* AIM_DISTINCT: the partners still to go through, and the next */
    uint64_t listed;
    size_t kept[2]; /* the best pair, or the first */
    uint64_t *seen; /* AIM_DISTINCT: the step that first made each total */
};

/* Open addressing, on sums without their tags. */
struct sum_table {
    struct sum_slot {
        uint32_t first, count; /* where the key first is in the right list, and how often */
    } * slots;
    uint32_t *chain; /* AIM_DISTINCT: the next place with the same key */
    size_t size, stored;
};

struct mitm {
    struct run run;
    const struct sums *sums;
    enum build build;
    enum pairing pairing;
    int bounds[3]; /* half h has the items from bounds[h] up to bounds[h + 1] */

    enum mitm_stage stage;
    int half;
    enum step_kind step_kind;
    struct sum_list lists[2];
    uint64_t looks; /* at a pair of sums, or into the hash table */
    int blocks;     /* of shared memory, asked for so far */

    struct half_frame {
        uint64_t start;
        int tried;
        int64_t sum;
    } frames[HALF_MOST + 1];
    size_t room; /* of the list that a tree fills */
    struct merge merge;
    uint64_t sort_done, sort_steps;
    struct sum_table table;
    struct pair pair;
};

/* The run as this engine's, or NULL if it is another's. */
const struct mitm *mitm_of(const struct run *run);
bool mitm_serves(const struct setup *setup);

/* Whether the last step was about the partners in pair.from and pair.count. */
bool mitm_has_partners(const struct mitm *mitm);
/* How many sums a slot of the hash table holds at this step. While a long list is going in, any
 * number but 0 is UNCOUNTED_SLOT. */
#define UNCOUNTED_SLOT SIZE_MAX
size_t mitm_slot_count(const struct mitm *mitm, size_t slot);
