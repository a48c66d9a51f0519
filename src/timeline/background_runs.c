/* A job is one run, worked on in slices of about two milliseconds. Each job first gets a quick
 * try, so that short runs never wait behind hopeless ones; after that the oldest goes first.
 *
 * Memory is reserved before a job starts. It begins with a small allowance. If it fills that, it is
 * started again with a larger one, once the budget has that much free. So many small runs go on
 * together, large ones take turns, and no result depends on what else was running. */
#include "timeline/background_runs.h"

#include "platform/clock.h"
#include "platform/machine.h"
#include "platform/thread.h"

#include <stdlib.h>

enum { MAX_THREADS = 16 };
enum {
    FIRST_BYTES = 4 << 20,
    GROWTH = 8,
    LOW_PRIORITY_BYTES = 12 << 20,
    WHAT_IF_BYTES = 256 << 20
};
#define SLICE_SECONDS 0.002
#define QUICK_SECONDS 0.01

struct background_runs {
    bool news;
};

struct job {
    struct background_runs *owner; /* NULL once it is no longer wanted; a thread then frees it */
    enum background_kind kind;
    struct setup setup;
    void *const *instances;
    int count;
    struct patience patience;
    void (*task)(void *data); /* set if the job is a call instead of a run */
    void *data;

    bool asked, over;
    enum { IDLE, WORKING, FREEING } state; /* what a thread is doing with it */
    bool reserved;                         /* its allowance is counted in the pool */
    size_t allowance;
    uint64_t nodes;

    /* These belong to the thread that is working on it, without the lock. */
    struct run *run;
    int solved_count; /* of the instances */
    uint64_t stride;  /* the steps to take between two looks at the clock */
    struct solved solved;

    struct job *next;
};

static struct {
    int threads;
    bool refused;     /* the system has refused to start a thread */
    struct job *jobs; /* oldest first */
    size_t reserved;
} pool;

/* Returns the bytes that all the jobs together may hold when this one starts. */
static size_t budget_of(const struct job *job)
{
    size_t most = job->setup.max_memory;
    if (job->kind <= BACKGROUND_WHAT_IF)
        most = MIN(most, MAX(WHAT_IF_BYTES, most / 8));
    return MIN(most, job->kind == BACKGROUND_COMMAND ? machine_memory() : run_background_memory());
}

/* The largest job leaves a little of the budget for small ones. */
static size_t largest_allowance(const struct job *job)
{
    size_t budget = budget_of(job);
    return job->kind == BACKGROUND_LOW_PRIORITY ? MIN(budget, LOW_PRIORITY_BYTES)
                                                : budget - budget / 16;
}

static bool is_large_low_priority(const struct job *job)
{
    return job->kind == BACKGROUND_LOW_PRIORITY && job->allowance > FIRST_BYTES;
}

static bool has_room(const struct job *job)
{
    if (job->reserved || job->task)
        return true;
    for (const struct job *other = pool.jobs; other && is_large_low_priority(job);
         other = other->next)
        if (other->reserved && is_large_low_priority(other))
            return false;
    return pool.reserved + job->allowance <= budget_of(job);
}

static struct job *next_job(void)
{
    struct job *oldest = NULL;
    for (struct job *job = pool.jobs; job; job = job->next) {
        if (job->state != IDLE || (job->owner && (job->over || !has_room(job))))
            continue;
        if (!job->owner || (job->allowance <= FIRST_BYTES && job->solved.seconds < QUICK_SECONDS))
            return job;
        oldest = oldest ? oldest : job;
    }
    return oldest;
}

static void start_run(struct job *job)
{
    struct setup setup = job->setup;
    setup.max_steps -= job->solved.tally.steps;
    setup.max_memory = largest_allowance(job); /* so that it chooses its tables alike each time */
    job->run = run_start(&setup, job->instances[job->solved_count], false);
    job->run->shared->allowance = job->allowance;
    if (run_table_bytes(job->run) > job->allowance && job->allowance < setup.max_memory)
        job->run->status = RUN_OUT_OF_MEMORY;
    job->stride = 64;
}

/* Works for one slice, without the lock. Returns true if this attempt has ended. */
static bool run_slice(struct job *job)
{
    double now = clock_seconds(), deadline = now + SLICE_SECONDS;
    for (bool going = true; going;) {
        if (!job->run)
            start_run(job);
        run_to(job->run, job->run->tally.steps + job->stride);
        double took = clock_seconds() - now;
        now += took;
        job->solved.seconds += took;
        job->stride =
            took < SLICE_SECONDS / 2 ? MIN(job->stride * 2, 1 << 20) : job->stride / 2 + 1;
        if (job->run->status != RUN_GOING ||
            (job->solved.seconds > job->patience.seconds && !job->run->engine->is_external &&
             job->solved.tally.steps + job->run->tally.steps > job->patience.steps)) {
            solved_add(&job->solved, job->run);
            run_free(job->run);
            job->run = NULL;
            going = job->solved.status == RUN_COMPLETE && ++job->solved_count < job->count;
        }
        if (going && now > deadline)
            return false;
    }
    return true;
}

static void set_reserved(struct job *job, bool reserved)
{
    pool.reserved += reserved ? job->allowance : 0;
    pool.reserved -= job->reserved ? job->allowance : 0;
    job->reserved = reserved;
}

static void end_attempt(struct job *job)
{
    set_reserved(job, false);
    job->over = job->solved.status != RUN_OUT_OF_MEMORY || job->allowance == largest_allowance(job);
    if (job->over)
        return;
    job->allowance = MIN(job->allowance * GROWTH, largest_allowance(job));
    job->solved_count = 0;
    solved_free(&job->solved);
    job->solved = (struct solved){0};
}

