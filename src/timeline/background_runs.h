/* background_runs.h: whole runs under other setups, solved in the background. All sets of runs
 * share the same threads and one memory budget. Every function here is for the main thread. */
#pragma once
#include "engine/solve.h"

struct background_runs;

/* Why a run is wanted, which decides how much memory it may take. */
enum background_kind {
    BACKGROUND_LOW_PRIORITY, /* nobody has asked for it, so it gets little */
    BACKGROUND_WHAT_IF,      /* a row of the lab */
    BACKGROUND_QUOTED,       /* a lesson's text needs its result */
    BACKGROUND_COMMAND,      /* a command's result: there is no screen to leave memory for */
};

/* A run is given up once it has had both this much time and this many steps. */
struct patience {
    double seconds;
    uint64_t steps;
};
#define FOR_SECONDS(time) ((struct patience){.seconds = (time)})

/* A snapshot of one run. */
struct background_result {
    bool over;
    const struct solved *solved; /* once it is over; lasts until background_free() */
    uint64_t nodes;              /* so far */
};

/* Whether the run is over because the search ended, not because it was given up. */
static inline bool result_complete(struct background_result result)
{
    return result.over && result.solved->status == RUN_COMPLETE;
}

struct background_runs *background_new(void);
void background_free(struct background_runs *background);

/* Returns a snapshot of the run of `setup` on each instance in turn, and starts it if it is new.
 * The instances must last until background_free(). */
struct background_result background_ask(struct background_runs *background,
                                        enum background_kind kind, const struct setup *setup,
                                        void *const *instances, int count,
                                        struct patience patience);
/* The same for one instance, but it starts nothing. A run that was never asked for is not over. */
struct background_result background_peek(const struct background_runs *background,
                                         enum background_kind kind, const struct setup *setup,
                                         void *const *instance, struct patience patience);
/* Calls `task` once in the background, unless it has been called with this `data` already. True
 * once it has returned. */
bool background_call(struct background_runs *background, void (*task)(void *data), void *data);
/* Stops and forgets the unfinished runs that have not been asked for since the last call. */
void background_prune(struct background_runs *background);

/* Returns how many are unfinished. Where no thread could be started, it also does a few
 * milliseconds of their work, so call it again and again while it waits for any. */
int background_poll(struct background_runs *background);
double background_pause(double usual); /* the seconds between polls: 0 if they do the work */
void background_wait(struct background_runs *background);
/* Whether, since the last call, anyone has been given a snapshot that is now out of date. */
bool background_take_news(struct background_runs *background);
int background_threads(void);
