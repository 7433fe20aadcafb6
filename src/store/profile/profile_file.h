/* One profile file: what it holds, and what the player should be told of it. */
#ifndef STORE_PROFILE_FILE_H
#define STORE_PROFILE_FILE_H

#include "schema/file_bytes.h"
#include "store/saves.h"

typedef enum Finding {
    FOUND_NOTHING,
    FOUND_PROFILE, /* perhaps with repairs */
    FOUND_DAMAGED,
    FOUND_NEWER,
    FOUND_UNREADABLE, /* the system is at fault, not the file's contents */
} Finding;

typedef struct ProfileFile {
    const char *path;
    Bytes bytes;
    Finding finding;
    int version;       /* that it was written as */
    Profile profile;   /* a new one, unless FOUND_PROFILE */
    LoadReport report; /* unless FOUND_PROFILE, its first cause says why not */
} ProfileFile;

/* Never fails: the finding says how it went. `path` must outlive the file. */
void profile_file_read(ProfileFile *file, const char *path, const Rulebook *rulebook);
void profile_file_free(ProfileFile *file);

/* Adds a cause, and raises the outcome if it is lower. */
void report_add(LoadReport *report, LoadOutcome outcome, const Problem *cause);

#endif
