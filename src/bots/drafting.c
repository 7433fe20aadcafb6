/* Choosing a gadget between waves. One who drafts for a build reckons what each shelf that he could
 * have would bring in a hundred swaps, as experience would tell him, and leans toward one family.
 */
#include "choices.h"

#include "base/numbers.h"
#include "worth.h"

enum {
    LOYALTY = 300,     /* percent of its worth that he sees in a gadget of his family */
    ONE_PART = 22,     /* percent of chains, for a part that he favours */
    USUAL_SPICES = 45, /* earned in a hundred swaps with no gadget */
    AIMING = 25,       /* percent more triggers for each other gadget that waits for the same */
    PLACE_WORTH = 500, /* of one on the hot plate */
    HURRY_COST = 100,  /* of each percent */
};

/* In a hundred swaps, by a cook who is trying for them. */
static const int USUAL_TRIGGERS[TRIGGER_COUNT] = {
    [TRIGGER_CHAIN] = 110,    [TRIGGER_DOUBLE] = 25,  [TRIGGER_BIG] = 28,    [TRIGGER_SQUARE] = 18,
    [TRIGGER_STRAIGHT] = 14,  [TRIGGER_CORNER] = 18,  [TRIGGER_CENTRE] = 20, [TRIGGER_SHELL] = 20,
    [TRIGGER_UNORDERED] = 40, [TRIGGER_NEAR] = 18,    [TRIGGER_FAR] = 30,    [TRIGGER_REPEAT] = 16,
    [TRIGGER_SET_UP] = 10,    [TRIGGER_CASCADE] = 40, [TRIGGER_BURST] = 28,  [TRIGGER_COMBINED] = 8,
    [TRIGGER_PLATE] = 10,     [TRIGGER_SHOT] = 4,     [TRIGGER_WAVE] = 6,
};

static const int PERK_WORTH[EFFECT_COUNT] = {
    [EFFECT_CORNERS] = 2000,    [EFFECT_OFF_MENU] = 3000,    [EFFECT_STAND_IN] = 1200,
    [EFFECT_TWO_DISHES] = 2000, [EFFECT_WIDE_PEPPER] = 1200, [EFFECT_STAR_SKEWER] = 600,
    [EFFECT_LASTING] = 6000,    [EFFECT_LEFTOVERS] = 3000,
};

typedef struct Reckoning {
    const GadgetShelf *shelf;
    const Gadget *gadgets;
    int actions[MAX_SHELVED]; /* of each item, in a hundred swaps */
    int spices;               /* earned in those */
} Reckoning;

static const Gadget *gadget_at(const Reckoning *reckoning, int item)
{
    return &reckoning->gadgets[reckoning->shelf->items[item].gadget];
}

static int count_triggers(const Reckoning *reckoning, int item)
{
    const Gadget *gadget = gadget_at(reckoning, item);
    int triggers =
        percent_of(USUAL_TRIGGERS[gadget->when], gadget->part == ANY_PART ? 100 : ONE_PART);
    int percent = 100;
    for (int i = 0; i < reckoning->shelf->count; i++) {
        const Gadget *other = gadget_at(reckoning, i);
        if (gadget->when == TRIGGER_NEIGHBOUR) {
            triggers += shelf_are_neighbours(reckoning->shelf, reckoning->gadgets, item, i)
                            ? reckoning->actions[i]
                            : 0;
        } else if (i != item) {
            percent += other->when == gadget->when ? AIMING : 0;
            percent += gadget->when == TRIGGER_PLATE ? AIMING * other->places : 0;
            percent += gadget->when == TRIGGER_SHOT && other->effect == EFFECT_SHELL ? 100 : 0;
        }
    }
    bool needs_spices = gadget->when == TRIGGER_BURST || gadget->when == TRIGGER_COMBINED;
    return percent_of(needs_spices ? triggers * reckoning->spices / USUAL_SPICES : triggers,
                      percent);
}

