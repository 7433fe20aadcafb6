#include "setup_schema.h"

#include "rules/lane.h"
#include "rules/rulebook.h"
#include "rules/worktop.h"

#include <string.h>

enum { HEAVIEST = 1000, LIGHTEST_PART = 50, HEAVIEST_PART = 200, MOST_SHELLS = 12 };
enum { HIGHEST_NUMBER = 999 };

Names ids_of(const void *items, size_t size, int count)
{
    Names names = {0};
    for (int i = 0; i < count; i++) {
        names.of[i] = (const char *)items + i * size;
    }
    return names;
}

bool ids_are_unique(Names ids, Problem *problem)
{
    for (int i = 0; ids.of[i] != NULL; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(ids.of[i], ids.of[earlier]) == 0) {
                return problem_set(problem, "the id \"%s\" is used twice", ids.of[i]);
            }
        }
    }
    return true;
}

Names zombie_names(const void *context)
{
    const Tuning *tuning = context;
    return ids_of(tuning->zombies, sizeof(ZombieSpec), tuning->zombie_count);
}

bool check_zombie_ids(const void *zombies, const void *tuning, Problem *problem)
{
    (void)zombies;
    return ids_are_unique(zombie_names(tuning), problem);
}

bool check_weapon_ids(const void *weapons, const void *tuning, Problem *problem)
{
    int count = ((const Tuning *)tuning)->weapon_count;
    return ids_are_unique(ids_of(weapons, sizeof(WeaponSpec), count), problem);
}

bool check_rising(const void *pair, const void *context, Problem *problem)
{
    (void)context;
    const int *values = pair;
    return values[0] <= values[1] || problem_set(problem, "must have the smaller number first");
}

/* With one part far commoner than the rest, refills would cascade for ever. */
static bool check_part_weights(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const int *weights = value;
    for (int part = 0; part < PART_COUNT; part++) {
        if (weights[part] != 0 && weights[part] < LIGHTEST_PART) {
            return problem_set(problem, "%s must be 0, or from %d to %d", KIND_NAMES[part],
                               LIGHTEST_PART, HEAVIEST_PART);
        }
    }
    return true;
}

static const Field TILE_FIELDS[] = {
    {MEMBER(TileTuning, swap), AS_SECONDS(3, SECONDS(2)), REQUIRED},
    {MEMBER(TileTuning, clear), AS_SECONDS(6, SECONDS(2)), REQUIRED},
    {MEMBER(TileTuning, arrive), AS_SECONDS(3, SECONDS(2)), REQUIRED},
    {MEMBER(TileTuning, fall), AS_SECONDS(3, SECONDS(1)), REQUIRED},
    {MEMBER(TileTuning, thaw), AS_SECONDS(0, SECONDS(300)), REQUIRED},
    {0},
};

static const Field SERVING_FIELDS[] = {
    {MEMBER(ServingTuning, chain_points), AS_INT(0, 200), REQUIRED},
    {MEMBER(ServingTuning, extra_tile_points), AS_INT(0, 100), REQUIRED},
    {MEMBER(ServingTuning, shot_points), AS_INT(0, 1000), REQUIRED},
    {MEMBER(ServingTuning, flight), AS_SECONDS(1, SECONDS(5)), REQUIRED},
    {MEMBER(ServingTuning, eating), AS_SECONDS(1, SECONDS(5)), REQUIRED},
    {MEMBER(ServingTuning, hearty_tip), AS_INT(100, 200), REQUIRED},
    {MEMBER(ServingTuning, feast_stare), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(ServingTuning, quick_line), AS_INT(0, 100), REQUIRED},
    {MEMBER(ServingTuning, streak_step), AS_INT(0, 25), REQUIRED},
    {MEMBER(ServingTuning, streak_limit), AS_INT(0, 12), REQUIRED},
    {MEMBER(ServingTuning, free_swaps), AS_INT(0, 100), REQUIRED},
    {MEMBER(ServingTuning, fluster), AS_SECONDS(0, SECONDS(60)), REQUIRED},
    {MEMBER(ServingTuning, strict), AS_FLAG, UNLESS_ZERO},
    {MEMBER(ServingTuning, fluster_limit), AS_SECONDS(0, SECONDS(120)), REQUIRED},
    {MEMBER(ServingTuning, slow_cooking), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(ServingTuning, stall), AS_SECONDS(0, SECONDS(10)), REQUIRED},
    {MEMBER(ServingTuning, stall_decay), AS_INT(0, 95), REQUIRED},
    {0},
};

