#include "play/game.h"

#include "base/memory.h"
#include "play/mode_play.h"
#include "play/turns.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_THOUGHT = 30 * TICKS_PER_SECOND };

static const ModePlay *mode_of(const Game *game)
{
    return mode_play(game->request.mode);
}

static void decide_teaching(Game *game)
{
    const ModePlay *mode = mode_of(game);
    game->teaching = !game->request.by_bot && mode->teaches != NULL && mode->teaches(game);
}

Game *game_new(GameRequest request, Occasion occasion, const Content *content, Profile *profile)
{
    const ModePlay *mode = mode_play(request.mode);
    Game *game = memory_new(sizeof *game);
    game->content = content;
    game->profile = request.practice ? NULL : profile;
    game->pace.speed = FULL_SPEED;
    game->by_turns = request.by_turns;
    if (mode->levels != NULL && request.level == 0 && request.own_puzzle == NULL) {
        request.level = request.practice ? 1 : mode->levels->next(content, profile);
    }
    game->request = request;
    if (!request.seeded) {
        request.seed = mode->dated ? (uint64_t)occasion.today : occasion.luck;
    }
    Setup setup = mode->setup(&request, content, game->profile);
    recording_start(&game->recording, &game->kitchen, &setup, request.seed);
    game->bot = bot_start(request.bot, request.seed);
    decide_teaching(game);
    return game;
}

Wallet *game_wallet(const Game *game)
{
    return mode_of(game)->wallet(game->profile);
}

static void bank_money(Game *game)
{
    int owed = max_int(game->kitchen.tally.money - game->banked, 0);
    if (mode_of(game)->pays_as_it_goes) {
        wallet_earn(game_wallet(game), owed);
        game->banked += owed;
    }
}

/* Done at every save, so that the wallet is whole whatever becomes of the game. */
static void bank(Game *game)
{
    bank_money(game);
    if (mode_of(game)->pays_as_it_goes) {
        wallet_keep_leftovers(game_wallet(game), &game->kitchen.gear,
                              &game->content->rulebook.tuning);
    }
}

/* Checks can differ though the game doesn't, so the commands get a second try without them. */
static bool play_back(Game *game, const Recording *recording, Problem *problem)
{
    problem->text[0] = '\0';
    if (recording_resume(&game->recording, recording, &game->kitchen, problem)) {
        return true;
    }
    Recording unchecked = *recording;
    unchecked.rules = 0;
    recording_free(&game->recording);
    return recording_resume(&game->recording, &unchecked, &game->kitchen, &(Problem){""});
}

/* The game is worth what it played back to. It isn't ranked, since that is not how it was played.
 */
static void write_off(Game *game)
{
    const ModePlay *mode = mode_of(game);
    bank_money(game);
    if (mode->finish != NULL) {
        mode->finish(game, &(GameResult){0});
    }
    profile_drop_suspended(game->profile, game->request.mode);
    game_free(game);
}

Game *game_resume(Mode mode, const Content *content, Profile *profile, Problem *problem)
{
    const Suspended *left = &profile->suspended[mode];
    Game *game = memory_new(sizeof *game);
    game->request = request_for(mode, mode_level(&left->recording.setup, content));
    game->content = content;
    game->profile = profile;
    game->banked = left->banked;
    game->pace = left->pace;
    game->hinted = left->hinted;
    if (!play_back(game, &left->recording, problem)) {
        write_off(game);
        return NULL;
    }
    decide_teaching(game);
    return game;
}

void game_free(Game *game)
{
    recording_free(&game->recording);
    free(game);
}

static bool takes_turns(const Game *game)
{
    return game->by_turns && !mode_of(game)->undoes; /* that has no clock anyway */
}

bool game_is_waiting(const Game *game)
{
    return takes_turns(game) && turns_is_waiting(&game->kitchen, game->pace.turn_left);
}

/* Turn by turn, a bot thinks for as long as he likes while the kitchen waits, and cooks only then.
 */
static Command ask_bot(Game *game)
{
    const Kitchen *kitchen = &game->kitchen;
    if (!takes_turns(game) || kitchen->door.resting > 0 || game->bot.pressing) {
        return bot_think(&game->bot, kitchen);
    }
    Command command = NO_COMMAND;
    for (int i = 0; i < LONGEST_THOUGHT && command.type == COMMAND_NONE && game_is_waiting(game);
         i++) {
        command = bot_think(&game->bot, kitchen);
    }
    return command;
}

void game_tick(Game *game, Command command, EventList *events)
{
    EventList unwanted;
    unwanted.count = 0;
    EventList *happened = events == NULL && takes_turns(game) ? &unwanted : events;
    bool was_waiting = game_is_waiting(game);
    recording_tick(&game->recording, &game->kitchen, game->request.by_bot ? ask_bot(game) : command,
                   happened);
    if (takes_turns(game)) {
        game->pace.by_turns = true;
        game->pace.turn_left = turns_left_after(game->pace.turn_left, was_waiting, happened);
    }
    if (game->profile != NULL && events != NULL) {
        const ModePlay *mode = mode_of(game);
        (mode->note_tick != NULL ? mode->note_tick : career_note_tick)(&game->profile->career,
                                                                       &game->kitchen, events);
    }
}

bool game_is_over(const Game *game)
{
    const Kitchen *kitchen = &game->kitchen;
    bool can_undo =
        mode_of(game)->undoes && !game->request.by_bot && kitchen->outcome != OUTCOME_WON;
    return (kitchen->outcome != OUTCOME_PLAYING && !can_undo) || kitchen->tick >= LONGEST_RECORDING;
}

