/* batch.h: several runs of users' programs, with at most one for each core at a time, since a
 * program with a condition off may fill all the memory that it is allowed. */
#pragma once
#include "own/job.h"

struct own_task {
    const struct own_input *input;
    struct own_plan plan;
    /* Optional. The run is given up once it has had both this many nodes and this much time. */
    uint64_t enough_nodes;
    double enough_seconds;
    struct own_job *job; /* the result */
};

void own_batch_run(struct own_task *tasks, int count); /* returns when every job is over */
void own_batch_free(struct own_task *tasks, int count);
struct own_job *own_job_run(const struct own_input *input, struct own_plan plan); /* to its end */

static inline bool own_job_finished(const struct own_job *job)
{
    return job->recording.ending == ENDING_FINISHED;
}

static inline bool own_job_crashed(const struct own_job *job)
{
    return job->recording.ending == ENDING_CRASH || job->recording.ending == ENDING_STACK;
}
