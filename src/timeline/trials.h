/* trials.h: whole runs under other setups, solved on background threads. */
#ifndef TRIALS_H
#define TRIALS_H
#include "search/solve.h"

struct trials;

/* A snapshot. While it is not `over`, only the tally's nodes and steps mean anything. */
struct trial {
    bool over;
    const struct solved *solved; /* once it is over; lasts until trials_clear() */
    uint64_t nodes;
};

/* It is over because the search ended, not because it was given up. */
static inline bool trial_complete(struct trial trial)
{
    return trial.over && trial.solved->status == RUN_COMPLETE;
}

struct trials *trials_new(void);
void trials_free(struct trials *trials);

/* The run of `setup` on each of the instances in turn, given up after `seconds`. It is started
 * unless it has been already. The instances must last until trials_clear(). */
struct trial trials_ask(struct trials *trials, const struct setup *setup, void *const *instances,
                        int count, double seconds);
/* The same for a run that the user has not asked for. It gets a little memory, and those that need
 * it take turns. */
struct trial trials_glance(struct trials *trials, const struct setup *setup, void *const *instance,
                           double seconds);
/* Stops and forgets the unfinished ones that have not been asked for since the last call. */
void trials_prune(struct trials *trials);
void trials_clear(struct trials *trials); /* stops and forgets them all */

int trials_unfinished(struct trials *trials);
/* Whether, since the last call, anyone has been given a snapshot that is now out of date. */
bool trials_take_news(struct trials *trials);
void trials_wait(struct trials *trials);
int trials_threads(const struct trials *trials);
#endif
