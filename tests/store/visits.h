/* Launches of the game, as a data folder sees them. */
#ifndef TESTS_STORE_VISITS_H
#define TESTS_STORE_VISITS_H

#include "scratch.h"
#include "store/saves.h"

#define PROFILE_NAME "profile.json"
#define BACKUP_NAME "profile.backup.json"

typedef struct Visit {
    Rulebook rulebook;
    Profile profile;
    LoadReport report; /* the latest news */
    Problem problem;   /* from the latest status or flush */
    Saves *saves;
    double now;
} Visit;

/* Opens a folder with the game's own rulebook. */
void visit_open(Visit *visit, const char *folder, WorkerMode threading);

/* Opens the working folder inline, with the visit's rulebook as it stands. */
void visit_again(Visit *visit);

SaveStatus visit_status(Visit *visit);

/* Lets a second pass. Returns whether the profile was replaced. */
bool visit_poll(Visit *visit, bool may_replace);

/* Polls until the status is reached, and fails if it never is. */
void visit_await(Visit *visit, SaveStatus status);

/* Stores the profile with so much money in Arcade's wallet. */
void visit_earn(Visit *visit, int money);

/* Flushes, closes and frees the profile. Returns whether all was written. */
bool visit_close(Visit *visit);

/* Stores the profile, and closes, which must succeed. */
void visit_leave(Visit *visit);

/* A whole visit to the working folder, which leaves it with so much money. */
void save_money(int money);

/* The same with something in every part of the profile. */
void save_full_profile(void);
Profile full_profile(const Rulebook *rulebook);

/* The JSON of a file, for the caller to release. */
json_t *json_in(const char *path);

/* The value at a place such as "scores.arcade.0", or NULL. */
json_t *json_at(json_t *json, const char *place);

/* The value is JSON, with ' for ". */
void assert_file_has(const char *path, const char *place, const char *value);

int money_in(const char *path);

/* Fails, naming the first check that differs, unless the file plays out as a game of that seed. */
void assert_replays(const char *path, uint64_t seed);

/* Twenty seconds of the Food Truck. */
Recording short_game(const Rulebook *rulebook, uint64_t seed);

#endif
