/* What the files of the balance report share. Each study plays games with bots, adds tables to the
 * report, and judges the targets that they bear on. */
#ifndef LAB_BALANCE_H
#define LAB_BALANCE_H

#include "bots/rival.h"
#include "progress.h"
#include "rules/rulebook.h"

#include <jansson.h>

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

/* How far the report has got. */
typedef struct StudyProgress {
    Progress line;
    int part, parts, games;
} StudyProgress;

typedef struct Study {
    const Rulebook *rulebook;
    const Rival *rivals;
    int rival_count;
    uint64_t seed;
    int runs;       /* campaigns for the regular bot; every other count is scaled from it */
    json_t *report; /* an object of tables, each an array of rows */
    int misses;
    StudyProgress *progress; /* or NULL */
} Study;

/* balance_samples.c */

typedef struct Sample {
    int count;
    double sum, squares;
} Sample;

void sample_add(Sample *sample, double value);
double sample_mean(Sample sample);

/* The uncertainty of the mean: two standard errors. A gain must clear zero by that much. */
double sample_margin(Sample sample);
bool sample_is_gain(Sample sample);

/* Leaves the values sorted, and returns the middle one. */
int sort_for_median(int *values, int count);

/* balance_moves.c */

typedef enum MoveKind {
    MOVE_DOUBLE,
    MOVE_COMBINED,
    MOVE_PLATED, /* a dish served from the hot plate */
    MOVE_SHOT,
    MOVE_DIAGONAL, /* a chain that joins at a corner */
    MOVE_SHAPED,   /* one that is straight, or has a square in it */
    MOVE_REPEAT,   /* one of a part that the last swap cooked */
    MOVE_SET_UP,   /* a swap that clears nothing */
} MoveKind;

enum { MOVE_KIND_COUNT = MOVE_SET_UP + 1 };

extern const char *const MOVE_KIND_NAMES[MOVE_KIND_COUNT];

typedef struct MoveMix {
    int swaps;
    int of[MOVE_KIND_COUNT];
    int parts, last_parts; /* a bit for each that the latest swap cooked, and the one before */
} MoveMix;

/* Call it after each tick. */
void move_mix_note(MoveMix *mix, const Kitchen *kitchen, const EventList *events);

/* balance_games.c */

/* A bot, with the habits that are described in Bot. */
typedef struct StudiedPlayer {
    BotKind kind;
    Drafting drafting;
    int build, swap;
    bool by_turns;
    /* To skip the waves before one, and begin it with a shelf; or 0 and NULL. */
    int first_wave;
    const GadgetShelf *shelf;
    MoveMix *mix; /* that his moves are added to, or NULL */
} StudiedPlayer;

/* With its usual habits. */
StudiedPlayer study_player(BotKind kind);

typedef struct StudiedGame {
    Kitchen kitchen; /* as it ended; still playing if it was cut off after two hours */
    double crowd;    /* hungry zombies in the lane, on average */
} StudiedGame;

/* Games with the same setup and number get the same board and customers, whoever plays them. */
void study_play(const Study *study, const Setup *setup, StudiedPlayer player, int number,
                StudiedGame *studied);

/* The percentage of a number of games that a bot wins on a night of the default difficulty. */
double study_win_rate(const Study *study, int night, const Gear *gear, BotKind kind, int games);

/* A share of the study's runs, and at least one. */
int study_games(const Study *study, int percent);

/* `gear` with a shop item added: at its top level, or as many as can be held. */
Gear study_gear_with(const Study *study, Gear gear, const Item *item);

/* Everything that the shop sells, with one of the weapons in hand. */
Gear study_best_gear(const Study *study, int weapon);

/* Arcade with the starting gear, and no gadgets to offer. */
Setup study_bare_arcade(const Study *study);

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
void study_builds(Study *study);
void study_gadgets(Study *study);
void study_specials(Study *study);
void study_matches(Study *study);

#endif
