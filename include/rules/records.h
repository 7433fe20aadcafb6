/* What is kept of the Specials: the best at each puzzle, and on each day. */
#ifndef RULES_RECORDS_H
#define RULES_RECORDS_H

#include "rules/setup.h"

typedef struct PuzzleRecord {
    char id[ID_SIZE];
    int moves;   /* the fewest that solved it */
    bool hinted; /* it has only ever been solved with hints */
} PuzzleRecord;

typedef struct DayRecord {
    int day; /* from 1 January 1970, in UTC */
    int points, ticks, fed;
    int slowed; /* percent by which the game speed was lowered */
    bool by_turns;
} DayRecord;

/* Both lists grow without limit. A zeroed Records is empty and safe to free. */
typedef struct Records {
    PuzzleRecord *puzzles;
    int puzzle_count, puzzle_room;
    DayRecord *days; /* oldest first */
    int day_count, day_room;
} Records;

void records_free(Records *records);

/* A copy that is freed separately. */
Records records_copy(const Records *records);

/* 0 if it has not been solved. */
int records_puzzle_moves(const Records *records, const char *id);
void records_enter_puzzle(Records *records, const char *id, int moves);

/* A solution that had hints. It stands only until there is one that had none. */
void records_enter_hinted_puzzle(Records *records, const char *id, int moves);
bool records_puzzle_is_hinted(const Records *records, const char *id);

/* Whether it has been solved within `par` moves, and without hints. */
bool records_puzzle_has_star(const Records *records, const char *id, int par);

/* NULL if that day was not played. It lasts until the next is entered. */
const DayRecord *records_day(const Records *records, int day);

/* Keeps the result if it is that day's best. */
void records_enter_day(Records *records, DayRecord result);

/* Days played in a row, up to `today` or, while that is still to be played, the day before. */
int records_streak(const Records *records, int today);

#endif
