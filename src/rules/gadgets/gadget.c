#include "rules/gadget.h"

#include <stddef.h>

const char *const TRIGGER_NAMES[TRIGGER_COUNT + 1] = {
    "always",   "chain",     "double", "big",  "square",    "straight", "corner",  "centre",
    "shell",    "unordered", "near",   "far",  "repeat",    "set_up",   "cascade", "burst",
    "combined", "plate",     "shot",   "wave", "neighbour", NULL,
};

const char *const EFFECT_NAMES[EFFECT_COUNT + 1] = {
    "pepper",      "skewer",  "shell",   "serve",     "round",    "push",       "stop",
    "surround",    "slice",   "corners", "off_menu",  "stand_in", "two_dishes", "wide_pepper",
    "star_skewer", "lasting", "places",  "leftovers", "amplify",  "slow",       NULL,
};

const char *const SHAPE_NAMES[SHAPE_COUNT + 1] = {"dot",    "two", "three", "bend",   "four",
                                                  "square", "ell", "tee",   "zigzag", NULL};

const char *const FAMILY_NAMES[FAMILY_COUNT + 1] = {"doubles", "spices", "plate",     "shells",
                                                    "parts",   "shapes", "clockwork", NULL};

#define CORNER_CELLS ((LEFT_COLUMN | RIGHT_COLUMN) & (TOP_ROW | cells_row(BOARD_SIZE - 1)))

static bool has_square(Cells cells)
{
    Cells pairs = cells & (cells & ~LEFT_COLUMN) >> 1;
    return (pairs & pairs >> BOARD_SIZE) != 0;
}

/* The row or column that holds all of the cells, or none. */
static Cells line_of(Cells cells)
{
    int first = cells_first(cells);
    Cells row = cells_row(cell_row(first));
    Cells column = cells_column(cell_column(first));
    if ((cells & ~row) == 0) {
        return row;
    }
    return (cells & ~column) == 0 ? column : 0;
}

static Triggers bit_if(bool condition, Trigger trigger)
{
    return condition ? trigger_bit(trigger) : 0;
}

Triggers gadget_triggers_of(const Cleared *cleared, ChainContext context)
{
    Cells cells = cleared->chain.cells;
    if (cleared->swap == 0) {
        return bit_if(cleared->depth > 1, TRIGGER_CASCADE);
    }
    return trigger_bit(TRIGGER_CHAIN) | bit_if(cleared->ends_double, TRIGGER_DOUBLE) |
           bit_if(cells_count(cells) >= PEPPER_SIZE, TRIGGER_BIG) |
           bit_if(has_square(cells), TRIGGER_SQUARE) |
           bit_if(line_of(cells) != 0, TRIGGER_STRAIGHT) |
           bit_if((cells & CORNER_CELLS) != 0, TRIGGER_CORNER) |
           bit_if(cells_has(cells, CELL_COUNT / 2), TRIGGER_CENTRE) |
           bit_if((cells & context.shells) != 0, TRIGGER_SHELL) |
           bit_if(!context.ordered, TRIGGER_UNORDERED) | bit_if(cleared->steps == 1, TRIGGER_NEAR) |
           bit_if(cleared->steps >= FAR_SWAP, TRIGGER_FAR) |
           bit_if((context.last_parts >> cleared->chain.part & 1) != 0, TRIGGER_REPEAT) |
           bit_if(context.set_up, TRIGGER_SET_UP);
}

bool gadget_is_triggered(const Gadget *gadget, Triggers triggers, Kind part)
{
    return (triggers & trigger_bit(gadget->when)) != 0 &&
           (gadget->part == ANY_PART || gadget->part == (int)part);
}

Cells gadget_reach(Effect effect, Cells chain)
{
    if (effect == EFFECT_SURROUND) {
        return cells_beside(chain) & ~chain;
    }
    return effect == EFFECT_SLICE && chain != 0 ? cells_around(line_of(chain)) & ~chain : 0;
}
