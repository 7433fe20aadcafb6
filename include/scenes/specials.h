/* The menus of the Specials. What a scene is given must outlive it. */
#ifndef SCENES_SPECIALS_H
#define SCENES_SPECIALS_H

#include "play/session.h"
#include "scenes/scene.h"

/* `last` is the mode to focus on, if it is one of them. */
enum {
    SPECIALS_MODE = SCENE_OWN /* with the Mode */,
    SPECIALS_TROPHIES,
    SPECIALS_GADGETS,
    SPECIALS_WATCH
};
Scene *specials_scene(Frontend *frontend, const Session *session, Mode last);

/* `last` is the puzzle to choose at first, or 0 for the one that the player has reached. */
enum { COLD_STORAGE_PUZZLE = SCENE_OWN /* with its number */ };
Scene *cold_storage_scene(Frontend *frontend, const PuzzleBook *book, const Profile *profile,
                          int last);

#endif
