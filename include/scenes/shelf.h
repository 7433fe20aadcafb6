/* A run's gadgets: their picture, the draft between waves, and the book of them all. What a scene
 * is given must outlive it. */
#ifndef SCENES_SHELF_H
#define SCENES_SHELF_H

#include "play/game.h"
#include "scenes/scene.h"

/* What it takes to draw a gadget on a shelf. */
typedef struct ShelfPiece {
    const char *id; /* one that this version doesn't know is drawn without an icon */
    Shape shape;
    ShelfSpot spot; /* one that is not on the shelf is not drawn */
    Family family;  /* for its colour */
} ShelfPiece;

/* Draws the wooden shelf, with pieces on it, to fill a square box. It reads from about 60 wide. */
void shelf_draw(const Frontend *frontend, Box box, const ShelfPiece *pieces, int count);

/* The same for the shelf of a kitchen. */
void shelf_draw_kitchen(const Frontend *frontend, Box box, const Kitchen *kitchen);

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
