/* The replays folder. */
#include "store/replay_file.h"
#include "visits.h"

#define A_SCORE UINT64_C(0xabc)
#define ITS_REPLAY "replays/0000000000000abc.json"

static void store_replay(Visit *visit, uint64_t seed, uint64_t hash)
{
    Recording recording = short_game(&visit->rulebook, seed);
    assert_true(saves_store_replay(visit->saves, &recording, hash));
    recording_free(&recording);
}

TEST(the_last_game_and_each_score_keep_a_replay)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_THREAD);
    store_replay(&visit, 1, LAST_GAME);
    store_replay(&visit, 2, A_SCORE);
    store_replay(&visit, 3, LAST_GAME);
    visit_leave(&visit);
    assert_replays("replays/last.json", 3);
    assert_replays(ITS_REPLAY, 2);
}

TEST(a_replay_stays_while_the_saved_profile_names_it)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    ScoreTable *table = &visit.profile.tables[MODE_TRUCK];
    score_table_enter(table, &(Score){.points = 1, .hash = A_SCORE});
    store_replay(&visit, 2, A_SCORE);
    saves_store(visit.saves, &visit.profile);
    table->count = 0;
    fill_disk();
    saves_drop_replay(visit.saves, A_SCORE);
    saves_store(visit.saves, &visit.profile);
    empty_disk();
    assert_replays(ITS_REPLAY, 2);
    assert_true(visit_close(&visit));
    assert_int_equal(os_path_kind(ITS_REPLAY), PATH_MISSING);
}

TEST(a_replay_that_cannot_be_written_does_not_cost_the_profile)
{
    Visit visit;
    scratch_write("replays", "in the way");
    visit_open(&visit, ".", WORKER_THREAD);
    store_replay(&visit, 1, LAST_GAME);
    visit_earn(&visit, 60);
    assert_false(visit_close(&visit));
    assert_mentions(visit.problem.text, "replays");
    assert_int_equal(money_in(PROFILE_NAME), 60);
    assert_file_is("replays", "in the way");
}

TEST(the_replay_of_each_day_loads)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    for (uint64_t day = 20800; day < 20830; day++) {
        Recording recording;
        Setup setup = rulebook_daily(&rulebook, day);
        record_game(&recording, &(Kitchen){0}, &setup, day, 20 * TICKS_PER_SECOND);
        assert_true(replay_file_save(&recording, "day.json", &(Problem){""}));
        recording_free(&recording);
        assert_replays("day.json", day);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_last_game_and_each_score_keep_a_replay),
        IN_SCRATCH(a_replay_stays_while_the_saved_profile_names_it),
        IN_SCRATCH(a_replay_that_cannot_be_written_does_not_cost_the_profile),
        IN_SCRATCH(the_replay_of_each_day_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
