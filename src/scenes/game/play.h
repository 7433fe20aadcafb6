/* The play scene, shared with the modes that add controls to it. */
#ifndef SCENES_PLAY_H
#define SCENES_PLAY_H

#include "scenes/game.h"
#include "view/kitchen_view.h"

enum { PAUSE_BUTTON, PLAY_OWN_BUTTON };

typedef struct Play {
    Scene scene;
    Game *game;
    Hand hand;
    KitchenView *view;
    Opening opening;
    float ticks_owed;
    int break_screen_in; /* ticks, or 0 */
    float unstirred;     /* seconds for which a turn has waited with no input */
    bool finished;
    float ending;    /* seconds since then */
    bool warned;     /* of what a hint costs */
    float warned_at; /* by the scene's age */
} Play;

/* Starts the hand and the view afresh, after the kitchen has been put back. */
void play_reset_view(Play *play);

#endif
