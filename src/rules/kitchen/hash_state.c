/* Every value of a kitchen's state, by name. What is only a copy of the setup is left out, and so
 * is what is left over from a finished move or past the end of a list. */
#include "modes/mode_rules.h"

#include <stddef.h>

static const char *const TILE_STATE_NAMES[] = {"resting",  "swapping", "falling",
                                               "arriving", "clearing", NULL};
static const char *const HALT_NAMES[] = {"none", "dizzy", "ducking", "staggered", "trapped", NULL};

/* The last of Kind and of Trick mean none, and their numbers change as the lists grow. */
static void hash_kind(Hash hash, Kind kind)
{
    if (kind != KIND_EMPTY) {
        hash_name(hash, KIND_NAMES, (int)kind);
    }
}

static void hash_trick(Hash hash, Trick trick)
{
    if (trick != TRICK_NONE) {
        hash_name(hash, TRICK_NAMES, (int)trick);
    }
}

static void hash_seasoning(Hash hash, const Seasoning *seasoning)
{
    if (seasoning->spice != SPICE_NONE) {
        hash_name(hash_in(hash, "spice"), SPICE_NAMES, (int)seasoning->spice);
        HASH_MEMBER(hash, seasoning, reused);
    }
}

static void hash_tile(Hash hash, const Tile *tile, bool unsettled)
{
    HASH_MEMBER(hash, tile, id);
    HASH_MEMBER(hash, tile, depth);
    HASH_MEMBER(hash, tile, thaw);
    HASH_MEMBER(hash, tile, swap);
    HASH_MEMBER(hash, tile, steps);
    hash_seasoning(hash, &tile->seasoning);
    if (!unsettled) {
        return;
    }
    HASH_MEMBER(hash, tile, age);
    HASH_MEMBER(hash, tile, duration);
    HASH_MEMBER(hash, tile, settles);
    HASH_MEMBER(hash, tile, fuse);
    HASH_MEMBER(hash, tile, from_x);
    HASH_MEMBER(hash, tile, from_y);
    hash_name(hash_in(hash, "state"), TILE_STATE_NAMES, (int)tile->state);
    hash_kind(hash_in(hash, "was"), tile->state == TILE_CLEARING ? tile->was : KIND_EMPTY);
}

static void hash_worktop(Hash hash, const Worktop *worktop)
{
    HASH_MEMBER(hash, worktop, unsettled);
    HASH_MEMBER(hash, worktop, gaps);
    HASH_MEMBER(hash, worktop, random.state);
    HASH_MEMBER(hash, worktop, last_id);
    HASH_MEMBER(hash, worktop, held);
    HASH_MEMBER(hash, worktop, swaps);
    HASH_MEMBER(hash, worktop, rejoined);
    HASH_MEMBER(hash, worktop, sparks);
    HASH_MEMBER(hash, worktop, owing);
    for (Cells owing = worktop->owing; owing != 0;) {
        int cell = cells_take(&owing);
        hash_seasoning(hash_at(hash_in(hash, "owed"), cell), &worktop->owed[cell]);
    }
    hash_board(hash_in(hash, "board"), &worktop->board);
    hash_map(hash_in(hash, "pantry"), KIND_NAMES, worktop->pantry.weights, KIND_COUNT);
    hash_name(hash_in(hash, "gravity"), GRAVITY_NAMES, (int)worktop->gravity);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hash_tile(hash_at(hash, cell), &worktop->tiles[cell], cells_has(worktop->unsettled, cell));
    }
}

static void hash_zombie(Hash hash, const Tuning *tuning, const Zombie *zombie)
{
    HASH_MEMBER(hash, zombie, id);
    HASH_MEMBER(hash, zombie, place);
    HASH_MEMBER(hash, zombie, speed);
    HASH_MEMBER(hash, zombie, wanted);
    HASH_MEMBER(hash, zombie, ordered);
    HASH_MEMBER(hash, zombie, open);
    HASH_MEMBER(hash, zombie, chain);
    HASH_MEMBER(hash, zombie, owed);
    HASH_MEMBER(hash, zombie, bill);
    HASH_MEMBER(hash, zombie, tips);
    HASH_MEMBER(hash, zombie, eating);
    HASH_MEMBER(hash, zombie, halted);
    HASH_MEMBER(hash, zombie, stalls);
    HASH_MEMBER(hash, zombie, push);
    HASH_MEMBER(hash, zombie, hooked);
    HASH_MEMBER(hash, zombie, armour);
    HASH_MEMBER(hash, zombie, passed);
    HASH_MEMBER(hash, zombie, trick_cells);
    HASH_MEMBER(hash, zombie, trick_in);
    HASH_MEMBER(hash, zombie, hauls);
    HASH_MEMBER(hash, zombie, shoves);
    HASH_MEMBER(hash, zombie, hot);
    HASH_MEMBER(hash, zombie, sent_by);
    hash_number(hash_in(hash, "type"), hash_of_text(tuning->zombies[zombie->type].id));
    hash_name(hash_in(hash, "halt"), HALT_NAMES, (int)zombie->halt);
    hash_trick(hash_in(hash, "trick"), zombie->trick);
    for (int dish = 0; dish < zombie->wanted; dish++) {
        hash_kind(hash_at(hash_in(hash, "order"), dish), zombie->order[dish]);
    }
}

static void hash_lane(Hash hash, const Tuning *tuning, const Lane *lane)
{
    HASH_MEMBER(hash, lane, last_id);
    HASH_MEMBER(hash, lane, staring);
    HASH_MEMBER(hash, lane, frozen);
    HASH_MEMBER(hash, lane, barricade);
    HASH_MEMBER(hash, lane, trap);
    HASH_MEMBER(hash, lane, grease);
    for (int i = 0; i < lane->count; i++) {
        hash_zombie(hash_at(hash, i), tuning, &lane->zombies[i]);
    }
}

