/* What the game's own data makes of each day. */
#include "rules/records.h"
#include "store/content.h"
#include "store/replay_file.h"
#include "support/testing.h"
#include "support/verifying.h"

enum { FIRST_DAY = 20819, TEN_YEARS = 3653 }; /* from 1 January 2027 */

static void load(Rulebook *rulebook)
{
    Problem problem;
    if (!content_load_rulebook(rulebook, TEST_ASSETS, &problem)) {
        fail_msg("%s", problem.text);
    }
}

static void assert_survives_a_file(const Rulebook *rulebook, uint64_t day)
{
    Setup setup = rulebook_daily(rulebook, day);
    Recording written;
    ReplayFile read = {0};
    Kitchen kitchen;
    Problem problem;
    if (!setup_check(&setup, &problem)) {
        fail_msg("day %d: %s", (int)day, problem.text);
    }
    recording_start(&written, &kitchen, &setup, day);
    recording_tick(&written, &kitchen, NO_COMMAND, NULL);
    recording_seal(&written, &kitchen);
    if (!replay_file_save(&written, "daily.json", &problem) ||
        !replay_file_load(&read, "daily.json", &problem) ||
        !recording_verify(&read.game, &kitchen, &problem)) {
        fail_msg("day %d: %s", (int)day, problem.text);
    }
    assert_memory_equal(&read.game.setup, &setup, sizeof setup);
    recording_free(&written);
    replay_file_free(&read);
}

TEST(every_day_of_ten_years_is_sound_and_can_be_replayed)
{
    Rulebook rulebook;
    load(&rulebook);
    for (int day = FIRST_DAY; day < FIRST_DAY + TEN_YEARS; day++) {
        assert_survives_a_file(&rulebook, (uint64_t)day);
    }
    assert_survives_a_file(&rulebook, 0);
    assert_survives_a_file(&rulebook, LAST_DAY);
    assert_survives_a_file(&rulebook, UINT64_MAX);
}

TEST(a_day_is_always_the_same_and_unlike_the_next)
{
    Rulebook rulebook;
    load(&rulebook);
    for (uint64_t day = FIRST_DAY; day < FIRST_DAY + 30; day++) {
        Setup today = rulebook_daily(&rulebook, day);
        Setup tomorrow = rulebook_daily(&rulebook, day + 1);
        Setup again = rulebook_daily(&rulebook, day);
        assert_memory_equal(&today, &again, sizeof today);
        assert_memory_not_equal(&today, &tomorrow, sizeof today);
    }
}

static void assert_applied(const Setup *setup, const Twist *twist)
{
    const Shift *shift = &setup->shift;
    assert_true(twist->gravity == GRAVITY_DOWN || shift->gravity == twist->gravity);
    assert_true(shift->turn_gap >= twist->turn_gap && shift->frost_tiles >= twist->frost_tiles);
    assert_true(shift->short_arms >= twist->short_arms);
    assert_true(shift->pantry.weights[KIND_BOX] >= twist->boxes);
    assert_true(twist->star == NO_TYPE || setup_shift(setup, 1).cast[twist->star] > 0);
}

TEST(a_year_brings_every_twist_and_never_two_of_a_group)
{
    Rulebook rulebook;
    int seen[MAX_TWISTS] = {0};
    load(&rulebook);
    for (uint64_t day = FIRST_DAY; day < FIRST_DAY + 365; day++) {
        const Twist *twists[DAILY_TWISTS];
        Setup setup = rulebook_daily(&rulebook, day);
        rulebook_daily_twists(&rulebook, day, twists);
        assert_int_not_equal(twists[0]->group, twists[1]->group);
        for (int i = 0; i < DAILY_TWISTS; i++) {
            assert_applied(&setup, twists[i]);
            seen[twists[i] - rulebook.specials.twists]++;
        }
    }
    for (int i = 0; i < rulebook.specials.twist_count; i++) {
        assert_true(seen[i] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_day_of_ten_years_is_sound_and_can_be_replayed),
        cmocka_unit_test(a_day_is_always_the_same_and_unlike_the_next),
        cmocka_unit_test(a_year_brings_every_twist_and_never_two_of_a_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
