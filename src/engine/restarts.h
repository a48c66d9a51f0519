/* restarts.h: when a randomised search starts again. Contest programs restart until the clock
 * runs out; here the clock is the step count, so that every run can be replayed. */
#pragma once
#include "engine/run.h"

#define RESTART_PARAM(name, largest)                                                               \
    {                                                                                              \
        .id = (name), .least = 1, .most = (largest), .whole = true, .automatic = true,             \
        .restarts = true                                                                           \
    }
#define RESTART_PARAMS RESTART_PARAM("restarts", 1e9), RESTART_PARAM("budget", 1e15)
#define MOVES_PARAM RESTART_PARAM("moves", 1e12)

struct restarts {
    uint64_t most;   /* the most runs, including the first */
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
