#include "play/par_check.h"

#include "base/memory.h"
#include "bots/solver.h"

#include <stdlib.h>

/* For each of two searches: a few seconds, or a frame or two. */
enum { THREAD_EFFORT = 20 * 1000 * 1000, INLINE_EFFORT = 100 * 1000 };

struct ParCheck {
    Worker *worker;
    Puzzle puzzle;
    long effort;
    /* The worker's lock guards the rest. */
    bool cancelled, done;
    ParVerdict verdict;
};

static bool is_wanted(void *owner, int moves, long effort_left)
{
    ParCheck *check = owner;
    (void)moves, (void)effort_left;
    worker_lock(check->worker);
    bool wanted = !check->cancelled;
    worker_unlock(check->worker);
    return wanted;
}

static ParVerdict judge(ParCheck *check)
{
    const Puzzle *puzzle = &check->puzzle;
    SolverWatcher watcher = {is_wanted, check};
    Solution best;
    Solvable answer = solver_solve_watched(puzzle, puzzle->par, check->effort, watcher, &best);
    if (answer == SOLVABLE && best.count < puzzle->par) {
        return (ParVerdict){PAR_TOO_HIGH, best.count};
    }
    if (answer != UNSOLVABLE) {
        return (ParVerdict){PAR_STANDS, 0};
    }
    answer = solver_solve_watched(puzzle, MAX_PUZZLE_MOVES, check->effort, watcher, &best);
    return (ParVerdict){answer == UNSOLVABLE ? PAR_UNSOLVABLE : PAR_TOO_LOW,
                        answer == SOLVABLE ? best.count : 0};
}

static bool do_the_job(void *owner)
{
    ParCheck *check = owner;
    if (check->done || check->cancelled) {
        return false;
    }
    worker_unlock(check->worker);
    ParVerdict verdict = judge(check);
    worker_lock(check->worker);
    check->verdict = verdict;
    check->done = true;
    return true;
}

ParCheck *par_check_open(const Puzzle *puzzle, WorkerMode mode)
{
    ParCheck *check = memory_new(sizeof *check);
    check->puzzle = *puzzle;
    check->done = puzzle->par == 0;
    check->worker = worker_open(mode, do_the_job, check);
    check->effort = worker_is_inline(check->worker) ? INLINE_EFFORT : THREAD_EFFORT;
    worker_run(check->worker);
    return check;
}

bool par_check_verdict(ParCheck *check, ParVerdict *verdict)
{
    worker_lock(check->worker);
    bool done = check->done;
    *verdict = check->verdict;
    worker_unlock(check->worker);
    return done;
}

void par_check_close(ParCheck *check)
{
    if (check == NULL) {
        return;
    }
    worker_lock(check->worker);
    check->cancelled = true;
    worker_unlock(check->worker);
    worker_close(check->worker);
    free(check);
}
