/* run.h: a search in progress, under any engine.
 *
 * A run is a deterministic state machine: step n is the same however it was reached. A clone is
 * a checkpoint. A run and its clones share their big tables, and must stay on one thread. */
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

enum run_status { RUN_GOING, RUN_COMPLETE, RUN_OUT_OF_STEPS, RUN_OUT_OF_MEMORY };

/* What a run has in common with its clones. */
struct shared {
    int users;
    struct setup setup;
    const void *source; /* the instance as it was given */
    void *instance;     /* the prepared copy */
    struct arena arena;
    bool rewinds;     /* clones will replay earlier steps, so tables must keep their history */
    void *tables;     /* the engine's own */
    size_t allowance; /* the bytes that the tables may grow to, at most setup.max_memory */
    size_t charged;   /* their size, as last added to the total of all runs that rewind */
    bool full;        /* a run has stopped at the allowance, which therefore stays as it is */
    uint64_t *skips;  /* steps, in order, whose nodes are abandoned as soon as entered */
    size_t skip_count, skip_room;
    struct shared *parent; /* of a fork: kept alive, since its tables may be read */
};

/* The head of each engine's own struct. */
struct run {
    const struct engine *engine;
    const struct setup *setup;
    struct shared *shared;
    struct context ctx;
    enum run_status status;
    struct tally tally;
    struct event event; /* the last step */
    int depth;          /* of the node that a tree search stands in; -1 outside any */
    struct outcome outcome;
};

/* A node on the present path. Depth -1 is the imagined parent of all the rounds. */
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

/* Nodes by small numbers; 0 is none. */
struct lineage {
    size_t node, parent;
};

/* The states and moves that a run's estimate is about. */
struct space {
    const struct model *moves;
    size_t identity; /* the bytes of a state that tell it from others */
    double (*heuristic)(const struct run *run, const void *state); /* NULL if it uses none */
    /* NULL if every move costs 1. */
    double (*cost)(const struct run *run, const void *from, move_t move, const void *to);
};

enum { NO_FLOOR = INT_MIN };

struct engine {
    const char *id; /* names its words: assets/engines/<id>.yaml */
    size_t size;    /* of its struct, which starts zeroed */
    void (*start)(struct run *run);
    /* Takes at least one step, and stops at step `until`, at the end, or just after the step that
     * takes `depth` below `floor`. Leaves `event` describing the last step taken. */
    void (*advance)(struct run *run, uint64_t until, int floor);
    /* Optional. Gives a bytewise copy its own memory; says how much that is; frees it. */
    void (*detach)(struct run *copy);
    size_t (*bytes)(const struct run *run);
    void (*release)(struct run *run);
    void (*release_tables)(void *tables);
    size_t (*table_bytes)(const void *tables);

    /* Fills in `state`, `path`, `length` and `from`. */
    void (*scene)(const struct run *run, struct scene *scene, struct arena *arena);
    /* Adds its own facts. Returns the key of the sentence under "why", or NULL for the event's id.
     */
    const char *(*explain)(const struct scene *scene, struct template_vars *vars);

    /* Optional, for the others. Notes where the run stands, in a block to free() or as NULL; says
     * whether a run of the same input has got that far, which once true stays true. */
    void *(*bookmark)(const struct run *run);
    bool (*reached)(const struct run *run, const void *bookmark);

    /* For engines that walk a tree, by ROUND, ENTER, CUT and BACK. */
    struct level (*level)(const struct run *run, int depth);
    /* The first `room` children that the node at `depth` has yet to try; returns how many. */
    int (*pending)(const struct run *run, int depth, move_t *moves, int room);
    /* Optional. The numbers of a state at `depth`. */
    struct figures (*figures)(const struct run *run, const void *state, int depth);
    /* Optional. Whether there is a tree under this setup; without it, there always is. */
    bool (*has_tree)(const struct setup *setup);
    /* Optional. Whether this run may search the root more than once, with another limit. */
    bool (*has_rounds)(const struct run *run);
    /* Optional. Stands in for the problem's `rank`, if the ordering is the engine's own. */
    void (*rank)(const struct run *run, struct ranking *ranking);
    /* Optional, for engines that PUSH and POP. The node that the last step pushed, popped or threw
     * away, and its parent. */
    struct lineage (*lineage)(const struct run *run);
    /* Optional, for auditing the estimate. */
    struct space (*space)(const struct run *run);
    /* Optional. Makes the present node, just entered, give up at its next step. */
    void (*abandon)(struct run *run);
    /* Optional. Gives a fork tables of its own, starting from those of shared->parent. */
    void (*fork)(struct run *run);
};

bool walks_a_tree(const struct setup *setup);

/* The part of the machine's memory that the screen leaves to background runs. */
size_t run_background_memory(void);

/* Step 0. Borrows whatever `instance` points to. Pass `rewinds` if it will be cloned; such runs
 * belong to the main thread. */
struct run *run_start(const struct setup *setup, const void *instance, bool rewinds);
struct run *run_clone(const struct run *run);
/* A clone that goes on with other switches, none of them an ordering. Needs engine->fork. */
struct run *run_fork(const struct run *run, unsigned on);
/* The same for any engine, by running all its steps again on tables of its own. */
struct run *run_refork(const struct run *run, unsigned on);
void run_free(struct run *run); /* accepts NULL */

size_t run_bytes(const struct run *run);       /* what one more clone costs */
size_t run_table_bytes(const struct run *run); /* what the clones share */

/* Each does nothing if the run is over, or is there already. */
void run_until(struct run *run, uint64_t step, int floor);
void run_to(struct run *run, uint64_t step);
bool run_step(struct run *run); /* false if there was no step to take */

/* Abandons the node just entered, as will every clone that comes this way. No clone may have gone
 * further. Needs engine->abandon. */
void run_skip(struct run *run);
bool run_skipped(const struct run *run, uint64_t step);
bool run_just_entered(const struct run *run); /* did the last step enter the node it stands in? */

/* Valid until the run moves or `arena` is freed. */
struct scene run_scene(const struct run *run, struct arena *arena);
void run_answer(const struct run *run, struct buf *out);
uint64_t tally_cuts(const struct tally *tally);

/* Why a run has stopped for want of memory, as a key of the catalogue. */
const char *out_of_memory_key(const struct setup *setup, size_t allowance);

/* For engines. */
bool run_improves(const struct run *run, double value); /* on the best so far */
void run_keep(struct run *run, double value, const void *state, size_t state_size,
              const move_t *path, int length); /* makes this the outcome's solution */
void run_finish(struct run *run);              /* takes the DONE step */

/* Counts a solution, and makes it the run's event, but for the depth and the move. True if it is
 * the one to keep. */
static inline bool run_count_solution(struct run *run, double value, struct solution_weight weight)
{
    bool wins = run_improves(run, value) || (weight.wins_tie && value == run->outcome.value);
    run->event.kind = wins && run->setup->goal == GOAL_BEST ? EVENT_BETTER : EVENT_SOLUTION;
    run->event.value = run->ctx.best;
    run->tally.solutions++;
    run->outcome.count += weight.weight;
    return wins;
}
