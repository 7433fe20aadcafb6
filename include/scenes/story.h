/* The story's own screens. What a scene is given must outlive it. */
#ifndef SCENES_STORY_H
#define SCENES_STORY_H

#include "play/session.h"
#include "scenes/scene.h"

/* MAP_NIGHT and MAP_WATCH come with a night's number. */
enum { MAP_NIGHT = SCENE_OWN, MAP_WATCH, MAP_SHOP };
Scene *map_scene(Frontend *frontend, const Session *session);

/* Over another scene: what bosses have left, one at a time. There must be one. They are copied. */
Scene *gifts_scene(Frontend *frontend, const Rulebook *rulebook, const Presents *presents);

/* The cast and the makers, rolling past after the story. */
Scene *roll_scene(Frontend *frontend, const Profile *profile);

/* `id` is "opening", "finale", "closing" or a boss's id. NULL if its script is missing or broken.
 */
Scene *cutscene_scene(Frontend *frontend, const char *assets, const char *id, Problem *problem);

#endif
