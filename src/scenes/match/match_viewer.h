/* The state of the viewer of matches. */
#ifndef SCENES_MATCH_VIEWER_H
#define SCENES_MATCH_VIEWER_H

#include "common/playback.h"
#include "match_parts.h"

typedef struct MatchViewer {
    Scene scene;
    Replay *replay;
    Arena *arena;
    Playback playback;
} MatchViewer;

#endif
