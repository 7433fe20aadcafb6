/* The two ends of the shop: what the starting gear is enough for, and what no gear makes up for. */
#include "balance.h"

#include "base/numbers.h"

#include <math.h>

/* A bot that doesn't cook still feeds people by accident, so a rare win is put down to luck. */
enum { LUCK_PERCENT = 10 };

typedef struct Spread {
    double low, mean;
} Spread;

static Spread try_starting_gear(Study *study, BotKind bot, int first_night, int games)
{
    Gear gear = gear_starting(&study->rulebook->tuning);
    Spread rates = {100, 0};
    int last_night = min_int(first_night + NIGHTS_PER_WEEK - 1, study->rulebook->night_count);
    for (int night = first_night; night <= last_night; night++) {
        double rate = study_win_rate(study, night, &gear, bot, games);
        rates = (Spread){fmin(rates.low, rate), rates.mean + rate / NIGHTS_PER_WEEK};
        study_add_row(
            study, "starting gear",
            json_pack("{ss si sf}", "bot", BOT_NAMES[bot], "night", night, "win %", rate));
    }
    return rates;
}

/* Returns the bot's win rate on his best night from a week on. */
static double try_best_gear(Study *study, BotKind bot, int weapon, int week, int games)
{
    Gear gear = study_best_gear(study, weapon);
    double total = 0;
    double best = 0;
    int nights = 0;
    for (int night = (week - 1) * NIGHTS_PER_WEEK + 1; night <= study->rulebook->night_count;
         night++) {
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
    int games = study_games(study, 60);
    double best = try_best_gear(study, BOT_IDLE, 0, 2, games);
    for (int weapon = 0; weapon < study->rulebook->tuning.weapon_count; weapon++) {
        best = fmax(best, try_best_gear(study, BOT_MASHER, weapon, 2, games));
        best = fmax(best, try_best_gear(study, BOT_SHOOTER, weapon, 2, games));
    }
    study_judge(study, "From week two, idling, mashing and shooting lose with the best gear",
                best < LUCK_PERCENT, "at most %.0f%% of any night won", best);
    /* Junk earns spices and fills the hot plate, which is cooking enough for some early nights. */
    best = try_best_gear(study, BOT_JUNK, 0, 3, study->runs);
    study_judge(study, "From week three, junk loses with the best gear", best < LUCK_PERCENT,
                "at most %.0f%% of any night won", best);
}

void study_limits(Study *study)
{
    Spread novice = try_starting_gear(study, BOT_NOVICE, 1, study_games(study, 200));
    study_judge(study, "Novice wins nights 1-6 at least 85% of the time with starting gear",
                novice.low >= 85, "lowest %.0f%%", novice.low);
    Spread regular = try_starting_gear(study, BOT_REGULAR, MAX_NIGHTS - NIGHTS_PER_WEEK + 1,
                                       study_games(study, 200));
    study_judge(study, "With starting gear, regular wins under 25% of week five's games",
                regular.mean < 25, "%.0f%%", regular.mean);
    try_not_cooking(study);
}
