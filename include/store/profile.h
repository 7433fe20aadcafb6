/* All that is kept for a player between launches. It is saved as one file, so that money, items,
 * progress and an unfinished game always agree. */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include "rules/match.h"
#include "rules/recording.h"
#include "rules/records.h"
#include "rules/story.h"
#include "store/settings.h"

enum {
    SCORES_KEPT = 10,
    DATE_SIZE = sizeof "2027-01-31",
};

/* How a game has been played so far. */
typedef struct Pace {
    int speed;     /* the slowest game speed used, in percent */
    bool by_turns; /* some of it was played turn by turn */
    int turn_left; /* ticks that the kitchen is owed for moves already made; see play/turns.h */
} Pace;

enum { FULL_SPEED = 100 };

static inline Pace day_pace(const DayRecord *day)
{
    return (Pace){.speed = FULL_SPEED - day->slowed, .by_turns = day->by_turns};
}

/* The gadgets that a run ended with. A version may lack some of them. */
typedef struct BuildIds {
    char ids[MAX_SHELVED][ID_SIZE];
    int count;
} BuildIds;

/* Of one game; or of a story, as the sum of its nights' bests. */
typedef struct Score {
    char name[NAME_SIZE]; /* UTF-8; may be empty */
    char date[DATE_SIZE];
    uint64_t hash; /* of the finished game, which identifies it; 0 for a story */
    int points, ticks, fed, shot, money;
    ContentRef night; /* zero unless it is of one night */
    int wave;
    Pace pace;
    bool needs_name; /* until the player has signed it */
    BuildIds build;
    /* The rest are a story's. */
    int nights;   /* won */
    int unscored; /* of those, how many add nothing: version 1.0.0 kept only its ten best */
    Difficulty difficulty;
    bool ongoing; /* it is the profile's own story, and can still rise */
} Score;

typedef struct ScoreTable {
    Score scores[SCORES_KEPT]; /* best first */
    int count;
} ScoreTable;

/* Each mode has a table. One more holds the single nights that Story's did in version 1.0.0. */
enum { SINGLE_NIGHTS = SOLO_MODE_COUNT, TABLE_COUNT };

/* A story's best game of each night, with room for nights that the rulebook has lost. */
enum { BESTS_KEPT = 2 * MAX_NIGHTS };

typedef struct NightBests {
    Score scores[BESTS_KEPT];
    int count;
} NightBests;

/* A game that was left before its end. */
typedef struct Suspended {
    bool present;
    Recording recording; /* sealed, and owned by the profile */
    int banked;          /* of its money, how much is already in the wallet */
    Pace pace;
    bool hinted; /* see Game */
} Suspended;

enum { ADDRESS_LENGTH = 259, CODE_LENGTH = 16, BOT_STRENGTHS = 4 };

/* What a Cook-off's screens offer first: whatever was last chosen on them. */
typedef struct CookoffChoices {
    Entrant chefs[MAX_SEATS]; /* the first player to join, the second, and so on; never a boss */
    int bots[MAX_SEATS];      /* each seat's strength, from 1; or 0 if it had no bot */
    /* As they were typed. */
    char address[4 * ADDRESS_LENGTH + 1];
    char code[4 * CODE_LENGTH + 1];
    int port;      /* to host on, or 0 for the usual one */
    uint64_t foul; /* the hash of the latest match to end in one, or 0 */
} CookoffChoices;

/* It owns memory: copy it only with profile_copy. */
typedef struct Profile {
    Settings settings;
    char name[NAME_SIZE]; /* the last one entered */
    bool has_story;
    Story story;
    NightBests bests; /* of that story */
    Wallet arcade;
    ScoreTable tables[TABLE_COUNT];
    Records records;
    Career career;
    int beaten[MAX_ZOMBIE_TYPES]; /* flags: the bosses out-cooked on the ladder, by type */
    CookoffChoices cookoff;
    Suspended suspended[SOLO_MODE_COUNT];
    struct json_t *carried; /* what the file held that this version has no place for, or NULL */
} Profile;

Profile profile_starting(const Rulebook *rulebook);
void profile_free(Profile *profile);

/* A copy that is freed separately. */
Profile profile_copy(const Profile *profile);

/* Replaces the story, along with its nights' bests and whatever it held that this version doesn't
 * know. Its high score stays. */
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

/* NULL if there is none. */
const Score *night_bests_find(const NightBests *bests, const char *night_id);

/* Keeps a score if it is its night's best, and returns whether it did. */
bool night_bests_enter(NightBests *bests, const Score *score);

/* Their figures summed, at the gentlest pace that any of them had. */
Score night_bests_total(const NightBests *bests);

/* Brings the story's high score up to the sum of its nights' bests. `latest` gives its date, and
 * its name if it has no entry yet. Returns as score_table_enter does. */
int profile_rank_story(Profile *profile, const Score *latest);

/* The costumes of a slot that either wallet owns, with the plain one: a bit for each. */
int profile_costumes(const Profile *profile, GearSlot slot);

/* Whether any score is of the game with that hash, whose replay must then be kept. */
bool profile_names_replay(const Profile *profile, uint64_t hash);

/* Of the gadgets that are on a kitchen's shelf. */
BuildIds build_of(const Kitchen *kitchen);

#endif
