/* thread.c: a page that is opened from a file cannot share memory with a worker, so it has no
 * threads. */
#include "platform/thread.h"

bool thread_start(void *(*work)(void *unused))
{
    return false;
}

void thread_lower_priority(void)
{
}

void thread_lock(void)
{
}

void thread_unlock(void)
{
}

void thread_wait(void)
{
}

void thread_wake_all(void)
{
}
