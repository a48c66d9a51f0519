/* stages.h: what the parts of the meet-in-the-middle engine offer each other.
 *
 * A stage's `begin` takes its first step. Its `step` takes one watched step, or returns false if
 * the stage is over. Its `quiet` takes up to `most` quiet steps of the commonest kind. */
#pragma once
#include "engine/mitm/view.h"

enum { MITM_BLOCKS = 2 * HALF_MOST + 16, RADIX_BITS = 11, RADIX_PASSES = 6 };

/* What a run shares with its clones. */
struct mitm_tables {
    struct mitm_block {
        void *data;
        size_t count, size, capacity; /* `capacity` bytes are allocated; `size` count as used */
    } blocks[MITM_BLOCKS], spare;
    int block_count;
    size_t bytes;

    /* A replay must not repeat a sort or fill a hash table again, so their progress is shared. */
    struct sorter {
        void *buffers[3]; /* the source, and two that the passes write in turn */
        int64_t least;
        int passes, bits;
        size_t done;
        uint32_t (*places)[1 << RADIX_BITS];
    } sorters[2];
    size_t stored; /* how many sums are in the hash table */
};

/* Returns the run's next block of shared memory. Every clone gets the same block at the same step.
 * It holds `count` items, or if `room` is not NULL, as many of them as the allowance permits. If it
 * permits too few, the run is out of memory and the result is NULL. */
void *mitm_alloc(struct mitm *mitm, size_t count, size_t size, bool zeroed, size_t *room);
/* Call this when a list is complete. The rest of its block then does not count as used memory. */
void mitm_trim(struct mitm *mitm, const struct sum_list *list);
void mitm_free(struct mitm *mitm, const void *data); /* when no clone will read it again */
void mitm_free_if_no_replay(struct mitm *mitm, const void *data);
void mitm_release_tables(void *tables);
size_t mitm_table_bytes(const void *tables);

/* Takes a step and records its event, with a depth of -1. */
static inline void mitm_step(struct mitm *mitm, enum event_kind kind, enum step_kind step_kind)
{
    mitm->run.tally.steps++;
    mitm->run.tally.rounds += kind == EVENT_ROUND;
    mitm->run.tally.solutions += kind == EVENT_SOLUTION || kind == EVENT_BETTER;
    mitm->run.event = (struct event){.kind = kind, .depth = -1};
    mitm->step_kind = step_kind;
}

static inline void mitm_cut(struct mitm *mitm, int rule, uint64_t count, enum step_kind step_kind)
{
    mitm_step(mitm, EVENT_CUT, step_kind);
    mitm->run.event.rule = rule;
    mitm->run.tally.cuts[rule] += count;
}

static inline bool mitm_drops_equals(const struct mitm *mitm)
{
    const struct context *ctx = &mitm->run.ctx;
    return rule_on(ctx, mitm->sums->twins_rule) && !rule_on(ctx, mitm->sums->splits_rule);
}

static inline int64_t mitm_kept(const struct mitm *mitm, int half)
{
    return sum_at(mitm->lists[half], mitm->pair.kept[half]);
}

/* Two pointers that each wait on the last comparison leave the processor mostly idle. So a long
 * stretch of their steps is cut into MITM_LANES equal parts, which one loop takes side by side. */
enum { MITM_LANES = 4, SHORTEST_LANE = 32 };

/* What a pointer will read: list[at], list[at + 1], ..., each plus `add`. If it goes `backwards`,
 * it reads `add` minus list[at], minus list[at - 1], and so on. Either way the values rise. */
struct stream {
    struct sum_list list;
    size_t at;
    int64_t add;
    bool backwards;
};

/* Returns how many of the least `steps` values come from `first`, which wins ties. Each stream must
 * have that many values. */
size_t mitm_first_share(struct stream first, struct stream second, size_t steps);

void mitm_tree_begin(struct mitm *mitm);
bool mitm_tree_step(struct mitm *mitm);
void mitm_tree_quiet(struct mitm *mitm, uint64_t most);
void mitm_fork(struct run *run);
struct level mitm_level(const struct run *run, int depth);
int mitm_pending(const struct run *run, int depth, move_t *moves, int room);

void mitm_merge_begin(struct mitm *mitm);
void mitm_thin_begin(struct mitm *mitm);
bool mitm_merge_step(struct mitm *mitm);
void mitm_merge_quiet(struct mitm *mitm, uint64_t most);

void mitm_sort_begin(struct mitm *mitm);
bool mitm_sort_step(struct mitm *mitm);
void mitm_sort_quiet(struct mitm *mitm, uint64_t most);

void mitm_fill_begin(struct mitm *mitm);
bool mitm_fill_step(struct mitm *mitm);
size_t mitm_slot(const struct mitm *mitm, int64_t key); /* the key's slot, or an empty one */

void mitm_pair_begin(struct mitm *mitm);
bool mitm_pair_step(struct mitm *mitm);
void mitm_pair_quiet(struct mitm *mitm, uint64_t most);

void mitm_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *mitm_explain(const struct scene *scene, struct template_vars *vars);
