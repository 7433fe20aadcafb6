#include "game.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { FULL_SPEED = 100 };

static Setup setup_for(Ticket ticket, const Rulebook *rulebook, const Profile *profile,
                       const PuzzleSheet *puzzle)
{
    const Story *story = &profile->story;
    Gear gear = gear_starting(&rulebook->tuning);
    switch (ticket.mode) {
    case MODE_STORY:
        return ticket.practice
                   ? rulebook_night(rulebook, ticket.night, DIFFICULTY_NORMAL, &gear)
                   : rulebook_night(rulebook, ticket.night, story->difficulty, &story->wallet.gear);
    case MODE_TRUCK:
        return rulebook_truck(rulebook);
    case MODE_DAILY:
        return rulebook_daily(rulebook, ticket.seed);
    case MODE_PUZZLE:
        return rulebook_puzzle(rulebook, &puzzle->puzzle, content_ref(puzzle->id, ticket.night));
    default:
        return rulebook_arcade(rulebook, ticket.practice ? &gear : &profile->arcade.gear);
    }
}

Game *game_new(Ticket ticket, const Rulebook *rulebook, const Profile *profile,
               const PuzzleSheet *puzzle)
{
    Game *game = memory_new(sizeof *game);
    Setup setup = setup_for(ticket, rulebook, profile, puzzle);
    recording_start(&game->recording, &game->kitchen, &setup, ticket.seed);
    game->earns = !ticket.practice;
    game->speed = FULL_SPEED;
    if (ticket.bot != NOT_GIVEN) {
        game->player = PLAYER_BOT;
        game->bot = bot_start((BotKind)ticket.bot, ticket.seed);
    }
    return game;
}

Game *game_resume(const Suspended *suspended, Problem *problem)
{
    Game *game = memory_new(sizeof *game);
    if (!recording_resume(&game->recording, &suspended->recording, &game->kitchen, problem)) {
        game_free(game);
        return NULL;
    }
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
    const Kitchen *kitchen = &game->kitchen;
    bool can_undo = kitchen->outcome == OUTCOME_OUT_OF_MOVES && game->player == PLAYER_HUMAN;
    return (kitchen->outcome != OUTCOME_PLAYING && !can_undo) || kitchen->tick >= LONGEST_RECORDING;
}

void game_tick(Game *game, Command command, EventList *events)
{
    if (game->player == PLAYER_BOT) {
        command = bot_think(&game->bot, &game->kitchen);
    }
    recording_tick(&game->recording, &game->kitchen, command, events);
}

/* Plays the recording into a new one as far as that, so that undone moves leave no trace. */
void game_rewind(Game *game, int moves)
{
    Recording whole = game->recording;
    Kitchen *kitchen = &game->kitchen;
    recording_start(&game->recording, kitchen, &whole.setup, whole.seed);
    while (kitchen->tick < whole.ticks &&
           (kitchen_puzzle_moves_made(kitchen) < moves || !worktop_is_still(&kitchen->worktop))) {
        recording_tick(&game->recording, kitchen, recording_command_at(&whole, kitchen->tick),
                       NULL);
    }
    recording_free(&whole);
}

void game_keep(Game *game, Profile *profile)
{
    const Setup *setup = &game->kitchen.setup;
    bool all_undone = setup->mode == MODE_PUZZLE && game->kitchen.tick == 0 &&
                      profile->suspended[MODE_PUZZLE].recording.setup.puzzle_ref.number ==
                          setup->puzzle_ref.number;
    if (game->earns && all_undone) {
        profile_drop_suspended(profile, MODE_PUZZLE);
    } else if (game->earns && game->kitchen.tick > 0) {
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
