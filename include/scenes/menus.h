/* The title and the menus around it. What a scene is given must outlive it. */
#ifndef SCENES_MENUS_H
#define SCENES_MENUS_H

#include "play/session.h"
#include "scenes/preferences.h"
#include "scenes/scene.h"

/* SCENE_DONE is Quit. */
enum {
    TITLE_STORY = SCENE_OWN,
    TITLE_ARCADE,
    TITLE_COOKOFF,
    TITLE_SPECIALS,
    TITLE_SCORES,
    TITLE_OPTIONS,
    TITLE_MANUAL,
    TITLE_CREDITS,
    TITLE_FILES,      /* in place of Quit, where the host has none */
    TITLE_LEFT_ALONE, /* it is time for a demonstration; never while it is `rested` */
};

/* It is `festive` for a player who has finished the story. */
Scene *title_scene(Frontend *frontend, bool rested, bool festive);

/* The title's largest pictures, ending with NULL. */
extern const char *const TITLE_ART[];

enum { OPTIONS_CREDITS = SCENE_OWN, OPTIONS_RESET_CONTROLS };
Scene *options_scene(Frontend *frontend, Preferences *preferences);

/* A place in a table of high scores, as one number for a report. */
static inline int score_place(int table, int rank)
{
    return table * SCORES_KEPT + rank;
}

/* Both report a score_place. `marked` is the rank of an entry to point out, or -1. */
enum { SCORES_WATCH = SCENE_OWN, SCORES_SIGN };
Scene *scores_scene(Frontend *frontend, const Session *session, Mode mode, int marked);

/* Signs an entry, and keeps the name in `last_name` for next time. */
enum { NAME_SIGNED = SCENE_OWN };
Scene *name_scene(Frontend *frontend, Score *entry, int rank, char last_name[NAME_SIZE]);

/* For a host whose folders the player can't reach. The last two report an index for
 * saves_kept_file. */
enum { FILES_EXPORT = SCENE_OWN, FILES_CHOOSE, FILES_LICENCES, FILES_RESTORE, FILES_DOWNLOAD };
Scene *files_scene(Frontend *frontend, const Saves *saves);

Scene *credits_scene(Frontend *frontend);
Scene *manual_scene(Frontend *frontend);

/* Open at the page whose heading has that key. */
Scene *manual_scene_at(Frontend *frontend, const char *heading);

Scene *trophies_scene(Frontend *frontend, const Rulebook *rulebook, const Career *career);

#endif
