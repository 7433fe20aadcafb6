/* Leaving a game and coming back to it, and what is kept when it doesn't play out. */
#include "play/mode_play.h"
#include "play/puzzles.h"
#include "player.h"
#include "store/replay_file.h"

enum { SEEDS = 4, LONGEST_TRIAL = 150 * TICKS_PER_SECOND, INTERRUPTIONS = 5 };
enum { MINUTE = 60 * TICKS_PER_SECOND };

static void assert_same_records(const Records *a, const Records *b)
{
    assert_int_equal(a->puzzle_count, b->puzzle_count);
    for (int i = 0; i < a->puzzle_count; i++) {
        assert_int_equal(a->puzzles[i].moves, records_puzzle_moves(b, a->puzzles[i].id));
    }
    assert_int_equal(a->day_count, b->day_count);
    for (int i = 0; i < a->day_count; i++) {
        const DayRecord *day = &a->days[i];
        const DayRecord *twin = &b->days[i];
        assert_true(day->day == twin->day && day->points == twin->points &&
                    day->ticks == twin->ticks && day->fed == twin->fed);
        assert_true(day->slowed == twin->slowed && day->by_turns == twin->by_turns);
    }
}

static void assert_same_progress(const Profile *a, const Profile *b, Mode mode)
{
    assert_memory_equal(&a->arcade, &b->arcade, sizeof a->arcade);
    assert_memory_equal(&a->story, &b->story, sizeof a->story);
    assert_memory_equal(&a->career, &b->career, sizeof a->career);
    assert_same_records(&a->records, &b->records);
    assert_int_equal(a->tables[mode].count, b->tables[mode].count);
    for (int i = 0; i < a->tables[mode].count; i++) {
        assert_int_equal(a->tables[mode].scores[i].hash, b->tables[mode].scores[i].hash);
    }
}

/* Plays a game straight through for a twin of the player, and then for him with interruptions. */
static void play_both_ways(Player *player, Mode mode, Random *random)
{
    const Levels *levels = mode_play(mode)->levels;
    GameRequest request = request_for(
        mode, levels != NULL ? random_between(random, 1, levels->count(&player->content)) : 0);
    Occasion occasion = {.luck = random_next(random), .today = TODAY + random_below(random, 99)};
    Profile twin = profile_copy(player->profile);
    Game *straight = game_new(request, occasion, &player->content, &twin);
    play_solution(straight, MAX_PUZZLE_MOVES);
    play_until(straight, BOT_EXPERT, LONGEST_TRIAL);
    GameResult expected = game_finish(straight);

    int ticks = straight->kitchen.tick;
    Game *game = game_new(request, occasion, &player->content, player->profile);
    for (int tick = 0, next_stop = 0; tick < ticks; tick++) {
        play_command(game, track_command_at(&straight->recording.track, tick));
        if (tick == next_stop) {
            game = player_interrupt(player, game);
            next_stop += random_between(random, 1, 2 * ticks / INTERRUPTIONS);
        }
    }
    GameResult result = player_finish(player, game);
    assert_int_equal(kitchen_hash(&result.kitchen), kitchen_hash(&expected.kitchen));
    assert_memory_equal(&result.payout, &expected.payout, sizeof result.payout);
    assert_int_equal(result.rank, expected.rank);
    assert_same_progress(player->profile, &twin, mode);
    game_free(straight);
    profile_free(&twin);
}

TEST(interruptions_at_random_ticks_change_nothing_in_any_mode)
{
    Player *player = player_new();
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded(seed, 0);
        for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
            play_both_ways(player, (Mode)mode, &random);
        }
    }
    player_leave(player);
}

/* Plays for a minute and leaves. Returns the kitchen as it was. */
static Kitchen leave_unfinished(Player *player, Mode mode, int level)
{
    Game *game = player_begin(player, mode, level, 1);
    play_until(game, BOT_REGULAR, MINUTE);
    Kitchen left = game->kitchen;
    assert_int_equal(left.outcome, OUTCOME_PLAYING);
    assert_true(left.tally.money > 0);
    session_save(&player->session, game);
    game_free(game);
    player_leave(player);
    return left;
}

static void assert_kept_as_a_file(const Mishap *mishap, int ticks)
{
    char path[PATH_SIZE];
    ReplayFile kept;
    snprintf(path, sizeof path, PLAYER_FOLDER "/%s", mishap->kept);
    assert_true(replay_file_load(&kept, path, &(Problem){""}));
    assert_int_equal(kept.game.track.ticks, ticks);
    replay_file_free(&kept);
}

/* Resumes a game that must fail to, and comes back for another visit. */
static Player *fail_to_resume(Mode mode)
{
    Player *player = player_arrive();
    Mishap mishap;
    assert_null(session_resume(&player->session, mode, &mishap));
    assert_true(mishap.cause.text[0] != '\0');
    player_return(player);
    assert_kept_as_a_file(&mishap, MINUTE);
    assert_false(player->profile->suspended[mode].present);
    return player;
}