void game_suspend(Game *game)
{
    if (game->profile != NULL && game->kitchen.tick > 0) {
        bank(game);
        recording_seal(&game->recording, &game->kitchen);
        profile_suspend(game->profile, &game->recording, game->banked, game->pace);
        game->profile->suspended[game->request.mode].hinted = game->hinted;
    }
}

bool game_has_offers(const Game *game)
{
    return !game->request.by_bot && game->kitchen.shelf.offer_count > 0;
}

void game_shelve(Game *game, const GadgetShelf *goal)
{
    while (game_has_offers(game) && !game_is_over(game)) {
        Command command = shelf_next_command(&game->kitchen.shelf, goal);
        if (command.type == COMMAND_NONE) {
            return;
        }
        game_tick(game, command, NULL);
    }
}

bool game_is_in_shop_break(const Game *game)
{
    return game->profile != NULL && mode_of(game)->pays_as_it_goes &&
           game->kitchen.door.resting > 0;
}

static void equip_slot(Game *game, int slot, int value)
{
    if (value != game->kitchen.gear.of[slot]) {
        game_tick(game, (Command){COMMAND_EQUIP, slot, value}, NULL);
    }
}

/* A game from an earlier version has that version's weapons, in its order. */
static int same_weapon(const Game *game, const Gear *bought)
{
    const Tuning *own = &game->kitchen.setup.tuning;
    const char *id = gear_weapon(bought, &game->content->rulebook.tuning)->id;
    for (int i = 0; i < own->weapon_count; i++) {
        if (strcmp(own->weapons[i].id, id) == 0) {
            return i;
        }
    }
    return game->kitchen.gear.of[GEAR_WEAPON];
}

void game_equip(Game *game)
{
    Wallet *wallet = game_wallet(game);
    const Kitchen *kitchen = &game->kitchen;
    wallet_load_spares(wallet, &game->content->rulebook.tuning);
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        if (slot != GEAR_SHELLS) {
            equip_slot(game, slot,
                       slot == GEAR_WEAPON ? same_weapon(game, &wallet->gear)
                                           : wallet->gear.of[slot]);
        }
    }
    /* Shells go last, since the weapon and its capacity decide how many fit. */
    int *shells = &wallet->gear.of[GEAR_SHELLS];
    int loaded = min_int(*shells, gear_limit(&kitchen->gear, &kitchen->setup.tuning, GEAR_SHELLS));
    wallet->spare_shells += *shells - loaded;
    *shells = loaded;
    equip_slot(game, GEAR_SHELLS, loaded);
}

void game_open_shop(Game *game)
{
    bank(game);
    game_equip(game);
}

/* Dated today, and under the last name that was entered until the player has seen it. */
static Score score_of(const Game *game)
{
    const Kitchen *kitchen = &game->kitchen;
    Score score = {
        .hash = game->recording.final_hash,
        .points = kitchen_points(kitchen),
        .ticks = kitchen->tick,
        .fed = kitchen->tally.fed,
        .shot = kitchen->tally.shot,
        .money = kitchen->tally.money,
        .night = kitchen->setup.night,
        .wave = kitchen->door.wave,
        .pace = game->pace,
        .needs_name = true,
        .build = build_of(kitchen),
    };
    memcpy(score.name, game->profile->name, sizeof score.name);
    const struct tm *today = localtime(&(time_t){time(NULL)});
    if (today == NULL || strftime(score.date, sizeof score.date, "%Y-%m-%d", today) == 0) {
        score.date[0] = '\0';
    }
    return score;
}

static void enter_score(const Game *game, GameResult *result)
{
    Score score = score_of(game);
    if (mode_of(game)->enter_score != NULL) {
        mode_of(game)->enter_score(game->profile, &score, result);
        return;
    }
    ScoreTable *table = &game->profile->tables[game->request.mode];
    uint64_t lowest = table->count == SCORES_KEPT ? table->scores[SCORES_KEPT - 1].hash : 0;
    result->rank = score_table_enter(table, &score);
    result->ousted = result->rank >= 0 ? lowest : 0;
}

static void close_account(Game *game, GameResult *result)
{
    const ModePlay *mode = mode_of(game);
    Profile *profile = game->profile;
    const int *gear = game->kitchen.gear.of;
    career_add(&profile->career, STAT_GAMES, 1);
    if (mode->wallet != NULL) {
        result->wallet = mode->wallet(profile)->money;
        career_add(&profile->career, STAT_DRESSED_GAMES,
                   gear[GEAR_CHEF_COSTUME] > 0 && gear[GEAR_ZOMBIE_COSTUME] > 0);
    }
    if (mode->take_stock != NULL) {
        mode->take_stock(profile, game->content);
    }
    profile_drop_suspended(profile, game->request.mode);
    game->profile = NULL;
}

GameResult game_finish(Game *game)
{
    const ModePlay *mode = mode_of(game);
    GameResult result = {
        .kitchen = game->kitchen, .pace = game->pace, .earned = game->profile != NULL, .rank = -1};
    recording_seal(&game->recording, &game->kitchen);
    if (result.earned) {
        bank(game);
    }
    bool may_rank = mode->finish == NULL || mode->finish(game, &result);
    if (result.earned && mode->ranked && may_rank) {
        enter_score(game, &result);
    }
    if (result.earned) {
        close_account(game, &result);
    }
    return result;
}
