/* run_overview.h: a summary of a whole run of any size. The run is sampled at evenly spaced steps,
 * so a subtree's share of the samples is its share of the run. Each sample costs one seek. */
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
    /* The counts at each depth. The last row also holds everything deeper. */
    struct stratum {
        double nodes, cuts[MAX_RULES];
    } strata[OVERVIEW_DEPTHS];
    struct run *run;
};

/* Covers the steps up to the timeline's present lead. */
struct run_overview *run_overview_new(const struct timeline *timeline);
void run_overview_free(struct run_overview *overview); /* accepts NULL */
/* Takes one sample. Returns false once there are no more to take. */
bool run_overview_work(struct run_overview *overview, struct timeline *timeline);
