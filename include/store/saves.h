/* The profile's home on disk: locking, loading with recovery, and safe writes in the background. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "os/files.h"
#include "store/profile.h"

typedef struct Saves Saves;

/* What the player should be told after loading. */
typedef enum SaveState {
    SAVE_FINE,         /* loaded, or there was none yet */
    SAVE_RESTORED,     /* it was damaged and has been set aside; the backup loaded */
    SAVE_LOST,         /* the same, but there was no good backup, so this is a new profile */
    SAVE_GAME_DROPPED, /* all loaded but a suspended game; a copy of the file has been kept */
    /* With these, nothing on disk is changed and saves_store does nothing. */
    SAVE_NEWER,    /* it was written by a later version */
    SAVE_IN_USE,   /* another copy of the game has it open; what could be read was loaded */
    SAVE_UNUSABLE, /* the folder or the file can't be used */
} SaveState;

/* Opens a data folder, creating it if need be, and always fills in `profile`. Unless the state is
 * SAVE_FINE, `problem` names the cause. The rulebook must outlive the result, which is never NULL.
 */
Saves *saves_open(const char *folder, const Rulebook *rulebook, Profile *profile, SaveState *state,
                  Problem *problem);

/* Reads the settings without locking, creating or changing anything; the defaults if it can't. */
Settings saves_peek_settings(const char *folder, const Rulebook *rulebook);

/* Takes a copy of the profile and writes it on another thread. It returns at once. */
void saves_store(Saves *saves, const Profile *profile);

/* The folder "replays" holds the last game, and the game behind each high score, by its hash. */
#define LAST_GAME UINT64_C(0)

/* Takes a copy of a sealed recording and writes it on the other thread, under a hash. */
void saves_store_replay(Saves *saves, const Recording *recording, uint64_t hash);

/* Removes the replay of a score that has left its table, once the profile without it is written. */
void saves_drop_replay(Saves *saves, uint64_t hash);

/* Where a replay is kept, if it is. */
bool saves_replay_path(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem);

/* Whether a write has failed since the last call, and why. The old save is still whole. */
bool saves_take_failure(Saves *saves, Problem *problem);

/* Waits for the last write, and unlocks the folder. Returns false if that write failed. */
bool saves_close(Saves *saves, Problem *problem);

#endif
