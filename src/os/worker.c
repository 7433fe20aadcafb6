#include "os/worker.h"

#include "base/memory.h"
#include "thread.h"

#include <stdlib.h>

struct Worker {
    DoNextJob *do_next_job;
    void *owner;
    Thread *thread;   /* NULL if jobs are done inline */
    Monitor *monitor; /* guards what follows, and the owner's jobs */
    bool awake;       /* the thread has been woken, and has yet to run out of jobs */
    bool closing, abandoned;
};

static void free_with_owner(Worker *worker)
{
    monitor_free(worker->monitor);
    free(worker->owner);
    free(worker);
}

static void work(void *data)
{
    Worker *worker = data;
    monitor_enter(worker->monitor);
    while (!worker->closing) {
        if (worker->awake) {
            worker->awake = worker->do_next_job(worker->owner);
            monitor_wake_all(worker->monitor);
        } else {
            monitor_wait(worker->monitor);
        }
    }
    monitor_leave(worker->monitor);
    if (worker->abandoned) {
        thread_disown(worker->thread);
        free_with_owner(worker);
    }
}

Worker *worker_open(WorkerMode mode, DoNextJob *do_next_job, void *owner)
{
    Worker *worker = memory_new(sizeof *worker);
    *worker = (Worker){.do_next_job = do_next_job, .owner = owner, .monitor = monitor_new()};
    if (mode == WORKER_THREAD) {
        worker->thread = thread_start(work, worker);
    }
    return worker;
}

void worker_close(Worker *worker)
{
    worker_flush(worker);
    if (worker->thread != NULL) {
        worker_lock(worker);
        worker->closing = true;
        monitor_wake_all(worker->monitor);
        worker_unlock(worker);
        thread_join(worker->thread);
    }
    monitor_free(worker->monitor);
    free(worker);
}

void worker_abandon(Worker *worker)
{
    if (worker_is_inline(worker)) {
        free_with_owner(worker);
        return;
    }
    worker_lock(worker);
    worker->closing = worker->abandoned = true;
    monitor_wake_all(worker->monitor);
    worker_unlock(worker);
}

bool worker_is_inline(const Worker *worker)
{
    return worker->thread == NULL;
}

void worker_lock(Worker *worker)
{
    monitor_enter(worker->monitor);
}

void worker_unlock(Worker *worker)
{
    monitor_leave(worker->monitor);
}

void worker_run(Worker *worker)
{
    worker_lock(worker);
    worker_wake(worker);
    while (worker_is_inline(worker) && worker->do_next_job(worker->owner)) {
    }
    worker_unlock(worker);
}

void worker_flush(Worker *worker)
{
    worker_run(worker);
    worker_lock(worker);
    while (worker->awake) {
        worker_wait(worker);
    }
    worker_unlock(worker);
}

void worker_wake(Worker *worker)
{
    if (!worker_is_inline(worker) && !worker->awake) {
        worker->awake = true;
        monitor_wake_all(worker->monitor);
    }
}

void worker_wait(Worker *worker)
{
    if (worker->awake) {
        monitor_wait(worker->monitor);
    }
}
