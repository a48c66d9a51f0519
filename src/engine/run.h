/* run.h: a search in progress, under any engine.
 *
 * A run is a deterministic state machine: step n is the same however it was reached. A clone of a
 * run is a checkpoint. A run and its clones share their big tables, and must stay on one thread. A
 * "watched" step records its event for the screen. "Quiet" steps only count, so they are fast. */
#pragma once
#include "model/setup.h"

#include <limits.h>

/* Every count only grows, so the timeline can search for a step by any of them. */
struct tally {
    uint64_t steps, nodes;
    uint64_t solutions; /* SOLUTION and BETTER events */
    uint64_t rounds;    /* ROUND events */
    uint64_t cuts[MAX_RULES];
};

enum run_status { RUN_GOING, RUN_COMPLETE, RUN_OUT_OF_STEPS, RUN_OUT_OF_MEMORY, RUN_CRASHED };

/* What a run has in common with its clones. */
struct shared {
    int users;
    struct setup setup;
    const void *source; /* the instance as it was parsed */
    void *instance;     /* a copy of it, which `prepare` has filled in */
    struct arena arena;
    bool rewinds;     /* clones will replay earlier steps, so tables must keep their history */
    void *tables;     /* the engine's big tables, such as a memo */
    size_t allowance; /* the bytes that the tables may grow to, at most setup.max_memory */
    size_t charged;   /* the size of the tables, as last added to `rewinding_bytes` in run.c */
    bool full;        /* a run has run out of memory, so the allowance must no longer change */
    uint64_t *skips;  /* the steps at which run_skip() was called, in order */
    size_t skip_count, skip_room;
    struct shared *parent; /* a fork keeps its original's tables alive, since it may read them */
};

/* Each engine's own struct begins with this one. */
struct run {
    const struct engine *engine;
    const struct setup *setup;
    struct shared *shared;
    struct context ctx;
    enum run_status status;
    struct tally tally;
    struct event event; /* the last step */
    int depth;          /* the depth of a tree search's present node; -1 outside the tree */
    bool unrecorded;    /* a user's program must be run again to show this step; see own/engine.h */
    struct outcome outcome;
};

/* A node on the path from the root to the present node. Depth -1 is a parent of all the roots. */
struct level {
    uint64_t start; /* the step that entered it */
    uint64_t tried; /* children entered or cut so far */
    move_t move;
    const void *state; /* may be NULL; passed to the problem's `label` */
};

/* The numbers that the tree and the stack show beside a node. */
struct figures {
    bool has_value, has_estimate;
    double value; /* g */
    int estimate; /* h */
};

/* A node and its parent, as small numbers. 0 means that there is none. */
struct lineage {
    size_t node, parent;
};

/* The state space of a run, for checking its heuristic. */
struct space {
    const struct model *moves;
    size_t identity; /* how many of a state's first bytes tell it from other states */
    double (*heuristic)(const struct run *run, const void *state); /* NULL if the run has none */
    /* NULL if every move costs 1. */
    double (*cost)(const struct run *run, const void *from, move_t move, const void *to);
};

enum { NO_FLOOR = INT_MIN };

struct engine {
    const char *id; /* its messages are in assets/engines/<id>.yaml */
    size_t size;    /* the size of its own run struct, which starts zeroed */
    /* Another process does the search, within a time limit of its own. `advance` then takes no step
     * if that process has not got so far yet. */
    bool is_external;
    void (*start)(struct run *run);
    /* Takes at least one step, and stops at step `until`, at the end, or just after the step that
     * takes `depth` below `floor`. Leaves `event` describing the last step taken. */
    void (*advance)(struct run *run, uint64_t until, int floor);
    /* Optional. `detach` gives a byte-for-byte copy of a run its own memory, `bytes` measures that
     * memory, and `release` frees it. The other two free and measure shared->tables. */
    void (*detach)(struct run *copy);
    size_t (*bytes)(const struct run *run);
    void (*release)(struct run *run);
    void (*release_tables)(void *tables);
    size_t (*table_bytes)(const void *tables);

    /* Fills in `state`, `path`, `length` and `from`. */
    void (*scene)(const struct run *run, struct scene *scene, struct arena *arena);
    /* Sets the engine's variables. Returns a key under "why", or NULL to use the event's id. */
    const char *(*explain)(const struct scene *scene, struct template_vars *vars);

    void (*answer)(const struct run *run, struct buf *out); /* optional: replaces the problem's */

    /* Optional, for engines without a tree. `bookmark` records the run's position, in a block to
     * free() or as NULL. `reached` says if a run of the same input has got that far. Once it
     * returns true for a run, it must do so at every later step. */
    void *(*bookmark)(const struct run *run);
    bool (*reached)(const struct run *run, const void *bookmark);

