#include "own/batch.h"

#include "platform/clock.h"
#include "platform/machine.h"

static bool has_had_enough(const struct own_task *task)
{
    return task->enough_nodes && task->job->recording.latest.nodes > task->enough_nodes &&
           clock_seconds() - task->job->started > task->enough_seconds;
}

void own_batch_run(struct own_task *tasks, int count)
{
    for (int started = 0, running = 0; running || started < count;) {
        for (; running < machine_cores() && started < count; running++, started++) {
            tasks[started].plan.marks |= tasks[started].enough_nodes > 0;
            tasks[started].job = own_job_start(tasks[started].input, &tasks[started].plan);
        }
        bool news = false;
        running = 0;
        for (struct own_task *task = tasks; task < tasks + started; task++) {
            if (has_had_enough(task))
                task->job->deadline = 0;
            news |= own_job_poll(task->job);
            running += !own_job_over(task->job);
        }
        if (!news)
            own_job_pause();
    }
}

void own_batch_free(struct own_task *tasks, int count)
{
    for (int i = 0; i < count; i++)
        own_job_free(tasks[i].job);
}

struct own_job *own_job_run(const struct own_input *input, struct own_plan plan)
{
    struct own_job *job = own_job_start(input, &plan);
    own_job_wait(job);
    return job;
}
