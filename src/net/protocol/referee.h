/* Keeping a room's match to real time.
 *
 * The referee has a clock of his own, the pace. A track may not run more than a flight ahead of it.
 * One that is more than a flight behind holds it back, and is charged for the time lost. Measuring
 * seats against the pace, and not against each other, means that nobody can get a rival charged by
 * racing ahead of him. */
#ifndef NET_PROTOCOL_REFEREE_H
#define NET_PROTOCOL_REFEREE_H

#include "play/bout.h"

/* A zeroed one is ready for a match. Times are in milliseconds. */
typedef struct Referee {
    int leeway; /* that each seat has beyond the usual limits */
    int pace;
    int ticks[MAX_SEATS];   /* of each track, when last seen */
    int stopped[MAX_SEATS]; /* charged since it last grew */
    int spent[MAX_SEATS];   /* charged in all */
    int shown[MAX_SEATS];   /* how much longer it is named as awaited */
} Referee;

/* Returns the seats that have run out of time: a bit for each. */
int referee_advance(Referee *referee, const Bout *bout, int elapsed);

/* The longest that a track may yet be. */
int referee_last_tick(const Referee *referee, const Bout *bout);

/* The seats that are holding the match up, and the least time that any of them has left. */
int referee_awaited(const Referee *referee, const Bout *bout, int *time_left);

#endif