static const Field PLANNING_FIELDS[] = {
    {MEMBER(PlanningTuning, enabled), AS_FLAG},
    {MEMBER(PlanningTuning, double_points), AS_INT(0, 1000)},
    {MEMBER(PlanningTuning, burst_points), AS_INT(0, 100)},
    {MEMBER(PlanningTuning, burst_spread), AS_SECONDS(0, SECONDS(1))},
    {MEMBER(PlanningTuning, burst_gap), AS_SECONDS(0, SECONDS(1))},
    {MEMBER(PlanningTuning, helping), AS_INT(0, MAX_ORDER), UNLESS_ZERO},
    {0},
};

static const Field LANE_FIELDS[] = {
    {MEMBER(LaneTuning, first_arrival), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(LaneTuning, empty_wait), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(LaneTuning, wave_break), AS_SECONDS(1, SECONDS(30)), REQUIRED},
    {MEMBER(LaneTuning, stagger), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(LaneTuning, duck), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(LaneTuning, stagger_push), AS_INT(0, 100), REQUIRED},
    {MEMBER(LaneTuning, boss_push), AS_INT(0, 100), REQUIRED},
    {0},
};

static const Field GEAR_FIELDS[] = {
    {MEMBER(GearTuning, barricade), AS_SECONDS(0, SECONDS(60)), REQUIRED},
    {MEMBER(GearTuning, trap_snaps), AS_INT(0, 100), REQUIRED},
    {MEMBER(GearTuning, grease), AS_INT(0, 80), REQUIRED},
    {MEMBER(GearTuning, bear_trap), AS_SECONDS(0, SECONDS(60)), REQUIRED},
    {MEMBER(GearTuning, jukebox), AS_INT(0, 200), REQUIRED},
    {MEMBER(GearTuning, tip_jar), AS_INT(0, 40), REQUIRED},
    {MEMBER(GearTuning, shell_box), AS_INT(0, 20), REQUIRED},
    {MEMBER(GearTuning, bandolier), AS_SECONDS(0, SECONDS(600)), REQUIRED},
    {MEMBER(GearTuning, freezer), AS_SECONDS(0, SECONDS(60)), REQUIRED},
    {MEMBER(GearTuning, heat_lamp), AS_SECONDS(0, SECONDS(60)), REQUIRED},
    {MEMBER(GearTuning, tilt_push), AS_INT(0, 100), REQUIRED},
    {0},
};

const Field TUNING_FIELDS[] = {
    {MEMBER(Tuning, tiles), AS_OBJECT(TILE_FIELDS), REQUIRED},
    {MEMBER(Tuning, serving), AS_OBJECT(SERVING_FIELDS), REQUIRED},
    {MEMBER(Tuning, planning), AS_OBJECT(PLANNING_FIELDS), UNLESS_ZERO},
    {MEMBER(Tuning, lane), AS_OBJECT(LANE_FIELDS), REQUIRED},
    {MEMBER(Tuning, gear), AS_OBJECT(GEAR_FIELDS), REQUIRED},
    {0},
};

const Field ZOMBIE_FIELDS[] = {
    {MEMBER(ZombieSpec, id), AS_ID, REQUIRED},
    {MEMBER(ZombieSpec, crossing), AS_SECONDS(FASTEST_CROSSING, SECONDS(600)), REQUIRED},
    {MEMBER(ZombieSpec, favourites), AS_MAP(PART_COUNT), .words = KIND_NAMES,
     EACH(AS_INT(1, HEAVIEST), .initial = 10)},
    {MEMBER(ZombieSpec, dishes), AS_INT(1, MAX_ORDER), .initial = 1},
    {MEMBER(ZombieSpec, open_dishes), AS_INT(1, MAX_OPEN_DISHES), .initial = 1},
    {MEMBER(ZombieSpec, same_dish), AS_FLAG},
    {MEMBER(ZombieSpec, chain), AS_INT(CHAIN_MINIMUM, 6), .initial = CHAIN_MINIMUM},
    {MEMBER(ZombieSpec, price), AS_INT(0, 500), REQUIRED},
    {MEMBER(ZombieSpec, tip), AS_INT(0, 100), REQUIRED},
    {MEMBER(ZombieSpec, armour), AS_INT(0, 10)},
    {MEMBER(ZombieSpec, ducks), AS_FLAG},
    {MEMBER(ZombieSpec, tough), AS_FLAG},
    {MEMBER(ZombieSpec, leaves_box), AS_FLAG},
    {MEMBER(ZombieSpec, boss), AS_FLAG},
    {MEMBER(ZombieSpec, hot), AS_FLAG, UNLESS_ZERO},
    {MEMBER(ZombieSpec, tricks), AS_MAP(TRICK_COUNT), .words = TRICK_NAMES, EACH(AS_INT(0, 14))},
    {MEMBER(ZombieSpec, trick_gap), AS_SECONDS(0, SECONDS(120))},
    {0},
};

