/* Every value of a setup, by name. Zombies go by their ids. */
#include "hash.h"

static void hash_tiles(Hash hash, const TileTuning *tiles)
{
    HASH_MEMBER(hash, tiles, swap);
    HASH_MEMBER(hash, tiles, clear);
    HASH_MEMBER(hash, tiles, arrive);
    HASH_MEMBER(hash, tiles, fall);
    HASH_MEMBER(hash, tiles, thaw);
}

static void hash_serving(Hash hash, const ServingTuning *serving)
{
    HASH_MEMBER(hash, serving, chain_points);
    HASH_MEMBER(hash, serving, extra_tile_points);
    HASH_MEMBER(hash, serving, shot_points);
    HASH_MEMBER(hash, serving, flight);
    HASH_MEMBER(hash, serving, eating);
    HASH_MEMBER(hash, serving, hearty_tip);
    HASH_MEMBER(hash, serving, feast_stare);
    HASH_MEMBER(hash, serving, quick_line);
    HASH_MEMBER(hash, serving, streak_step);
    HASH_MEMBER(hash, serving, streak_limit);
    HASH_MEMBER(hash, serving, free_swaps);
    HASH_MEMBER(hash, serving, fluster);
    HASH_MEMBER(hash, serving, strict);
    HASH_MEMBER(hash, serving, fluster_limit);
    HASH_MEMBER(hash, serving, slow_cooking);
    HASH_MEMBER(hash, serving, stall);
    HASH_MEMBER(hash, serving, stall_decay);
}

static void hash_planning(Hash hash, const PlanningTuning *planning)
{
    HASH_MEMBER(hash, planning, enabled);
    HASH_MEMBER(hash, planning, double_points);
    HASH_MEMBER(hash, planning, burst_points);
    HASH_MEMBER(hash, planning, burst_spread);
    HASH_MEMBER(hash, planning, burst_gap);
    HASH_MEMBER(hash, planning, helping);
}

static void hash_lane(Hash hash, const LaneTuning *lane)
{
    HASH_MEMBER(hash, lane, first_arrival);
    HASH_MEMBER(hash, lane, empty_wait);
    HASH_MEMBER(hash, lane, wave_break);
    HASH_MEMBER(hash, lane, stagger);
    HASH_MEMBER(hash, lane, duck);
    HASH_MEMBER(hash, lane, stagger_push);
    HASH_MEMBER(hash, lane, boss_push);
}

static void hash_gear_tuning(Hash hash, const GearTuning *gear)
{
    HASH_MEMBER(hash, gear, barricade);
    HASH_MEMBER(hash, gear, trap_snaps);
    HASH_MEMBER(hash, gear, grease);
    HASH_MEMBER(hash, gear, bear_trap);
    HASH_MEMBER(hash, gear, jukebox);
    HASH_MEMBER(hash, gear, tip_jar);
    HASH_MEMBER(hash, gear, shell_box);
    HASH_MEMBER(hash, gear, bandolier);
    HASH_MEMBER(hash, gear, freezer);
    HASH_MEMBER(hash, gear, heat_lamp);
    HASH_MEMBER(hash, gear, tilt_push);
}

static void hash_zombie(Hash hash, const ZombieSpec *zombie)
{
    HASH_MEMBER(hash, zombie, crossing);
    HASH_MEMBER(hash, zombie, dishes);
    HASH_MEMBER(hash, zombie, open_dishes);
    HASH_MEMBER(hash, zombie, same_dish);
    HASH_MEMBER(hash, zombie, chain);
    HASH_MEMBER(hash, zombie, price);
    HASH_MEMBER(hash, zombie, tip);
    HASH_MEMBER(hash, zombie, armour);
    HASH_MEMBER(hash, zombie, ducks);
    HASH_MEMBER(hash, zombie, tough);
    HASH_MEMBER(hash, zombie, leaves_box);
    HASH_MEMBER(hash, zombie, boss);
    HASH_MEMBER(hash, zombie, hot);
    HASH_MEMBER(hash, zombie, trick_gap);
    hash_map(hash_in(hash, "favourites"), KIND_NAMES, zombie->favourites, PART_COUNT);
    hash_map(hash_in(hash, "tricks"), TRICK_NAMES, zombie->tricks, TRICK_COUNT);
}

static void hash_weapon(Hash hash, const WeaponSpec *weapon)
{
    HASH_MEMBER(hash, weapon, capacity);
    HASH_MEMBER(hash, weapon, kills);
    HASH_MEMBER(hash, weapon, spread);
    HASH_MEMBER(hash, weapon, flight);
    HASH_MEMBER(hash, weapon, reload);
    HASH_MEMBER(hash, weapon, light);
    HASH_MEMBER(hash, weapon, charge);
}