static void hash_dish(Hash hash, const Dish *dish)
{
    HASH_MEMBER(hash, dish, zombie);
    HASH_MEMBER(hash, dish, age);
    HASH_MEMBER(hash, dish, duration);
    hash_kind(hash_in(hash, "part"), dish->part);
}

static void hash_pot(Hash hash, const Pot *pot)
{
    HASH_MEMBER(hash, pot, size);
    HASH_MEMBER(hash, pot, points);
    HASH_MEMBER(hash, pot, by_swap);
    HASH_MEMBER(hash, pot, seasoned);
    hash_kind(hash_in(hash, "part"), pot->part);
}

static void hash_chef(Hash hash, const Chef *chef)
{
    HASH_MEMBER(hash, chef, cooking);
    HASH_MEMBER(hash, chef, stove_off);
    HASH_MEMBER(hash, chef, streak);
    HASH_MEMBER(hash, chef, dry_swaps);
    HASH_MEMBER(hash, chef, junk_swaps);
    HASH_MEMBER(hash, chef, flustered);
    HASH_MEMBER(hash, chef, heat_lamp);
    HASH_MEMBER(hash, chef, set_up);
    hash_parts(hash_in(hash, "last_parts"), chef->last_parts);
    hash_parts(hash_in(hash, "cooked_parts"), chef->cooked_parts);
    for (int i = 0; i < chef->plate_count; i++) {
        hash_pot(hash_at(hash_in(hash, "plate"), i), &chef->plate[i]);
    }
    for (int i = 0; i < chef->dish_count; i++) {
        hash_dish(hash_at(hash_in(hash, "dishes"), i), &chef->dishes[i]);
    }
    for (int i = 0; i < chef->pot_count; i++) {
        hash_pot(hash_at(hash_in(hash, "stove"), i), &chef->stove[i]);
    }
}

static void hash_weapon(Hash hash, const Weapon *weapon)
{
    HASH_MEMBER(hash, weapon, flying);
    HASH_MEMBER(hash, weapon, place);
    HASH_MEMBER(hash, weapon, limit);
    HASH_MEMBER(hash, weapon, kills);
    HASH_MEMBER(hash, weapon, reload);
    HASH_MEMBER(hash, weapon, charge);
    HASH_MEMBER(hash, weapon, empty);
}

static void hash_door(Hash hash, const Door *door)
{
    HASH_MEMBER(hash, door, wave);
    HASH_MEMBER(hash, door, due);
    HASH_MEMBER(hash, door, admitted);
    HASH_MEMBER(hash, door, finished);
    HASH_MEMBER(hash, door, next_in);
    HASH_MEMBER(hash, door, spacing);
    HASH_MEMBER(hash, door, resting);
    HASH_MEMBER(hash, door, age);
}

static void hash_tally(Hash hash, const Tally *tally)
{
    HASH_MEMBER(hash, tally, score);
    HASH_MEMBER(hash, tally, money);
    HASH_MEMBER(hash, tally, fed);
    HASH_MEMBER(hash, tally, shot);
    HASH_MEMBER(hash, tally, tips);
    HASH_MEMBER(hash, tally, chains);
    HASH_MEMBER(hash, tally, biggest_chain);
    HASH_MEMBER(hash, tally, deepest_cascade);
    HASH_MEMBER(hash, tally, best_streak);
    HASH_MEMBER(hash, tally, doubles);
    HASH_MEMBER(hash, tally, bursts);
}

static void hash_shelf(Hash hash, const Gadget *gadgets, const GadgetShelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        const Shelved *item = &shelf->items[i];
        Hash at = hash_at(hash, i);
        hash_number(hash_in(at, "gadget"), hash_of_text(gadgets[item->gadget].id));
        HASH_MEMBER(at, item, spot);
        HASH_MEMBER(at, item, triggers);
    }
    for (int i = 0; i < shelf->offer_count; i++) {
        hash_number(hash_at(hash_in(hash, "offers"), i),
                    hash_of_text(gadgets[shelf->offers[i]].id));
    }
}

uint64_t kitchen_hash(const Kitchen *kitchen)
{
    const ModeRules *rules = mode_rules(kitchen->setup.mode);
    uint64_t sum = 0;
    Hash hash = {&sum, 0};
    HASH_MEMBER(hash, kitchen, seed);
    HASH_MEMBER(hash, kitchen, history);
    HASH_MEMBER(hash, kitchen, random.state);
    HASH_MEMBER(hash, kitchen, tick);
    HASH_MEMBER(hash, kitchen, biter);
    hash_name(hash_in(hash, "outcome"), OUTCOME_NAMES, (int)kitchen->outcome);
    hash_worktop(hash_in(hash, "worktop"), &kitchen->worktop);
    hash_lane(hash_in(hash, "lane"), &kitchen->setup.tuning, &kitchen->lane);
    hash_gear(hash_in(hash, "gear"), &kitchen->gear);
    hash_shelf(hash_in(hash, "shelf"), kitchen->setup.gadgets, &kitchen->shelf);
    hash_chef(hash_in(hash, "chef"), &kitchen->chef);
    hash_weapon(hash_in(hash, "weapon"), &kitchen->weapon);
    hash_door(hash_in(hash, "door"), &kitchen->door);
    hash_tally(hash_in(hash, "tally"), &kitchen->tally);
    if (rules->hash != NULL) {
        rules->hash(kitchen, hash_in(hash, MODE_NAMES[kitchen->setup.mode]));
    }
    return sum;
}
