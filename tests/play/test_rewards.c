/* Nights' bests, the ranking of stories, bosses' gifts, hints and trophies. */
#include "play/puzzles.h"
#include "player.h"

enum { FIRST_BOSS = NIGHTS_PER_WEEK, SECOND_BOSS = 2 * NIGHTS_PER_WEEK };

/* A game of one tick, which its seed tells from any other, won with so many points. */
static GameResult win(Player *player, int night, int points)
{
    Game *game = player_begin(player, MODE_STORY, night, (uint64_t)points);
    play_command(game, NO_COMMAND);
    game->kitchen.tally.score = points;
    game->kitchen.outcome = OUTCOME_WON;
    return player_finish(player, game);
}

static const Score *best_of(const Player *player, int night)
{
    return night_bests_find(&player->profile->bests, player->content.rulebook.nights[night - 1].id);
}

/* On disk, apart from the last game's. */
static int replays_kept(Player *player)
{
    player_return(player);
    return each_name(PLAYER_FOLDER "/replays", ".json", NULL, NULL) - 1;
}

TEST(a_story_has_one_entry_which_is_the_sum_of_its_nights_bests)
{
    Player *player = player_new();
    ScoreTable *table = &player->profile->tables[MODE_STORY];
    assert_true(win(player, 1, 500).new_best);
    table->scores[0].name[0] = 'Z';
    table->scores[0].needs_name = false;
    assert_int_equal(win(player, 2, 300).rank, 0);
    GameResult worse = win(player, 1, 499);
    assert_true(!worse.new_best && worse.rank == -1);
    assert_true(win(player, 1, 700).new_best);
    assert_int_equal(replays_kept(player), 2);
    assert_int_equal(table->count, 1);
    assert_int_equal(table->scores[0].points, 1000);
    assert_int_equal(table->scores[0].nights, 2);
    assert_int_equal(table->scores[0].difficulty, DIFFICULTY_NORMAL);
    assert_string_equal(table->scores[0].name, "Z");
    assert_false(table->scores[0].needs_name);
    assert_true(session_has_replay(&player->session, best_of(player, 1)->hash));
    player_leave(player);
}

TEST(a_new_story_keeps_the_old_entry_and_leaks_no_replay)
{
    Player *player = player_new();
    const ScoreTable *table = &player->profile->tables[MODE_STORY];
    win(player, 1, 500);
    win(player, 2, 300);
    session_begin_story(&player->session, DIFFICULTY_HARD);
    assert_int_equal(replays_kept(player), 0);
    assert_null(best_of(player, 1));
    assert_int_equal(win(player, 1, 100).rank, 1);
    assert_int_equal(win(player, 2, 900).rank, 0);
    assert_int_equal(table->count, 2);
    assert_int_equal(table->scores[0].difficulty, DIFFICULTY_HARD);
    assert_int_equal(table->scores[1].points, 800);
    player_leave(player);
}

TEST(a_replay_stays_while_a_single_nights_score_names_it)
{
    Player *player = player_new();
    win(player, 1, 500);
    Score shared = *best_of(player, 1);
    score_table_enter(&player->profile->tables[SINGLE_NIGHTS], &shared);
    win(player, 1, 600);
    session_begin_story(&player->session, DIFFICULTY_EASY);
    assert_int_equal(replays_kept(player), 1);
    assert_true(session_has_replay(&player->session, shared.hash));
    player_leave(player);
}

TEST(a_best_follows_its_nights_id_and_outlasts_the_night)
{
    Player *player = player_new();
    win(player, 2, 300);
    player_leave(player);
    scratch_edit("data/nights.json", "nights.1.id", "'understudy'");
    player = player_arrive();
    assert_null(best_of(player, 2));
    win(player, 2, 50);
    assert_int_equal(player->profile->tables[MODE_STORY].scores[0].points, 350);
    player_leave(player);
}

static void play_by_turns(Player *player, Mode mode)
{
    Game *game = session_begin(&player->session, request_for(mode, 0), TODAY);
    play_until(game, BOT_EXPERT, 20 * TICKS_PER_SECOND);
    game->by_turns = true;
    play_command(game, NO_COMMAND);
    game->kitchen.outcome = OUTCOME_WON;
    player_finish(player, game);
}

