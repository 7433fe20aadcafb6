#include "rules/setup.h"

#include "modes/mode_rules.h"

#include <stdio.h>

const char *const TRICK_NAMES[TRICK_COUNT + 1] = {"freeze", "snatch", "stomp", NULL};

ContentRef content_ref(const char *id, int number)
{
    ContentRef ref = {.number = number};
    snprintf(ref.id, sizeof ref.id, "%s", id);
    return ref;
}

static bool check_gear(const Gear *gear, const Tuning *tuning, Problem *problem)
{
    /* Shells come last, because their limit depends on the weapon and the capacity. */
    for (int i = 1; i <= GEAR_COUNT; i++) {
        int slot = (GEAR_SHELLS + i) % GEAR_COUNT;
        int limit = gear_limit(gear, tuning, (GearSlot)slot);
        if (gear->of[slot] < 0 || gear->of[slot] > limit) {
            return problem_set(problem, "gear.%s is %d, outside 0 to %d", GEAR_NAMES[slot],
                               gear->of[slot], limit);
        }
    }
    return true;
}

static bool check_pantry(const Pantry *pantry, Problem *problem)
{
    int spare = pantry_spare_parts(pantry);
    if (spare < 0) {
        return problem_set(problem, "the pantry has %d parts, and needs at least %d",
                           PANTRY_FEWEST_PARTS + spare, PANTRY_FEWEST_PARTS);
    }
    int part_weight = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        part_weight += pantry->weights[part];
    }
    if ((pantry->weights[KIND_SHELL] + pantry->weights[KIND_BOX]) * 5 > part_weight) {
        return problem_set(problem, "shells and boxes weigh over a fifth of the pantry's parts");
    }
    return true;
}

static bool is_type(const Tuning *tuning, int type)
{
    return type >= 0 && type < tuning->zombie_count;
}

static bool check_cast(const Setup *setup, Problem *problem)
{
    const Tuning *tuning = &setup->tuning;
    Shift first = setup_shift(setup, 1);
    bool anyone = false;
    bool all_exist = (first.boss == NO_TYPE || is_type(tuning, first.boss)) &&
                     (first.debut == NO_TYPE || is_type(tuning, first.debut));
    for (int type = 0; type < MAX_ZOMBIE_TYPES; type++) {
        anyone |= first.cast[type] > 0;
        all_exist &= setup->shift.cast[type] == 0 || is_type(tuning, type);
    }
    for (int turn = 0; turn < setup->waves.boss_count; turn++) {
        all_exist &= is_type(tuning, setup->waves.bosses[turn]);
    }
    if (!all_exist) {
        return problem_set(problem, "the cast names a zombie that doesn't exist");
    }
    if (first.boss != NO_TYPE && first.boss_after >= first.customers) {
        return problem_set(problem, "boss_after must be less than customers");
    }
    return anyone || problem_set(problem, "the cast is empty");
}

bool setup_check(const Setup *setup, Problem *problem)
{
    const ModeRules *rules = mode_rules(setup->mode);
    if (rules->check != NULL && !rules->check(setup, problem)) {
        return false;
    }
    return check_gear(&setup->gear, &setup->tuning, problem) &&
           check_pantry(&setup->shift.pantry, problem) && check_cast(setup, problem);
}

static void grow(Shift *shift, const Waves *waves)
{
    shift->customers += waves->customers;
    shift->extra_dish += waves->extra_dish;
    shift->pace = (Range){shift->pace.low + waves->pace, shift->pace.high + waves->pace};
    shift->gap =
        (Range){percent_of(shift->gap.low, waves->gap), percent_of(shift->gap.high, waves->gap)};
    shift->warm_up = 0;
    shift->debut = NO_TYPE;
}

Shift setup_shift(const Setup *setup, int wave)
{
    const Waves *waves = &setup->waves;
    Shift shift = setup->shift;
    for (int i = 1; i < wave; i++) {
        grow(&shift, waves);
    }
    for (int type = 0; type < MAX_ZOMBIE_TYPES; type++) {
        if (waves->joins[type] > wave) {
            shift.cast[type] = 0;
        } else if (waves->joins[type] == wave && wave > 1 && shift.cast[type] > 0) {
            shift.debut = type;
        }
    }
    if (waves->boss_every > 0 && waves->boss_count > 0 && wave % waves->boss_every == 0) {
        shift.boss = waves->bosses[(wave / waves->boss_every - 1) % waves->boss_count];
        shift.customers = shift.customers / 2 + 1;
        shift.boss_after = shift.customers / 3;
    }
    return shift;
}
