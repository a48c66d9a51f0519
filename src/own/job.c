#include "own/job.h"

#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/process.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#define RUN_MEMORY ((size_t)1 << 30)
#define RUN_STACK ((size_t)256 << 20)
#define LARGEST_FILE ((size_t)64 << 20)
#define NO_LIMIT (UINT64_C(1) << 62)
#define PINNED_CLOCK UINT64_C(1700000000)
/* The program stops itself when its processor time is up. In case it does not, the system stops it
 * a little later. In case it only sleeps, we stop it after this many times as long by the clock. */
#define SPARE_SECONDS 2.0
#define CLOCK_FACTOR 10

static const char *file_in(const struct own_job *job, const char *name, struct buf *path)
{
    buf_cut(path, 0);
    path_join(job->folder.data, name, path);
    return path->data;
}

static void write_plan(const struct own_program *program, const struct own_plan *plan,
                       struct buf *out)
{
    const uint64_t numbers[] = {plan->off >> 1,
                                (uint64_t)(plan->seconds * 1000) + 1,
                                plan->last ? plan->last : NO_LIMIT,
                                plan->deepest ? (uint64_t)plan->deepest : INT32_MAX,
                                PINNED_CLOCK + plan->seed,
                                plan->marks ? program->build->language->spacing : 0,
                                plan->from,
                                plan->to,
                                plan->outline,
                                plan->flip,
                                plan->flip ? (uint64_t)plan->flipped_rule - 1 : 0,
                                plan->quick,
                                plan->resume,
                                plan->ancestor_count};
    for (int i = 0; i < COUNT(numbers); i++)
        buf_printf(out, "%" PRIu64 "\n", numbers[i]);
    for (size_t i = 0; i < plan->ancestor_count; i++)
        buf_printf(out, "%" PRIu64 "\n", plan->ancestors[i]);
}

static bool put_file(const struct own_job *job, const char *name, const char *bytes, size_t length)
{
    struct buf path = {0};
    bool written = file_put(file_in(job, name, &path), bytes, length);
    buf_free(&path);
    return written;
}

static bool prepare_run(struct own_job *job)
{
    struct buf text = {0}, path = {0};
    write_plan(job->program, &job->plan, &text);
    bool ready = put_file(job, "plan", text.data, text.length) && put_file(job, "report", "", 0) &&
                 (job->report = file_open(file_in(job, "report", &path)));
    buf_free(&text);
    buf_free(&path);
    return ready;
}

static void release_run(struct own_job *job)
{
    process_free(job->process);
    job->process = NULL;
    if (job->report)
        file_close(job->report);
    job->report = NULL;
}

static void release_folder(struct own_job *job)
{
    release_run(job);
    if (job->folder.length)
        scratch_free(job->folder.data);
    buf_free(&job->folder);
}

static void end_as(struct own_job *job, enum own_ending ending, const char *cause)
{
    job->recording.ending = ending;
    copy_into(job->recording.cause, sizeof job->recording.cause, cause);
}

void own_job_stop(struct own_job *job, enum own_ending ending, const char *cause)
{
    end_as(job, ending, cause);
    release_folder(job);
}

static bool start_run(struct own_job *job)
{
    const struct own_build *build = job->program->build;
    const char *argv[MAX_COMMAND + 2] = {0};
    int words = 0;
    for (; build->command[words]; words++)
        argv[words] = build->command[words];
    argv[words] = job->plan.argument;
    job->deadline = clock_seconds() + (job->plan.seconds + SPARE_SECONDS) * CLOCK_FACTOR;
    if (prepare_run(job))
        job->process =
            process_start(&(struct process_request){.argv = argv,
                                                    .folder = job->folder.data,
                                                    .input = "input",
                                                    .output = "output",
                                                    .variable = build->language->variable,
                                                    .seconds = job->plan.seconds + SPARE_SECONDS,
                                                    .memory = RUN_MEMORY,
                                                    .stack = RUN_STACK,
                                                    .file_size = LARGEST_FILE,
                                                    .low_priority = job->plan.low_priority});
    return job->process;
}

