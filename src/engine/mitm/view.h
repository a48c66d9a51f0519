/* view.h: a run of the meet-in-the-middle engine, for panes to read.
 *
 * A run lists the sums of the left half of the items, then those of the right half, and then pairs
 * the two lists. Every step does a bounded amount of work, even in a sort.
 *
 * A run and its clones share the lists. Each list has its own block of memory, and is only ever
 * appended to: a merge or a sort writes a new list. So a clone holds only pointers and counts, and
 * sees the part of each list that was written by its step. A replay writes the same values to the
 * same places, which does no harm. */
#pragma once
#include "engine/run.h"
#include "model/sums.h"

enum build { BUILD_TREE, BUILD_MERGE };
enum pairing { PAIR_POINTERS, PAIR_SEARCH, PAIR_HASH };

enum { LEFT, RIGHT, HALF_MOST = 32 /* items */, MERGE_MOST = 3 /* options of an item */ };

/* A run goes through these in order. It does those up to MITM_THIN once for each half. */
enum mitm_stage {
    MITM_START,
    MITM_TREE,
    MITM_MERGE,
    MITM_DROP, /* a mistake drops the empty set */
    MITM_SORT,
    MITM_THIN, /* equal sums are dropped from a sorted list */
    MITM_FILL, /* the hash table is filled */
    MITM_PAIR,
};

/* Each kind of step, with the key of its sentence. PLAIN uses the sentence of the event or rule. */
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

/* A merge makes the half's new list from copies of `old`. Each copy adds one option of `item`. */
struct merge {
    struct sum_list old;
    int item; /* in MITM_THIN, the half's last item */
    int ways;
    int64_t adds[MERGE_MOST];
    size_t next[MERGE_MOST], end[MERGE_MOST]; /* from `end` on, a copy is over the limit */
    size_t over;                              /* how many sums are over it and not yet cut */
    int way;                                  /* the copy that the last step took from */
};

struct pair {
    size_t next;              /* the left sum to find partners for */
    size_t low, high;         /* the pointer is `high`; a binary search also uses `low` */
    size_t left, right;       /* the pair that the last step looked at, or NO_INDEX */
    size_t from, count;       /* the partners found last: a range, or a chain of the hash table */
    size_t slot;              /* the hash table slot that the last step looked at */
    size_t unlisted, listing; /* AIM_DISTINCT: how many partners are left, and the next one */
    uint64_t listed;
    size_t kept[2]; /* the indices of the best pair, or of the first */
    uint64_t *seen; /* AIM_DISTINCT: the step that first made each total */
};

/* A hash table with open addressing. Its keys are the right half's sums without their tag bits. */
struct sum_table {
    struct sum_slot {
        uint32_t first, count; /* the key's first index in the right list, and its frequency */
    } * slots;
    uint32_t *chain; /* AIM_DISTINCT: the next index with the same key */
    size_t size, stored;
};

/* One level of a half's tree: its nodes so far, and the children that each rule has cut there. */
struct half_level {
    uint64_t start; /* in a merge, the step that began it */
    uint64_t nodes, over, twins;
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
    uint64_t looks; /* how many pairs were compared, or hash table look-ups made */
    int blocks;     /* how many blocks of shared memory this run has asked for */

    struct half_frame {
        uint64_t start;
        int tried;
        int64_t sum;
    } frames[HALF_MOST + 1];
    struct half_level levels[2][HALF_MOST + 1]; /* read them through mitm_half_level() */
    size_t room;                                /* the capacity of the list that a tree fills */
    struct merge merge;
    uint64_t sort_done, sort_steps;
    struct sum_table table;
    struct pair pair;
};

/* Returns NULL if the run belongs to another engine. */
const struct mitm *mitm_of(const struct run *run);
bool mitm_serves(const struct setup *setup);

struct half_level mitm_half_level(const struct mitm *mitm, int half, int depth);
/* The depth of the level that a merge is writing in this half, or -1. */
int mitm_merging_depth(const struct mitm *mitm, int half);

/* Returns true if the last step was about the partners in pair.from and pair.count. */
bool mitm_has_partners(const struct mitm *mitm);
/* Returns how many sums a slot of the hash table holds at this step. While a long list is being
 * stored, counting would be slow, so it returns UNCOUNTED_SLOT for any slot that is not empty. */
#define UNCOUNTED_SLOT SIZE_MAX
size_t mitm_slot_count(const struct mitm *mitm, size_t slot);
