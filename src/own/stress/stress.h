/* stress.h: looks for a small input on which a user's program fails, and for the conditions to
 * blame. It is for the main thread. */
#pragma once
#include "own/stress/trial.h"

enum { KEPT_FAILURES = 5, MOST_SUSPECTS = 3 };

struct stress {
    int verdicts[VERDICTS];               /* how many different inputs had each */
    uint64_t next_seed;                   /* the first that was not used */
    bool ran_dry;                         /* it stopped because the inputs kept repeating */
    struct trial failures[KEPT_FAILURES]; /* the best first */
    int failure_count;
    bool shrunk; /* the first failure is no longer the input that its seed gives */

    struct suspect {
        int condition;
        int mends; /* how many of the studied failures are right with it off */
    } suspects[MOST_SUSPECTS];
    int suspect_count;
    int studied;   /* how many of the failures were run with conditions off */
    uint64_t step; /* where the first suspect loses the answer to the first failure, or 0 */
};

/* `progress` is told how it is going, now and then. This fails if the generator does, or if no
 * input can be judged. Free `stress` either way. */
bool stress_run(const struct duel *duel, void (*progress)(const char *text), struct stress *stress,
                struct error *err);
void stress_free(struct stress *stress);
int stress_judged(const struct stress *stress); /* the inputs that passed or failed */

/* These two are stages of stress_run(). The first makes a failing input smaller, keeping to what
 * our problem's reader accepts, and returns whether it could. */
bool stress_shrink(const struct duel *duel, struct trial *failure);
void stress_find_suspects(const struct duel *duel, struct stress *stress);