static void remove_job(struct job *job)
{
    struct job **link = &pool.jobs;
    while (*link != job)
        link = &(*link)->next;
    *link = job->next;
    set_reserved(job, false);
    solved_free(&job->solved);
    free(job);
}

/* The caller holds the lock, which this releases while it works. False if no job can go on now. */
static bool work_a_little(void)
{
    struct job *job = next_job();
    if (!job)
        return false;
    bool wanted = job->owner, ended = true;
    job->state = wanted ? WORKING : FREEING;
    if (wanted)
        set_reserved(job, true);
    thread_unlock();
    if (!wanted)
        run_free(job->run);
    else if (job->task)
        job->task(job->data);
    else
        ended = run_slice(job);
    thread_lock();
    job->state = IDLE;
    if (wanted)
        job->nodes =
            MAX(job->nodes, job->solved.tally.nodes + (job->run ? job->run->tally.nodes : 0));
    if (!wanted)
        remove_job(job);
    else if (ended)
        end_attempt(job);
    if (ended || !job->owner)
        thread_wake_all();
    return true;
}

static void *work(void *unused)
{
    thread_lower_priority();
    thread_lock();
    for (;;)
        if (!work_a_little())
            thread_wait();
    return NULL;
}

int background_threads(void)
{
    return pool.refused ? MAX(pool.threads, 1) : MIN(machine_cores(), MAX_THREADS);
}

double background_pause(double usual)
{
    return pool.refused && !pool.threads ? 0 : usual;
}

struct background_runs *background_new(void)
{
    machine_memory(); /* before any thread asks */
    return xcalloc(1, sizeof(struct background_runs));
}

static bool is_same(const struct job *a, const struct job *b)
{
    return a->kind == b->kind && a->instances == b->instances && a->count == b->count &&
           a->patience.seconds == b->patience.seconds && a->patience.steps == b->patience.steps &&
           a->data == b->data && setup_equal(&a->setup, &b->setup);
}

/* The link that points to the job, or else the link at the end of the list. */
static struct job **find_job(const struct background_runs *owner, const struct job *wanted)
{
    struct job **link = &pool.jobs;
    while (*link && ((*link)->owner != owner || !is_same(*link, wanted)))
        link = &(*link)->next;
    return link;
}

static struct background_result result_of(const struct job *job)
{
    return (struct background_result){job->over, job->over ? &job->solved : NULL, job->nodes};
}

struct background_result background_peek(const struct background_runs *background,
                                         enum background_kind kind, const struct setup *setup,
                                         void *const *instance, struct patience patience)
{
    struct job wanted = {NULL, kind, *setup, instance, 1, .patience = patience};
    thread_lock();
    const struct job *job = *find_job(background, &wanted);
    struct background_result result = result_of(job ? job : &wanted);
    thread_unlock();
    return result;
}

static struct background_result ask(const struct job *wanted)
{
    thread_lock();
    struct job **link = find_job(wanted->owner, wanted);
    if (!*link) {
        *link = xmemdup(wanted, sizeof *wanted);
        if (pool.threads < background_threads()) {
            pool.refused = !thread_start(work);
            pool.threads += !pool.refused;
        }
        thread_wake_all();
    }
    struct job *job = *link;
    job->asked = true;
    struct background_result result = result_of(job);
    thread_unlock();
    wanted->owner->news |= !result.over;
    return result;
}

struct background_result background_ask(struct background_runs *background,
                                        enum background_kind kind, const struct setup *setup,
                                        void *const *instances, int count, struct patience patience)
{
    struct job job = {background, kind, *setup, instances, count, .patience = patience};
    job.allowance = MIN(FIRST_BYTES, largest_allowance(&job));
    return ask(&job);
}

bool background_call(struct background_runs *background, void (*task)(void *data), void *data)
{
    return ask(&(struct job){background, .task = task, .data = data}).over;
}

bool background_take_news(struct background_runs *background)
{
    bool news = background->news;
    background->news = false;
    return news;
}

void background_prune(struct background_runs *background)
{
    thread_lock();
    for (struct job *job = pool.jobs; job; job = job->next)
        if (job->owner == background) {
            job->owner = job->asked || job->over ? background : NULL;
            job->asked = false;
        }
    thread_wake_all();
    thread_unlock();
}

static int count_unfinished(const struct background_runs *background)
{
    int count = 0;
    for (const struct job *job = pool.jobs; job; job = job->next)
        count += job->owner == background && !job->over;
    return count;
}

int background_poll(struct background_runs *background)
{
    thread_lock();
    if (!pool.threads)
        work_a_little();
    int count = count_unfinished(background);
    thread_unlock();
    return count;
}

void background_wait(struct background_runs *background)
{
    thread_lock();
    while (count_unfinished(background))
        if (pool.threads || !work_a_little())
            thread_wait();
    thread_unlock();
}

/* Whether a thread may still be reading the instances of a job that is no longer wanted. */
static bool is_reading(void)
{
    for (const struct job *job = pool.jobs; job; job = job->next)
        if (!job->owner && job->state == WORKING)
            return true;
    return false;
}

void background_free(struct background_runs *background)
{
    thread_lock();
    for (struct job *job = pool.jobs; job; job = job->next)
        job->owner = job->owner == background ? NULL : job->owner;
    thread_wake_all();
    while (is_reading())
        thread_wait();
    thread_unlock();
    free(background);
}
