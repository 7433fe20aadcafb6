/* The state of the replay viewer. */
#ifndef SCENES_VIEWER_H
#define SCENES_VIEWER_H

#include "common/playback.h"
#include "scenes/game.h"
#include "view/kitchen_view.h"

typedef struct Viewer {
    Scene scene;
    Replay *replay;
    KitchenView *view;
    Playback playback;
} Viewer;

#endif
