/* The files in a data folder, and what its profile and backup come to together. */
#ifndef STORE_SAVE_FOLDER_H
#define STORE_SAVE_FOLDER_H

#include "profile/profile_file.h"

typedef struct Path {
    char text[PATH_SIZE];
} Path;

typedef struct SaveFolder {
    char path[PATH_SIZE];
    Path profile, backup, lock, replays;
} SaveFolder;

/* Fails unless the folder's path leaves room for any name of up to KEPT_NAME_SIZE. */
bool save_folder_name(SaveFolder *folder, const char *path, Problem *problem);

/* The path of such a name. */
Path save_folder_path(const SaveFolder *folder, const char *name);

/* Both files, as they were at one moment. */
typedef struct Snapshot {
    ProfileFile first, backup;
    const ProfileFile *used; /* whichever the profile comes from */
} Snapshot;

/* Changes nothing on disk. The folder must outlive the result, which is never NULL. */
Snapshot *snapshot_take(const SaveFolder *folder, const Rulebook *rulebook);
void snapshot_free(Snapshot *snapshot); /* which may be NULL */

/* SAVES_NEWER or SAVES_UNUSABLE if a file must not be overwritten, or else SAVES_KEEPING. */
SaveStatus snapshot_status(const Snapshot *snapshot, Problem *cause);

/* Whether both files can be opened or are missing, which is far cheaper than a snapshot. */
bool save_folder_is_readable(const SaveFolder *folder, Problem *problem);

/* All but the names of copies. */
LoadReport snapshot_report(const Snapshot *snapshot);

/* Whether the files should be written at once, without waiting for the player to change anything.
 */
bool snapshot_needs_rewriting(const Snapshot *snapshot);

#endif
