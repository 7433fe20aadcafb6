/* The options' table of keys and pad buttons. */
#ifndef SCENES_OPTIONS_CONTROLS_H
#define SCENES_OPTIONS_CONTROLS_H

#include "menu.h"

/* The name of an action in play. */
const char *controls_action_name(const Frontend *frontend, Action action);

/* Declares two controls for each action, numbered from `first_id`. */
void controls_draw(Scene *scene, Box area, int first_id);

/* Asks for a key or button. `cell` is a control's id less `first_id`. */
void controls_rebind(App *app, int cell);

bool controls_are_default(const App *app);

/* Restores the defaults, once the player has agreed. */
void controls_reset(App *app);

#endif
