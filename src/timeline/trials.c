#include "timeline/trials.h"

#include "base/clock.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_THREADS = 16, BEHIND_THE_SCREEN = 3 /* niceness */ };
/* A queue without its visited table would take all the memory there is. */
enum { GLANCE_BYTES = 12 << 20, HUNGRY_BYTES = 1 << 20 };
#define QUICK_SECONDS 0.01

struct job {
    struct setup setup;
    void *const *instances;
    int count;
    struct trials *trials;
    double seconds, deadline;
    double lent; /* seconds that went to other jobs */
    bool tried, glance;
    bool hungry;                           /* a glance whose quick try built a table */
    enum { WAITING, RUNNING, OVER } state; /* guarded by the lock */
    bool asked;
    atomic_bool cancelled;
    _Atomic uint64_t nodes;
    struct solved solved; /* its thread's, until it is over */
    struct job *next;
};

struct trials {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t threads[MAX_THREADS];
    int thread_count, started;
    bool closing;
    bool news;        /* the main thread's own */
    struct job *jobs; /* oldest first */
};

/* Every job first gets a quick try, even if that means interrupting a long one, so that short runs
 * never wait behind hopeless ones. */
static struct job *next_job(struct trials *trials, bool quick_only)
{
    struct job *second_try = NULL;
    bool feeding = false;
    for (struct job *job = trials->jobs; job; job = job->next)
        feeding |= job->hungry && job->state == RUNNING;
    for (struct job *job = trials->jobs; job; job = job->next) {
        if (job->state != WAITING || job->cancelled || (job->hungry && feeding))
            continue;
        if (!job->tried)
            return job;
        second_try = second_try ? second_try : job;
    }
    return quick_only ? NULL : second_try;
}

static void do_job(struct trials *trials, struct job *job);

static bool lasts(void *data, const struct run *run)
{
    struct job *job = data;
    job->nodes = MAX(job->nodes, job->solved.tally.nodes + run->tally.nodes);
    if (job->tried) {
        double start = clock_seconds();
        pthread_mutex_lock(&job->trials->lock);
        struct job *quick = next_job(job->trials, true);
        if (quick)
            do_job(job->trials, quick);
        pthread_mutex_unlock(&job->trials->lock);
        job->lent += clock_seconds() - start;
    }
    return !job->cancelled && clock_seconds() < job->deadline + job->lent;
}

/* Called with the lock held, which it lets go meanwhile. */
static void do_job(struct trials *trials, struct job *job)
{
    bool last_try = job->tried || job->seconds <= QUICK_SECONDS;
    struct setup setup = job->setup;
    setup.max_memory /= (size_t)trials->thread_count; /* the budget is for all of them together */
    if (job->glance)
        setup.max_memory = MIN(setup.max_memory, GLANCE_BYTES);
    job->state = RUNNING;
    pthread_mutex_unlock(&trials->lock);
    solved_free(&job->solved);
    job->solved = (struct solved){.status = RUN_COMPLETE};
    job->deadline = clock_seconds() + (last_try ? job->seconds : QUICK_SECONDS);
    for (int i = 0; i < job->count && job->solved.status == RUN_COMPLETE; i++) {
        setup.max_steps = job->setup.max_steps - job->solved.tally.steps;
        solve_instance(&job->solved, &setup, job->instances[i], &(struct patience){lasts, job});
    }
    job->solved.seconds -= job->lent;
    job->nodes = job->solved.tally.nodes;
    last_try |= job->solved.status == RUN_COMPLETE || clock_seconds() < job->deadline;
    pthread_mutex_lock(&trials->lock);
    job->tried = true;
    job->hungry = job->glance && job->solved.peak_bytes > HUNGRY_BYTES;
    job->state = last_try ? OVER : WAITING;
    pthread_cond_broadcast(&trials->changed);
}

static void *work(void *data)
{
    struct trials *trials = data;
#ifdef __linux__ /* where it means this thread alone */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + BEHIND_THE_SCREEN);
#endif
    pthread_mutex_lock(&trials->lock);
    while (!trials->closing) {
        struct job *job = next_job(trials, false);
        if (job)
            do_job(trials, job);
        else
            pthread_cond_wait(&trials->changed, &trials->lock);
    }
    pthread_mutex_unlock(&trials->lock);
    return NULL;
}

