/* What is kept of the Specials: the best at each puzzle, and on each day. */
#ifndef RULES_RECORDS_H
#define RULES_RECORDS_H

#include "rules/setup.h"

/* Past this many, which is ten years without missing one, the oldest day makes room. */
enum { MAX_DAYS = 3660, MAX_PUZZLE_RECORDS = 128 };

typedef struct PuzzleRecord {
    char id[ID_SIZE];
    int moves; /* the fewest that solved it */
} PuzzleRecord;

typedef struct DayRecord {
    int day; /* from 1 January 1970, in UTC */
    int points, ticks, fed;
    int slowed; /* percent by which the game speed was lowered */
} DayRecord;

typedef struct Records {
    PuzzleRecord puzzles[MAX_PUZZLE_RECORDS];
    int puzzle_count;
    DayRecord days[MAX_DAYS]; /* oldest first */
    int day_count;
} Records;

/* 0 if it has not been solved. */
int records_puzzle_moves(const Records *records, const char *id);
void records_enter_puzzle(Records *records, const char *id, int moves);

/* NULL if that day was not played. */
const DayRecord *records_day(const Records *records, int day);

/* Keeps the result if it is that day's best. */
void records_enter_day(Records *records, DayRecord result);

/* Days played in a row, up to `today` or, while that is still to be played, the day before. */
int records_streak(const Records *records, int today);

#endif
