/* restarts.h: when a randomised search starts again. Contest programs restart until the clock
 * runs out; here the clock is the step count, so that every run can be replayed. */
#ifndef RESTARTS_H
#define RESTARTS_H
#include "search/run.h"

#define RESTART_PARAMS                                                                             \
    {.id = "restarts", .least = 1, .most = 1e9, .whole = true, .automatic = true},                 \
    {                                                                                              \
        .id = "budget", .least = 1, .most = 1e15, .whole = true, .automatic = true                 \
    }
#define MOVES_PARAM                                                                                \
    {                                                                                              \
        .id = "moves", .least = 1, .most = 1e12, .whole = true, .automatic = true                  \
    }

struct restarts {
    uint64_t most;   /* runs, with the first */
    uint64_t budget; /* no run starts after this many steps */
};

/* `usual` runs are made if neither parameter is set. */
static inline struct restarts restarts_read(const struct setup *setup, uint64_t usual)
{
    uint64_t most = (uint64_t)setup_param(setup, "restarts", 0);
    uint64_t budget = (uint64_t)setup_param(setup, "budget", 0);
    if (!most)
        most = budget ? UINT64_MAX : usual;
    return (struct restarts){most, budget ? budget : UINT64_MAX};
}

static inline bool restarts_left(const struct restarts *restarts, const struct tally *tally)
{
    return tally->rounds < restarts->most && tally->steps < restarts->budget;
}
#endif