struct trials *trials_new(void)
{
    struct trials *trials = xcalloc(1, sizeof *trials);
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    pthread_mutex_init(&trials->lock, NULL);
    pthread_cond_init(&trials->changed, NULL);
    trials->thread_count = (int)CLAMP(cores, 1, MAX_THREADS);
    return trials;
}

/* Signals are left to the main thread, whose poll() they must interrupt. */
static void start_thread(struct trials *trials)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    if (!pthread_create(&trials->threads[trials->started], NULL, work, trials))
        trials->started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static struct trial ask(struct trials *trials, const struct setup *setup, void *const *instances,
                        int count, double seconds, bool glance)
{
    pthread_mutex_lock(&trials->lock);
    struct job **link = &trials->jobs;
    while (*link && !(!(*link)->cancelled && (*link)->instances == instances &&
                      (*link)->count == count && (*link)->seconds == seconds &&
                      (*link)->glance == glance && setup_equal(&(*link)->setup, setup)))
        link = &(*link)->next;
    if (!*link) {
        *link = xcalloc(1, sizeof **link);
        **link = (struct job){.setup = *setup,
                              .trials = trials,
                              .instances = instances,
                              .count = count,
                              .seconds = seconds,
                              .glance = glance};
        if (trials->started < trials->thread_count)
            start_thread(trials);
        pthread_cond_broadcast(&trials->changed);
    }
    struct job *job = *link;
    job->asked = true;
    struct trial trial = {job->state == OVER, job->state == OVER ? &job->solved : NULL, job->nodes};
    pthread_mutex_unlock(&trials->lock);
    trials->news |= !trial.over;
    return trial;
}

struct trial trials_ask(struct trials *trials, const struct setup *setup, void *const *instances,
                        int count, double seconds)
{
    return ask(trials, setup, instances, count, seconds, false);
}

struct trial trials_glance(struct trials *trials, const struct setup *setup, void *const *instance,
                           double seconds)
{
    return ask(trials, setup, instance, 1, seconds, true);
}

bool trials_take_news(struct trials *trials)
{
    bool news = trials->news;
    trials->news = false;
    return news;
}

static void drop(struct trials *trials, bool all)
{
    pthread_mutex_lock(&trials->lock);
    for (struct job *job = trials->jobs; job; job = job->next) {
        job->cancelled = job->cancelled || all || (!job->asked && job->state != OVER);
        job->asked = false;
    }
    for (struct job **link = &trials->jobs, *job; (job = *link);) {
        /* A key does not wait for a thread to notice: a later call frees its job. */
        if (!job->cancelled || (!all && job->state == RUNNING)) {
            link = &job->next;
            continue;
        }
        while (job->state == RUNNING)
            pthread_cond_wait(&trials->changed, &trials->lock);
        *link = job->next;
        solved_free(&job->solved);
        free(job);
    }
    pthread_mutex_unlock(&trials->lock);
}

void trials_prune(struct trials *trials)
{
    drop(trials, false);
}

void trials_clear(struct trials *trials)
{
    drop(trials, true);
}

static int count_unfinished(const struct trials *trials)
{
    int count = 0;
    for (const struct job *job = trials->jobs; job; job = job->next)
        count += job->state != OVER && !job->cancelled;
    return count;
}

int trials_unfinished(struct trials *trials)
{
    pthread_mutex_lock(&trials->lock);
    int count = count_unfinished(trials);
    pthread_mutex_unlock(&trials->lock);
    return count;
}

void trials_wait(struct trials *trials)
{
    pthread_mutex_lock(&trials->lock);
    while (trials->started && count_unfinished(trials))
        pthread_cond_wait(&trials->changed, &trials->lock);
    pthread_mutex_unlock(&trials->lock);
}

int trials_threads(const struct trials *trials)
{
    return trials->thread_count;
}

void trials_free(struct trials *trials)
{
    trials_clear(trials);
    pthread_mutex_lock(&trials->lock);
    trials->closing = true;
    pthread_cond_broadcast(&trials->changed);
    pthread_mutex_unlock(&trials->lock);
    for (int i = 0; i < trials->started; i++)
        pthread_join(trials->threads[i], NULL);
    pthread_mutex_destroy(&trials->lock);
    pthread_cond_destroy(&trials->changed);
    free(trials);
}