TEST(every_record_keeps_its_pace)
{
    Player *player = player_new();
    play_by_turns(player, MODE_STORY);
    play_by_turns(player, MODE_DAILY);
    win(player, 2, 300);
    player_return(player);
    assert_true(best_of(player, 1)->pace.by_turns && !best_of(player, 2)->pace.by_turns);
    assert_true(player->profile->tables[MODE_STORY].scores[0].pace.by_turns);
    assert_true(records_day(&player->profile->records, TODAY)->by_turns);
    player_leave(player);
}

TEST(a_score_keeps_its_build)
{
    Player *player = player_new();
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    play_to_shop_break(game);
    const Kitchen *kitchen = &game->kitchen;
    int offer = kitchen->shelf.offers[0];
    play_command(game, (Command){COMMAND_SHELVE, offer,
                                 shelf_suggest(&kitchen->shelf, kitchen->setup.gadgets, offer)});
    Gadget taken = kitchen->setup.gadgets[offer];
    player_finish(player, game);
    player_return(player);
    const BuildIds *build = &player->profile->tables[MODE_ARCADE].scores[0].build;
    assert_int_equal(build->count, 1);
    assert_string_equal(build->ids[0], taken.id);
    player_leave(player);
}

static Player *arrive_with_gifts(void)
{
    player_install();
    scratch_edit("data/nights.json", "nights.5.gift", "{'item': 'tongs', 'count': 3}");
    scratch_edit("data/nights.json", "nights.11.gift", "{'item': 'chef_pirate'}");
    return player_arrive();
}

TEST(a_boss_leaves_his_gift_once_a_story_with_money_for_what_is_owned)
{
    Player *player = arrive_with_gifts();
    const Wallet *wallet = &player->profile->story.wallet;
    const Item *tongs = shop_find(&player->content.rulebook.shop, "tongs");
    assert_int_equal(win(player, 1, 10).payout.presents.count, 0);
    player->profile->story.wallet.gear.of[GEAR_TONGS] = 1;
    Present present = win(player, FIRST_BOSS, 10).payout.presents.items[0];
    assert_int_equal(present.count, 2);
    assert_int_equal(wallet->gear.of[GEAR_TONGS], MAX_BOOSTS_HELD);
    assert_int_equal(wallet->money, tongs->prices[0]);
    player_return(player);
    assert_int_equal(win(player, FIRST_BOSS, 20).payout.presents.count, 0);
    session_begin_story(&player->session, DIFFICULTY_EASY);
    assert_int_equal(win(player, FIRST_BOSS, 10).payout.presents.items[0].count, 3);
    player_leave(player);
}

TEST(a_story_that_has_beaten_bosses_is_owed_their_gifts)
{
    Player *player = arrive_with_gifts();
    const Rulebook *rulebook = &player->content.rulebook;
    Story story = story_starting(rulebook, DIFFICULTY_EASY);
    story.nights[FIRST_BOSS - 1].stars = story.nights[SECOND_BOSS - 1].stars = 1;
    assert_int_equal(story_claim_gifts(&story, rulebook).count, 2);
    assert_int_equal(
        shop_offer(shop_find(&rulebook->shop, "chef_pirate"), &story.wallet, &rulebook->tuning, 1),
        OFFER_OWNED);
    assert_int_equal(story_claim_gifts(&story, rulebook).count, 0);
    player_leave(player);
}

static int solve(Player *player, Game *game)
{
    play_solution(game, MAX_PUZZLE_MOVES);
    return player_finish(player, game).payout.stars;
}

TEST(a_hint_costs_the_star_through_undoing_resuming_and_beginning_again)
{
    Player *player = player_new();
    const int *stats = player->profile->career.of;
    Game *game = player_begin(player, MODE_PUZZLE, MAX_PUZZLES, 1);
    assert_true(puzzles_hint_costs_star(game));
    game->hinted = true;
    play_solution(game, 1);
    game = player_interrupt(player, game);
    puzzles_rewind(game, 0);
    assert_int_equal(solve(player, game), 0);
    assert_int_equal(solve(player, player_begin(player, MODE_PUZZLE, MAX_PUZZLES, 1)), 0);
    player_return(player);
    assert_true(stats[STAT_PUZZLES] == 1 && stats[STAT_PARS] == 0);
    assert_int_equal(solve(player, player_begin(player, MODE_PUZZLE, MAX_PUZZLES, 1)), 1);

    game = player_begin(player, MODE_PUZZLE, MAX_PUZZLES, 1);
    assert_false(puzzles_hint_costs_star(game));
    game->hinted = true;
    solve(player, game);
    player_return(player);
    assert_int_equal(
        puzzles_tally(&player->content.puzzles, &player->profile->records, 1, MAX_PUZZLES).stars,
        1);
    player_leave(player);
}

