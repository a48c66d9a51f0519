/* survey.h: a whole run of any size, seen from afar. It is sampled at evenly spaced steps, so a
 * subtree covers as many samples as its share of the run. */
#ifndef SURVEY_H
#define SURVEY_H
#include "timeline/timeline.h"

enum { SURVEY_SAMPLES = 256, SURVEY_DEPTHS = 128 };

struct survey {
    uint64_t first, last; /* the steps covered */
    int count, taken;     /* samples wanted, and taken so far */
    bool exact;           /* every step was looked at, so the counts by depth are no estimates */
    int deepest;
    struct sample {
        uint64_t step;
        int depth;                    /* of the node that it stands in */
        uint64_t path[SURVEY_DEPTHS]; /* the step that entered each node above it; 0 if no tree */
        int rule;                     /* that cut most since the sample before, or NO_RULE */
        bool solved;                  /* a solution came since then */
    } samples[SURVEY_SAMPLES];
    /* The last row also holds everything deeper. */
    struct stratum {
        double nodes, cuts[MAX_RULES];
    } strata[SURVEY_DEPTHS];
    struct run *run;
};

/* Of what the timeline has counted so far. */
struct survey *survey_new(const struct timeline *timeline);
void survey_free(struct survey *survey);                            /* accepts NULL */
bool survey_work(struct survey *survey, struct timeline *timeline); /* false once it is whole */
#endif
