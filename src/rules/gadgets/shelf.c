/* Shapes, and what lies where. */
#include "rules/shelf.h"

#include "slots.h"

#include <string.h>

/* Each hexadecimal digit is a row, the lowest first, and its lowest bit is on the left. */
static const Slots UNTURNED[SHAPE_COUNT] = {
    [SHAPE_DOT] = 0x1,   [SHAPE_TWO] = 0x3,  [SHAPE_THREE] = 0x7,
    [SHAPE_BEND] = 0x13, [SHAPE_FOUR] = 0xf, [SHAPE_SQUARE] = 0x33,
    [SHAPE_ELL] = 0x17,  [SHAPE_TEE] = 0x27, [SHAPE_ZIGZAG] = 0x63,
};

static Slots turned_clockwise(Slots slots)
{
    Slots turned = 0;
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        int row = slot % SHELF_SIZE;
        int column = SHELF_SIZE - 1 - slot / SHELF_SIZE;
        turned |= (slots >> slot & 1) << (row * SHELF_SIZE + column);
    }
    while ((turned & LEFT_SLOTS) == 0) {
        turned >>= 1;
    }
    return turned;
}

Slots shape_slots(Shape shape, ShelfSpot spot)
{
    if (spot <= OFF_SHELF || spot > LAST_SPOT) {
        return 0;
    }
    Slots slots = UNTURNED[shape];
    for (int turn = 0; turn < spot_turns(spot); turn++) {
        slots = turned_clockwise(slots);
    }
    for (int column = 0; column < spot_slot(spot) % SHELF_SIZE; column++) {
        slots = (slots & RIGHT_SLOTS) == 0 ? slots << 1 : 0;
    }
    slots <<= spot_slot(spot) / SHELF_SIZE * SHELF_SIZE;
    return (slots & ~ALL_SLOTS) == 0 ? slots : 0;
}

int shelf_find(const GadgetShelf *shelf, int gadget)
{
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->items[i].gadget == gadget) {
            return i;
        }
    }
    return -1;
}

int shelf_taken(const GadgetShelf *shelf)
{
    for (int i = 0; i < shelf->offer_count; i++) {
        if (shelf_find(shelf, shelf->offers[i]) >= 0) {
            return shelf->offers[i];
        }
    }
    return NO_GADGET;
}

bool shelf_are_neighbours(const GadgetShelf *shelf, const Gadget *gadgets, int a, int b)
{
    return a != b && (slots_beside(slots_of(shelf, gadgets, a)) & slots_of(shelf, gadgets, b)) != 0;
}

bool shelf_is_amplified(const GadgetShelf *shelf, const Gadget *gadgets, int item)
{
    for (int i = 0; i < shelf->count; i++) {
        if (gadgets[shelf->items[i].gadget].effect == EFFECT_AMPLIFY &&
            shelf_are_neighbours(shelf, gadgets, item, i)) {
            return true;
        }
    }
    return false;
}

static int count_family(const GadgetShelf *shelf, const Gadget *gadgets, Family family)
{
    int count = 0;
    for (int i = 0; i < shelf->count; i++) {
        count +=
            shelf->items[i].spot != OFF_SHELF && gadgets[shelf->items[i].gadget].family == family;
    }
    return count;
}

int shelf_strength(const GadgetShelf *shelf, const Gadget *gadgets, int item)
{
    const Gadget *gadget = &gadgets[shelf->items[item].gadget];
    int times = gadget->by_family ? count_family(shelf, gadgets, gadget->family) : 1;
    return shelf_is_amplified(shelf, gadgets, item) ? 2 * times : times;
}

static void remove_item(GadgetShelf *shelf, int item)
{
    shelf->count--;
    memmove(&shelf->items[item], &shelf->items[item + 1],
            (size_t)(shelf->count - item) * sizeof(Shelved));
    shelf->items[shelf->count] = (Shelved){0};
}

int shelf_lift(GadgetShelf *shelf, int gadget)
{
    int item = shelf_find(shelf, gadget);
    for (int i = 0; i < shelf->offer_count && item < 0; i++) {
        if (shelf->offers[i] == gadget) {
            int put_back = shelf_find(shelf, shelf_taken(shelf));
            if (put_back >= 0) {
                remove_item(shelf, put_back);
            }
            item = shelf->count++;
            shelf->items[item] = (Shelved){.gadget = gadget};
        }
    }
    if (item >= 0) {
        shelf->items[item].spot = OFF_SHELF;
    }
    return item;
}

Slots shelf_filled(const GadgetShelf *shelf, const Gadget *gadgets)
{
    Slots filled = 0;
    for (int i = 0; i < shelf->count; i++) {
        filled |= slots_of(shelf, gadgets, i);
    }
    return filled;
}

bool shelf_place(GadgetShelf *shelf, const Gadget *gadgets, int gadget, ShelfSpot spot)
{
    GadgetShelf after = *shelf;
    int item = shelf_lift(&after, gadget);
    if (item < 0) {
        return false;
    }
    Slots slots = shape_slots(gadgets[gadget].shape, spot);
    if (spot != OFF_SHELF && (slots == 0 || (slots & shelf_filled(&after, gadgets)) != 0)) {
        return false;
    }
    after.items[item].spot = spot;
    *shelf = after;
    return true;
}

void shelf_close(GadgetShelf *shelf)
{
    for (int i = shelf->count - 1; i >= 0; i--) {
        if (shelf->items[i].spot == OFF_SHELF) {
            remove_item(shelf, i);
        }
    }
    shelf->offer_count = 0;
}
