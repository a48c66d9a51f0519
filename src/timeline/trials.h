/* trials.h: whole runs under other setups, solved in the background.
 *
 * All sets of trials share the same threads and one memory budget. Every function here is for the
 * main thread. */
#ifndef TRIALS_H
#define TRIALS_H
#include "search/solve.h"

struct trials;

/* Why a run is wanted, which decides how much memory it may take. */
enum trial_kind {
    TRIAL_GLANCE,  /* nobody has asked for it, so it gets little */
    TRIAL_WHAT_IF, /* a row of the lab */
    TRIAL_QUOTED,  /* a lesson's text needs its result */
    TRIAL_COMMAND, /* a command's result: there is no screen to leave memory for */
};

/* A run is given up once it has had both this much time and this many steps. */
struct patience {
    double seconds;
    uint64_t steps;
};
#define FOR_SECONDS(time) ((struct patience){.seconds = (time)})

/* A snapshot of one run. */
struct trial {
    bool over;
    const struct solved *solved; /* once it is over; lasts until trials_free() */
    uint64_t nodes;              /* so far */
};

/* It is over because the search ended, not because it was given up. */
static inline bool trial_complete(struct trial trial)
{
    return trial.over && trial.solved->status == RUN_COMPLETE;
}

struct trials *trials_new(void);
void trials_free(struct trials *trials);

/* The run of `setup` on each of the instances in turn. It is started unless it has been already.
 * The instances must last until trials_free(). */
struct trial trials_ask(struct trials *trials, enum trial_kind kind, const struct setup *setup,
                        void *const *instances, int count, struct patience patience);
/* Calls `task` once in the background, unless it has been called with this `data` already. True
 * once it has returned. */
bool trials_call(struct trials *trials, void (*task)(void *data), void *data);
/* Stops and forgets the unfinished ones that have not been asked for since the last call. */
void trials_prune(struct trials *trials);

/* Returns how many are unfinished. Where no thread could be started, it also does a few
 * milliseconds of their work, so call it again and again while it waits for any. */
int trials_poll(struct trials *trials);
void trials_wait(struct trials *trials);
/* Whether, since the last call, anyone has been given a snapshot that is now out of date. */
bool trials_take_news(struct trials *trials);
int trials_threads(void);
#endif
