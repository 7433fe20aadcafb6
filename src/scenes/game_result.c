/* What a finished game does to the profile. */
#include "game.h"

#include <string.h>
#include <time.h>

static Score score_of(const Kitchen *kitchen, int speed)
{
    Score score = {
        .hash = kitchen_hash(kitchen),
        .points = kitchen_points(kitchen),
        .ticks = kitchen->tick,
        .fed = kitchen->tally.fed,
        .shot = kitchen->tally.shot,
        .money = kitchen->tally.money,
        .night = kitchen->setup.night,
        .wave = kitchen->door.wave,
        .speed = speed,
    };
    const struct tm *today = localtime(&(time_t){time(NULL)});
    if (today == NULL || strftime(score.date, sizeof score.date, "%Y-%m-%d", today) == 0) {
        score.date[0] = '\0';
    }
    return score;
}

static void enter_score(const Game *game, Profile *profile, Result *result)
{
    ScoreTable *table = &profile->tables[result->mode];
    uint64_t lowest = table->count == SCORES_KEPT ? table->scores[SCORES_KEPT - 1].hash : 0;
    Score score = score_of(&game->kitchen, game->speed);
    memcpy(score.name, profile->name, sizeof score.name);
    result->rank = score_table_enter(table, &score);
    result->ousted = result->rank >= 0 ? lowest : 0;
}

static void enter_night(const Game *game, Profile *profile, const Rulebook *rulebook,
                        Result *result)
{
    if (result->outcome == OUTCOME_WON) {
        result->payout = story_enter_win(&profile->story, rulebook, &game->kitchen);
        enter_score(game, profile, result);
    }
    result->wallet = profile->story.wallet.money;
}

/* A run that ended with an empty gun doesn't leave the next one defenceless. */
static void reload(Gear *gear, const Tuning *tuning)
{
    int free_shells =
        min_int(gear_starting(tuning).of[GEAR_SHELLS], gear_limit(gear, tuning, GEAR_SHELLS));
    gear->of[GEAR_SHELLS] = max_int(gear->of[GEAR_SHELLS], free_shells);
}

/* Merely opening the day's game keeps no streak going. */
static void enter_day(Profile *profile, Result *result)
{
    int day = result->stage;
    if (result->tally.score > 0) {
        records_enter_day(&profile->records, (DayRecord){day, result->tally.score, result->ticks,
                                                         result->tally.fed, 100 - result->speed});
    }
    const DayRecord *best = records_day(&profile->records, day);
    result->day_best = best != NULL ? best->points : 0;
    result->day_streak = records_streak(&profile->records, day);
    career_reach(&profile->career, STAT_DAILY_STREAK, result->day_streak);
}

static void enter(Game *game, Profile *profile, const Rulebook *rulebook, const PuzzleBook *book,
                  Result *result)
{
    switch (result->mode) {
    case MODE_ARCADE:
        game_bank(game, profile);
        reload(&profile->arcade.gear, &rulebook->tuning);
        result->wallet = profile->arcade.money;
        enter_score(game, profile, result);
        break;
    case MODE_STORY:
        enter_night(game, profile, rulebook, result);
        break;
    case MODE_TRUCK:
        enter_score(game, profile, result);
        break;
    case MODE_DAILY:
        enter_day(profile, result);
        break;
    default:
        if (result->outcome == OUTCOME_WON) {
            records_enter_puzzle(&profile->records, book->sheets[result->stage - 1].id,
                                 result->moves);
        }
        break;
    }
    career_note_game(&profile->career, &game->kitchen, &game->recording,
                     profile->story.difficulty == DIFFICULTY_HARD);
    profile_drop_suspended(profile, result->mode);
}

static int stage_of(const Kitchen *kitchen)
{
    switch (kitchen->setup.mode) {
    case MODE_ARCADE:
        return kitchen->door.wave;
    case MODE_DAILY:
        return kitchen->seed <= LAST_DAY ? (int)kitchen->seed : LAST_DAY;
    default:
        return kitchen->setup.night.number + kitchen->setup.puzzle_ref.number;
    }
}

Result game_finish(Game *game, Profile *profile, const Rulebook *rulebook, const PuzzleBook *book)
{
    const Kitchen *kitchen = &game->kitchen;
    Result result = {.mode = kitchen->setup.mode,
                     .outcome = kitchen->outcome,
                     .stage = stage_of(kitchen),
                     .ticks = kitchen->tick,
                     .tally = kitchen->tally,
                     .earned = game->earns,
                     .shells = kitchen->gear.of[GEAR_SHELLS],
                     .speed = game->speed,
                     .rank = -1,
                     .gas_bill = kitchen->truck.spent,
                     .moves = kitchen_puzzle_moves_made(kitchen),
                     .par = kitchen->setup.puzzle.par};
    recording_seal(&game->recording, kitchen);
    if (kitchen->outcome == OUTCOME_BITTEN) {
        memcpy(result.biter, kitchen_spec(kitchen, lane_front(&kitchen->lane))->id, ID_SIZE);
    }
    if (game->earns) {
        enter(game, profile, rulebook, book, &result);
    } else if (result.mode == MODE_STORY && result.outcome == OUTCOME_WON) {
        result.payout = story_payout(kitchen, 0);
    }
    game->earns = false;
    return result;
}
