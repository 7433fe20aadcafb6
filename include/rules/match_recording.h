/* A match written down: its setup, and a track for each seat. */
#ifndef RULES_MATCH_RECORDING_H
#define RULES_MATCH_RECORDING_H

#include "rules/match.h"
#include "rules/track.h"

/* A zeroed one is empty and safe to free. */
typedef struct MatchRecording {
    MatchSetup setup;
    int rules;               /* the RULES_VERSION that made its checks */
    Track tracks[MAX_SEATS]; /* by each seat's clock, with its match_seat_hash for checks */
    int track_count;         /* the same as the setup's seats */
    uint64_t final_hash;     /* the match_hash, once every track has been played as far as it can */
} MatchRecording;

/* A copy that is freed separately. */
MatchRecording match_recording_copy(const MatchRecording *recording);
void match_recording_free(MatchRecording *recording);

/* The length of its longest track. */
int match_recording_ticks(const MatchRecording *recording);

#endif
