/* A replay file, opened for watching or checking. */
#ifndef PLAY_REPLAY_H
#define PLAY_REPLAY_H

#include "rules/recording.h"

typedef enum ReplayVerdict {
    REPLAY_GOOD,
    REPLAY_DIFFERS, /* it doesn't play out as it was recorded */
    REPLAY_UNREADABLE,
} ReplayVerdict;

/* Loads it into an empty recording, which the caller frees whatever the verdict, and plays it
 * through to `ending`. A problem names the file. */
ReplayVerdict replay_open(const char *path, Recording *replay, Kitchen *ending, Problem *problem);

#endif
