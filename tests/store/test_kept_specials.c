/* What is kept of the Specials, and the replays folder. */
#include "base/numbers.h"
#include "scratch.h"
#include "store/replay_file.h"
#include "store/saves.h"

#define A_SCORE UINT64_C(0xabc)
#define ITS_REPLAY "replays/0000000000000abc.json"

static void arrive(Visit *visit)
{
    load_rulebook(&visit->rulebook);
    visit_open(visit, ".");
}

static bool leave(Visit *visit)
{
    saves_store(visit->saves, &visit->profile);
    profile_free(&visit->profile);
    return visit_close(visit);
}

static Recording short_game(Setup setup, uint64_t seed)
{
    Recording recording;
    Kitchen kitchen;
    record_game(&recording, &kitchen, &setup, seed, 20 * TICKS_PER_SECOND);
    return recording;
}

static void store_replay(Visit *visit, uint64_t seed, uint64_t hash)
{
    Recording recording = short_game(rulebook_truck(&visit->rulebook), seed);
    saves_store_replay(visit->saves, &recording, hash);
    recording_free(&recording);
}

static void assert_replays(const char *path, uint64_t seed)
{
    Recording recording;
    Kitchen kitchen;
    Problem problem;
    if (!replay_file_load(&recording, path, &problem) ||
        !recording_verify(&recording, &kitchen, &problem)) {
        fail_msg("%s", problem.text);
    }
    assert_int_equal(recording.seed, seed);
    recording_free(&recording);
}

TEST(the_last_game_and_each_score_keep_a_replay)
{
    Visit visit;
    arrive(&visit);
    store_replay(&visit, 1, LAST_GAME);
    store_replay(&visit, 2, A_SCORE);
    store_replay(&visit, 3, LAST_GAME);
    assert_true(leave(&visit));
    assert_replays("replays/last.json", 3);
    assert_replays(ITS_REPLAY, 2);

    arrive(&visit);
    saves_drop_replay(visit.saves, A_SCORE);
    assert_true(leave(&visit));
    assert_int_equal(os_path_kind(ITS_REPLAY), PATH_MISSING);
    assert_replays("replays/last.json", 3);
}

TEST(a_replay_stays_while_the_saved_profile_may_name_it)
{
    Visit visit;
    arrive(&visit);
    store_replay(&visit, 2, A_SCORE);
    visit.profile.arcade.money = -1;
    saves_store(visit.saves, &visit.profile);
    saves_drop_replay(visit.saves, A_SCORE);
    assert_false(leave(&visit));
    assert_replays(ITS_REPLAY, 2);
}

TEST(a_replay_that_cannot_be_written_does_not_cost_the_profile)
{
    Visit visit;
    scratch_write("replays", "in the way");
    arrive(&visit);
    store_replay(&visit, 1, LAST_GAME);
    while (!saves_status(visit.saves, &visit.problem)) {
    }
    assert_mentions(visit.problem.text, "replays");
    assert_true(leave(&visit));
    assert_file_is("replays", "in the way");
}

TEST(puzzles_days_and_the_career_come_back)
{
    Visit visit;
    arrive(&visit);
    Records *records = &visit.profile.records;
    records_enter_puzzle(records, "first", 3);
    records_enter_puzzle(records, "first", 2);
    records_enter_puzzle(records, "first", 4);
    records_enter_day(records, (DayRecord){.day = 101, .points = 7});
    records_enter_day(records, (DayRecord){.day = 100, .points = 9});
    records_enter_day(records, (DayRecord){.day = 101, .points = 5});
    visit.profile.career.of[STAT_COUNT - 1] = 12;
    assert_true(leave(&visit));

    arrive(&visit);
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_int_equal(records_puzzle_moves(records, "first"), 2);
    assert_int_equal(records_day(records, 101)->points, 7);
    assert_int_equal(records_streak(records, 102), 2);
    assert_int_equal(visit.profile.career.of[STAT_COUNT - 1], 12);
    assert_true(leave(&visit));
}

TEST(nonsense_about_the_specials_is_named)
{
    static const struct {
        const char *place, *value, *cause;
        LoadOutcome state;
    } cases[] = {
        {"days", "[{'day': 5}, {'day': 5}]", "days must be in order", LOAD_RESTORED},
        {"days", "[{'day': -1}]", "days[0].day: must be", LOAD_RESTORED},
        {"puzzles", "[{'id': 'first', 'moves': 0}]", "puzzles[0].moves: must be", LOAD_RESTORED},
        {"career", "{'luck': 1}", "\"luck\" is not one of", LOAD_RESTORED},
        {"suspended.daily.replay.setup.day", "99999999", "day: must be", LOAD_GAME_LEFT_OUT},
        {"suspended.daily.replay.setup.mode", "'arcade'", "another mode", LOAD_GAME_LEFT_OUT},
        {"suspended.daily.replay.setup.mode", "'truck'", "needs a length", LOAD_GAME_LEFT_OUT},
        {"suspended.daily.replay.setup.mode", "'puzzle'", "setup: puzzle: ", LOAD_GAME_LEFT_OUT},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Visit visit;
        arrive(&visit);
        Recording day = short_game(rulebook_daily(&visit.rulebook, 100), 100);
        profile_suspend(&visit.profile, &day, 0, 100);
        recording_free(&day);
        assert_true(leave(&visit));
        scratch_edit("profile.json", cases[i].place, cases[i].value);
        arrive(&visit);
        assert_int_equal(visit.report.outcome, cases[i].state);
        assert_mentions(visit.problem.text, cases[i].cause);
        assert_true(leave(&visit));
    }
}

TEST(the_replay_of_each_day_loads)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    for (uint64_t day = 20800; day < 20830; day++) {
        Recording recording = short_game(rulebook_daily(&rulebook, day), day);
        assert_true(replay_file_save(&recording, "day.json", &(Problem){""}));
        recording_free(&recording);
        assert_replays("day.json", day);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_last_game_and_each_score_keep_a_replay),
        IN_SCRATCH(a_replay_stays_while_the_saved_profile_may_name_it),
        IN_SCRATCH(a_replay_that_cannot_be_written_does_not_cost_the_profile),
        IN_SCRATCH(puzzles_days_and_the_career_come_back),
        IN_SCRATCH(nonsense_about_the_specials_is_named),
        IN_SCRATCH(the_replay_of_each_day_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
