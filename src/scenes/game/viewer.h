/* The state of the replay viewer. */
#ifndef SCENES_VIEWER_H
#define SCENES_VIEWER_H

#include "scenes/game.h"
#include "view/kitchen_view.h"

typedef struct Viewer {
    Scene scene;
    Recording recording;
    Kitchen kitchen;
    KitchenView *view;
    bool paused;
    int speed; /* which of the speeds, counted from the usual one */
    float ticks_owed;
    float after_end; /* seconds */
} Viewer;

#endif
