#include "platform/thread.h"

#include "base/mem.h"
#include "platform/windows/wide.h"

#include <process.h>
#include <stdlib.h>

enum { STACK_BYTES = 1 << 20 };

static SRWLOCK lock = SRWLOCK_INIT;
static CONDITION_VARIABLE changed = CONDITION_VARIABLE_INIT;

struct start {
    void *(*work)(void *unused);
};

void thread_lower_priority(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

static unsigned WINAPI run_thread(void *allocated)
{
    struct start start = *(struct start *)allocated;
    free(allocated);
    start.work(NULL);
    return 0;
}

bool thread_start(void *(*work)(void *unused))
{
    struct start *start = xcalloc(1, sizeof *start);
    start->work = work;
    uintptr_t thread = _beginthreadex(NULL, STACK_BYTES, run_thread, start,
                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread)
        CloseHandle((HANDLE)thread); /* NOLINT(performance-no-int-to-ptr) */
    else
        free(start);
    return thread;
}

void thread_lock(void)
{
    AcquireSRWLockExclusive(&lock);
}

void thread_unlock(void)
{
    ReleaseSRWLockExclusive(&lock);
}

void thread_wait(void)
{
    SleepConditionVariableSRW(&changed, &lock, INFINITE, 0);
}

void thread_wake_all(void)
{
    WakeAllConditionVariable(&changed);
}
