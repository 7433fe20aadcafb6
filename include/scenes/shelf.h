/* A run's gadgets: the draft between waves, and the book of them all. What a scene
 * is given must outlive it. */
#ifndef SCENES_SHELF_H
#define SCENES_SHELF_H

#include "play/game.h"
#include "scenes/scene.h"
#include "view/pieces.h"

/* In a break with offers. It changes the game's shelf as the player does. SCENE_DONE goes on to the
 * next wave; the last two reports are wishes to do so that may be slips. */
enum {
    DRAFT_PAUSE = SCENE_OWN,
    DRAFT_SHOP,
    DRAFT_BOOK,
    DRAFT_ASK_SKIP, /* no offer is on the shelf */
    DRAFT_ASK_BIN,  /* something that was thrown out would fit */
};
Scene *draft_scene(Frontend *frontend, Game *game);

/* Over another scene: a kitchen's shelf, with what each gadget does. */
Scene *build_scene(Frontend *frontend, const Kitchen *kitchen);

Scene *gadget_book_scene(Frontend *frontend, const Rulebook *rulebook, const Career *career);

#endif
