#include "play/mode_play.h"

static Setup setup(const GameRequest *request, const Content *content, Profile *profile)
{
    (void)profile;
    return rulebook_daily(&content->rulebook, request->seed);
}

static bool finish(Game *game, GameResult *result)
{
    const Kitchen *kitchen = &game->kitchen;
    if (game->profile == NULL) {
        return false;
    }
    Records *records = &game->profile->records;
    int day = kitchen->setup.day;
    if (kitchen->tally.score > 0) { /* merely opening the day's game keeps no streak going */
        records_enter_day(records, (DayRecord){.day = day,
                                               .points = kitchen->tally.score,
                                               .ticks = kitchen->tick,
                                               .fed = kitchen->tally.fed,
                                               .slowed = FULL_SPEED - game->pace.speed,
                                               .by_turns = game->pace.by_turns});
    }
    const DayRecord *best = records_day(records, day);
    result->day_best = best != NULL ? best->points : 0;
    result->day_pace = best != NULL ? day_pace(best) : game->pace;
    result->day_streak = records_streak(records, day);
    career_reach(&game->profile->career, STAT_DAILY_STREAK, result->day_streak);
    return false;
}

const ModePlay DAILY_PLAY = {.setup = setup, .dated = true, .finish = finish};
