/* A recording of a game or a match, opened for watching or checking.
 *
 * Opening plays it through once. That checks it, and leaves snapshots along the way, so a seek
 * plays only from the one before. However long it is, they take no more than SNAPSHOT_BUDGET. */
#ifndef PLAY_REPLAY_H
#define PLAY_REPLAY_H

#include "play/bout.h"
#include "rules/recording.h"

#include <stddef.h>

enum { SNAPSHOT_BUDGET = 4 << 20 }; /* bytes */

/* Copies of a Kitchen or a Match, as it stood at tick 0 and after every `gap`. */
typedef struct Snapshots {
    void *states;
    size_t state_size;
    int count, gap;
} Snapshots;

/* Others may read it. */
typedef struct Replay {
    Bout *bout;      /* of a match, or else NULL */
    Recording game;  /* or else this, */
    Kitchen kitchen; /* which has come to here */
    int tick;
    int ticks;          /* as far as it can be played */
    bool differs;       /* it doesn't play out as it was recorded */
    Problem difference; /* which says where, and names any file */
    Snapshots snapshots;
} Replay;

/* Each takes a copy of a sealed recording, and stands at tick 0. */
Replay *replay_of_game(const Recording *recording);
Replay *replay_of_match(const MatchRecording *recording);

/* The same for a file of either kind. Returns NULL if that can't be read. */
Replay *replay_open(const char *path, Problem *problem);

void replay_free(Replay *replay);

/* A game that differs is refused. A match can be watched up to its foul, which is its evidence. */
bool replay_is_watchable(const Replay *replay, Problem *problem);

static inline bool replay_is_at_end(const Replay *replay)
{
    return replay->tick == replay->ticks;
}

/* Plays the next tick, unless it is at its end. A game's kitchen is seat 0. */
void replay_step(Replay *replay, const Spectator *spectator);

/* Goes to a tick, or to the nearer end, and stands as if it had been stepped there from the start.
 */
void replay_seek(Replay *replay, int tick);

#endif
