/* Recordings as files: of one kitchen, or of a match. */
#ifndef STORE_REPLAY_FILE_H
#define STORE_REPLAY_FILE_H

#include "rules/match_recording.h"
#include "rules/recording.h"

enum { REPLAY_FILE_LIMIT = 8 << 20 }; /* bytes */

/* What a file holds. The recording of the other kind is empty. */
typedef struct ReplayFile {
    bool is_match;
    Recording game;
    MatchRecording match;
} ReplayFile;

/* Each writes a sealed recording, replacing the file only once the new one is whole. */
bool replay_file_save(const Recording *recording, const char *path, Problem *problem);
bool match_file_save(const MatchRecording *recording, const char *path, Problem *problem);

/* Reads either kind, without playing it. Its setup passes setup_check or match_setup_check. After a
 * failure there is nothing to free. */
bool replay_file_load(ReplayFile *file, const char *path, Problem *problem);

void replay_file_free(ReplayFile *file);

#endif
