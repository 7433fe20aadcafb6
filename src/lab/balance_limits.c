/* The two ends of the shop: what the starting gear is enough for, and what no gear makes up for. */
#include "balance.h"

#include "base/numbers.h"

#include <math.h>

/* A bot that doesn't cook still feeds people by accident, so a rare win is put down to luck. */
enum { LUCK_PERCENT = 10 };

typedef struct Spread {
    double low, high;
} Spread;

static Spread try_starting_gear(Study *study, BotKind bot, int first_night, int games)
{
    Gear gear = gear_starting(&study->rulebook->tuning);
    Spread rates = {100, 0};
    int last_night = min_int(first_night + NIGHTS_PER_WEEK - 1, study->rulebook->night_count);
    for (int night = first_night; night <= last_night; night++) {
        double rate = study_win_rate(study, night, &gear, bot, games);
        rates = (Spread){fmin(rates.low, rate), fmax(rates.high, rate)};
        study_add_row(
            study, "starting gear",
            json_pack("{ss si sf}", "bot", BOT_NAMES[bot], "night", night, "win %", rate));
    }
    return rates;
}

/* Returns the bot's win rate on his best night from week two on. */
static double try_best_gear(Study *study, BotKind bot, int weapon, int games)
{
    Gear gear = study_best_gear(study, weapon);
    double total = 0;
    double best = 0;
    int nights = 0;
    for (int night = NIGHTS_PER_WEEK + 1; night <= study->rulebook->night_count; night++) {
        double rate = study_win_rate(study, night, &gear, bot, games);
        best = fmax(best, rate);
        total += rate;
        nights++;
    }
    study_add_row(study, "best gear without cooking",
                  json_pack("{ss ss si sf sf}", "bot", BOT_NAMES[bot], "weapon",
                            study->rulebook->tuning.weapons[weapon].id, "games", nights * games,
                            "win %", total / max_int(nights, 1), "best night win %", best));
    return best;
}

static void try_not_cooking(Study *study)
{
    int games = study_games(study, 40);
    double best = try_best_gear(study, BOT_IDLE, 0, games);
    best = fmax(best, try_best_gear(study, BOT_JUNK, 0, games));
    for (int weapon = 0; weapon < study->rulebook->tuning.weapon_count; weapon++) {
        best = fmax(best, try_best_gear(study, BOT_MASHER, weapon, games));
        best = fmax(best, try_best_gear(study, BOT_SHOOTER, weapon, games));
    }
    study_judge(study, "From week two, idling, mashing, shooting and junk lose with the best gear",
                best < LUCK_PERCENT, "at most %.0f%% of any night won", best);
}

void study_limits(Study *study)
{
    Spread novice = try_starting_gear(study, BOT_NOVICE, 1, study_games(study, 200));
    study_judge(study, "Novice wins nights 1-6 at least 85% of the time with starting gear",
                novice.low >= 85, "lowest %.0f%%", novice.low);
    Spread regular = try_starting_gear(study, BOT_REGULAR, MAX_NIGHTS - NIGHTS_PER_WEEK + 1,
                                       study_games(study, 200));
    study_judge(study, "Regular wins nights 25-30 under 25% of the time with starting gear",
                regular.high < 25, "highest %.0f%%", regular.high);
    try_not_cooking(study);
}
