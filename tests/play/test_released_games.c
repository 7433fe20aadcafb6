/* The games in the corpus play as they did in their release, whatever today's content is. */
#include "board/board_text.h"
#include "play/mode_play.h"
#include "play/puzzles.h"
#include "play/replay.h"
#include "player.h"
#include "store/corpus.h"

#include <string.h>

#define FIRST_PROFILES TEST_CORPUS "/1.0.0/profiles/"
#define KEPT_REPLAYS PLAYER_FOLDER "/replays"

enum { LEFT_NIGHT = 14, LEFT_PUZZLE = 25 }; /* in "mid-story" of those */

static json_t *load_json(const char *path)
{
    json_t *json = json_load_file(path, 0, NULL);
    assert_non_null(json);
    return json;
}

static json_t *describe_shelf(const Kitchen *kitchen)
{
    json_t *ids = json_array();
    BuildIds build = build_of(kitchen);
    for (int i = 0; i < build.count; i++) {
        json_array_append_new(ids, json_string(build.ids[i]));
    }
    return ids;
}

/* This and describe_match are in the words of expected.json. */
static json_t *describe_game(const Kitchen *kitchen)
{
    const Setup *setup = &kitchen->setup;
    const Tally *tally = &kitchen->tally;
    char board[BOARD_TEXT_LENGTH + 1] = "";
    board_write(&kitchen->worktop.board, board);
    return json_pack("{ss ss ss si ss si si si si si so si ss}", "mode",
                     SOLO_MODE_NAMES[setup->mode], "night", setup->night.id, "puzzle",
                     setup->puzzle_ref.id, "day", setup->day, "outcome",
                     OUTCOME_NAMES[kitchen->outcome], "ticks", kitchen->tick, "score", tally->score,
                     "money", tally->money, "fed", tally->fed, "shot", tally->shot, "shelf",
                     describe_shelf(kitchen), "offers", kitchen->shelf.offer_count, "board", board);
}

static json_t *describe_seat(const Match *match, int seat)
{
    const Seat *own = &match->seats[seat];
    char board[BOARD_TEXT_LENGTH + 1] = "";
    board_write(&own->kitchen.worktop.board, board);
    return json_pack("{ss si si si si si si sb ss}", "name", match->setup.entrants[seat].name,
                     "ticks", own->clock, "wins", match_standings(match)->wins[seat], "score",
                     own->total.score, "fed", own->total.fed, "sent", own->sent, "cancelled",
                     own->cancelled, "resigned", own->resigned, "board", board);
}

static json_t *describe_match(const Match *match)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        json_array_append_new(seats, describe_seat(match, seat));
    }
    return json_pack("{si si so}", "winner", match_winner(match), "rounds",
                     match_standings(match)->round, "seats", seats);
}

/* It releases `actual`, which may say more than an earlier release did. */
static void assert_as_expected(json_t *actual, json_t *expected, const char *path)
{
    const char *key;
    json_t *value;
    assert_true(json_object_size(expected) > 0);
    json_object_foreach(expected, key, value)
    {
        if (!json_equal(value, json_object_get(actual, key))) {
            fail_msg("%s: \"%s\" differs in %s", path, key, json_dumps(actual, 0));
        }
    }
    json_decref(actual);
}

/* It stands at its end, for the caller to free. */
static Replay *play_replay(const char *path)
{
    Problem problem;
    Replay *replay = replay_open(path, &problem);
    if (replay == NULL || replay->differs) {
        fail_msg("%s", replay == NULL ? problem.text : replay->difference.text);
    } else {
        replay_seek(replay, replay->ticks);
    }
    return replay;
}

static void check_replay(const char *path, json_t *expected)
{
    Replay *replay = play_replay(path);
    assert_as_expected(replay->bout != NULL ? describe_match(&replay->bout->match)
                                            : describe_game(&replay->kitchen),
                       expected, path);
    replay_free(replay);
}

TEST(every_replay_plays_to_its_result)
{
    corpus_each_replay(check_replay);
}

static Player *arrive_with(const char *folder)
{
    copy_files(folder, "profile.json", PLAYER_FOLDER);
    return player_arrive();
}

static void play_and_remove_scores(const Saves *saves, const Score *scores, int count)
{
    for (const Score *score = scores; score < scores + count; score++) {
        char path[PATH_SIZE];
        assert_true(saves_replay_path(saves, score->hash, path, &(Problem){""}));
        if (score->hash != LAST_GAME && os_path_kind(path) == PATH_FILE) {
            Replay *replay = play_replay(path);
            assert_int_equal(kitchen_points(&replay->kitchen), score->points);
            assert_int_equal(replay->kitchen.tick, score->ticks);
            assert_int_equal(replay->kitchen.tally.money, score->money);
            replay_free(replay);
            os_remove(path);
        }
    }
}

