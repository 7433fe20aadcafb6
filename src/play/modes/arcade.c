#include "play/mode_play.h"

static Setup setup(const GameRequest *request, const Content *content, Profile *profile)
{
    (void)request;
    Gear gear = profile != NULL ? profile->arcade.gear : gear_starting(&content->rulebook.tuning);
    Setup arcade = rulebook_arcade(&content->rulebook, &gear);
    if (profile != NULL) {
        rulebook_stock_gadgets(&content->rulebook, &profile->career, &arcade);
    }
    return arcade;
}

static Wallet *wallet(Profile *profile)
{
    return &profile->arcade;
}

/* A player may well come here before the story's first night. */
static bool teaches(const Game *game)
{
    const Profile *profile = game->profile;
    return profile != NULL && game->kitchen.tally.fed == 0 &&
           profile->tables[MODE_ARCADE].count + profile->tables[MODE_STORY].count +
                   profile->tables[SINGLE_NIGHTS].count ==
               0;
}

static void note_tick(Career *career, const Kitchen *kitchen, const EventList *events)
{
    career_note_tick(career, kitchen, events);
    career_reach(career, STAT_BEST_WAVE, kitchen->door.wave);
    career_reach(career, STAT_LONGEST_ARCADE, kitchen->tick / TICKS_PER_SECOND);
}

/* A run that ended with an empty gun doesn't leave the next one defenceless. */
static void reload(Wallet *wallet, const Tuning *tuning)
{
    Gear *gear = &wallet->gear;
    int free_shells =
        min_int(gear_starting(tuning).of[GEAR_SHELLS], gear_limit(gear, tuning, GEAR_SHELLS));
    gear->of[GEAR_SHELLS] = max_int(gear->of[GEAR_SHELLS], free_shells);
    wallet_load_spares(wallet, tuning);
}

static bool finish(Game *game, GameResult *result)
{
    result->payout.paid = game->kitchen.tally.money;
    if (game->profile != NULL) {
        reload(&game->profile->arcade, &game->content->rulebook.tuning);
    }
    return true;
}

const ModePlay ARCADE_PLAY = {
    .setup = setup,
    .ranked = true,
    .wallet = wallet,
    .pays_as_it_goes = true,
    .teaches = teaches,
    .note_tick = note_tick,
    .finish = finish,
};
