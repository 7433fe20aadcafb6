/* What worker.c needs from each system: threads. C11's own are missing from macOS and MinGW. */
#ifndef OS_THREAD_H
#define OS_THREAD_H

typedef struct Thread Thread;

/* Runs `work` on another thread. Returns NULL if the system has none to spare. */
Thread *thread_start(void (*work)(void *data), void *data);

/* Waits for the work to return, and frees the thread. */
void thread_join(Thread *thread);

/* Called by the work itself, if nobody will join it: the thread is freed when the work returns. */
void thread_disown(Thread *thread);

/* A mutex with one condition. */
typedef struct Monitor Monitor;

Monitor *monitor_new(void);
void monitor_free(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);

/* Leaves, sleeps until woken, and enters again. It can wake for no reason, so call it in a loop. */
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);

#endif
