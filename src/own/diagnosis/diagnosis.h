/* diagnosis.h: what `searchlab why` learns about a user's program, by running it several times. */
#pragma once
#include "own/batch.h"

/* The kinds from FINDING_SLOW on are remarks: they describe a run, and name no fault. */
enum finding_kind {
    FINDING_CRASH,
    FINDING_RUNAWAY,
    FINDING_NOT_RESTORED,
    FINDING_REPEATS,
    FINDING_SLOW,
    FINDING_NO_BOUND,
    FINDING_NO_RETURN,
    FINDING_KINDS
};
extern const char *const finding_ids[FINDING_KINDS];

struct own_finding {
    enum finding_kind kind;
    int line;
    uint64_t step;    /* the step that shows it, or 0 if there is none */
    struct buf text;  /* a few sentences, in the user's language */
    struct buf calls; /* optional: the open calls, one on each line */
};

/* What happens when one condition is switched off. The order is that of interest. */
enum worth {
    WORTH_SAVES,      /* the output is the same, and takes more nodes */
    WORTH_UNFINISHED, /* the run was stopped, so its output is not known */
    WORTH_CHANGES,
    WORTH_CRASHES,
    WORTH_NOTHING, /* the output is the same, and takes no more nodes */
    WORTH_NEVER_FIRES,
    WORTH_UNPRICED, /* the program does not finish as it is, so there is nothing to compare with */
};

struct price {
    enum worth worth;
    uint64_t nodes; /* with the condition off; only a lower bound if that run did not finish */
};

struct diagnosis {
    const struct own_input *input;
    struct own_job *whole; /* the program as it is, only counted */
    bool differs;          /* another run of it had other counts or another output */
    uint64_t examined;     /* how many of its first steps were searched for faults */
    struct own_finding findings[FINDING_KINDS];
    int finding_count;
    struct price prices[MAX_CONDITIONS];
};

/* It takes a few times the program's limit on time. It is for the main thread. */
void diagnose(const struct own_input *input, struct diagnosis *diagnosis);
void diagnosis_free(struct diagnosis *diagnosis);
