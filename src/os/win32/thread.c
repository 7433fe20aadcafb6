#include "thread.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
    void (*work)(void *data);
    void *data;
    bool disowned;
};

struct Monitor {
    SRWLOCK mutex;
    CONDITION_VARIABLE condition;
};

static DWORD WINAPI run(void *argument)
{
    Thread *thread = argument;
    thread->work(thread->data);
    if (thread->disowned) {
        free(thread);
    }
    return 0;
}

Thread *thread_start(void (*work)(void *data), void *data)
{
    Thread *thread = memory_new(sizeof *thread);
    thread->work = work;
    thread->data = data;
    thread->handle = CreateThread(NULL, 0, run, thread, 0, NULL);
    if (thread->handle == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void thread_disown(Thread *thread)
{
    CloseHandle(thread->handle);
    thread->disowned = true;
}

Monitor *monitor_new(void)
{
    Monitor *monitor = memory_new(sizeof *monitor);
    InitializeSRWLock(&monitor->mutex);
    InitializeConditionVariable(&monitor->condition);
    return monitor;
}

void monitor_free(Monitor *monitor)
{
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->mutex);
}

void monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->mutex);
}

void monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->mutex, INFINITE, 0);
}

void monitor_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}
