#include "platform/thread.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>

enum { STACK_BYTES = 1 << 20, NICENESS = 3 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;

void thread_lower_priority(void)
{
#ifdef __linux__ /* elsewhere, this would slow the whole process */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}

/* The thread blocks every signal, since signals must interrupt the main thread's wait for a key. */
bool thread_start(void *(*work)(void *unused))
{
    sigset_t all, before;
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool started = !pthread_create(&thread, &attributes, work, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_lock(void)
{
    pthread_mutex_lock(&lock);
}

void thread_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

void thread_wait(void)
{
    pthread_cond_wait(&changed, &lock);
}

void thread_wake_all(void)
{
    pthread_cond_broadcast(&changed);
}
