/* Story: one night, won when its last customer has gone. */
#include "mode_rules.h"
#include "rules/rulebook.h"

#include <string.h>

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

/* Dishes get cheaper in step, so that a night's stars mean much the same at every difficulty. A
 * boss's order hardly grows, and he pays as usual. */
static void lengthen_orders(Setup *setup, int percent)
{
    Shift *shift = &setup->shift;
    int usual = 100 + shift->hot + shift->extra_dish;
    shift->extra_dish = min_int(percent_of(shift->extra_dish, percent), MOST_EXTRA_DISH);
    int longer = max_int(100 + shift->hot + shift->extra_dish, usual);
    for (int type = 0; type < setup->tuning.zombie_count; type++) {
        ZombieSpec *zombie = &setup->tuning.zombies[type];
        if (!zombie->boss) {
            zombie->price = (zombie->price * usual + longer / 2) / longer;
            zombie->tip = (zombie->tip * usual + longer / 2) / longer;
        }
    }
}

Setup rulebook_night(const Rulebook *rulebook, int number, Difficulty difficulty, const Gear *gear)
{
    const DifficultySpec *spec = &rulebook->difficulties[difficulty];
    const Night *night = &rulebook->nights[number - 1];
    Setup setup = {
        .mode = MODE_STORY,
        .night = content_ref(night->id, number),
        .tuning = rulebook->tuning,
        .gear = *gear,
        .shift = night->shift,
    };
    memcpy(setup.stars, night->stars, sizeof setup.stars);
    setup.shift.pace = range_scaled(night->shift.pace, spec->pace);
    setup.shift.gap = range_scaled(night->shift.gap, spec->gap);
    lengthen_orders(&setup, spec->extra_dish);
    return setup;
}

int rulebook_find_night(const Rulebook *rulebook, const char *id)
{
    for (int i = 0; i < rulebook->night_count; i++) {
        if (strcmp(rulebook->nights[i].id, id) == 0) {
            return i + 1;
        }
    }
    return 0;
}

static bool check(const Setup *setup, Problem *problem)
{
    return (setup->night.id[0] != '\0' && setup->night.number > 0) ||
           problem_set(problem, "a game of the story needs its night's id and number");
}

static void tick(Kitchen *kitchen, EventList *events)
{
    service_cook(kitchen, events);
    if (door_run_shift(kitchen, events)) {
        kitchen_win(kitchen, events);
    }
    service_walk(kitchen, events);
}

static void hash(const Kitchen *kitchen, Hash hash)
{
    hash_ref(hash_in(hash, "night"), &kitchen->setup.night);
    hash_list(hash_in(hash, "stars"), kitchen->setup.stars, MAX_STARS - 1);
}

const ModeRules STORY_RULES = {
    .start = service_start,
    .tick = tick,
    .check = check,
    .next_customer = door_next_customer,
    .hash = hash,
};