const Field WEAPON_FIELDS[] = {
    {MEMBER(WeaponSpec, id), AS_ID, REQUIRED},
    {MEMBER(WeaponSpec, capacity), AS_INT(1, MOST_SHELLS), REQUIRED},
    {MEMBER(WeaponSpec, kills), AS_INT(1, LANE_CAPACITY), .initial = 1},
    {MEMBER(WeaponSpec, spread), AS_INT(0, 100)},
    {MEMBER(WeaponSpec, flight), AS_SECONDS(1, SECONDS(5)), REQUIRED},
    {MEMBER(WeaponSpec, reload), AS_SECONDS(0, SECONDS(30)), REQUIRED},
    {MEMBER(WeaponSpec, light), AS_FLAG},
    {MEMBER(WeaponSpec, charge), AS_SECONDS(0, SECONDS(10))},
    {0},
};

static const int USUAL_PANTRY[KIND_COUNT] = {100, 100, 100, 100, 100, 100, 100, [KIND_SHELL] = 11};

#define AS_RANGE(...) AS_TUPLE(2), EACH(__VA_ARGS__), .check = check_rising
#define AS_TYPE_OR_NONE AS_NAME(zombie_names), .initial = NO_TYPE
#define AS_BY_TYPE AS_MAP(MAX_ZOMBIE_TYPES), .names = zombie_names

const Field SHIFT_FIELDS[] = {
    {MEMBER(Shift, customers), AS_INT(1, 500), REQUIRED},
    {MEMBER(Shift, cast), AS_BY_TYPE, EACH(AS_INT(0, HEAVIEST)), REQUIRED},
    {MEMBER(Shift, debut), AS_TYPE_OR_NONE},
    {MEMBER(Shift, boss), AS_TYPE_OR_NONE},
    {MEMBER(Shift, boss_after), AS_INT(0, 500)},
    {MEMBER(Shift, warm_up), AS_INT(0, 20)},
    {MEMBER(Shift, gap), AS_RANGE(AS_SECONDS(0, LONGEST_GAP)), REQUIRED},
    {MEMBER(Shift, group), AS_RANGE(AS_INT(1, 10), .initial = 1)},
    {MEMBER(Shift, pace), AS_RANGE(AS_INT(SLOWEST_PACE, FASTEST_PACE), .initial = 100)},
    {MEMBER(Shift, extra_dish), AS_INT(0, MOST_EXTRA_DISH)},
    {MEMBER_AS("pantry", Shift, pantry.weights), AS_MAP(KIND_COUNT), .words = KIND_NAMES,
     EACH(AS_INT(0, HEAVIEST_PART)), .initials = USUAL_PANTRY, .check = check_part_weights},
    {MEMBER(Shift, gravity), AS_WORD(GRAVITY_NAMES)},
    {MEMBER(Shift, turn_gap), AS_SECONDS(0, SECONDS(600))},
    {MEMBER(Shift, frost_gap), AS_SECONDS(0, SECONDS(600))},
    {MEMBER(Shift, frost_tiles), AS_INT(0, MAX_FROZEN)},
    {MEMBER(Shift, short_arms), AS_FLAG},
    {MEMBER(Shift, plain), AS_FLAG, UNLESS_ZERO},
    {MEMBER(Shift, hot), AS_INT(0, 100), UNLESS_ZERO},
    {0},
};

const Field WAVES_FIELDS[] = {
    {MEMBER(Waves, customers), AS_INT(0, 20)},
    {MEMBER(Waves, pace), AS_INT(0, 100)},
    {MEMBER(Waves, extra_dish), AS_INT(0, 100)},
    {MEMBER(Waves, gap), AS_INT(0, 100), .initial = 100},
    {MEMBER(Waves, joins), AS_BY_TYPE, EACH(AS_INT(0, 1000))},
    {MEMBER(Waves, boss_every), AS_INT(0, 100)},
    {MEMBER(Waves, overtime), AS_INT(0, 1000), UNLESS_ZERO},
    {MEMBER(Waves, bosses), AS_LIST(Waves, bosses, boss_count, 0, MAX_BOSS_TURNS),
     EACH(AS_NAME(zombie_names))},
    {0},
};