    /* Engines that walk a tree, with the events ROUND, ENTER, CUT and BACK, need the next two. */
    struct level (*level)(const struct run *run, int depth);
    /* Lists up to `room` moves that the node at `depth` has yet to try, and returns how many. */
    int (*pending)(const struct run *run, int depth, move_t *moves, int room);
    /* Optional. Returns g and h for a state at `depth`. */
    struct figures (*figures)(const struct run *run, const void *state, int depth);
    /* Optional. It writes why `rule` did not cut the node just entered, or writes nothing. */
    void (*explain_spared)(const struct scene *scene, int rule, struct buf *out);
    /* Optional. Returns false if there is no tree under this setup. */
    bool (*has_tree)(const struct setup *setup);
    /* Optional. Returns true if the run may search the root again with another limit. */
    bool (*has_rounds)(const struct run *run);
    /* Optional. Replaces the problem's `rank`, if the engine does the ordering itself. */
    void (*rank)(const struct run *run, struct ranking *ranking);
    /* Optional, for engines that PUSH and POP. Returns the node that the last step pushed, popped
     * or discarded, and its parent. */
    struct lineage (*lineage)(const struct run *run);
    struct space (*space)(const struct run *run);
    /* Optional. Makes the search leave the node that it has just entered, at its next step. */
    void (*abandon)(struct run *run);
    /* Optional. Gives a fork tables of its own, starting from those of shared->parent. */
    void (*fork)(struct run *run);
    /* Optional. A walker at the root of the round that has this limit, under the switches `on`. It
     * borrows the run's instance. */
    struct walker *(*walker)(const struct run *run, unsigned on, int limit);
};

bool walks_a_tree(const struct setup *setup);

/* The part of the machine's memory that the screen leaves to background runs. */
size_t run_background_memory(void);

/* Returns a run at step 0. It borrows whatever `instance` points to. Pass `rewinds` if the run will
 * be cloned; such runs belong to the main thread. */
struct run *run_start(const struct setup *setup, const void *instance, bool rewinds);
struct run *run_clone(const struct run *run);
/* Returns a fork: a clone that continues with other switches. A ghost, which shows what a cut
 * saved, is a fork made just before the cut, with that rule off. Its later steps differ from the
 * original's, so it must not write to the shared tables, and engine->fork gives it its own. The
 * ordering rules must stay the same, since they shaped the prepared instance. */
struct run *run_fork(const struct run *run, unsigned on);
/* Makes a fork for an engine that has no `fork`, by running all the steps again on new tables. */
struct run *run_refork(const struct run *run, unsigned on);
void run_free(struct run *run); /* accepts NULL */

size_t run_bytes(const struct run *run);       /* the memory that one more clone would take */
size_t run_table_bytes(const struct run *run); /* the memory that the clones share */

/* These advance a run, unless it is over or already there. For `floor`, see engine->advance. */
void run_until(struct run *run, uint64_t step, int floor);
void run_to(struct run *run, uint64_t step);
bool run_step(struct run *run); /* false if there was no step to take */

/* Skips the subtree of the node just entered. Every clone that reaches this step will skip it too,
 * so no clone may be past this step yet. The engine must have `abandon`. */
void run_skip(struct run *run);
bool run_skipped(const struct run *run, uint64_t step);
bool run_just_entered(const struct run *run); /* true if the last step entered the present node */

/* The scene is valid until the run moves or `arena` is freed. */
struct scene run_scene(const struct run *run, struct arena *arena);
void run_answer(const struct run *run, struct buf *out);
uint64_t tally_cuts(const struct tally *tally);

/* Returns the key of the message that says why a run ran out of memory. */
const char *out_of_memory_key(const struct setup *setup, size_t allowance);

/* The rest of this file is for engines. */
bool run_improves(const struct run *run, double value); /* true if it beats the best so far */
/* Makes this the outcome's solution. It copies `state`, which may be NULL, and `path`. */
void run_keep(struct run *run, double value, const void *state, size_t state_size,
              const move_t *path, int length);
void run_finish(struct run *run); /* takes the DONE step */

/* Counts a solution and sets the event's kind and value; the caller sets its depth and move.
 * Returns true if the caller should keep this solution with run_keep(). */
static inline bool run_count_solution(struct run *run, double value, struct solution_weight weight)
{
    bool wins = run_improves(run, value) || (weight.wins_tie && value == run->outcome.value);
    run->event.kind = wins && run->setup->goal == GOAL_BEST ? EVENT_BETTER : EVENT_SOLUTION;
    run->event.value = run->ctx.best;
    run->tally.solutions++;
    run->outcome.count += weight.weight;
    return wins;
}
