/* The protocol's times, in milliseconds. docs/online.md states them. */
#ifndef NET_PROTOCOL_TIMING_H
#define NET_PROTOCOL_TIMING_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SECOND = 1000,
    BEAT = 100,                 /* from one packet of tracks to the next */
    LONGEST_STEP = 250,         /* see Clock */
    FALLEN_SILENT = 2 * SECOND, /* then a guest calls again, and a room shows him as away */
    GRACE = 20 * SECOND,        /* to come back in */
    GIVEN_UP = FALLEN_SILENT + GRACE,
    ALLOWANCE = 30 * SECOND, /* that a seat may hold up one match for, in all */
};

/* Time as the protocol counts it. It stands still while this program does, so that a pause here is
 * never blamed on the other side. A zeroed one is ready. */
typedef struct Clock {
    int64_t time;
    int64_t reading; /* the caller's latest */
    bool running;
} Clock;

/* Returns how far it moved. */
static inline int clock_advance(Clock *clock, int64_t now)
{
    int64_t passed = clock->running && now > clock->reading ? now - clock->reading : 0;
    int step = passed < LONGEST_STEP ? (int)passed : LONGEST_STEP;
    *clock = (Clock){clock->time + step, now, true};
    return step;
}

/* Whether a beat is due, in which case it sets the next. */
static inline bool take_beat(int64_t *next, int64_t time)
{
    if (time < *next) {
        return false;
    }
    *next = *next + BEAT > time ? *next + BEAT : time + BEAT;
    return true;
}

static inline int whole_seconds(int64_t milliseconds)
{
    return milliseconds > 0 ? (int)((milliseconds + SECOND - 1) / SECOND) : 0;
}

#endif
