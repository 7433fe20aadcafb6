#include "rules/recording.h"
#include "support/trial.h"
#include "support/verifying.h"

#include <string.h>

static Recording record(uint64_t seed, int ticks)
{
    Setup setup = sample_arcade();
    Random random = random_seeded(seed, 9);
    Recording recording;
    Kitchen kitchen;
    recording_start(&recording, &kitchen, &setup, seed);
    for (int tick = 0; tick < ticks; tick++) {
        recording_tick(&recording, &kitchen, trial_random_command(&kitchen, &random), NULL);
    }
    recording_seal(&recording, &kitchen);
    return recording;
}

static void expect_refused(Recording *recording, const char *words)
{
    Kitchen kitchen;
    Problem problem;
    assert_false(recording_verify(recording, &kitchen, &problem));
    if (strstr(problem.text, words) == NULL) {
        fail_msg("\"%s\" doesn't mention \"%s\"", problem.text, words);
    }
    recording_free(recording);
}

TEST(a_recording_replays_exactly)
{
    const uint64_t seeds[] = {0, UINT64_C(1) << 32, UINT64_C(1) << 63, UINT64_MAX};
    const int lengths[] = {0, 1, 600, 5000};
    for (int i = 0; i < 16; i++) {
        Recording recording = record(seeds[i % 4], lengths[i / 4]);
        Kitchen kitchen;
        Problem problem;
        assert_true(recording_verify(&recording, &kitchen, &problem));
        assert_int_equal(kitchen_hash(&kitchen), recording.final_hash);
        recording_free(&recording);
    }
}

TEST(a_copy_outlives_its_original)
{
    for (int ticks = 0; ticks <= 200; ticks += 200) {
        Recording original = record(1, ticks);
        Recording copy = recording_copy(&original);
        recording_free(&original);
        Kitchen kitchen;
        Problem problem;
        assert_true(recording_verify(&copy, &kitchen, &problem));
        recording_free(&copy);
    }
}

/* CI runs this in a debug and a release build. If it changes, so have the checks of released
 * replays: see "Versions" in docs/formats.md. */
TEST(a_game_has_the_same_hash_in_every_build)
{
    Recording recording = record(7, 3000);
    uint64_t hash = recording.final_hash;
    recording_free(&recording);
    assert_int_equal(hash, UINT64_C(0xc6a017319ed1cec4));
}

TEST(an_altered_seed_or_setup_is_caught_at_once)
{
    Recording recording = record(1, 100);
    recording.seed++;
    expect_refused(&recording, "tick 0");
    recording = record(1, 100);
    recording.setup.tuning.zombies[MAYOR].tip++;
    expect_refused(&recording, "tick 0");
}

TEST(any_altered_command_is_caught_at_the_next_check)
{
    for (int i = 0; i < 8; i++) {
        Recording recording = record(1, 200);
        assert_true(recording.track.commands[i].tick < CHECK_INTERVAL);
        recording.track.commands[i].command.b += 1000;
        expect_refused(&recording, "tick 60 (it matched at tick 0)");
    }
}

TEST(missing_checks_and_a_wrong_ending_are_caught)
{
    Recording recording = record(1, 200);
    recording.track.check_count = 2;
    expect_refused(&recording, "tick 120");
    recording = record(1, 200);
    recording.final_hash++;
    expect_refused(&recording, "tick 200");
    recording = record(1, 20000);
    recording.track.ticks++;
    expect_refused(&recording, "goes on");
}

TEST(one_from_earlier_rules_plays_unchecked_and_resumes_with_new_checks)
{
    Recording recording = record(1, 500);
    uint64_t hash = recording.final_hash;
    recording.rules--;
    recording.final_hash = 0;
    memset(recording.track.checks, 0, recording.track.check_count * sizeof *recording.track.checks);
    Recording resumed;
    Kitchen kitchen;
    Problem problem;
    assert_false(recording_is_checked(&recording));
    assert_true(recording_resume(&resumed, &recording, &kitchen, &problem));
    recording_seal(&resumed, &kitchen);
    assert_true(recording_is_checked(&resumed));
    assert_int_equal(resumed.final_hash, hash);
    assert_true(recording_verify(&resumed, &kitchen, &problem));
    recording_free(&resumed);
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_replays_exactly),
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(a_game_has_the_same_hash_in_every_build),
        cmocka_unit_test(an_altered_seed_or_setup_is_caught_at_once),
        cmocka_unit_test(any_altered_command_is_caught_at_the_next_check),
        cmocka_unit_test(missing_checks_and_a_wrong_ending_are_caught),
        cmocka_unit_test(one_from_earlier_rules_plays_unchecked_and_resumes_with_new_checks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
