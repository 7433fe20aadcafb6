/* The parts of a seat's tick. */
#ifndef RULES_MATCH_STEPS_H
#define RULES_MATCH_STEPS_H

#include "rules/match.h"

static inline int seat_bit(int seat)
{
    return 1 << seat;
}

/* news.c */

/* What a seat did on a tick. That is nothing before the match, or after its clock has stopped. */
News news_of(const Match *match, int seat, int tick);

/* Brings a rival's gate-crashers to a seat's door, less any that cross the seat's own. */
void news_deliver(Match *match, int seat, int rival, News news, EventList *events);

/* standings.c */

Standings standings_start(int seat_count);

/* Advances them one tick, given the news of every seat that has just arrived. Returns whether a
 * new phase has begun. */
bool standings_tick(Standings *standings, const News news[MAX_SEATS], uint64_t seed);

#endif
