/* Playing the games that the studies measure. */
#include "balance.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "play/game.h"

enum { GAMES_PER_REPORT = 10, LONGEST_GAME = 120 * TICKS_PER_MINUTE };

StudiedPlayer study_player(BotKind kind)
{
    Bot bot = bot_start(kind, 0);
    return (StudiedPlayer){
        .kind = kind, .drafting = bot.drafting, .build = bot.build, .swap = bot.swap};
}

/* To the last tick of the break before a wave. No command could, so the game can't be replayed. */
static void skip_to_break(Kitchen *kitchen, int wave, const GadgetShelf *shelf)
{
    kitchen->door.wave = wave - 1;
    kitchen->door.resting = 1;
    kitchen->shelf = *shelf;
}

/* Only a game by turns goes through the play layer, since recording costs time. */
static void tick(Game *game, MoveMix *mix)
{
    EventList events;
    EventList *wanted = mix != NULL ? &events : NULL;
    events.count = 0;
    if (game->by_turns) {
        game_tick(game, NO_COMMAND, wanted);
    } else {
        kitchen_tick(&game->kitchen, bot_think(&game->bot, &game->kitchen), wanted);
    }
    if (mix != NULL) {
        move_mix_note(mix, &game->kitchen, &events);
    }
}

static void count_game(StudyProgress *progress)
{
    if (progress != NULL && progress->games++ % GAMES_PER_REPORT == 0) {
        progress_show(&progress->line, "study %d of %d, game %d", progress->part + 1,
                      progress->parts, progress->games);
    }
}

void study_play(const Study *study, const Setup *setup, StudiedPlayer player, int number,
                StudiedGame *studied)
{
    uint64_t seed =
        random_seeded(study->seed, number * (MAX_NIGHTS + 1) + setup->night.number).state;
    Game *game = memory_new(sizeof *game);
    const Kitchen *kitchen = &game->kitchen;
    game->request = (GameRequest){.mode = setup->mode, .by_bot = true};
    game->by_turns = player.by_turns;
    game->bot = bot_start(player.kind, seed);
    game->bot.drafting = player.drafting;
    game->bot.build = player.build;
    game->bot.swap = player.swap;
    recording_start(&game->recording, &game->kitchen, setup, seed);
    if (player.shelf != NULL) {
        skip_to_break(&game->kitchen, player.first_wave, player.shelf);
    }
    Sample crowd = {0};
    while (kitchen->outcome == OUTCOME_PLAYING && kitchen->tick < LONGEST_GAME) {
        if (kitchen->tick % TICKS_PER_SECOND == 0) {
            int queue[LANE_CAPACITY];
            sample_add(&crowd, lane_queue(&kitchen->lane, queue));
        }
        tick(game, player.mix);
    }
    *studied = (StudiedGame){*kitchen, sample_mean(crowd)};
    game_free(game);
    count_game(study->progress);
}

double study_win_rate(const Study *study, int night, const Gear *gear, BotKind kind, int games)
{
    Setup setup = rulebook_night(study->rulebook, night, DIFFICULTY_NORMAL, gear);
    int wins = 0;
    for (int number = 0; number < games; number++) {
        StudiedGame game;
        study_play(study, &setup, study_player(kind), number, &game);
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

Setup study_bare_arcade(const Study *study)
{
    Gear gear = gear_starting(&study->rulebook->tuning);
    Setup setup = rulebook_arcade(study->rulebook, &gear);
    setup.gadget_count = 0;
    return setup;
}
