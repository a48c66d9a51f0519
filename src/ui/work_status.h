/* work_status.h: what a screen or a pane reports after a slice of background work. */
#pragma once
#include "base/mem.h"

#include <math.h>
#include <stdbool.h>

struct work_status {
    double wait;   /* the seconds until it wants the next slice; INFINITY if it has nothing to do */
    bool changed;  /* it would now draw something else */
    bool urgent;   /* that change should not wait for the next routine redraw */
    bool arriving; /* it is not yet showing what the user asked for */
    bool seeking;  /* it is looking for a step, which may never come */
};
#define AT_REST ((struct work_status){.wait = INFINITY})

static inline struct work_status work_status_join(struct work_status a, struct work_status b)
{
    return (struct work_status){MIN(a.wait, b.wait), a.changed || b.changed, a.urgent || b.urgent,
                                a.arriving || b.arriving, a.seeking || b.seeking};
}
