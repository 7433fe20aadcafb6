/* The story's own screens. What a scene is given must outlive it. */
#ifndef SCENES_STORY_H
#define SCENES_STORY_H

#include "rules/story.h"
#include "scenes/scene.h"

enum { MAP_NIGHT = SCENE_OWN /* with its number */, MAP_SHOP, MAP_NEW_STORY };
Scene *map_scene(Frontend *frontend, const Rulebook *rulebook, const Story *story);

/* `id` is "opening", "closing" or a boss's id. NULL if its script is missing or broken. */
Scene *cutscene_scene(Frontend *frontend, const char *assets, const char *id, Problem *problem);

#endif
