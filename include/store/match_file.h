/* Matches as files. They have the size limit of replays. */
#ifndef STORE_MATCH_FILE_H
#define STORE_MATCH_FILE_H

#include "rules/match_recording.h"

/* Replaces the file only once the new one is whole. */
bool match_file_save(const MatchRecording *recording, const char *path, Problem *problem);

/* Whether the file says that it is a match, and not a replay of one kitchen or anything else. */
bool match_file_is_one(const char *path);

/* Reads a recording whose setup passes match_setup_check, without playing it. On success the
 * caller frees it. */
bool match_file_load(MatchRecording *recording, const char *path, Problem *problem);

#endif
