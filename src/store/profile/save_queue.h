/* Writes profiles on a thread of its own, so that a slow disk never holds up a frame. If several
 * arrive while it is busy, only the last is written. */
#ifndef STORE_SAVE_QUEUE_H
#define STORE_SAVE_QUEUE_H

#include "store/profile.h"

typedef struct SaveQueue SaveQueue;

/* The paths and the rulebook must outlive the queue. NULL if no thread can be started. */
SaveQueue *save_queue_start(const char *path, const char *backup, const Rulebook *rulebook,
                            Problem *problem);

/* Queues a replay to be written in a folder, or with NULL to be removed. These are done in order,
 * after any profile that is waiting. The folder's name must outlive the queue. */
void save_queue_add_replay(SaveQueue *queue, const char *folder, const char *path,
                           const Recording *recording);

/* These three are as saves_store, saves_take_failure and saves_close. */
void save_queue_add_profile(SaveQueue *queue, const Profile *profile);
bool save_queue_take_failure(SaveQueue *queue, Problem *problem);
bool save_queue_finish(SaveQueue *queue, Problem *problem);

#endif
