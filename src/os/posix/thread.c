#include "thread.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

struct Thread {
    pthread_t handle;
    void (*work)(void *data);
    void *data;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

static void *run(void *argument)
{
    Thread *thread = argument;
    thread->work(thread->data);
    return NULL;
}

Thread *thread_start(void (*work)(void *data), void *data)
{
    Thread *thread = memory_new(sizeof *thread);
    thread->work = work;
    thread->data = data;
    if (pthread_create(&thread->handle, NULL, run, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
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
