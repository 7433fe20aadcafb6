/* Writes profiles on a thread of its own, so that a slow disk never holds up a frame. If several
 * arrive while it is busy, only the last is written. */
#ifndef STORE_SCRIBE_H
#define STORE_SCRIBE_H

#include "store/profile.h"

typedef struct Scribe Scribe;

/* The paths and the rulebook must outlive the scribe. NULL if no thread can be started. */
Scribe *scribe_start(const char *path, const char *backup, const Rulebook *rulebook,
                     Problem *problem);

/* Queues a replay to be written in a folder, or with NULL to be removed. These are done in order,
 * after any profile that is waiting. The folder's name must outlive the scribe. */
void scribe_hand_replay(Scribe *scribe, const char *folder, const char *path,
                        const Recording *recording);

/* These three are as saves_store, saves_take_failure and saves_close. */
void scribe_hand(Scribe *scribe, const Profile *profile);
bool scribe_take_failure(Scribe *scribe, Problem *problem);
bool scribe_finish(Scribe *scribe, Problem *problem);

#endif
