/* job.h: one run of a user's program, in a scratch folder and within limits. Any thread may use a
 * job, but only one at a time. README.md says what the parts of a plan mean. */
#pragma once
#include "own/program.h"
#include "own/recording.h"

#include <stdio.h>

/* What the quick version of the search may take over, if the program has one. */
enum own_quick {
    FOLLOW_ALL,
    QUICK_ALL,           /* only the totals and the ending matter; there is no limit or window */
    QUICK_BEFORE_WINDOW, /* the plan must list every ancestor */
    QUICK_AFTER_WINDOW   /* marks may then be far apart, and the run may pass `last` */
};

/* A zeroed plan runs the whole program with every condition on, and only counts. */
struct own_plan {
    unsigned off; /* RULE()s */
    int deepest;  /* 0 for no limit; so too `last` */
    uint64_t last;
    double seconds; /* 0 for the program's own limit */
    uint64_t seed;  /* added to the pinned clock */
    uint64_t from, to, outline;
    const uint64_t *ancestors;
    size_t ancestor_count;
    const char *argument; /* optional: for the program's command line */
    uint64_t flip;
    int flipped_rule;
    bool marks, low_priority;
    enum own_quick quick;
    uint64_t resume; /* the job sets this itself */
};

struct own_job {
    struct own_recording recording; /* the job is over once this has an `ending` */
    struct buf output;              /* what the program printed, once it is over; any bytes */
    double seconds;                 /* by the clock, from its start to its end */

    const struct own_program *program;
    struct own_plan plan; /* without its ancestors and its argument, once the job has started */
    struct process *process;
    struct buf folder;
    FILE *report;
    enum own_ending reported; /* the report may end a moment before the process does */
    double started, deadline;
};

/* Never returns NULL. A program that cannot be started has crashed, with the reason as its cause.
 */
struct own_job *own_job_start(const struct own_input *input, const struct own_plan *plan);
/* The same, with the plan's `from` and its ancestors taken from a mark of an earlier run. */
struct own_job *own_job_from_mark(const struct own_input *input, const struct own_recording *marked,
                                  int32_t mark, struct own_plan plan);
/* Reads a little of what has arrived, and never waits. Returns false if there was nothing new. */
bool own_job_poll(struct own_job *job);
bool own_job_work(struct own_job *job); /* polls, or else pauses; returns whether it is over */
void own_job_stop(struct own_job *job, enum own_ending ending, const char *cause);
void own_job_wait(struct own_job *job); /* until it is over */
void own_job_pause(void);               /* sleeps for as long as suits a poll that found nothing */
void own_job_free(struct own_job *job); /* stops it if need be; accepts NULL */

static inline bool own_job_over(const struct own_job *job)
{
    return job->recording.ending != ENDING_NONE;
}

/* Whether two outputs have the same words, as a judge would compare them. */
bool own_same_output(const struct buf *a, const struct buf *b);
