/* Slow jobs, done on a thread of their own or, where there is none, inline.
 *
 * The owner keeps its own list of jobs, since each owner takes them in another order. The worker
 * supplies the thread, and the lock that guards that list and the results:
 *
 *     worker_lock(worker);
 *     (add a job to the list)
 *     worker_unlock(worker);
 *     worker_run(worker);
 */
#ifndef OS_WORKER_H
#define OS_WORKER_H

#include <stdbool.h>

typedef struct Worker Worker;

typedef enum WorkerMode {
    WORKER_THREAD, /* or inline after all, if the system has no thread to spare */
    WORKER_INLINE,
} WorkerMode;

/* Does one job and returns true, or returns false at once if there is none. It is called with the
 * lock held, and lets go of it for the slow part of a job. */
typedef bool DoNextJob(void *owner);

/* Never NULL. `do_next_job` is not called before the worker is run, woken, flushed or closed. */
Worker *worker_open(WorkerMode mode, DoNextJob *do_next_job, void *owner);

/* Flushes the worker, then frees it. */
void worker_close(Worker *worker);

/* Returns without waiting for the job in hand, and starts no more. When that one is done, the
 * worker is freed, and so is its owner, with free(). */
void worker_abandon(Worker *worker);

bool worker_is_inline(const Worker *worker);

/* The lock is not recursive. Any thread may take it. */
void worker_lock(Worker *worker);
void worker_unlock(Worker *worker);

/* These two are called without the lock, on the thread that opened the worker. */

/* Has every job done: in the background, or inline before this returns. */
void worker_run(Worker *worker);

/* Returns once every job has been done. */
void worker_flush(Worker *worker);

/* These two are called with the lock. */

/* Tells the thread that there are jobs. Inline they stay where they are, so any thread may call
 * this, and an owner can choose a better moment for them. */
void worker_wake(Worker *worker);

/* Sleeps, without the lock, until the thread has finished a job. It may return sooner, and does at
 * once if the thread is idle or there is none, so call it in a loop. */
void worker_wait(Worker *worker);

#endif
