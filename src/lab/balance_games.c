/* Playing the games that the studies measure. */
#include "balance.h"

#include "base/numbers.h"

enum { LONGEST_GAME = 120 * TICKS_PER_MINUTE };

void study_play(const Study *study, const Setup *setup, BotKind kind, int number, StudiedGame *game)
{
    uint64_t seed =
        random_seeded(study->seed, number * (MAX_NIGHTS + 1) + setup->night.number).state;
    Kitchen *kitchen = &game->kitchen;
    Bot bot = bot_start(kind, seed);
    kitchen_start(kitchen, setup, seed);
    int seen = 0;
    int looks = 0;
    while (kitchen->outcome == OUTCOME_PLAYING && kitchen->tick < LONGEST_GAME) {
        if (kitchen->tick % TICKS_PER_SECOND == 0) {
            int queue[LANE_CAPACITY];
            seen += lane_queue(&kitchen->lane, queue);
            looks++;
        }
        kitchen_tick(kitchen, bot_think(&bot, kitchen), NULL);
    }
    game->crowd = (double)seen / looks;
}

double study_win_rate(const Study *study, int night, const Gear *gear, BotKind kind, int games)
{
    Setup setup = rulebook_night(study->rulebook, night, DIFFICULTY_NORMAL, gear);
    int wins = 0;
    for (int number = 0; number < games; number++) {
        StudiedGame game;
        study_play(study, &setup, kind, number, &game);
        wins += game.kitchen.outcome == OUTCOME_WON;
    }
    return 100.0 * wins / games;
}

int study_games(const Study *study, int percent)
{
    return max_int(percent_of(study->runs, percent), 1);
}

Gear study_gear_with(const Study *study, Gear gear, const Item *item)
{
    const Tuning *tuning = &study->rulebook->tuning;
    Wallet wallet = {.money = MAX_MONEY, .gear = gear};
    while (shop_take(item, &wallet, tuning, ANY_NIGHT)) {
    }
    wallet.gear.of[GEAR_SHELLS] = gear_limit(&wallet.gear, tuning, GEAR_SHELLS);
    return wallet.gear;
}

Gear study_best_gear(const Study *study, int weapon)
{
    const Shop *shop = &study->rulebook->shop;
    Gear gear = {.of[GEAR_WEAPON] = weapon};
    for (int i = 0; i < shop->count; i++) {
        if (!item_is_choice(&shop->items[i])) {
            gear = study_gear_with(study, gear, &shop->items[i]);
        }
    }
    return gear;
}
