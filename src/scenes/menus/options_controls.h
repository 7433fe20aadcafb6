/* The options' table of keys and pad buttons. */
#ifndef SCENES_OPTIONS_CONTROLS_H
#define SCENES_OPTIONS_CONTROLS_H

#include "common/menu.h"
#include "scenes/preferences.h"

/* The name of an action in play. */
const char *controls_action_name(const Frontend *frontend, Action action);

/* Declares two controls for each action, numbered from `first_id`. */
void controls_draw(Scene *scene, Box area, int first_id);

/* The panel that asks for a key or button. `cell` is a control's id less `first_id`. */
Scene *controls_capture_scene(Preferences *preferences, int cell);

bool controls_are_default(const Preferences *preferences);

#endif
