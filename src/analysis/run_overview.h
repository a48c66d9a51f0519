/* run_overview.h: a whole run of any size, seen from afar. It is sampled at evenly spaced steps, so
 * a subtree covers as many samples as its share of the run. */
#pragma once
#include "timeline/timeline.h"

enum { OVERVIEW_SAMPLES = 256, OVERVIEW_DEPTHS = 128 };

struct run_overview {
    uint64_t first, last; /* the steps covered */
    int count, taken;     /* samples wanted, and taken so far */
    bool exact;           /* every step was looked at, so the counts by depth are no estimates */
    int deepest;
    struct sample {
        uint64_t step;
        int depth;                      /* of the node that it stands in */
        uint64_t path[OVERVIEW_DEPTHS]; /* the step that entered each node above it; 0 if no tree */
        int rule;                       /* that cut most since the sample before, or NO_RULE */
        bool solved;                    /* a solution came since then */
    } samples[OVERVIEW_SAMPLES];
    /* The last row also holds everything deeper. */
    struct stratum {
        double nodes, cuts[MAX_RULES];
    } strata[OVERVIEW_DEPTHS];
    struct run *run;
};

/* Of what the timeline has counted so far. */
struct run_overview *run_overview_new(const struct timeline *timeline);
void run_overview_free(struct run_overview *overview); /* accepts NULL */
bool run_overview_work(struct run_overview *overview,
                       struct timeline *timeline); /* false once it is whole */
