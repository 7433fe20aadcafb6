/* What each mode adds to the lifetime statistics. */
#include "player.h"

enum { SECONDS = 30, FIRST_BOSS_NIGHT = NIGHTS_PER_WEEK };

static int counted(const Player *player, Stat which)
{
    return player->profile->career.of[which];
}

static void play_briefly(Player *player, Mode mode)
{
    Game *game = player_begin(player, mode, 0, 1);
    play_until(game, BOT_EXPERT, SECONDS * TICKS_PER_SECOND);
    player_finish(player, game);
}

TEST(a_puzzle_counts_as_solved_but_its_chains_do_not)
{
    Player *player = player_new();
    Game *game = player_begin(player, MODE_PUZZLE, 0, 1);
    play_solution(game, MAX_PUZZLE_MOVES);
    GameResult result = player_finish(player, game);
    assert_true(result.kitchen.tally.chains > 0);
    assert_int_equal(result.payout.stars, 1);
    const Career expected = {.of = {[STAT_GAMES] = 1, [STAT_PUZZLES] = 1, [STAT_PARS] = 1}};
    assert_memory_equal(&player->profile->career, &expected, sizeof expected);
    player_leave(player);
}

TEST(only_arcade_is_timed_for_the_longest_run)
{
    Player *player = player_new();
    play_briefly(player, MODE_STORY);
    play_briefly(player, MODE_TRUCK);
    play_briefly(player, MODE_DAILY);
    assert_int_equal(counted(player, STAT_LONGEST_ARCADE), 0);
    int chains = counted(player, STAT_CHAINS);
    play_briefly(player, MODE_ARCADE);
    assert_int_equal(counted(player, STAT_LONGEST_ARCADE), SECONDS);
    assert_int_equal(counted(player, STAT_SECONDS), 4 * SECONDS);
    assert_true(chains > 0 && counted(player, STAT_CHAINS) > chains);
    player_leave(player);
}

/* Gives a game of one tick the outcome that the test needs. */
static void end_as(Player *player, Game *game, CommandType command, Outcome outcome)
{
    play_command(game, (Command){.type = command});
    game->kitchen.outcome = outcome;
    player_finish(player, game);
}

static void end_night(Player *player, int night, Difficulty difficulty, CommandType command,
                      Outcome outcome)
{
    profile_begin_story(player->profile, &player->content.rulebook, difficulty);
    end_as(player, player_begin(player, MODE_STORY, night, 1), command, outcome);
}

TEST(a_boss_counts_only_when_beaten_and_is_peaceful_only_without_a_shot)
{
    Player *player = player_new();
    end_night(player, 1, DIFFICULTY_HARD, COMMAND_NONE, OUTCOME_WON);
    end_night(player, FIRST_BOSS_NIGHT, DIFFICULTY_HARD, COMMAND_NONE, OUTCOME_BITTEN);
    assert_int_equal(counted(player, STAT_PEACEFUL_BOSSES) + counted(player, STAT_HARD_BOSSES), 0);
    end_night(player, FIRST_BOSS_NIGHT, DIFFICULTY_NORMAL, COMMAND_NONE, OUTCOME_WON);
    assert_int_equal(counted(player, STAT_PEACEFUL_BOSSES), 1);
    end_night(player, FIRST_BOSS_NIGHT, DIFFICULTY_HARD, COMMAND_FIRE, OUTCOME_WON);
    assert_int_equal(counted(player, STAT_PEACEFUL_BOSSES), 1);
    assert_int_equal(counted(player, STAT_HARD_BOSSES), 1);
    assert_int_equal(counted(player, STAT_NIGHTS), FIRST_BOSS_NIGHT);
    assert_int_equal(counted(player, STAT_GAMES), 4);
    player_leave(player);
}

TEST(a_truck_shift_counts_only_when_it_is_seen_out)
{
    Player *player = player_new();
    end_as(player, player_begin(player, MODE_TRUCK, 0, 1), COMMAND_NONE, OUTCOME_OUT_OF_GAS);
    assert_int_equal(counted(player, STAT_TRUCK_SHIFTS), 0);
    end_as(player, player_begin(player, MODE_TRUCK, 0, 1), COMMAND_NONE, OUTCOME_WON);
    assert_int_equal(counted(player, STAT_TRUCK_SHIFTS), 1);
    player_leave(player);
}

static void play_dressed(Player *player, Mode mode, int chef, int zombies)
{
    Game *game = player_begin(player, mode, 0, 1);
    game->kitchen.gear.of[GEAR_CHEF_COSTUME] = chef;
    game->kitchen.gear.of[GEAR_ZOMBIE_COSTUME] = zombies;
    player_finish(player, game);
}

TEST(dressing_up_needs_both_costumes_and_the_players_own)
{
    Player *player = player_new();
    play_dressed(player, MODE_ARCADE, 1, 0);
    play_dressed(player, MODE_ARCADE, 0, 1);
    play_dressed(player, MODE_DAILY, 1, 1);
    assert_int_equal(counted(player, STAT_DRESSED_GAMES), 0);
    play_dressed(player, MODE_ARCADE, 1, 1);
    play_dressed(player, MODE_STORY, 1, 1);
    assert_int_equal(counted(player, STAT_DRESSED_GAMES), 2);
    player_leave(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_puzzle_counts_as_solved_but_its_chains_do_not),
        IN_SCRATCH(only_arcade_is_timed_for_the_longest_run),
        IN_SCRATCH(a_boss_counts_only_when_beaten_and_is_peaceful_only_without_a_shot),
        IN_SCRATCH(a_truck_shift_counts_only_when_it_is_seen_out),
        IN_SCRATCH(dressing_up_needs_both_costumes_and_the_players_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
