#ifndef STORE_REPLAY_DOCUMENT_H
#define STORE_REPLAY_DOCUMENT_H

#include "rules/match_recording.h"
#include "rules/recording.h"

#include <stddef.h>

/* As replay_file_save, within another limit than that on reading. */
bool replay_document_save(const Recording *recording, const char *path, size_t limit,
                          Problem *problem);

/* The same for match_file_save. */
bool match_document_save(const MatchRecording *recording, const char *path, size_t limit,
                         Problem *problem);

#endif
