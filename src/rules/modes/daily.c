/* The Daily Special: endless waves, with the menu and the gear that a day's number gives. */
#include "base/words.h"
#include "mode_rules.h"
#include "rules/rulebook.h"

enum { STREAM_TWISTS = STREAM_LANE + 1, STREAM_MENU, STREAM_GEAR };
enum { STAR_WEIGHT = 60 };

void rulebook_daily_twists(const Rulebook *rulebook, uint64_t day,
                           const Twist *twists[DAILY_TWISTS])
{
    const Specials *specials = &rulebook->specials;
    Random random = random_seeded(day, STREAM_TWISTS);
    int weights[MAX_TWISTS];
    for (int i = 0; i < MAX_TWISTS; i++) {
        weights[i] = 1;
    }
    for (int pick = 0; pick < DAILY_TWISTS; pick++) {
        twists[pick] = &specials->twists[random_weighted(&random, weights, specials->twist_count)];
        for (int i = 0; i < specials->twist_count; i++) {
            weights[i] = specials->twists[i].group == twists[pick]->group ? 0 : weights[i];
        }
    }
}

static void apply_twist(Setup *setup, const Twist *twist, Random *random)
{
    Shift *shift = &setup->shift;
    shift->pace = range_scaled(shift->pace, twist->pace);
    shift->gap = range_scaled(shift->gap, twist->gap);
    shift->group = (Range){shift->group.low + twist->crowd, shift->group.high + twist->crowd};
    shift->gravity = twist->gravity != GRAVITY_DOWN ? twist->gravity : shift->gravity;
    shift->turn_gap = max_int(shift->turn_gap, twist->turn_gap);
    shift->frost_gap = max_int(shift->frost_gap, twist->frost_gap);
    shift->frost_tiles = max_int(shift->frost_tiles, twist->frost_tiles);
    shift->short_arms |= twist->short_arms;
    shift->pantry.weights[KIND_SHELL] += twist->shells;
    shift->pantry.weights[KIND_BOX] += twist->boxes;
    for (int i = 0; i < twist->parts_off; i++) {
        pantry_take_off(&shift->pantry,
                        (Kind)random_weighted(random, shift->pantry.weights, PART_COUNT));
    }
    if (twist->star != NO_TYPE) {
        shift->cast[twist->star] = STAR_WEIGHT;
        setup->waves.joins[twist->star] = 0;
    }
}

static Gear draw_gear(const Rulebook *rulebook, Random *random)
{
    const Tuning *tuning = &rulebook->tuning;
    Gear gear = {0};
    gear.of[GEAR_WEAPON] = random_below(random, tuning->weapon_count);
    gear.of[GEAR_CHEF_COSTUME] = random_below(random, word_count(CHEF_COSTUMES));
    gear.of[GEAR_ZOMBIE_COSTUME] = random_below(random, word_count(ZOMBIE_COSTUMES));
    for (int i = 0; i < rulebook->specials.daily_upgrades; i++) {
        gear_add(&gear, tuning, (GearSlot)random_between(random, GEAR_CAPACITY, GEAR_HOT_PLATE));
    }
    gear_add(&gear, tuning, gear_boost_slot((Boost)random_below(random, BOOST_COUNT)));
    gear.of[GEAR_SHELLS] = gear_limit(&gear, tuning, GEAR_SHELLS);
    return gear;
}

Setup rulebook_daily(const Rulebook *rulebook, uint64_t day)
{
    Random for_gear = random_seeded(day, STREAM_GEAR);
    Random for_menu = random_seeded(day, STREAM_MENU);
    Setup setup = {
        .mode = MODE_DAILY,
        .tuning = rulebook->tuning,
        .gear = draw_gear(rulebook, &for_gear),
        .shift = rulebook->specials.daily_wave,
        .waves = rulebook->specials.daily_waves,
        .day = day < LAST_DAY ? (int)day : LAST_DAY,
    };
    rulebook_stock_gadgets(rulebook, NULL, &setup);
    const Twist *twists[DAILY_TWISTS];
    rulebook_daily_twists(rulebook, day, twists);
    for (int i = 0; i < DAILY_TWISTS; i++) {
        apply_twist(&setup, twists[i], &for_menu);
    }
    return setup;
}

static void hash(const Kitchen *kitchen, Hash hash)
{
    HASH_MEMBER(hash, &kitchen->setup, day);
}

const ModeRules DAILY_RULES = {
    .start = service_start,
    .tick = service_tick_waves,
    .next_customer = door_next_customer,
    .hash = hash,
};
