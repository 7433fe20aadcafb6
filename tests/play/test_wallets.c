/* Money and gear on their way between a game and its wallet. */
#include "player.h"

TEST(arcade_money_is_banked_once_however_often_it_is_saved)
{
    Player *player = player_new();
    const Wallet *wallet = &player->profile->arcade;
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    for (int wave = 0; wave < 3; wave++) {
        int before = wallet->money;
        play_to_shop_break(game);
        session_autosave(&player->session, game);
        game = player_interrupt(player, game);
        assert_true(wallet->money > before);
        assert_int_equal(wallet->money, game->kitchen.tally.money);
    }
    play_until(game, BOT_NOVICE, TO_THE_END);
    GameResult result = session_finish(&player->session, game);
    session_save(&player->session, game);
    game_free(game);
    player_return(player);
    assert_int_equal(wallet->money, result.kitchen.tally.money);
    assert_int_equal(result.payout.paid, wallet->money);
    assert_false(player->profile->suspended[MODE_ARCADE].present);
    player_leave(player);
}

/* As the shop does between waves. */
static void take_in_break(Player *player, Game *game, const char *id)
{
    player_take(player, game_wallet(game), id);
    game_equip(game);
    session_save(&player->session, game);
}

static Game *run_to_the_shop(Player *player)
{
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    play_to_shop_break(game);
    game_open_shop(game);
    return game;
}

TEST(money_spent_between_waves_is_not_paid_again)
{
    Player *player = player_new();
    Game *game = run_to_the_shop(player);
    int earned = game->kitchen.tally.money;
    wallet_earn(&player->profile->arcade, 1000);
    take_in_break(player, game, "tongs");
    int left = player->profile->arcade.money;
    assert_true(left < earned + 1000);
    game = player_interrupt(player, game);
    assert_int_equal(game->kitchen.gear.of[GEAR_TONGS], 1);
    assert_int_equal(player_finish(player, game).wallet, left);
    assert_int_equal(player->profile->arcade.gear.of[GEAR_TONGS], 1);
    player_leave(player);
}

TEST(a_smaller_weapon_between_waves_costs_no_shells)
{
    Player *player = player_new();
    Game *game = run_to_the_shop(player);
    wallet_earn(&player->profile->arcade, MAX_MONEY);
    take_in_break(player, game, "revolver");
    int paid_for = game->kitchen.gear.of[GEAR_SHELLS];
    take_in_break(player, game, "shotgun");
    assert_true(game->kitchen.gear.of[GEAR_SHELLS] < paid_for);
    game = player_interrupt(player, game);
    take_in_break(player, game, "revolver");
    assert_int_equal(game->kitchen.gear.of[GEAR_SHELLS], paid_for);
    assert_int_equal(player->profile->arcade.spare_shells, 0);
    game_free(game);
    player_leave(player);
}

TEST(the_shop_opens_with_the_money_banked_and_spare_shells_loaded)
{
    Player *player = player_new();
    Wallet *wallet = &player->profile->arcade;
    wallet->gear.of[GEAR_SHELLS] = 0;
    wallet->spare_shells = 1;
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    play_to_shop_break(game);
    assert_int_equal(game->kitchen.gear.of[GEAR_SHELLS], 0);
    game_open_shop(game);
    assert_int_equal(wallet->money, game->kitchen.tally.money);
    assert_int_equal(game->kitchen.gear.of[GEAR_SHELLS], 1);
    assert_int_equal(wallet->spare_shells, 0);
    game_free(game);
    player_leave(player);
}

TEST(spare_shells_outlast_a_run)
{
    Player *player = player_new();
    Wallet *wallet = &player->profile->arcade;
    wallet_earn(wallet, MAX_MONEY);
    player_take(player, wallet, "revolver");
    int paid_for = wallet->gear.of[GEAR_SHELLS];
    player_take(player, wallet, "shotgun");
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    play_until(game, BOT_IDLE, TO_THE_END);
    player_finish(player, game);
    player_return(player);
    player_take(player, wallet, "revolver");
    assert_int_equal(wallet->gear.of[GEAR_SHELLS], paid_for);
    player_leave(player);
}

TEST(a_night_with_a_smaller_weapon_costs_only_the_shells_fired)
{
    Player *player = player_new();
    profile_begin_story(player->profile, &player->content.rulebook, DIFFICULTY_EASY);
    Wallet *wallet = &player->profile->story.wallet;
    wallet_earn(wallet, MAX_MONEY);
    player_take(player, wallet, "revolver");
    int paid_for = wallet->gear.of[GEAR_SHELLS];
    player_take(player, wallet, "shotgun");
    int loaded = wallet->gear.of[GEAR_SHELLS];
    Game *game = player_begin(player, MODE_STORY, 1, 1);
    play_command(game, (Command){.type = COMMAND_FIRE});
    game = player_interrupt(player, game);
    play_until(game, BOT_EXPERT, TO_THE_END);
    GameResult result = player_finish(player, game);
    assert_int_equal(result.kitchen.outcome, OUTCOME_WON);
    assert_int_equal(result.kitchen.gear.of[GEAR_SHELLS], loaded - 1);
    player_return(player);
    player_take(player, wallet, "revolver");
    assert_int_equal(wallet->gear.of[GEAR_SHELLS], paid_for - 1);
    player_leave(player);
}

TEST(a_lost_night_costs_nothing_and_pays_nothing)
{
    Player *player = player_new();
    Game *game = player_begin(player, MODE_STORY, 1, 1);
    Wallet before = player->profile->story.wallet;
    play_command(game, (Command){.type = COMMAND_FIRE});
    play_until(game, BOT_EXPERT, 20 * TICKS_PER_SECOND);
    game = player_interrupt(player, game);
    play_until(game, BOT_IDLE, TO_THE_END);
    GameResult result = player_finish(player, game);
    assert_int_equal(result.kitchen.outcome, OUTCOME_BITTEN);
    assert_true(result.kitchen.tally.money > 0);
    assert_memory_equal(&player->profile->story.wallet, &before, sizeof before);
    player_leave(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(arcade_money_is_banked_once_however_often_it_is_saved),
        IN_SCRATCH(money_spent_between_waves_is_not_paid_again),
        IN_SCRATCH(a_smaller_weapon_between_waves_costs_no_shells),
        IN_SCRATCH(the_shop_opens_with_the_money_banked_and_spare_shells_loaded),
        IN_SCRATCH(spare_shells_outlast_a_run),
        IN_SCRATCH(a_night_with_a_smaller_weapon_costs_only_the_shells_fired),
        IN_SCRATCH(a_lost_night_costs_nothing_and_pays_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