const Field TRUCK_FIELDS[] = {
    {MEMBER(TruckSpec, length), AS_SECONDS(0, SECONDS(3600))},
    {MEMBER(TruckSpec, tank), AS_SECONDS(0, SECONDS(3600))},
    {MEMBER(TruckSpec, chain_burn), AS_SECONDS(0, SECONDS(60))},
    {MEMBER(TruckSpec, price), AS_INT(0, 10000)},
    {MEMBER(TruckSpec, pumping), AS_SECONDS(0, SECONDS(60))},
    {0},
};

/* Each set of cells is a bit mask, which is spelled as a hash is. */
static const Field PUZZLE_FIELDS[] = {
    {MEMBER_AS("tiles", Puzzle, board.of), AS_MAP(KIND_COUNT), .words = KIND_NAMES, EACH(AS_HASH)},
    {MEMBER_AS("frozen", Puzzle, board.frozen), AS_HASH},
    {MEMBER(Puzzle, gravity), AS_WORD(GRAVITY_NAMES)},
    {MEMBER(Puzzle, swaps), AS_INT(0, MOST_SWAPS)},
    {MEMBER(Puzzle, tilts), AS_INT(0, MOST_TILTS)},
    {MEMBER(Puzzle, freezes), AS_INT(0, MOST_FREEZES)},
    {MEMBER(Puzzle, par), AS_INT(0, MAX_PUZZLE_MOVES)},
    {0},
};

const Field CONTENT_REF_FIELDS[] = {
    {MEMBER(ContentRef, id), AS_ID},
    {MEMBER(ContentRef, number), AS_INT(0, HIGHEST_NUMBER)},
    {0},
};

/* A table with a member for each slot. */
static Field gear_object(Field members[GEAR_COUNT + 1])
{
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        const char *const *names = gear_value_names((GearSlot)slot);
        members[slot] = (Field){.name = GEAR_NAMES[slot],
                                .offset = slot * sizeof(int),
                                .size = sizeof(int),
                                .type = names != NULL ? &FIELD_WORD : &FIELD_INT,
                                .words = names,
                                .high = MOST_SHELLS + MAX_GEAR_LEVEL};
    }
    members[GEAR_COUNT] = (Field){0};
    return (Field){AS_OBJECT(members)};
}

static bool read_gear(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Field members[GEAR_COUNT + 1];
    Field object = gear_object(members);
    return schema_read_inner(&object, -1, json, value, reader);
}

static json_t *write_gear(const Field *field, const void *value, const void *context)
{
    (void)field;
    Field members[GEAR_COUNT + 1];
    Field object = gear_object(members);
    return schema_write(&object, value, context);
}

const FieldType FIELD_GEAR = {read_gear, write_gear};

const Field SETUP_FIELDS[] = {
    {MEMBER(Setup, mode), AS_WORD(MODE_NAMES), REQUIRED},
    {MEMBER(Setup, tuning), AS_OBJECT(TUNING_FIELDS), REQUIRED},
    {ZOMBIE_LIST("zombies", Setup), REQUIRED},
    {WEAPON_LIST("weapons", Setup), REQUIRED},
    {MEMBER_AS("gear", Setup, gear.of), .type = &FIELD_GEAR},
    {MEMBER(Setup, shift), AS_OBJECT(SHIFT_FIELDS), REQUIRED},
    {MEMBER(Setup, waves), AS_OBJECT(WAVES_FIELDS)},
    {MEMBER(Setup, gadgets), AS_LIST(Setup, gadgets, gadget_count, 0, MAX_GADGETS),
     EACH(AS_OBJECT(GADGET_FIELDS), .check = check_gadget), UNLESS_ZERO},
    {MEMBER(Setup, night), AS_OBJECT(CONTENT_REF_FIELDS), UNLESS_ZERO},
    {MEMBER(Setup, stars), AS_TUPLE(MAX_STARS - 1), EACH(AS_INT(0, MAX_MONEY)), UNLESS_ZERO},
    {MEMBER(Setup, day), AS_INT(0, LAST_DAY), UNLESS_ZERO},
    {MEMBER(Setup, truck), AS_OBJECT(TRUCK_FIELDS), UNLESS_ZERO},
    {MEMBER(Setup, puzzle_ref), AS_OBJECT(CONTENT_REF_FIELDS), UNLESS_ZERO},
    {MEMBER(Setup, puzzle), AS_OBJECT(PUZZLE_FIELDS), UNLESS_ZERO},
    {MEMBER(Setup, cookoff), AS_OBJECT(COOKOFF_SPEC_FIELDS), UNLESS_ZERO},
    {0},
};
