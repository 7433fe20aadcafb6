/* The profile's home on disk: locking, loading with recovery, and safe writes in the background.
 *
 * Whatever is stored waits in memory until it can be written, and saves_poll retries whatever is
 * wrong. All of these are called on one thread. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "os/files.h"
#include "os/worker.h"
#include "rules/match_recording.h"
#include "store/profile.h"

typedef struct Saves Saves;

/* What the player should be told, once, after a load. Of several, the last here is given. */
typedef enum LoadOutcome {
    LOAD_FINE,          /* or there was no profile yet */
    LOAD_UNKNOWN_NAMES, /* such as a misspelt setting; they are kept, and no copy is set aside */
    LOAD_REPAIRED,      /* odd values were mended or left out */
    LOAD_GAME_LEFT_OUT, /* an unfinished game can't be read */
    LOAD_RESTORED,      /* the profile is damaged or missing, and the backup loaded */
    LOAD_FRESH_START,   /* neither loaded */
} LoadOutcome;

enum { CAUSES_KEPT = 3, KEPT_NAME_SIZE = 48 };

typedef struct LoadReport {
    LoadOutcome outcome;
    int cause_count; /* how many things were wrong */
    /* The first few, each as "PLACE: what is wrong". The place is a value's path, such as
     * "settings.speed"; or a file, with the line and column if it is not JSON or not UTF-8. */
    Problem causes[CAUSES_KEPT];
    /* The name in the data folder of a copy of the faulty file. Mended, and renamed to profile.json
     * while the game is closed, it loads. Empty if there is no copy: the file was missing, or the
     * folder can't be written. */
    char set_aside[KEPT_NAME_SIZE];
    char not_chosen[KEPT_NAME_SIZE]; /* from saves_resolve: the name of the profile that lost */
} LoadReport;

/* Whether progress is being kept, and if not, why. */
typedef enum SaveStatus {
    SAVES_KEEPING,
    SAVES_IN_USE,   /* another copy of the game has the folder, or has left a profile to load */
    SAVES_NEWER,    /* the profile is from a later version, and is left alone */
    SAVES_UNUSABLE, /* the folder or a file can't be used or read */
    SAVES_FAILING,  /* a write failed, and is being retried */
    SAVES_CONFLICT, /* there is progress both here and on disk: see saves_resolve */
} SaveStatus;

/* Opens a data folder, creating it if need be. Whatever the status, it fills in `report`, and
 * `profile` with what could be read. The rulebook must outlive the result, which is never NULL. */
Saves *saves_open(const char *folder, const Rulebook *rulebook, WorkerMode threading,
                  Profile *profile, LoadReport *report);

/* For saves that were opened on "", because the system had no folder to give: now it has one. */
void saves_give_folder(Saves *saves, const char *folder);

/* Flushes a last time, unlocks the folder and frees. In SAVES_CONFLICT, the profile that was last
 * stored is kept as a file beside the other. */
void saves_close(Saves *saves);

/* Reads the settings without locking, creating or changing anything; the defaults if it can't. */
Settings saves_peek_settings(const char *folder, const Rulebook *rulebook);

/* Cheap enough for every frame. `cause` may be NULL, and is left alone with SAVES_KEEPING. */
SaveStatus saves_status(Saves *saves, Problem *cause);

/* Retries whatever is wrong, at most once a second. Call it at least twice a second, with the time
 * in seconds by any steady clock, and the profile as it stands.
 *
 * Returns true if it freed `profile` and put one from disk in its place, which it does only if
 * `may_replace`, and only if nothing but settings has changed in it. Those changes are kept.
 * It always fills in `report`, which can hold news even if the profile was not replaced. */
bool saves_poll(Saves *saves, double now, bool may_replace, Profile *profile, LoadReport *report);

/* Ends SAVES_CONFLICT, keeping the loser as a file beside the profile. Returns as saves_poll. */
bool saves_resolve(Saves *saves, bool keep_mine, Profile *profile, LoadReport *report);

/* Whether saves_replace would lose nothing: the profile can be kept, or has no progress to keep. */
bool saves_can_replace(Saves *saves, const Profile *profile);

/* Puts `other`, which it takes over, in the place of `profile`. Unless that had no progress, it is
 * written as the file `kept` before anything is written over it; otherwise `kept` is empty. */
void saves_replace(Saves *saves, Profile *profile, Profile other, char kept[KEPT_NAME_SIZE]);

/* A profile that has been set aside in the data folder. */
typedef struct KeptFile {
    char name[KEPT_NAME_SIZE];
    char path[PATH_SIZE];
} KeptFile;

/* Gives them in turn, from 0, beginning with the last that saves_replace kept. False past the end.
 */
bool saves_kept_file(const Saves *saves, int index, KeptFile *file);

/* Tries at once all that is waiting, and waits for it. Returns false if something that was stored
 * is not on disk, unless that is only settings and the folder was never this copy's to write. */
bool saves_flush(Saves *saves, Problem *problem);

/* Takes a copy of the profile, to be written with its backup. */
void saves_store(Saves *saves, const Profile *profile);

/* The same for a game in progress, every few seconds: the backup follows within half a minute. */
void saves_autosave(Saves *saves, const Profile *profile);

/* The folder "replays" holds the last game, and the game behind each high score and night's
 * best, by its hash. */
#define LAST_GAME UINT64_C(0)

/* Takes a copy of a sealed recording, to be written under a hash. Returns false, and does nothing,
 * for one that is longer than LONGEST_RECORDING. */
bool saves_store_replay(Saves *saves, const Recording *recording, uint64_t hash);

/* Removes the replay of a score that has gone, once no saved profile names it. */
void saves_drop_replay(Saves *saves, uint64_t hash);

/* Where a replay is kept, if it is. */
bool saves_replay_path(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem);

/* The same folder holds the last match as LAST_GAME, and each that ended in a foul by its hash.
 * This takes a copy of a sealed recording. */
void saves_store_match(Saves *saves, const MatchRecording *recording, uint64_t hash);
bool saves_match_path(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem);

/* Keeps an unfinished game that won't resume as a replay, and gives its name from the data folder.
 * Call it before dropping the game: no later profile is written until this has been. */
void saves_keep_unfinished(Saves *saves, const Recording *recording, char name[KEPT_NAME_SIZE]);

#endif
