#include "rules/rulebook.h"

#include "base/numbers.h"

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

static Range scale_range(Range range, int percent)
{
    return (Range){max_int(percent_of(range.low, percent), 1),
                   max_int(percent_of(range.high, percent), 1)};
}

Setup rulebook_night(const Rulebook *rulebook, int night, Difficulty difficulty, const Gear *gear)
{
    const DifficultySpec *spec = &rulebook->difficulties[difficulty];
    Shift shift = rulebook->nights[night - 1].shift;
    shift.pace = scale_range(shift.pace, spec->pace);
    shift.gap = scale_range(shift.gap, spec->gap);
    return (Setup){
        .mode = MODE_STORY,
        .night = night,
        .tuning = rulebook->tuning,
        .gear = *gear,
        .shift = shift,
    };
}
