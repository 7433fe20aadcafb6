/* The main balance targets, on fewer games than `zombie-chef-lab balance` plays. */
#include "balance.h"
#include "store/content.h"
#include "support/testing.h"

static Study start_study(Rulebook *rulebook)
{
    Problem problem;
    if (!content_load_rulebook(rulebook, TEST_ASSETS, &problem)) {
        fail_msg("%s", problem.text);
    }
    return (Study){.rulebook = rulebook, .seed = 2, .runs = 10};
}

static void check_targets(void (*run)(Study *study))
{
    Rulebook rulebook;
    Study study = start_study(&rulebook);
    study.report = json_object();
    run(&study);
    if (study.misses > 0) {
        study_print(&study, false);
    }
    json_decref(study.report);
    assert_int_equal(study.misses, 0);
}

/* Over a whole week, since single nights need many games to measure. */
static double week_win_rate(const Study *study, int week, Gear gear, BotKind bot)
{
    double total = 0;
    for (int night = 1; night <= NIGHTS_PER_WEEK; night++) {
        total +=
            study_win_rate(study, (week - 1) * NIGHTS_PER_WEEK + night, &gear, bot, study->runs);
    }
    return total / NIGHTS_PER_WEEK;
}

TEST(campaigns_meet_their_targets)
{
    check_targets(study_campaigns);
}

TEST(arcade_meets_its_targets)
{
    check_targets(study_arcade);
}

TEST(refuelling_is_a_decision_and_every_day_is_playable)
{
    check_targets(study_specials);
}

TEST(starting_gear_is_enough_for_the_first_week_and_not_the_last)
{
    Rulebook rulebook;
    Study study = start_study(&rulebook);
    Gear gear = gear_starting(&rulebook.tuning);
    assert_true(week_win_rate(&study, 1, gear, BOT_NOVICE) >= 85);
    assert_true(week_win_rate(&study, 5, gear, BOT_REGULAR) < 25);
}

TEST(the_best_gear_is_no_substitute_for_cooking)
{
    Rulebook rulebook;
    Study study = start_study(&rulebook);
    const BotKind bots[] = {BOT_IDLE, BOT_MASHER, BOT_SHOOTER};
    for (size_t i = 0; i < sizeof bots / sizeof bots[0]; i++) {
        assert_true(week_win_rate(&study, 2, study_best_gear(&study, 0), bots[i]) < 10);
    }
    assert_true(week_win_rate(&study, 3, study_best_gear(&study, 0), BOT_JUNK) < 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(campaigns_meet_their_targets),
        cmocka_unit_test(arcade_meets_its_targets),
        cmocka_unit_test(refuelling_is_a_decision_and_every_day_is_playable),
        cmocka_unit_test(starting_gear_is_enough_for_the_first_week_and_not_the_last),
        cmocka_unit_test(the_best_gear_is_no_substitute_for_cooking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
