#include "support/planning.h"

#include <stdio.h>

void planning_enable(Setup *setup)
{
    setup->tuning.planning = (PlanningTuning){1, DOUBLE_POINTS, BURST_POINTS, 2, 5, 0};
}

Trial planning_trial(const char *picture)
{
    Trial trial = trial_quiet();
    planning_enable(&trial.kitchen.setup);
    trial_lay(&trial, picture);
    trial.kitchen.worktop.gravity = GRAVITY_UP;
    trial.kitchen.worktop.marks_swaps = 1;
    return trial;
}

void planning_season(Trial *trial, int cell, Spice spice)
{
    trial->kitchen.worktop.tiles[cell].seasoning.spice = spice;
}

int planning_shelve(Trial *trial, Gadget gadget, ShelfSpot spot)
{
    Kitchen *kitchen = &trial->kitchen;
    int index = kitchen->setup.gadget_count++;
    gadget.every = max_int(gadget.every, 1);
    gadget.amount = max_int(gadget.amount, 1);
    gadget.part = gadget.part == KIND_BRAIN ? ANY_PART : gadget.part;
    kitchen->setup.gadgets[index] = gadget;
    kitchen->shelf.items[kitchen->shelf.count++] = (Shelved){.gadget = index, .spot = spot};
    kitchen->perks = shelf_perks(&kitchen->shelf, kitchen->setup.gadgets);
    worktop_join_corners(&kitchen->worktop, kitchen->perks.corner_parts);
    return index;
}

Gadget planning_random_gadget(Random *random, int number)
{
    Gadget gadget = {.every = 1, .other_part = ANY_PART};
    snprintf(gadget.id, sizeof gadget.id, "gadget_%d", number);
    gadget.shape = (Shape)random_below(random, number % 2 == 0 ? SHAPE_THREE : SHAPE_COUNT);
    gadget.effect = (Effect)random_below(random, EFFECT_COUNT);
    gadget.amount = random_between(random, 1, 3);
    gadget.by_family = random_below(random, 2);
    gadget.places = random_below(random, 2);
    gadget.part = ANY_PART;
    if ((int)gadget.effect < FIRST_PERK) {
        gadget.when = (Trigger)random_between(random, TRIGGER_CHAIN, TRIGGER_NEIGHBOUR);
    } else {
        gadget.part = random_below(random, PART_COUNT);
        gadget.other_part = random_below(random, PART_COUNT);
    }
    return gadget;
}
