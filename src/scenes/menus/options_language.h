/* The list of languages, each in its own name. Choosing one switches to it at once. */
#ifndef SCENES_OPTIONS_LANGUAGE_H
#define SCENES_OPTIONS_LANGUAGE_H

#include "scenes/preferences.h"
#include "scenes/scene.h"

Scene *language_scene(Preferences *preferences);

#endif
