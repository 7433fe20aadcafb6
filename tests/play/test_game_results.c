/* What a finished game leaves behind: its pay, its place in the records, and its replay. */
#include "play/mode_play.h"
#include "player.h"

#include <stdlib.h>

/* An Arcade run by the expert, given up after a while. Longer ones score more. */
static GameResult run_for(Player *player, int seconds)
{
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    play_until(game, BOT_EXPERT, seconds * TICKS_PER_SECOND);
    return player_finish(player, game);
}

TEST(a_high_score_is_entered_unsigned_with_its_replay)
{
    Player *player = player_new();
    assert_int_equal(run_for(player, 20).rank, 0);
    GameResult best = run_for(player, 60);
    assert_int_equal(best.rank, 0);
    assert_int_equal(run_for(player, 40).rank, 1);
    player_return(player);
    const Score *score = &player->profile->tables[MODE_ARCADE].scores[0];
    assert_int_equal(score->points, best.kitchen.tally.score);
    assert_true(score->needs_name);
    Replay *replay = session_open_replay(&player->session, score->hash, &(Problem){""});
    assert_non_null(replay);
    assert_false(replay->differs);
    assert_int_equal(replay->ticks, best.kitchen.tick);
    replay_free(replay);
    player_leave(player);
}

TEST(a_score_that_leaves_the_table_takes_its_replay_with_it)
{
    Player *player = player_new();
    const ScoreTable *table = &player->profile->tables[MODE_ARCADE];
    for (int i = 0; i < SCORES_KEPT; i++) {
        assert_int_equal(run_for(player, 30 + i).ousted, 0);
    }
    GameResult too_low = run_for(player, 10);
    assert_int_equal(too_low.rank, -1);
    assert_int_equal(too_low.ousted, 0);
    uint64_t lowest = table->scores[SCORES_KEPT - 1].hash;
    assert_true(session_has_replay(&player->session, lowest));
    assert_int_equal(run_for(player, 60).ousted, lowest);
    player_return(player);
    assert_false(session_has_replay(&player->session, lowest));
    assert_false(session_has_replay(&player->session, kitchen_hash(&too_low.kitchen)));
    for (int i = 0; i < SCORES_KEPT; i++) {
        assert_true(session_has_replay(&player->session, table->scores[i].hash));
    }
    player_leave(player);
}

static GameResult play_night(Player *player, BotKind bot)
{
    Game *game = player_begin(player, MODE_STORY, 1, 1);
    play_until(game, bot, TO_THE_END);
    return player_finish(player, game);
}

TEST(only_a_won_night_is_ranked_and_it_pays_only_what_beats_its_best)
{
    Player *player = player_new();
    assert_int_equal(play_night(player, BOT_SHOOTER).rank, -1);
    GameResult first = play_night(player, BOT_EXPERT);
    assert_int_equal(first.rank, 0);
    assert_int_equal(first.payout.paid, first.kitchen.tally.money);
    GameResult again = play_night(player, BOT_EXPERT);
    assert_int_equal(again.payout.paid, 0);
    assert_int_equal(again.wallet, first.wallet);
    Game *next = session_begin(&player->session, request_for(MODE_STORY, 0), TODAY);
    assert_int_equal(next->kitchen.setup.night.number, 2);
    game_free(next);
    player_leave(player);
}

static GameResult play_day(Player *player, int day, int seconds)
{
    Game *game = session_begin(&player->session, request_for(MODE_DAILY, 0), day);
    play_until(game, BOT_EXPERT, seconds * TICKS_PER_SECOND);
    return player_finish(player, game);
}

TEST(a_daily_special_keeps_the_days_best_and_the_streak)
{
    Player *player = player_new();
    GameResult best = play_day(player, TODAY, 40);
    assert_int_equal(best.rank, -1);
    assert_int_equal(play_day(player, TODAY, 10).day_best, best.kitchen.tally.score);
    assert_int_equal(play_day(player, TODAY + 1, 0).day_streak, 1);
    assert_int_equal(play_day(player, TODAY + 1, 20).day_streak, 2);
    assert_int_equal(play_day(player, TODAY + 3, 20).day_streak, 1);
    assert_int_equal(player->profile->career.of[STAT_DAILY_STREAK], 2);
    player_leave(player);
}

TEST(a_game_is_entered_only_once)
{
    Player *player = player_new();
    Game *game = player_begin(player, MODE_TRUCK, 0, 1);
    play_until(game, BOT_EXPERT, 40 * TICKS_PER_SECOND);
    assert_true(session_finish(&player->session, game).earned);
    assert_false(player_finish(player, game).earned);
    assert_int_equal(player->profile->tables[MODE_TRUCK].count, 1);
    assert_int_equal(player->profile->career.of[STAT_GAMES], 1);
    player_leave(player);
}

TEST(practice_earns_nothing_in_any_mode)
{
    Player *player = player_new();
    const Gear starting = player->profile->arcade.gear;
    player->profile->arcade.gear.of[GEAR_TIP_JAR] = 1;
    session_save(&player->session, NULL);
    player_return(player);
    copy_file(PLAYER_PROFILE, "before.json");
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        GameRequest request = request_for((Mode)mode, 0);
        request.practice = true;
        Game *game = session_begin(&player->session, request, TODAY);
        if (mode_play((Mode)mode)->wallet != NULL) {
            assert_memory_equal(&game->kitchen.gear, &starting, sizeof starting);
        }
        play_solution(game, MAX_PUZZLE_MOVES);
        play_until(game, BOT_EXPERT, 120 * TICKS_PER_SECOND);
        session_save(&player->session, game);
        GameResult result = player_finish(player, game);
        assert_true(result.kitchen.tally.score > 0);
        assert_false(result.earned);
        assert_int_equal(result.rank, -1);
        assert_true(session_has_replay(&player->session, LAST_GAME));
    }
    session_save(&player->session, NULL);
    player_return(player);
    assert_false(session_has_replay(&player->session, LAST_GAME));
    char *before = scratch_read("before.json");
    assert_file_is(PLAYER_PROFILE, before);
    free(before);
    player_leave(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_high_score_is_entered_unsigned_with_its_replay),
        IN_SCRATCH(a_score_that_leaves_the_table_takes_its_replay_with_it),
        IN_SCRATCH(only_a_won_night_is_ranked_and_it_pays_only_what_beats_its_best),
        IN_SCRATCH(a_daily_special_keeps_the_days_best_and_the_streak),
        IN_SCRATCH(a_game_is_entered_only_once),
        IN_SCRATCH(practice_earns_nothing_in_any_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