TEST(a_run_that_ends_too_soon_keeps_its_money_and_is_kept_as_a_file)
{
    Kitchen left = leave_unfinished(player_new(), MODE_ARCADE, 0);
    scratch_edit(PLAYER_PROFILE, "suspended.arcade.replay.commands", "[]");
    Player *player = fail_to_resume(MODE_ARCADE);
    assert_int_equal(player->profile->arcade.money, left.tally.money);
    player_leave(player);
}

TEST(a_run_that_fails_to_resume_leaves_the_next_one_a_loaded_gun)
{
    Kitchen left = leave_unfinished(player_new(), MODE_ARCADE, 0);
    scratch_edit(PLAYER_PROFILE, "suspended.arcade.replay.commands", "[]");
    scratch_edit(PLAYER_PROFILE, "arcade.gear.shells", "0");
    Player *player = fail_to_resume(MODE_ARCADE);
    assert_int_equal(player->profile->arcade.gear.of[GEAR_SHELLS], left.setup.gear.of[GEAR_SHELLS]);
    player_leave(player);
}

TEST(a_night_that_is_won_too_soon_is_paid_for)
{
    leave_unfinished(player_new(), MODE_STORY, 7);
    scratch_edit(PLAYER_PROFILE, "suspended.story.replay.setup.shift.customers", "1");
    Player *player = fail_to_resume(MODE_STORY);
    assert_true(player->profile->story.wallet.money > 0);
    assert_int_equal(story_nights_won(&player->profile->story), 7);
    player_leave(player);
}

TEST(a_game_that_only_fails_its_checks_is_resumed_and_checked_afresh)
{
    Kitchen left = leave_unfinished(player_new(), MODE_ARCADE, 0);
    scratch_edit(PLAYER_PROFILE, "suspended.arcade.replay.checks.7", "'0123456789abcdef'");
    Player *player = player_arrive();
    Mishap mishap;
    Game *game = session_resume(&player->session, MODE_ARCADE, &mishap);
    assert_non_null(game);
    assert_mentions(mishap.cause.text, "tick 420");
    game = player_interrupt(player, game);
    assert_kept_as_a_file(&mishap, MINUTE);
    assert_int_equal(kitchen_hash(&game->kitchen), kitchen_hash(&left));
    assert_int_equal(player_finish(player, game).wallet, left.tally.money);
    player_leave(player);
}

TEST(checks_from_another_rules_version_are_not_compared)
{
    Kitchen left = leave_unfinished(player_new(), MODE_TRUCK, 0);
    scratch_edit(PLAYER_PROFILE, "suspended.truck.replay.rules", "1");
    scratch_edit(PLAYER_PROFILE, "suspended.truck.replay.checks.0", "'0123456789abcdef'");
    Player *player = player_arrive();
    Game *game = player_resume(player, MODE_TRUCK);
    assert_int_equal(kitchen_hash(&game->kitchen), kitchen_hash(&left));
    assert_true(recording_is_checked(&game->recording));
    game_free(game);
    player_leave(player);
}

TEST(a_slowed_game_stays_marked_as_slowed)
{
    Player *player = player_new();
    Game *game = player_begin(player, MODE_ARCADE, 0, 1);
    game->pace.speed = 80;
    play_until(game, BOT_REGULAR, MINUTE);
    player_finish(player, player_interrupt(player, game));
    assert_int_equal(player->profile->tables[MODE_ARCADE].scores[0].pace.speed, 80);
    player_leave(player);
}

TEST(undone_moves_leave_nothing_to_resume)
{
    Player *player = player_new();
    const PuzzleBook *book = &player->content.puzzles;
    Game *game = player_begin(player, MODE_PUZZLE, book->count, 1);
    play_solution(game, 1);
    uint64_t after_one = kitchen_hash(&game->kitchen);
    play_solution(game, 2);
    puzzles_rewind(game, 1);
    game = player_interrupt(player, game);
    assert_int_equal(kitchen_hash(&game->kitchen), after_one);
    assert_int_equal(puzzles_unfinished(book, player->profile), book->count);
    puzzles_rewind(game, 0);
    session_save(&player->session, game);
    assert_int_equal(puzzles_unfinished(book, player->profile), 0);
    game_free(game);
    player_leave(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(interruptions_at_random_ticks_change_nothing_in_any_mode),
        IN_SCRATCH(a_run_that_ends_too_soon_keeps_its_money_and_is_kept_as_a_file),
        IN_SCRATCH(a_run_that_fails_to_resume_leaves_the_next_one_a_loaded_gun),
        IN_SCRATCH(a_night_that_is_won_too_soon_is_paid_for),
        IN_SCRATCH(a_game_that_only_fails_its_checks_is_resumed_and_checked_afresh),
        IN_SCRATCH(checks_from_another_rules_version_are_not_compared),
        IN_SCRATCH(a_slowed_game_stays_marked_as_slowed),
        IN_SCRATCH(undone_moves_leave_nothing_to_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