/* Once the scores' replays are gone, only the last game and the last match may be left. */
static void check_kept_replays(const char *folder, json_t *expected)
{
    (void)expected;
    char replays[PATH_SIZE];
    snprintf(replays, sizeof replays, "%s/replays", folder);
    if (os_path_kind(replays) == PATH_MISSING) {
        return;
    }
    copy_files(replays, ".json", KEPT_REPLAYS);
    Player *player = arrive_with(folder);
    const Session *session = &player->session;
    const Profile *profile = player->profile;
    for (int i = 0; i < TABLE_COUNT; i++) {
        play_and_remove_scores(session->saves, profile->tables[i].scores, profile->tables[i].count);
    }
    play_and_remove_scores(session->saves, profile->bests.scores, profile->bests.count);
    assert_int_equal(each_name(KEPT_REPLAYS, ".json", NULL, NULL),
                     session_has_replay(session, LAST_GAME) +
                         session_has_match(session, LAST_GAME));
    player_leave(player);
    remove_tree(KEPT_REPLAYS);
}

TEST(every_kept_replay_is_found_and_plays_to_its_score)
{
    player_install();
    corpus_each_data_folder(check_kept_replays);
}

/* It is put away once more on the way, in today's format, and its replay has today's checks. */
static void play_on_to_the_end(Player *player, Game *game)
{
    Mode mode = game->request.mode;
    uint64_t as_left = kitchen_hash(&game->kitchen);
    game = player_interrupt(player, game);
    assert_int_equal(kitchen_hash(&game->kitchen), as_left);
    play_solution(game, MAX_PUZZLE_MOVES);
    play_until(game, BOT_REGULAR, TO_THE_END);
    assert_true(game_is_over(game));
    GameResult result = player_finish(player, game);
    player_return(player);
    assert_false(player->profile->suspended[mode].present);

    Replay *replay = session_open_replay(&player->session, LAST_GAME, &(Problem){""});
    assert_non_null(replay);
    assert_true(recording_is_checked(&replay->game) && !replay->differs);
    assert_int_equal(replay->game.final_hash, kitchen_hash(&result.kitchen));
    replay_free(replay);
}

static void resume_each_game(const char *folder, json_t *profile)
{
    Player *player = arrive_with(folder);
    json_t *games = json_object_get(profile, "suspended");
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        json_t *expected = json_object_get(games, SOLO_MODE_NAMES[mode]);
        assert_int_equal(player->profile->suspended[mode].present, expected != NULL);
        if (expected != NULL) {
            Game *game = player_resume(player, (Mode)mode);
            assert_as_expected(describe_game(&game->kitchen), expected, folder);
            play_on_to_the_end(player, game);
        }
    }
    player_leave(player);
}

static void resume_every_unfinished_game(void)
{
    corpus_each_data_folder(resume_each_game);
}

/* In a file that is a list, or that has one under `key`. */
static void swap_entries(const char *path, const char *key, int a, int b)
{
    json_t *root = load_json(path);
    json_t *list = key != NULL ? json_object_get(root, key) : root;
    json_t *first = json_incref(json_array_get(list, a));
    assert_int_equal(json_array_set(list, a, json_array_get(list, b)), 0);
    assert_int_equal(json_array_set_new(list, b, first), 0);
    assert_int_equal(json_dump_file(root, path, 0), 0);
    json_decref(root);
}

TEST(every_unfinished_game_resumes_and_can_be_finished)
{
    player_install();
    resume_every_unfinished_game();
}

/* Returns what it paid. */
static int win_the_left_night(Player *player, int todays_number)
{
    story_claim_gifts(&player->profile->story, &player->content.rulebook);
    int before = player->profile->story.wallet.money;
    Game *game = player_resume(player, MODE_STORY);
    assert_int_equal(game->request.level, todays_number);
    play_until(game, BOT_EXPERT, TO_THE_END);
    GameResult result = player_finish(player, game);
    assert_int_equal(result.kitchen.outcome, OUTCOME_WON);
    assert_int_equal(player->profile->story.wallet.money, before + result.kitchen.tally.money);
    return result.payout.paid;
}

TEST(a_night_that_was_replaced_is_finished_and_paid_for)
{
    player_install();
    scratch_edit("data/nights.json", "nights.13.id", "'understudy'");
    scratch_edit("data/nights.json", "nights.13.shift.customers", "3");
    resume_every_unfinished_game();

    Player *player = arrive_with(FIRST_PROFILES "mid-story");
    const Story *story = &player->profile->story;
    assert_true(win_the_left_night(player, LEFT_NIGHT) > 0);
    player_return(player);
    assert_int_equal(story->nights[LEFT_NIGHT - 1].stars, 0);
    assert_int_equal(story_open_night(story, &player->content.rulebook), LEFT_NIGHT + 1);
    player_leave(player);
}

TEST(a_night_that_has_moved_gets_its_own_stars)
{
    enum { MOVED_TO = 3 };
    player_install();
    swap_entries("data/nights.json", "nights", LEFT_NIGHT - 1, MOVED_TO - 1);
    resume_every_unfinished_game();

    Player *player = arrive_with(FIRST_PROFILES "mid-story");
    const NightRecord *nights = player->profile->story.nights;
    NightRecord other = nights[LEFT_NIGHT - 1];
    int paid = win_the_left_night(player, MOVED_TO);
    assert_int_equal(nights[MOVED_TO - 1].best_take, paid);
    assert_int_equal(nights[LEFT_NIGHT - 1].best_take, other.best_take);
    player_leave(player);
}

