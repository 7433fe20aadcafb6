/* What the files of the balance report share. Each study plays games with bots, adds tables to the
 * report, and judges the targets that they bear on. */
#ifndef LAB_BALANCE_H
#define LAB_BALANCE_H

#include "bots/bot.h"
#include "rules/rulebook.h"

#include <jansson.h>

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

typedef struct Study {
    const Rulebook *rulebook;
    uint64_t seed;
    int runs;       /* campaigns for the regular bot; every other count is scaled from it */
    json_t *report; /* an object of tables, each an array of rows */
    int misses;
} Study;

/* balance_games.c */

typedef struct StudiedGame {
    Kitchen kitchen; /* as it ended; still playing if it was cut off after two hours */
    double crowd;    /* hungry zombies in the lane, on average */
} StudiedGame;

/* Games with the same setup and number get the same board and customers, whoever plays them. */
void study_play(const Study *study, const Setup *setup, BotKind kind, int number,
                StudiedGame *game);

/* The percentage of a number of games that a bot wins on a night of the default difficulty. */
double study_win_rate(const Study *study, int night, const Gear *gear, BotKind kind, int games);

/* A share of the study's runs, and at least one. */
int study_games(const Study *study, int percent);

/* `gear` with a shop item added: at its top level, or as many as can be held. */
Gear study_gear_with(const Study *study, Gear gear, const Item *item);

/* Everything that the shop sells, with one of the weapons in hand. */
Gear study_best_gear(const Study *study, int weapon);

/* balance_report.c */

/* Takes the row, which is an object with one member to a column. */
void study_add_row(Study *study, const char *table, json_t *row);

/* Notes whether a target was met, and what was measured, as printf would put it. */
void study_judge(Study *study, const char *target, bool met, const char *measured, ...)
    PRINTF_LIKE(4, 5);

/* Prints the tables in Markdown, or as JSON. */
void study_print(const Study *study, bool as_json);

/* The studies, a file to each. */

void study_campaigns(Study *study);
void study_limits(Study *study);
void study_items(Study *study);
void study_arcade(Study *study);
void study_specials(Study *study);

#endif
