/* All that is kept for a player between launches. It is saved as one file, so that money, items,
 * progress and an unfinished game always agree. */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include "rules/recording.h"
#include "rules/records.h"
#include "rules/story.h"
#include "store/settings.h"

enum {
    NAME_LENGTH = 12, /* characters */
    NAME_SIZE = 4 * NAME_LENGTH + 1,
    SCORES_KEPT = 10,
    DATE_SIZE = sizeof "2027-01-31",
};

/* How a game has been played so far. */
typedef struct Pace {
    int speed;     /* the slowest game speed used, in percent */
    bool by_turns; /* some of it was played turn by turn */
    int turn_left; /* ticks that the kitchen is owed for moves already made; see play/turns.h */
} Pace;

typedef struct Score {
    char name[NAME_SIZE]; /* UTF-8; may be empty */
    char date[DATE_SIZE];
    uint64_t hash; /* of the finished game, which identifies it */
    int points, ticks, fed, shot, money;
    ContentRef night; /* zero outside Story */
    int wave;
    Pace pace;
    bool needs_name; /* until the player has signed it */
} Score;

typedef struct ScoreTable {
    Score scores[SCORES_KEPT]; /* best first */
    int count;
} ScoreTable;

/* A game that was left before its end. */
typedef struct Suspended {
    bool present;
    Recording recording; /* sealed, and owned by the profile */
    int banked;          /* of its money, how much is already in the wallet */
    Pace pace;
} Suspended;

/* It owns memory: copy it only with profile_copy. */
typedef struct Profile {
    Settings settings;
    char name[NAME_SIZE]; /* the last one entered */
    bool has_story;
    Story story;
    Wallet arcade;
    ScoreTable tables[MODE_COUNT];
    Records records;
    Career career;
    Suspended suspended[MODE_COUNT];
    struct json_t *carried; /* what the file held that this version has no place for, or NULL */
} Profile;

Profile profile_starting(const Rulebook *rulebook);
void profile_free(Profile *profile);

/* A copy that is freed separately. */
Profile profile_copy(const Profile *profile);

/* Replaces the story, along with whatever it held that this version doesn't know. */
void profile_begin_story(Profile *profile, const Rulebook *rulebook, Difficulty difficulty);

/* Replaces the mode's unfinished game with a copy of a sealed recording. Returns false, and changes
 * nothing, if that is longer than LONGEST_RECORDING. */
bool profile_suspend(Profile *profile, const Recording *recording, int banked, Pace pace);
void profile_drop_suspended(Profile *profile, Mode mode);

/* Whether two profiles are the same but for their settings. */
bool profile_same_progress(const Profile *a, const Profile *b, const Rulebook *rulebook);

/* Enters a score below any that it ties with. Returns its index, or -1 if it has no points or is
 * not in the top ten. */
int score_table_enter(ScoreTable *table, const Score *score);

#endif