TEST(a_puzzle_that_has_moved_is_solved_under_its_own_name)
{
    player_install();
    Player *player = arrive_with(FIRST_PROFILES "mid-story");
    PuzzleBook *book = &player->content.puzzles;
    PuzzleSheet left = book->sheets[LEFT_PUZZLE - 1];
    book->sheets[LEFT_PUZZLE - 1] = book->sheets[0];
    book->sheets[0] = left;
    player_return(player);
    assert_int_equal(records_puzzle_moves(&player->profile->records, left.id), 0);
    assert_int_equal(puzzles_unfinished(book, player->profile), 1);
    Game *game = player_resume(player, MODE_PUZZLE);
    assert_int_equal(game->request.level, 1);
    play_on_to_the_end(player, game);
    assert_int_equal(records_puzzle_moves(&player->profile->records, left.id), left.puzzle.par);
    player_leave(player);
}

TEST(a_puzzle_that_is_gone_can_still_be_played)
{
    player_install();
    Player *player = arrive_with(FIRST_PROFILES "mid-story");
    player->content.puzzles.count = LEFT_PUZZLE - 1;
    player_return(player);
    Game *game = player_resume(player, MODE_PUZZLE);
    assert_int_equal(game->request.level, LEFT_PUZZLE - 1);
    assert_string_equal(puzzles_sheet(game).title, "");
    play_until(game, BOT_MASHER, TO_THE_END);
    assert_int_not_equal(player_finish(player, game).kitchen.outcome, OUTCOME_PLAYING);
    player_leave(player);
}

TEST(a_new_zombie_ahead_of_the_others_changes_no_game)
{
    player_install();
    json_t *zombies = load_json("data/zombies.json");
    json_t *newcomer = json_deep_copy(json_array_get(zombies, 1));
    json_object_set_new(newcomer, "id", json_string("plumber"));
    json_array_insert_new(zombies, 0, newcomer);
    assert_int_equal(json_dump_file(zombies, "data/zombies.json", 0), 0);
    json_decref(zombies);
    scratch_edit("data/arcade.json", "first_wave.cast.plumber", "50");
    resume_every_unfinished_game();
}

static void set_choice(const char *id, int choice)
{
    json_t *shop = load_json("data/shop.json");
    for (size_t i = 0; i < json_array_size(shop); i++) {
        json_t *item = json_array_get(shop, i);
        if (strcmp(json_string_value(json_object_get(item, "id")), id) == 0) {
            json_object_set_new(item, "choice", json_integer(choice));
        }
    }
    assert_int_equal(json_dump_file(shop, "data/shop.json", 0), 0);
    json_decref(shop);
}

TEST(weapons_in_another_order_are_still_the_same_weapons)
{
    player_install();
    swap_entries("data/weapons.json", NULL, 1, 3);
    set_choice("revolver", 3);
    set_choice("meat_hook", 1);
    resume_every_unfinished_game();

    Player *player = arrive_with(FIRST_PROFILES "between-waves");
    Game *game = player_resume(player, MODE_ARCADE);
    assert_true(game_is_in_shop_break(game));
    wallet_earn(&player->profile->arcade, MAX_MONEY);
    player_take(player, &player->profile->arcade, "revolver");
    assert_int_equal(player->profile->arcade.gear.of[GEAR_WEAPON], 3);
    game_equip(game);
    assert_string_equal(kitchen_weapon(&game->kitchen)->id, "revolver");
    play_on_to_the_end(player, game);
    player_leave(player);
}

TEST(money_that_the_release_had_not_banked_is_paid_once)
{
    player_install();
    Player *player = arrive_with(FIRST_PROFILES "mid-story");
    int owed_from = player->profile->suspended[MODE_ARCADE].banked;
    int before = player->profile->arcade.money;
    Game *game = player_interrupt(player, player_resume(player, MODE_ARCADE));
    GameResult result = player_finish(player, game);
    assert_true(result.kitchen.tally.money > owed_from);
    assert_int_equal(result.wallet, before + result.kitchen.tally.money - owed_from);
    player_leave(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_replay_plays_to_its_result),
        IN_SCRATCH(every_kept_replay_is_found_and_plays_to_its_score),
        IN_SCRATCH(every_unfinished_game_resumes_and_can_be_finished),
        IN_SCRATCH(a_night_that_was_replaced_is_finished_and_paid_for),
        IN_SCRATCH(a_night_that_has_moved_gets_its_own_stars),
        IN_SCRATCH(a_puzzle_that_has_moved_is_solved_under_its_own_name),
        IN_SCRATCH(a_puzzle_that_is_gone_can_still_be_played),
        IN_SCRATCH(a_new_zombie_ahead_of_the_others_changes_no_game),
        IN_SCRATCH(weapons_in_another_order_are_still_the_same_weapons),
        IN_SCRATCH(money_that_the_release_had_not_banked_is_paid_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
