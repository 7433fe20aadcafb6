/* The shelf that a run's gadgets are packed on, and the three that are offered between waves.
 *
 * A gadget is named by its index in Setup.gadgets, and `gadgets` below is that list. */
#ifndef RULES_SHELF_H
#define RULES_SHELF_H

#include "rules/command.h"
#include "rules/gadget.h"

enum { SHELF_SIZE = 4, SHELF_SLOTS = SHELF_SIZE * SHELF_SIZE, SHAPE_TURNS = 4, OFFER_COUNT = 3 };
enum { MAX_SHELVED = SHELF_SLOTS + 1, NO_GADGET = -1 };

/* A set of the shelf's slots: a bit for row * SHELF_SIZE + column. */
typedef int Slots;

/* Where a gadget lies and which way round, as one number: see shelf_spot. */
typedef int ShelfSpot;

enum { OFF_SHELF = 0, LAST_SPOT = SHAPE_TURNS * SHELF_SLOTS };

typedef struct Shelved {
    int gadget;
    ShelfSpot spot; /* one that is OFF_SHELF when the next wave begins is thrown out */
    int triggers;   /* since it last acted */
} Shelved;

typedef struct GadgetShelf {
    Shelved items[MAX_SHELVED]; /* in the order that they were taken, which is how they act */
    int count;
    int offers[OFFER_COUNT];
    int offer_count; /* 0 except between waves */
} GadgetShelf;

/* `slot` is for the top left of the box around the shape, once that is turned clockwise. */
static inline ShelfSpot shelf_spot(int slot, int turns)
{
    return 1 + turns * SHELF_SLOTS + slot;
}

static inline int spot_slot(ShelfSpot spot)
{
    return (spot - 1) % SHELF_SLOTS;
}

static inline int spot_turns(ShelfSpot spot)
{
    return (spot - 1) / SHELF_SLOTS;
}

/* The slots that a shape covers. None if it sticks out, or the spot is not one on the shelf. */
Slots shape_slots(Shape shape, ShelfSpot spot);

/* The slots that its items cover. */
Slots shelf_filled(const GadgetShelf *shelf, const Gadget *gadgets);

/* The index among `items` of a gadget, or -1. */
int shelf_find(const GadgetShelf *shelf, int gadget);

/* The offer that has been taken in this break, or NO_GADGET. */
int shelf_taken(const GadgetShelf *shelf);

/* Whether two of the items share an edge. */
bool shelf_are_neighbours(const GadgetShelf *shelf, const Gadget *gadgets, int a, int b);

/* Whether an item lies beside one that makes it act twice. */
bool shelf_is_amplified(const GadgetShelf *shelf, const Gadget *gadgets, int item);

/* How many times an item acts when it is triggered. */
int shelf_strength(const GadgetShelf *shelf, const Gadget *gadgets, int item);

/* Moves a gadget that is held, or takes one that is on offer and puts back any other that was
 * taken. Returns false, and changes nothing, if it doesn't fit there or is neither. */
bool shelf_place(GadgetShelf *shelf, const Gadget *gadgets, int gadget, ShelfSpot spot);

/* A good spot at which shelf_place would succeed, or OFF_SHELF if there is none. */
ShelfSpot shelf_suggest(const GadgetShelf *shelf, const Gadget *gadgets, int gadget);

/* Takes or places a gadget, moving the others if that is the only way. Returns false, and changes
 * nothing, if they can't all fit. */
bool shelf_pack(GadgetShelf *shelf, const Gadget *gadgets, int gadget);

/* Ends a break: withdraws the offers, and throws out what is off the shelf. */
void shelf_close(GadgetShelf *shelf);

Perks shelf_perks(const GadgetShelf *shelf, const Gadget *gadgets);

/* The next command that takes `shelf` toward `goal`, which was made from a copy of it by the
 * functions above; or NO_COMMAND once they agree. */
Command shelf_next_command(const GadgetShelf *shelf, const GadgetShelf *goal);

#endif
