/* Recordings as files. */
#ifndef STORE_REPLAY_FILE_H
#define STORE_REPLAY_FILE_H

#include "rules/recording.h"

enum { REPLAY_FILE_LIMIT = 8 << 20 }; /* bytes */

/* Writes a sealed recording, replacing the file only once the new one is whole. */
bool replay_file_save(const Recording *recording, const char *path, Problem *problem);

/* Reads a recording whose setup passes setup_check, without playing it (see recording_verify).
 * On success the caller frees it with recording_free. */
bool replay_file_load(Recording *recording, const char *path, Problem *problem);

#endif
