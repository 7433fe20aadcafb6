/* What the files about the shelf share. */
#ifndef RULES_SLOTS_H
#define RULES_SLOTS_H

#include "rules/shelf.h"

enum { ALL_SLOTS = 0xffff, LEFT_SLOTS = 0x1111, RIGHT_SLOTS = 0x8888 };

static inline Slots slots_beside(Slots slots)
{
    Slots across = (slots & ~LEFT_SLOTS) >> 1 | (slots & ~RIGHT_SLOTS) << 1;
    return (across | slots >> SHELF_SIZE | slots << SHELF_SIZE) & ALL_SLOTS;
}

static inline Slots slots_of(const GadgetShelf *shelf, const Gadget *gadgets, int item)
{
    return shape_slots(gadgets[shelf->items[item].gadget].shape, shelf->items[item].spot);
}

/* Has a gadget that is held or on offer off the shelf, as shelf_place would. Returns its index
 * among the items, or -1. */
int shelf_lift(GadgetShelf *shelf, int gadget);

#endif
