/* Copies of whatever the next profile would overwrite and the player might want back. They are
 * copies so that a link stays a link. The game never removes one. */
#ifndef STORE_SET_ASIDE_H
#define STORE_SET_ASIDE_H

#include "save_queue.h"

/* Gives "profile-WHAT-N.json", with the first number that no file or job has. */
void set_aside_name(SaveQueue *queue, const SaveFolder *folder, const char *what,
                    char name[KEPT_NAME_SIZE]);

/* As saves_kept_file. */
bool set_aside_find(const SaveFolder *folder, int index, KeptFile *file);

/* Queues a copy of one of a snapshot's files under such a name. */
void set_aside_file(SaveQueue *queue, const SaveFolder *folder, const ProfileFile *file,
                    const char *what, char name[KEPT_NAME_SIZE]);

/* Queues copies of the files that are faulty or of an older version, and names one in `report`. */
void set_aside_originals(SaveQueue *queue, const SaveFolder *folder, const Snapshot *snapshot,
                         LoadReport *report);

#endif
