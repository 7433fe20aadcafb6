/* Puts a match straight on the screen, with no lobby, and reaches into it. */
#ifndef TESTS_SCENES_MATCH_STEPS_H
#define TESTS_SCENES_MATCH_STEPS_H

#include "scenes/driver.h"

#include "match/match_parts.h"

enum { A_BOT = DEVICE_ID_COUNT, A_TRACK }; /* in place of a seat's device */

typedef struct Table {
    Driver driver;
    MatchSetup setup; /* change it before table_play */
    Bout *bout;
} Table;

/* Opens the game in a window of that size. */
void table_open(Table *table, const char *name, int width, int height);
void table_close(Table *table);

/* Starts a match, and waits for the shutter. Its results offer a rematch, which only counts. */
void table_play(Table *table, int seat_count, const DeviceId cooks[], bool online);

/* What the scenes have reported since then: how often, for each kind of report. */
int table_reports(int what);

void table_tick(Table *table, int ticks);

/* Ticks until the first seat is in a phase, and draws. */
void table_reach(Table *table, MatchPhase phase);

/* Has a seat earn gate-crashers on his next tick. The bout can't be replayed after this. */
void table_earn(Table *table, int seat, int crashers);

/* Brings a zombie to a seat's chef, and ticks until he is bitten. Nor after this. */
void table_bite(Table *table, int seat);

const MatchScene *table_scene(const Table *table);

/* Whether a text is on the screen with those words in place of {1}. */
bool table_says(const Table *table, const char *key, const char *words);

#endif
