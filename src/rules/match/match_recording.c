#include "rules/match_recording.h"

MatchRecording match_recording_copy(const MatchRecording *recording)
{
    MatchRecording copy = *recording;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        copy.tracks[seat] = track_copy(&recording->tracks[seat]);
    }
    return copy;
}

void match_recording_free(MatchRecording *recording)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        track_free(&recording->tracks[seat]);
    }
    *recording = (MatchRecording){0};
}

int match_recording_ticks(const MatchRecording *recording)
{
    int ticks = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        ticks = max_int(ticks, recording->tracks[seat].ticks);
    }
    return ticks;
}
