/* The writes that are waiting, done on a worker so that a slow disk never holds up a frame.
 *
 * A job takes the place of a waiting one for the same file. One that fails stays until a retry. The
 * queue is held at first, and again if it finds that something else has written the profile: it
 * then takes jobs but does none. */
#ifndef STORE_SAVE_QUEUE_H
#define STORE_SAVE_QUEUE_H

#include "save_job.h"

typedef struct SaveQueue SaveQueue;

/* `loaded` is copied as the saved profile. The folder and the rulebook must outlive the queue. */
SaveQueue *save_queue_open(const SaveFolder *folder, const Rulebook *rulebook, WorkerMode threading,
                           const Profile *loaded);

/* Whatever has failed or is held is lost. */
void save_queue_close(SaveQueue *queue);

/* Takes over what the job owns. */
void save_queue_add(SaveQueue *queue, const Job *job);

void save_queue_add_profile(SaveQueue *queue, const Profile *profile, bool with_backup);

/* Whether a job is waiting to write a file. */
bool save_queue_has(SaveQueue *queue, const char *path);

/* Gives each job that failed another try, and with `backup` brings that up to date too. */
void save_queue_retry(SaveQueue *queue, bool backup);

/* Retries, with the backup, and waits. */
void save_queue_flush(SaveQueue *queue);

/* Whether a job's last try failed. `cause` may be NULL. */
bool save_queue_is_failing(SaveQueue *queue, Problem *cause);

bool save_queue_is_held(SaveQueue *queue);

/* These three are only for a queue that is held. */

/* The profile that was last read or written. */
const Profile *save_queue_saved(const SaveQueue *queue);

/* The profile that was last added, or else the saved one. It lasts until the queue is changed. */
const Profile *save_queue_latest(const SaveQueue *queue);

/* Starts from what a snapshot found on disk. Any waiting profile gives way to `to_write`, which is
 * copied and may be NULL. */
void save_queue_release(SaveQueue *queue, const Snapshot *snapshot, const Profile *to_write);

#endif
