/* Finding room, for those who don't care to pack. */
#include "slots.h"

#include <limits.h>

enum { PARTNER_WORTH = 8 };

static int count_slots(Slots slots)
{
    return cells_count((Cells)slots);
}

/* Whether `a` does more for having `b` beside it. */
static bool works_on(const Gadget *a, const Gadget *b)
{
    bool needs_action = a->effect == EFFECT_AMPLIFY || a->when == TRIGGER_NEIGHBOUR;
    return a->effect == EFFECT_SLOW || (needs_action && b->when != TRIGGER_ALWAYS);
}

/* A spot is better for each partner that it touches, and worse for each free slot, since a snug fit
 * leaves the rest of the room in one piece. */
static int worth_of(const GadgetShelf *shelf, const Gadget *gadgets, int gadget, Slots slots)
{
    Slots beside = slots_beside(slots) & ~slots;
    int worth = -count_slots(beside & ~shelf_filled(shelf, gadgets));
    for (int i = 0; i < shelf->count; i++) {
        const Gadget *other = &gadgets[shelf->items[i].gadget];
        if ((beside & slots_of(shelf, gadgets, i)) != 0) {
            worth += PARTNER_WORTH *
                     (works_on(&gadgets[gadget], other) + works_on(other, &gadgets[gadget]));
        }
    }
    return worth;
}

ShelfSpot shelf_suggest(const GadgetShelf *shelf, const Gadget *gadgets, int gadget)
{
    GadgetShelf without = *shelf;
    if (shelf_lift(&without, gadget) < 0) {
        return OFF_SHELF;
    }
    Slots filled = shelf_filled(&without, gadgets);
    ShelfSpot best = OFF_SHELF;
    int most = INT_MIN;
    for (ShelfSpot spot = OFF_SHELF + 1; spot <= LAST_SPOT; spot++) {
        Slots slots = shape_slots(gadgets[gadget].shape, spot);
        if (slots != 0 && (slots & filled) == 0 &&
            worth_of(&without, gadgets, gadget, slots) > most) {
            most = worth_of(&without, gadgets, gadget, slots);
            best = spot;
        }
    }
    return best;
}

/* The ways to place the items that are being packed, and the search among them. */
typedef struct Packing {
    int items[MAX_SHELVED]; /* the largest first */
    int count;
    Slots slots[MAX_SHELVED][LAST_SPOT + 1];
    /* A bit for each set of filled slots that has led nowhere. Its size says how many items are in
     * it, so the search never tries one twice. */
    uint8_t hopeless[(ALL_SLOTS + 1) / CHAR_BIT];
} Packing;

static void list_items(Packing *packing, const GadgetShelf *shelf, const Gadget *gadgets,
                       int lifted)
{
    for (int size = SHELF_SIZE; size > 0; size--) {
        for (int i = 0; i < shelf->count; i++) {
            Shape shape = gadgets[shelf->items[i].gadget].shape;
            if ((i == lifted || shelf->items[i].spot != OFF_SHELF) &&
                count_slots(shape_slots(shape, shelf_spot(0, 0))) == size) {
                for (ShelfSpot spot = OFF_SHELF; spot <= LAST_SPOT; spot++) {
                    packing->slots[packing->count][spot] = shape_slots(shape, spot);
                }
                packing->items[packing->count++] = i;
            }
        }
    }
}

static bool search(Packing *packing, ShelfSpot spots[MAX_SHELVED + 1])
{
    Slots filled[MAX_SHELVED + 1] = {0};
    int depth = 0;
    while (depth >= 0 && depth < packing->count) {
        if (++spots[depth] > LAST_SPOT) {
            packing->hopeless[filled[depth] / CHAR_BIT] |= (uint8_t)(1 << filled[depth] % CHAR_BIT);
            spots[depth--] = OFF_SHELF;
            continue;
        }
        Slots slots = packing->slots[depth][spots[depth]];
        Slots after = filled[depth] | slots;
        if (slots != 0 && (slots & filled[depth]) == 0 &&
            (packing->hopeless[after / CHAR_BIT] >> after % CHAR_BIT & 1) == 0) {
            filled[++depth] = after;
        }
    }
    return depth >= 0;
}

bool shelf_pack(GadgetShelf *shelf, const Gadget *gadgets, int gadget)
{
    ShelfSpot spot = shelf_suggest(shelf, gadgets, gadget);
    if (spot != OFF_SHELF) {
        return shelf_place(shelf, gadgets, gadget, spot);
    }
    GadgetShelf after = *shelf;
    int lifted = shelf_lift(&after, gadget);
    if (lifted < 0 || count_slots(shelf_filled(&after, gadgets)) +
                              count_slots(shape_slots(gadgets[gadget].shape, shelf_spot(0, 0))) >
                          SHELF_SLOTS) {
        return false;
    }
    Packing packing = {0};
    ShelfSpot spots[MAX_SHELVED + 1] = {0};
    list_items(&packing, &after, gadgets, lifted);
    if (!search(&packing, spots)) {
        return false;
    }
    for (int i = 0; i < packing.count; i++) {
        after.items[packing.items[i]].spot = spots[i];
    }
    *shelf = after;
    return true;
}

static ShelfSpot spot_in(const GadgetShelf *shelf, int gadget)
{
    int item = shelf_find(shelf, gadget);
    return item >= 0 ? shelf->items[item].spot : OFF_SHELF;
}

/* All that must move is lifted first, so that nothing is ever in the way. */
Command shelf_next_command(const GadgetShelf *shelf, const GadgetShelf *goal)
{
    for (int i = 0; i < shelf->count; i++) {
        const Shelved *item = &shelf->items[i];
        if (item->spot != OFF_SHELF && item->spot != spot_in(goal, item->gadget)) {
            return (Command){COMMAND_SHELVE, item->gadget, OFF_SHELF};
        }
    }
    for (int i = 0; i < goal->count; i++) {
        const Shelved *item = &goal->items[i];
        /* An offer with no room is still taken, to lie off the shelf until some is made. */
        if (shelf_find(shelf, item->gadget) < 0 || item->spot != spot_in(shelf, item->gadget)) {
            return (Command){COMMAND_SHELVE, item->gadget, item->spot};
        }
    }
    return NO_COMMAND;
}
