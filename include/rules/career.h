/* Lifetime statistics, and the achievements that are goals for them. */
#ifndef RULES_CAREER_H
#define RULES_CAREER_H

#include "rules/recording.h"

/* Each only ever rises. */
typedef enum Stat {
    /* Totals. */
    STAT_GAMES,
    STAT_SECONDS,
    STAT_FED,
    STAT_SHOT,
    STAT_MONEY,
    STAT_CHAINS,
    STAT_CLOSE_SHAVES,
    STAT_HOOKED,
    STAT_PEACEFUL_BOSSES,
    STAT_HARD_BOSSES,
    STAT_TRUCK_SHIFTS,
    STAT_DRESSED_GAMES,
    STAT_DOUBLES,
    STAT_BURSTS,
    STAT_COMBINED,
    STAT_BARBECUES,
    STAT_FROM_PLATE,
    STAT_RELISHED, /* seasoned dishes that counted double for a hot customer */
    STAT_MATCHES_WON,
    STAT_TONGS,
    STAT_CLEAVERS,
    STAT_FREEZERS,
    STAT_HEAT_LAMPS,
    STAT_TILTS, /* in the order of Boost */
    /* Bests. */
    STAT_BOOST_KINDS,
    STAT_BIGGEST_CHAIN, /* that a swap made */
    STAT_DEEPEST_CASCADE,
    STAT_BEST_STREAK,
    STAT_BEST_SHOT,
    STAT_BEST_BURST,    /* zombies served */
    STAT_FULLEST_SHELF, /* slots */
    STAT_BEST_WAVE,
    STAT_LONGEST_ARCADE, /* seconds */
    STAT_NIGHTS,
    STAT_STARS,
    STAT_PUZZLES,
    STAT_PARS,
    STAT_DAILY_STREAK,
    STAT_RIVALS, /* different ones beaten on the Cook-off's ladder */
} Stat;

enum { STAT_COUNT = STAT_RIVALS + 1, MAX_ACHIEVEMENTS = 64 };

extern const char *const STAT_NAMES[STAT_COUNT + 1];

typedef struct Career {
    int of[STAT_COUNT];
} Career;

typedef struct Achievement {
    char id[ID_SIZE];
    Stat stat;
    int goal;
} Achievement;

static inline bool career_has(const Career *career, const Achievement *achievement)
{
    return career->of[achievement->stat] >= achievement->goal;
}

/* Adds to a total, stopping short of overflow. */
void career_add(Career *career, Stat stat, int amount);

/* Raises a best. */
void career_reach(Career *career, Stat stat, int value);

/* Counts one tick, given the kitchen after it and what happened in it. Feats don't count on a plain
 * night, which is a lesson: it has so few parts that they happen by themselves. */
void career_note_tick(Career *career, const Kitchen *kitchen, const EventList *events);

#endif
