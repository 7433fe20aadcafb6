#include "thread.h"

#include "base/memory.h"

#include <locale.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

struct Thread {
    pthread_t handle;
    void (*work)(void *data);
    void *data;
    locale_t locale;
    bool disowned;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

static void free_thread(Thread *thread)
{
    freelocale(thread->locale);
    free(thread);
}

/* SDL changes the whole program's locale for a moment as it starts on X11. A thread that shared it
 * could meet a decimal comma half way through a picture or a save. */
static void *run(void *argument)
{
    Thread *thread = argument;
    uselocale(thread->locale);
    thread->work(thread->data);
    uselocale(LC_GLOBAL_LOCALE);
    if (thread->disowned) {
        free_thread(thread);
    }
    return NULL;
}

Thread *thread_start(void (*work)(void *data), void *data)
{
    Thread *thread = memory_new(sizeof *thread);
    thread->work = work;
    thread->data = data;
    thread->locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (thread->locale == (locale_t)0) {
        free(thread);
        return NULL;
    }
    if (pthread_create(&thread->handle, NULL, run, thread) != 0) {
        free_thread(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free_thread(thread);
}

void thread_disown(Thread *thread)
{
    pthread_detach(thread->handle);
    thread->disowned = true;
}

Monitor *monitor_new(void)
{
    Monitor *monitor = memory_new(sizeof *monitor);
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->condition, NULL);
    return monitor;
}

void monitor_free(Monitor *monitor)
{
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->condition);
}
