#include "game.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { FULL_SPEED = 100 };

static Setup setup_for(Ticket ticket, const Rulebook *rulebook, const Profile *profile)
{
    Gear gear = gear_starting(&rulebook->tuning);
    if (ticket.mode == MODE_ARCADE) {
        return rulebook_arcade(rulebook, ticket.practice ? &gear : &profile->arcade.gear);
    }
    const Story *story = &profile->story;
    return ticket.practice
               ? rulebook_night(rulebook, ticket.night, DIFFICULTY_NORMAL, &gear)
               : rulebook_night(rulebook, ticket.night, story->difficulty, &story->wallet.gear);
}

Game *game_new(Ticket ticket, const Rulebook *rulebook, const Profile *profile)
{
    Game *game = memory_new(sizeof *game);
    Setup setup = setup_for(ticket, rulebook, profile);
    recording_start(&game->recording, &game->kitchen, &setup, ticket.seed);
    game->earns = !ticket.practice;
    game->speed = FULL_SPEED;
    if (ticket.bot != NOT_GIVEN) {
        game->player = PLAYER_BOT;
        game->bot = bot_start((BotKind)ticket.bot, ticket.seed);
    }
    return game;
}

Game *game_replay(const Recording *verified)
{
    Game *game = memory_new(sizeof *game);
    game->recording = recording_copy(verified);
    game->player = PLAYER_REPLAY;
    kitchen_start(&game->kitchen, &verified->setup, verified->seed);
    return game;
}

Game *game_resume(const Suspended *suspended, Problem *problem)
{
    Game *game = memory_new(sizeof *game);
    if (!recording_verify(&suspended->recording, &game->kitchen, problem)) {
        free(game);
        return NULL;
    }
    game->recording = recording_copy(&suspended->recording);
    game->earns = true;
    game->banked = suspended->banked;
    game->speed = suspended->speed;
    return game;
}

void game_free(Game *game)
{
    recording_free(&game->recording);
    free(game);
}

bool game_is_over(const Game *game)
{
    int last_tick = game->player == PLAYER_REPLAY ? game->recording.ticks : LONGEST_RECORDING;
    return game->kitchen.outcome != OUTCOME_PLAYING || game->kitchen.tick >= last_tick;
}

void game_tick(Game *game, Command command, EventList *events)
{
    if (game->player == PLAYER_REPLAY) {
        kitchen_tick(&game->kitchen, recording_command_at(&game->recording, game->kitchen.tick),
                     events);
        return;
    }
    if (game->player == PLAYER_BOT) {
        command = bot_think(&game->bot, &game->kitchen);
    }
    recording_tick(&game->recording, &game->kitchen, command, events);
}

void game_keep(Game *game, Profile *profile)
{
    if (game->earns && game->kitchen.tick > 0) {
        recording_seal(&game->recording, &game->kitchen);
        profile_suspend(profile, &game->recording, game->banked, game->speed);
    }
}

void game_bank(Game *game, Profile *profile)
{
    wallet_earn(&profile->arcade, max_int(game->kitchen.tally.money - game->banked, 0));
    game->banked = game->kitchen.tally.money;
    profile->arcade.gear = game->kitchen.gear;
}

static void equip_slot(Game *game, const Gear *before, const Gear *bought, int slot)
{
    if (bought->of[slot] != before->of[slot]) {
        game_tick(game, (Command){COMMAND_EQUIP, slot, bought->of[slot]}, NULL);
    }
}

void game_equip(Game *game, Profile *profile)
{
    Gear before = game->kitchen.gear;
    /* Shells go last, since the weapon and its capacity decide how many fit. */
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        if (slot != GEAR_SHELLS) {
            equip_slot(game, &before, &profile->arcade.gear, slot);
        }
    }
    equip_slot(game, &game->kitchen.gear, &profile->arcade.gear, GEAR_SHELLS);
    profile->arcade.gear = game->kitchen.gear;
}

static void enter(Game *game, Profile *profile, const Rulebook *rulebook, Result *result)
{
    const Kitchen *kitchen = &game->kitchen;
    if (result->mode == MODE_ARCADE) {
        game_bank(game, profile);
        result->wallet = profile->arcade.money;
    } else {
        if (kitchen->outcome == OUTCOME_WON) {
            result->payout = story_enter_win(&profile->story, rulebook, kitchen);
        }
        result->wallet = profile->story.wallet.money;
    }
    if (result->mode == MODE_ARCADE || kitchen->outcome == OUTCOME_WON) {
        Score score = score_of(kitchen, game->speed);
        memcpy(score.name, profile->name, sizeof score.name);
        result->rank = score_table_enter(&profile->tables[result->mode], &score);
    }
    profile_drop_suspended(profile, result->mode);
}

Result game_finish(Game *game, Profile *profile, const Rulebook *rulebook)
{
    const Kitchen *kitchen = &game->kitchen;
    int night = kitchen->setup.night;
    Result result = {.mode = kitchen->setup.mode,
                     .outcome = kitchen->outcome,
                     .stage = kitchen->setup.mode == MODE_STORY ? night : kitchen->door.wave,
                     .ticks = kitchen->tick,
                     .tally = kitchen->tally,
                     .earned = game->earns,
                     .rank = -1};
    if (kitchen->outcome == OUTCOME_BITTEN) {
        memcpy(result.biter, kitchen_spec(kitchen, lane_front(&kitchen->lane))->id, ID_SIZE);
    }
    if (game->earns) {
        enter(game, profile, rulebook, &result);
    } else if (kitchen->outcome == OUTCOME_WON && night >= 1 && night <= rulebook->night_count) {
        result.payout = story_payout(&rulebook->nights[night - 1], kitchen->tally.money, 0);
    }
    game->earns = false;
    return result;
}
