/* The Food Truck's choice of when to refuel, and a year of Daily Specials. */
#include "balance.h"

#include "base/numbers.h"

#include <time.h>

enum { DAYS = 365, FEWEST_RUNS = 5, SHORTEST_DAY = 90, CLEARLY_LESS = 75 /* percent */ };

/* Streams of random numbers from the study's seed. */
enum { TRUCK_SEEDS = 2, DAILY_LUCK = 3 };

/* Plays to the end, or to `last_tick`. */
static void play(Kitchen *kitchen, const Setup *setup, uint64_t seed, Bot bot, int last_tick)
{
    kitchen_start(kitchen, setup, seed);
    while (kitchen->outcome == OUTCOME_PLAYING && kitchen->tick < last_tick) {
        kitchen_tick(kitchen, bot_think(&bot, kitchen), NULL);
    }
}

/* Returns the mean takings. */
static int drive(Study *study, BotKind kind, Refuelling refuelling)
{
    static const char *const names[] = {"wisely", "never", "constantly"};
    Setup setup = rulebook_truck(study->rulebook);
    Random seeds = random_seeded(study->seed, TRUCK_SEEDS);
    int endings[OUTCOME_COUNT] = {0};
    int64_t money = 0;
    for (int run = 0; run < study->runs; run++) {
        Kitchen kitchen;
        uint64_t seed = random_next(&seeds);
        Bot bot = bot_start(kind, seed);
        bot.refuelling = refuelling;
        play(&kitchen, &setup, seed, bot, setup.truck.length);
        money += kitchen.tally.money;
        endings[kitchen.outcome]++;
    }
    int mean = (int)(money / study->runs);
    study_add_row(study, "truck",
                  json_pack("{ss ss si si si si}", "bot", BOT_NAMES[kind], "refuels",
                            names[refuelling], "takings", mean, "time up %",
                            100 * endings[OUTCOME_WON] / study->runs, "out of gas %",
                            100 * endings[OUTCOME_OUT_OF_GAS] / study->runs, "bitten %",
                            100 * endings[OUTCOME_BITTEN] / study->runs));
    return mean;
}

static void study_truck(Study *study)
{
    drive(study, BOT_NOVICE, REFUEL_WISELY);
    int wise = drive(study, BOT_REGULAR, REFUEL_WISELY);
    int never = drive(study, BOT_REGULAR, REFUEL_NEVER);
    int constant = drive(study, BOT_REGULAR, REFUEL_CONSTANTLY);
    drive(study, BOT_EXPERT, REFUEL_WISELY);
    study_judge(study,
                "Never refuelling and refuelling constantly each take under 75% of refuelling well",
                max_int(never, constant) < percent_of(wise, CLEARLY_LESS), "%d and %d against %d",
                never, constant, wise);
}

/* A day's board is the same for everyone, so only the bot's own luck varies. Each run stops once it
 * has lasted long enough, and the median has if most of them do. */
static void study_days(Study *study)
{
    int runs = max_int(study_games(study, 5), FEWEST_RUNS) | 1;
    int today = (int)(time(NULL) / (24 * 60 * 60));
    int fewest = runs;
    Random luck = random_seeded(study->seed, DAILY_LUCK);
    for (int day = today; day < today + DAYS; day++) {
        Setup setup = rulebook_daily(study->rulebook, (uint64_t)day);
        int lasted = 0;
        for (int run = 0; run < runs; run++) {
            Kitchen kitchen;
            play(&kitchen, &setup, (uint64_t)day, bot_start(BOT_REGULAR, random_next(&luck)),
                 SHORTEST_DAY * TICKS_PER_SECOND);
            lasted += kitchen.outcome == OUTCOME_PLAYING;
        }
        fewest = min_int(fewest, lasted);
    }
    study_judge(study,
                "Regular's median is at least 90 seconds on each of the next 365 Daily Specials",
                2 * fewest > runs, "%d of %d runs lasted on the hardest day", fewest, runs);
}

void study_specials(Study *study)
{
    study_truck(study);
    study_days(study);
}
