/* Background jobs, on a thread and inline. */
#include "support/testing.h"

#include "base/memory.h"
#include "os/clock.h"
#include "os/worker.h"

#include <stdatomic.h>

enum { JOBS = 500 };

/* Job N writes N at the end of a list. */
typedef struct Jobs {
    Worker *worker;
    int added, done;
    int list[JOBS];
    bool hold_up; /* keeps the job in hand from finishing */
} Jobs;

static bool do_next_job(void *owner)
{
    Jobs *jobs = owner;
    int number = jobs->done;
    if (number == jobs->added) {
        return false;
    }
    do {
        worker_unlock(jobs->worker);
        jobs->list[number] = number;
        worker_lock(jobs->worker);
    } while (jobs->hold_up);
    jobs->done++;
    return true;
}

static void add_job(Jobs *jobs)
{
    worker_lock(jobs->worker);
    jobs->added++;
    worker_unlock(jobs->worker);
}

TEST(every_job_is_done_in_order_by_the_time_of_a_flush_or_a_close)
{
    for (int mode = WORKER_THREAD; mode <= WORKER_INLINE; mode++) {
        Jobs jobs = {0};
        jobs.worker = worker_open((WorkerMode)mode, do_next_job, &jobs);
        for (int i = 1; i < JOBS; i++) {
            add_job(&jobs);
            worker_run(jobs.worker);
        }
        worker_flush(jobs.worker);
        assert_int_equal(jobs.done, JOBS - 1);
        add_job(&jobs);
        worker_close(jobs.worker);
        for (int i = 0; i < JOBS; i++) {
            assert_int_equal(jobs.list[i], i);
        }
    }
}

TEST(a_slow_job_on_a_thread_holds_up_only_those_who_wait_for_it)
{
    Jobs jobs = {.hold_up = true};
    jobs.worker = worker_open(WORKER_THREAD, do_next_job, &jobs);
    assert_false(worker_is_inline(jobs.worker));
    add_job(&jobs);
    worker_run(jobs.worker);

    worker_lock(jobs.worker);
    assert_int_equal(jobs.done, 0);
    jobs.hold_up = false;
    while (jobs.done == 0) {
        worker_wait(jobs.worker);
    }
    worker_unlock(jobs.worker);
    worker_close(jobs.worker);
}

TEST(inline_jobs_are_done_by_running_and_not_by_waking_or_waiting)
{
    Jobs jobs = {0};
    jobs.worker = worker_open(WORKER_INLINE, do_next_job, &jobs);
    assert_true(worker_is_inline(jobs.worker));
    add_job(&jobs);
    add_job(&jobs);

    worker_lock(jobs.worker);
    worker_wake(jobs.worker);
    worker_wait(jobs.worker);
    worker_unlock(jobs.worker);
    assert_int_equal(jobs.done, 0);
    worker_run(jobs.worker);
    assert_int_equal(jobs.done, 2);
    worker_close(jobs.worker);
}

typedef enum Progress { NOT_BEGUN, BEGUN, MAY_END, ENDED } Progress;

typedef struct Errand {
    Worker *worker;
    atomic_int *progress; /* it outlives the errand */
} Errand;

static void await_progress(atomic_int *progress, Progress awaited)
{
    while (atomic_load(progress) != (int)awaited) {
        os_sleep(1);
    }
}

static bool run_errand(void *owner)
{
    Errand *errand = owner;
    worker_unlock(errand->worker);
    atomic_store(errand->progress, BEGUN);
    await_progress(errand->progress, MAY_END);
    worker_lock(errand->worker);
    atomic_store(errand->progress, ENDED);
    return true;
}

TEST(abandoning_a_worker_does_not_wait_for_its_job)
{
    atomic_int progress = NOT_BEGUN;
    Errand *errand = memory_new(sizeof *errand);
    *errand = (Errand){worker_open(WORKER_THREAD, run_errand, errand), &progress};
    if (worker_is_inline(errand->worker)) {
        worker_abandon(errand->worker);
        skip();
    }
    worker_run(errand->worker);
    await_progress(&progress, BEGUN);
    worker_abandon(errand->worker);
    atomic_store(&progress, MAY_END);
    await_progress(&progress, ENDED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_job_is_done_in_order_by_the_time_of_a_flush_or_a_close),
        cmocka_unit_test(a_slow_job_on_a_thread_holds_up_only_those_who_wait_for_it),
        cmocka_unit_test(abandoning_a_worker_does_not_wait_for_its_job),
        cmocka_unit_test(inline_jobs_are_done_by_running_and_not_by_waking_or_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
