#include "rules/shelf.h"

static int count_neighbours(const GadgetShelf *shelf, const Gadget *gadgets, int item)
{
    int count = 0;
    for (int i = 0; i < shelf->count; i++) {
        count += shelf_are_neighbours(shelf, gadgets, item, i);
    }
    return count;
}

static void add_perk(Perks *perks, const Gadget *gadget)
{
    switch (gadget->effect) {
    case EFFECT_CORNERS:
        perks->corner_parts |= 1 << gadget->part;
        break;
    case EFFECT_OFF_MENU:
        perks->parts_off |= 1 << gadget->part;
        break;
    case EFFECT_STAND_IN:
        perks->passes_for[gadget->part] |= 1 << gadget->other_part;
        perks->passes_for[gadget->other_part] |= 1 << gadget->part;
        break;
    default:
        break;
    }
    perks->two_dishes |= gadget->effect == EFFECT_TWO_DISHES;
    perks->spices.wide_pepper |= gadget->effect == EFFECT_WIDE_PEPPER;
    perks->spices.star_skewer |= gadget->effect == EFFECT_STAR_SKEWER;
    perks->lasting |= gadget->effect == EFFECT_LASTING;
    perks->leftovers |= gadget->effect == EFFECT_LEFTOVERS;
    perks->places += gadget->places;
    perks->shells += gadget->shells;
    perks->helping += gadget->helping;
    perks->hurry += gadget->hurry;
}

Perks shelf_perks(const GadgetShelf *shelf, const Gadget *gadgets)
{
    Perks perks = {0};
    for (int i = 0; i < shelf->count; i++) {
        const Gadget *gadget = &gadgets[shelf->items[i].gadget];
        if (shelf->items[i].spot != OFF_SHELF) {
            add_perk(&perks, gadget);
            perks.slow += gadget->effect == EFFECT_SLOW
                              ? gadget->amount * count_neighbours(shelf, gadgets, i)
                              : 0;
        }
    }
    return perks;
}
