/* A MatchRecording as JSON. */
#ifndef STORE_MATCH_SCHEMA_H
#define STORE_MATCH_SCHEMA_H

#include "rules/match_recording.h"
#include "store/schema.h"

/* As schema_write. */
json_t *match_to_json(const MatchRecording *recording);

/* Whether it says that it is a match, and not a replay of one kitchen or anything else. */
bool match_is_claimed_by(const json_t *json);

/* Reads into an empty recording, which the caller frees whatever the answer. */
bool match_from_json(json_t *json, MatchRecording *recording, Problem *problem);

#endif
