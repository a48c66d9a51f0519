/* thread.h: background threads, which share one lock and one condition variable.
 * A system may have no threads, so every caller must also be able to work without them. */
#pragma once
#include <stdbool.h>

/* Starts a thread, which is never joined. False if the system refuses. */
bool thread_start(void *(*work)(void *unused));
void thread_lower_priority(void); /* of the calling thread, if the system can do that */

void thread_lock(void);
void thread_unlock(void);
void thread_wait(void); /* releases the lock until another thread calls thread_wake_all() */
void thread_wake_all(void);
