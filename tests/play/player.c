#include "player.h"

#include "base/memory.h"
#include "play/puzzles.h"

#include <stdlib.h>
#include <string.h>

void player_install(void)
{
    make_folders(PLAYER_FOLDER);
    copy_files(TEST_ASSETS "/data", ".json", "data");
    copy_files(TEST_ASSETS "/puzzles", "", "puzzles");
}

static void open_session(Player *player)
{
    session_start(&player->session, &player->content, random_seeded(1, 0));
    session_open(&player->session, PLAYER_FOLDER, WORKER_INLINE, &player->report);
    player->profile = &player->session.profile;
    if (player->report.outcome != LOAD_FINE) {
        fail_msg("the profile didn't load whole: %s", player->report.causes[0].text);
    }
}

static void close_session(Player *player)
{
    Problem problem;
    if (!session_flush(&player->session, &problem)) {
        fail_msg("%s", problem.text);
    }
    session_close(&player->session);
}

Player *player_arrive(void)
{
    Player *player = memory_new(sizeof *player);
    Problem problem;
    if (!content_load(&player->content, ".", &problem)) {
        fail_msg("%s", problem.text);
    }
    open_session(player);
    return player;
}

Player *player_new(void)
{
    player_install();
    return player_arrive();
}

void player_leave(Player *player)
{
    close_session(player);
    free(player);
}

void player_return(Player *player)
{
    close_session(player);
    open_session(player);
}

Game *player_begin(Player *player, Mode mode, int level, uint64_t seed)
{
    GameRequest request = request_for(mode, level);
    request.seed = seed;
    request.seeded = true;
    return session_begin(&player->session, request, TODAY);
}

Game *player_resume(Player *player, Mode mode)
{
    Mishap mishap;
    assert_true(player->profile->suspended[mode].present);
    Game *game = session_resume(&player->session, mode, &mishap);
    assert_string_equal(mishap.cause.text, "");
    assert_non_null(game);
    return game;
}

Game *player_interrupt(Player *player, Game *game)
{
    Mode mode = game->request.mode;
    session_save(&player->session, game);
    game_free(game);
    player_return(player);
    return player_resume(player, mode);
}

GameResult player_finish(Player *player, Game *game)
{
    GameResult result = session_finish(&player->session, game);
    game_free(game);
    return result;
}

void player_take(Player *player, Wallet *wallet, const char *id)
{
    const Rulebook *rulebook = &player->content.rulebook;
    for (int i = 0; i < rulebook->shop.count; i++) {
        if (strcmp(rulebook->shop.items[i].id, id) == 0) {
            assert_true(shop_take(&rulebook->shop.items[i], wallet, &rulebook->tuning, ANY_NIGHT));
            return;
        }
    }
    fail_msg("the shop has no %s", id);
}

void play_command(Game *game, Command command)
{
    EventList events;
    events.count = 0;
    game_tick(game, command, &events);
}

void play_until(Game *game, BotKind kind, int tick)
{
    Bot bot = bot_start(kind, game->kitchen.seed);
    while (game->kitchen.outcome == OUTCOME_PLAYING && game->kitchen.tick < tick) {
        play_command(game, bot_think(&bot, &game->kitchen));
    }
}

void play_to_shop_break(Game *game)
{
    Bot bot = bot_start(BOT_EXPERT, game->kitchen.seed);
    int wave = game->kitchen.door.wave + game_is_in_shop_break(game);
    while (game->kitchen.door.wave < wave || !game_is_in_shop_break(game)) {
        assert_false(game_is_over(game));
        play_command(game, bot_think(&bot, &game->kitchen));
    }
}

static void let_settle(Game *game)
{
    while (!worktop_is_still(&game->kitchen.worktop)) {
        play_command(game, NO_COMMAND);
    }
}

void play_solution(Game *game, int moves)
{
    Solution solution = puzzles_sheet(game).solution;
    if (solution.count == 0) {
        return;
    }
    let_settle(game);
    for (int i = kitchen_puzzle_moves_made(&game->kitchen); i < min_int(moves, solution.count);
         i++) {
        play_command(game, kitchen_puzzle_command(&game->kitchen, solution.moves[i]));
        let_settle(game);
    }
}
