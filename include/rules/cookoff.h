/* What a kitchen of a Cook-off has that others lack: gate-crashers to send, and a queue of those
 * who were sent to it. rules/match.h carries them from one kitchen to another. */
#ifndef RULES_COOKOFF_H
#define RULES_COOKOFF_H

#include "rules/tuning.h"

enum {
    MIN_SEATS = 2,
    MAX_SEATS = 4,
    NO_SEAT = -1,
    MAX_CRASHERS = 12,    /* in one queue; any more go home */
    CRASHER_RUMOUR = 100, /* what it takes to send one */
    MAX_HANDICAP = 5,
    LONGEST_FLIGHT = TICKS_PER_SECOND,
};

/* Good cooking spreads a rumour of the place next door. This is how much each feat adds. */
typedef struct RumourSpec {
    int portions[3]; /* a Hearty dish, a Platter and a Feast, when served */
    int doubles;
    int burst;       /* for each dish that one serves */
    int streak;      /* for each serve of a streak, */
    int streak_from; /* once it is this long */
    int crasher_fed;
} RumourSpec;

typedef struct CookoffSpec {
    RumourSpec rumour;
    /* From one kitchen to another. A kitchen can run this far ahead of what is known of the rest.
     */
    int flight;
    int queueing;               /* at the door, before a gate-crasher comes in */
    int cast[MAX_ZOMBIE_TYPES]; /* how likely each type of gate-crasher is */
    int pace;                   /* of a gate-crasher, in percent of a customer's */
    int hunger; /* his percent chance of one more dish, for each who queues behind him */
    int rush_after, rush_every; /* then each brings the next of Setup.waves */
    /* What each level of a handicap does, in percent. */
    int handicap_slowing, handicap_rumour;
    int handicap; /* this kitchen's */
} CookoffSpec;

typedef struct Crasher {
    int from; /* a seat */
    int wait; /* ticks left; at 0 he comes in when there is room */
} Crasher;

typedef struct Rivalry {
    int rumour;                  /* toward the next gate-crasher */
    Crasher queue[MAX_CRASHERS]; /* oldest first */
    int queued;
    int leaving;                   /* gate-crashers sent on the latest tick */
    int sent, cancelled, admitted; /* in all */
} Rivalry;

#endif