static void count_actions(Reckoning *reckoning)
{
    int spices = USUAL_SPICES;
    for (int i = 0; i < reckoning->shelf->count; i++) {
        const Gadget *gadget = gadget_at(reckoning, i);
        if (gadget->when != TRIGGER_ALWAYS) {
            reckoning->actions[i] = count_triggers(reckoning, i) / gadget->every;
        }
        if (gadget->effect == EFFECT_PEPPER || gadget->effect == EFFECT_SKEWER) {
            spices += reckoning->actions[i] * gadget->amount;
        }
    }
    reckoning->spices = spices;
}

static int worth_of_item(const Reckoning *reckoning, int item)
{
    const Gadget *gadget = gadget_at(reckoning, item);
    int worth = PERK_WORTH[gadget->effect];
    if (gadget->when != TRIGGER_ALWAYS) {
        worth = reckoning->actions[item] * worth_of_action(gadget) *
                shelf_strength(reckoning->shelf, reckoning->gadgets, item);
    } else if (gadget->family == FAMILY_SPICES) {
        worth = worth * reckoning->spices / USUAL_SPICES;
    }
    return worth + gadget->places * PLACE_WORTH - gadget->hurry * HURRY_COST;
}

/* `shelf` has nothing lying off it. */
static int worth_of_shelf(const GadgetShelf *shelf, const Gadget *gadgets, int build)
{
    Reckoning reckoning = {shelf, gadgets, .spices = USUAL_SPICES};
    count_actions(&reckoning);
    count_actions(&reckoning); /* again, for those that feed on the others */
    int worth = shelf_perks(shelf, gadgets).slow * HURRY_COST;
    for (int i = 0; i < shelf->count; i++) {
        bool belongs = (int)gadget_at(&reckoning, i)->family == build;
        worth += percent_of(worth_of_item(&reckoning, i), belongs ? LOYALTY : 100);
    }
    return worth;
}

static int worth_once_closed(GadgetShelf shelf, const Gadget *gadgets, int build)
{
    shelf_close(&shelf);
    return worth_of_shelf(&shelf, gadgets, build);
}

/* Throws out what he would miss least. */
static void make_room(GadgetShelf *shelf, const Gadget *gadgets, int build)
{
    GadgetShelf best = *shelf;
    int most = INT32_MIN;
    for (int i = 0; i < shelf->count; i++) {
        GadgetShelf without = *shelf;
        without.items[i].spot = OFF_SHELF;
        int worth = worth_once_closed(without, gadgets, build);
        if (shelf->items[i].spot != OFF_SHELF && worth > most) {
            most = worth;
            best = without;
        }
    }
    *shelf = best;
}

/* Any gadget will do for a free place, but he makes room only for one of his family. */
GadgetShelf drafting_for_build(const GadgetShelf *shelf, const Gadget *gadgets, int build)
{
    if (build == ANY_BUILD && shelf->count > 0) {
        build = (int)gadgets[shelf->items[0].gadget].family;
    }
    GadgetShelf best = *shelf;
    int most = worth_once_closed(best, gadgets, build);
    for (int i = 0; i < shelf->offer_count; i++) {
        GadgetShelf with = *shelf;
        bool belongs = (int)gadgets[shelf->offers[i]].family == build;
        while (!shelf_pack(&with, gadgets, shelf->offers[i]) && belongs) {
            make_room(&with, gadgets, build);
        }
        int worth = worth_once_closed(with, gadgets, build);
        if (worth > most) {
            most = worth;
            best = with;
        }
    }
    return best;
}

GadgetShelf drafting_at_random(const GadgetShelf *shelf, const Gadget *gadgets, Random *random)
{
    GadgetShelf with = *shelf;
    int first = random_below(random, shelf->offer_count);
    for (int i = 0; i < shelf->offer_count; i++) {
        if (shelf_pack(&with, gadgets, shelf->offers[(first + i) % shelf->offer_count])) {
            break;
        }
    }
    return with;
}
