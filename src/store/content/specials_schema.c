/* data/specials.json: the Food Truck and the Daily Special. */
#include "replay/setup_schema.h"
#include "rules/rulebook.h"
#include "rules/worktop.h"

static const Field TWIST_FIELDS[] = {
    {MEMBER(Twist, id), AS_ID, REQUIRED},
    {MEMBER(Twist, group), AS_INT(1, MAX_TWISTS), REQUIRED},
    {MEMBER(Twist, pace), AS_INT(50, 150), .initial = 100},
    {MEMBER(Twist, gap), AS_INT(50, 250), .initial = 100},
    {MEMBER(Twist, gravity), AS_WORD(GRAVITY_NAMES)},
    {MEMBER(Twist, turn_gap), AS_SECONDS(0, SECONDS(600))},
    {MEMBER(Twist, frost_gap), AS_SECONDS(0, SECONDS(600))},
    {MEMBER(Twist, frost_tiles), AS_INT(0, MAX_FROZEN)},
    {MEMBER(Twist, short_arms), AS_FLAG},
    {MEMBER(Twist, shells), AS_INT(0, 30)},
    {MEMBER(Twist, boxes), AS_INT(0, 30)},
    {MEMBER(Twist, parts_off), AS_INT(0, PART_COUNT - PANTRY_FEWEST_PARTS)},
    {MEMBER(Twist, crowd), AS_INT(0, 3)},
    {MEMBER(Twist, star), AS_NAME(zombie_names), .initial = NO_TYPE},
    {0},
};

const Field SPECIALS_FIELDS[] = {
    {MEMBER(Specials, truck), AS_OBJECT(TRUCK_FIELDS), REQUIRED},
    {MEMBER(Specials, truck_shift), AS_OBJECT(SHIFT_FIELDS), REQUIRED},
    {MEMBER(Specials, daily_wave), AS_OBJECT(SHIFT_FIELDS), REQUIRED},
    {MEMBER(Specials, daily_waves), AS_OBJECT(WAVES_FIELDS), REQUIRED},
    {MEMBER(Specials, daily_upgrades), AS_INT(0, 20)},
    {MEMBER(Specials, twists), AS_LIST(Specials, twists, twist_count, DAILY_TWISTS, MAX_TWISTS),
     EACH(AS_OBJECT(TWIST_FIELDS)), REQUIRED},
    {0},
};

_Static_assert(DAILY_TWISTS == 2, "twists are checked in pairs");

/* A day is recorded as its twists made it, and that has to load again. */
static bool check_day(const Setup *day, Problem *problem)
{
    static const Field shift = {MEMBER(Setup, shift), AS_OBJECT(SHIFT_FIELDS)};
    Setup again;
    json_t *json = schema_write(&shift, day, &day->tuning);
    bool loads = schema_read(&shift, json, &again, &day->tuning, problem);
    json_decref(json);
    return loads && setup_check(day, problem);
}

static bool check_twist_pairs(const Rulebook *rulebook, Problem *problem)
{
    const Twist *twists = rulebook->specials.twists;
    Rulebook with_two = *rulebook;
    with_two.specials.twist_count = DAILY_TWISTS;
    bool any = false;
    for (int i = 0; i < rulebook->specials.twist_count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (twists[earlier].group == twists[i].group) {
                continue;
            }
            any = true;
            with_two.specials.twists[0] = twists[earlier];
            with_two.specials.twists[1] = twists[i];
            Setup day = rulebook_daily(&with_two, 0);
            Problem cause;
            if (!check_day(&day, &cause)) {
                return problem_set(problem, "daily_wave, with %s and %s: %s", twists[earlier].id,
                                   twists[i].id, cause.text);
            }
        }
    }
    return any || problem_set(problem, "the twists must be in at least two groups");
}

bool check_specials(const void *specials, const void *rulebook, Problem *problem)
{
    const Specials *all = specials;
    Setup truck = rulebook_truck(rulebook);
    Setup plain_day = {.mode = MODE_DAILY,
                       .tuning = truck.tuning,
                       .shift = all->daily_wave,
                       .waves = all->daily_waves};
    return (setup_check(&truck, problem) || problem_within(problem, "truck_shift")) &&
           (setup_check(&plain_day, problem) || problem_within(problem, "daily_wave")) &&
           ids_are_unique(ids_of(all->twists, sizeof(Twist), all->twist_count), problem) &&
           check_twist_pairs(rulebook, problem);
}
