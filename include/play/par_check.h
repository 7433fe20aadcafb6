/* Checks the par of a player's own puzzle while he plays it. */
#ifndef PLAY_PAR_CHECK_H
#define PLAY_PAR_CHECK_H

#include "os/worker.h"
#include "rules/puzzle.h"

typedef enum ParFault {
    PAR_STANDS, /* it is right, there is none, or the puzzle is too big to tell */
    PAR_TOO_HIGH,
    PAR_TOO_LOW,
    PAR_UNSOLVABLE,
} ParFault;

typedef struct ParVerdict {
    ParFault fault;
    int par; /* what a faulty one should be, or 0 if that isn't known */
} ParVerdict;

typedef struct ParCheck ParCheck;

/* Never NULL. The puzzle is copied. Without a thread it searches less far, so as not to be felt. */
ParCheck *par_check_open(const Puzzle *puzzle, WorkerMode mode);

/* Returns false if it is still at work. */
bool par_check_verdict(ParCheck *check, ParVerdict *verdict);

/* Breaks off any search. NULL is allowed. */
void par_check_close(ParCheck *check);

#endif