struct own_job *own_job_start(const struct own_input *input, const struct own_plan *plan)
{
    struct own_job *job = xcalloc(1, sizeof *job);
    *job = (struct own_job){.program = input->program, .plan = *plan, .started = clock_seconds()};
    job->plan.seconds = plan->seconds > 0 ? plan->seconds : input->program->seconds;
    own_recording_start(&job->recording, &input->program->build->outline);
    if (!scratch_new(&job->folder))
        buf_cut(&job->folder, 0);
    if (!job->folder.length || !put_file(job, "input", input->bytes, input->length) ||
        !start_run(job))
        own_job_stop(job, ENDING_CRASH, strerror(errno));
    job->plan.ancestor_count = 0;
    job->plan.argument = NULL;
    return job;
}

struct own_job *own_job_from_mark(const struct own_input *input, const struct own_recording *marked,
                                  int32_t mark, struct own_plan plan)
{
    uint64_t *ancestors = own_mark_calls(marked, mark, &plan.ancestor_count);
    plan.ancestors = ancestors;
    plan.from = own_mark_step(marked, mark);
    struct own_job *job = own_job_start(input, &plan);
    free(ancestors);
    return job;
}

/* The run ended within the quick version, which does not know its place. A second run follows every
 * step after the last one reported, and its report carries on from there. */
static void resume(struct own_job *job)
{
    release_run(job);
    job->reported = ENDING_NONE;
    job->plan.resume = job->recording.latest.steps;
    if (!start_run(job))
        own_job_stop(job, ENDING_CRASH, strerror(errno));
}

/* The report's own ending comes first, unless the process was then killed, as it is if it crashes
 * in a destructor. */
static void finish(struct own_job *job, struct process_status status, enum own_ending reported)
{
    struct buf path = {0};
    file_read(file_in(job, "output", &path), LARGEST_FILE, &job->output, &(struct error){0});
    buf_free(&path);
    job->recording.ending = reported;
    if (job->output.length >= LARGEST_FILE)
        end_as(job, ENDING_OUTPUT, "");
    else if (status.state == PROCESS_KILLED && reported <= ENDING_FINISHED)
        end_as(job, ENDING_CRASH, status.signal);
    else if (!reported && status.state == PROCESS_EXITED)
        end_as(job, status.code ? ENDING_CRASH : ENDING_FINISHED, FORMAT("exit(%d)", status.code));
    else if (!reported)
        end_as(job, ENDING_TIME, "");
    job->seconds = clock_seconds() - job->started;
    release_folder(job);
}

bool own_job_poll(struct own_job *job)
{
    if (own_job_over(job))
        return false;
    char block[1 << 15];
    /* The status is taken first, so that nothing can be written after the last read. */
    struct process_status status = process_poll(job->process);
    size_t got = fread(block, 1, sizeof block, job->report);
    fseek(job->report, 0, SEEK_CUR); /* after the end of a file, Wine reads no more until a seek */
    if (got && !job->reported) {
        own_recording_add(&job->recording, block, got);
        job->reported = job->recording.ending;
        job->recording.ending = ENDING_NONE;
    }
    if (got || (status.state == PROCESS_RUNNING && clock_seconds() <= job->deadline))
        return got;
    if (job->reported != ENDING_LOST)
        finish(job, status, job->reported);
    else if (job->plan.quick == QUICK_AFTER_WINDOW &&
             job->recording.latest.steps > job->plan.resume)
        resume(job);
    else
        finish(job, status, ENDING_NONE);
    return true;
}

void own_job_pause(void)
{
    clock_sleep(0.001);
}

bool own_job_work(struct own_job *job)
{
    if (!own_job_over(job) && !own_job_poll(job))
        own_job_pause();
    return own_job_over(job);
}

void own_job_wait(struct own_job *job)
{
    while (!own_job_work(job))
        continue;
}

void own_job_free(struct own_job *job)
{
    if (!job)
        return;
    release_folder(job);
    own_recording_free(&job->recording);
    buf_free(&job->output);
    free(job);
}

static const char *after_spaces(const char *at, const char *end)
{
    while (at < end && isspace((unsigned char)*at))
        at++;
    return at;
}

bool own_same_output(const struct buf *a, const struct buf *b)
{
    const char *x = buf_text(a), *x_end = x + a->length, *y = buf_text(b), *y_end = y + b->length;
    x = after_spaces(x, x_end);
    y = after_spaces(y, y_end);
    for (;; x++, y++) {
        const char *next_x = after_spaces(x, x_end), *next_y = after_spaces(y, y_end);
        if (next_x == x_end || next_y == y_end)
            return next_x == x_end && next_y == y_end;
        if ((next_x > x) != (next_y > y) || *next_x != *next_y)
            return false;
        x = next_x;
        y = next_y;
    }
}
