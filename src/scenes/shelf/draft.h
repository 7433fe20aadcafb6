/* What a player can do to the shelf in a break. Each change goes to the game at once. */
#ifndef SCENES_DRAFT_H
#define SCENES_DRAFT_H

#include "scenes/shelf.h"

typedef struct Draft {
    Game *game;
    const GadgetShelf *shelf; /* the game's */
    const Gadget *gadgets;
    /* A piece in the hand stays where it is in the kitchen until it is put somewhere else. */
    int held;  /* or NO_GADGET */
    int turns; /* of the held piece */
    Vec grip;  /* the column and row, within it, that it is held by */
} Draft;

Draft draft_start(Game *game);

/* OFF_SHELF too for a gadget that isn't owned. */
ShelfSpot draft_spot(const Draft *draft, int gadget);

/* The gadget that covers a slot, or NO_GADGET. */
int draft_gadget_at(const Draft *draft, int slot);

/* Lists what has been thrown out in this break, apart from offers. Returns how many. */
int draft_bin(const Draft *draft, int bin[MAX_SHELVED]);

bool draft_has_room(const Draft *draft, int gadget);

/* The offer that was chosen and is waiting for room, or NO_GADGET. */
int draft_homeless(const Draft *draft);

/* Whether an offer is on the shelf. */
bool draft_has_taken(const Draft *draft);

/* Puts an offer, or a gadget from the bin, wherever it fits. Returns false if there is no room; an
 * offer is then chosen all the same, and goes on as soon as throwing something out makes room. */
bool draft_take(Draft *draft, int gadget);

/* `slot` is the one of its own that it is picked up by, or NO_SLOT if it is not on the shelf. */
void draft_pick_up(Draft *draft, int gadget, int slot);

/* Where the held piece would go if it were put on a slot: clear of the others, if it can be. */
ShelfSpot draft_aim(const Draft *draft, int slot);

/* Whether the held piece at that spot would be in this gadget's place. */
bool draft_would_displace(const Draft *draft, ShelfSpot spot, int gadget);

/* Puts the held piece down. Those in its way move elsewhere, or to the bin if they can't. */
void draft_put(Draft *draft, int slot);

/* Turns the held piece in the hand. */
void draft_turn(Draft *draft);

/* Turns it on the shelf too, about a slot, unless that would push another off. */
void draft_turn_about(Draft *draft, int slot);

void draft_throw_out(Draft *draft, int gadget);

#endif
