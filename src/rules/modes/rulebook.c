#include "rules/rulebook.h"

#include <stddef.h>

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

Setup rulebook_arcade(const Rulebook *rulebook, const Gear *gear)
{
    return (Setup){
        .mode = MODE_ARCADE,
        .tuning = rulebook->tuning,
        .gear = *gear,
        .shift = rulebook->first_wave,
        .waves = rulebook->waves,
    };
}

Setup rulebook_night(const Rulebook *rulebook, int night, Difficulty difficulty, const Gear *gear)
{
    const DifficultySpec *spec = &rulebook->difficulties[difficulty];
    Shift shift = rulebook->nights[night - 1].shift;
    shift.pace = range_scaled(shift.pace, spec->pace);
    shift.gap = range_scaled(shift.gap, spec->gap);
    return (Setup){
        .mode = MODE_STORY,
        .night = night,
        .tuning = rulebook->tuning,
        .gear = *gear,
        .shift = shift,
    };
}

Setup rulebook_truck(const Rulebook *rulebook)
{
    return (Setup){
        .mode = MODE_TRUCK,
        .tuning = rulebook->tuning,
        .gear = gear_starting(&rulebook->tuning),
        .shift = rulebook->specials.truck_shift,
        .truck = rulebook->specials.truck,
    };
}

Setup rulebook_puzzle(const Rulebook *rulebook, const Puzzle *puzzle, int number)
{
    /* The shift is never used, but every setup has a valid one. */
    return (Setup){
        .mode = MODE_PUZZLE,
        .night = number,
        .tuning = rulebook->tuning,
        .shift = rulebook->first_wave,
        .puzzle = *puzzle,
    };
}