TEST(a_hint_is_forgotten_once_another_puzzle_is_played)
{
    Player *player = player_new();
    Game *game = player_begin(player, MODE_PUZZLE, 2, 1);
    game->hinted = true;
    assert_int_equal(solve(player, game), 0);
    assert_int_equal(solve(player, player_begin(player, MODE_PUZZLE, 3, 1)), 1);
    assert_int_equal(solve(player, player_begin(player, MODE_PUZZLE, 2, 1)), 1);
    player_leave(player);
}

TEST(the_first_night_earns_no_trophy_but_the_first_course)
{
    Player *player = player_new();
    const Rulebook *rulebook = &player->content.rulebook;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Game *game = player_begin(player, MODE_STORY, 1, seed);
        play_until(game, seed % 2 ? BOT_EXPERT : BOT_MASHER, TO_THE_END);
        player_finish(player, game);
    }
    for (int i = 0; i < rulebook->achievement_count; i++) {
        const Achievement *trophy = &rulebook->achievements[i];
        assert_int_equal(career_has(&player->profile->career, trophy),
                         trophy == rulebook_find_achievement(rulebook, "first_course"));
    }
    player_leave(player);
}

TEST(planning_is_counted_and_a_big_chain_only_if_a_swap_made_it)
{
    static const EventList events = {
        .items = {{.type = EVENT_CHAIN, .cells = 0x3ff},
                  {.type = EVENT_CHAIN, .cells = 0x1f, .by_swap = true},
                  {.type = EVENT_DOUBLE},
                  {.type = EVENT_COMBINED, .level = SPICE_KEBAB},
                  {.type = EVENT_COMBINED, .level = SPICE_BARBECUE},
                  {.type = EVENT_BURST, .level = SPICE_PEPPER},
                  {.type = EVENT_BURST, .level = SPICE_NONE},
                  {.type = EVENT_BURST_FED, .amount = 7, .level = 3},
                  {.type = EVENT_UNPLATED},
                  {.type = EVENT_WAVE_BEGAN}},
        .count = 10};
    Kitchen kitchen = {.tick = 1, .shelf.count = 2};
    kitchen.setup.gadgets[0].shape = SHAPE_SQUARE;
    kitchen.shelf.items[0].spot = shelf_spot(0, 0);
    Career career = {0};
    career_note_tick(&career, &kitchen, &events);
    const Career expected = {.of = {[STAT_CHAINS] = 2,
                                    [STAT_BIGGEST_CHAIN] = 5,
                                    [STAT_DOUBLES] = 1,
                                    [STAT_COMBINED] = 2,
                                    [STAT_BARBECUES] = 1,
                                    [STAT_BURSTS] = 1,
                                    [STAT_BEST_BURST] = 3,
                                    [STAT_FROM_PLATE] = 1,
                                    [STAT_FULLEST_SHELF] = 4}};
    assert_memory_equal(&career, &expected, sizeof expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_story_has_one_entry_which_is_the_sum_of_its_nights_bests),
        IN_SCRATCH(a_new_story_keeps_the_old_entry_and_leaks_no_replay),
        IN_SCRATCH(a_replay_stays_while_a_single_nights_score_names_it),
        IN_SCRATCH(a_best_follows_its_nights_id_and_outlasts_the_night),
        IN_SCRATCH(every_record_keeps_its_pace),
        IN_SCRATCH(a_score_keeps_its_build),
        IN_SCRATCH(a_boss_leaves_his_gift_once_a_story_with_money_for_what_is_owned),
        IN_SCRATCH(a_story_that_has_beaten_bosses_is_owed_their_gifts),
        IN_SCRATCH(a_hint_is_forgotten_once_another_puzzle_is_played),
        IN_SCRATCH(a_hint_costs_the_star_through_undoing_resuming_and_beginning_again),
        IN_SCRATCH(the_first_night_earns_no_trophy_but_the_first_course),
        IN_SCRATCH(planning_is_counted_and_a_big_chain_only_if_a_swap_made_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