static void hash_tuning(Hash hash, const Tuning *tuning)
{
    hash_tiles(hash_in(hash, "tiles"), &tuning->tiles);
    hash_serving(hash_in(hash, "serving"), &tuning->serving);
    hash_planning(hash_in(hash, "planning"), &tuning->planning);
    hash_lane(hash_in(hash, "lane"), &tuning->lane);
    hash_gear_tuning(hash_in(hash, "gear"), &tuning->gear);
    for (int i = 0; i < tuning->zombie_count; i++) {
        hash_zombie(hash_in(hash_in(hash, "zombies"), tuning->zombies[i].id), &tuning->zombies[i]);
    }
    for (int i = 0; i < tuning->weapon_count; i++) {
        hash_weapon(hash_in(hash_in(hash, "weapons"), tuning->weapons[i].id), &tuning->weapons[i]);
    }
}

static void hash_type(Hash hash, const Tuning *tuning, int type)
{
    hash_number(hash, type != NO_TYPE ? hash_of_text(tuning->zombies[type].id) : 0);
}

void hash_by_type(Hash hash, const Tuning *tuning, const int values[MAX_ZOMBIE_TYPES])
{
    for (int type = 0; type < tuning->zombie_count; type++) {
        hash_number(hash_in(hash, tuning->zombies[type].id), values[type]);
    }
}

static void hash_shift(Hash hash, const Tuning *tuning, const Shift *shift)
{
    HASH_MEMBER(hash, shift, customers);
    HASH_MEMBER(hash, shift, boss_after);
    HASH_MEMBER(hash, shift, warm_up);
    HASH_MEMBER(hash, shift, gap.low);
    HASH_MEMBER(hash, shift, gap.high);
    HASH_MEMBER(hash, shift, group.low);
    HASH_MEMBER(hash, shift, group.high);
    HASH_MEMBER(hash, shift, pace.low);
    HASH_MEMBER(hash, shift, pace.high);
    HASH_MEMBER(hash, shift, extra_dish);
    HASH_MEMBER(hash, shift, turn_gap);
    HASH_MEMBER(hash, shift, frost_gap);
    HASH_MEMBER(hash, shift, frost_tiles);
    HASH_MEMBER(hash, shift, short_arms);
    HASH_MEMBER(hash, shift, plain);
    HASH_MEMBER(hash, shift, hot);
    hash_by_type(hash_in(hash, "cast"), tuning, shift->cast);
    hash_type(hash_in(hash, "debut"), tuning, shift->debut);
    hash_type(hash_in(hash, "boss"), tuning, shift->boss);
    hash_map(hash_in(hash, "pantry"), KIND_NAMES, shift->pantry.weights, KIND_COUNT);
    hash_name(hash_in(hash, "gravity"), GRAVITY_NAMES, (int)shift->gravity);
}

static void hash_waves(Hash hash, const Tuning *tuning, const Waves *waves)
{
    HASH_MEMBER(hash, waves, customers);
    HASH_MEMBER(hash, waves, pace);
    HASH_MEMBER(hash, waves, extra_dish);
    HASH_MEMBER(hash, waves, gap);
    HASH_MEMBER(hash, waves, boss_every);
    HASH_MEMBER(hash, waves, overtime);
    hash_by_type(hash_in(hash, "joins"), tuning, waves->joins);
    for (int turn = 0; turn < waves->boss_count; turn++) {
        hash_type(hash_at(hash_in(hash, "bosses"), turn), tuning, waves->bosses[turn]);
    }
}

static void hash_gadget(Hash hash, const Gadget *gadget)
{
    HASH_MEMBER(hash, gadget, every);
    HASH_MEMBER(hash, gadget, amount);
    HASH_MEMBER(hash, gadget, by_family);
    HASH_MEMBER(hash, gadget, places);
    HASH_MEMBER(hash, gadget, shells);
    HASH_MEMBER(hash, gadget, helping);
    HASH_MEMBER(hash, gadget, hurry);
    hash_name(hash_in(hash, "family"), FAMILY_NAMES, (int)gadget->family);
    hash_name(hash_in(hash, "shape"), SHAPE_NAMES, (int)gadget->shape);
    hash_name(hash_in(hash, "when"), TRIGGER_NAMES, (int)gadget->when);
    hash_name(hash_in(hash, "effect"), EFFECT_NAMES, (int)gadget->effect);
    hash_name(hash_in(hash, "part"), KIND_NAMES, gadget->part);
    hash_name(hash_in(hash, "other_part"), KIND_NAMES, gadget->other_part);
}

uint64_t hash_setup(const Setup *setup)
{
    uint64_t sum = 0;
    Hash hash = {&sum, 0};
    hash_name(hash_in(hash, "mode"), MODE_NAMES, (int)setup->mode);
    hash_tuning(hash_in(hash, "tuning"), &setup->tuning);
    hash_gear(hash_in(hash, "gear"), &setup->gear);
    hash_shift(hash_in(hash, "shift"), &setup->tuning, &setup->shift);
    hash_waves(hash_in(hash, "waves"), &setup->tuning, &setup->waves);
    for (int i = 0; i < setup->gadget_count; i++) {
        hash_gadget(hash_in(hash_in(hash, "gadgets"), setup->gadgets[i].id), &setup->gadgets[i]);
    }
    return sum;
}
