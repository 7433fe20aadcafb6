/* What becomes of the single nights that version 1.0.0 ranked. */
#include "visits.h"

#define PROFILES TEST_CORPUS "/1.0.0/profiles/"

static void open_copy(Visit *visit)
{
    visit_open(visit, ".", WORKER_INLINE);
    assert_int_equal(visit->report.outcome, LOAD_FINE);
    visit_leave(visit);
    visit_open(visit, ".", WORKER_INLINE);
}

TEST(they_stay_in_a_table_of_their_own_and_seed_the_storys_bests)
{
    Visit visit;
    copy_file(PROFILES "mid-story/profile.json", PROFILE_NAME);
    open_copy(&visit);
    const Profile *profile = &visit.profile;
    const ScoreTable *nights = &profile->tables[SINGLE_NIGHTS];
    const Score *story = &profile->tables[MODE_STORY].scores[0];
    int sum = 0;
    assert_int_equal(nights->count, SCORES_KEPT);
    for (const Score *night = nights->scores; night < nights->scores + nights->count; night++) {
        assert_true(night_bests_find(&profile->bests, night->night.id)->hash == night->hash);
        sum += night->points;
    }
    assert_int_equal(profile->tables[MODE_STORY].count, 1);
    assert_int_equal(story->points, sum);
    assert_int_equal(story->nights, story_nights_won(&profile->story));
    assert_int_equal(story->unscored, story->nights - profile->bests.count);
    assert_true(story->ongoing && story->difficulty == DIFFICULTY_NORMAL);
    assert_string_equal(story->name, "Sam");
    visit_leave(&visit);
}

TEST(a_night_that_was_ranked_several_times_has_one_best)
{
    Visit visit;
    copy_file(PROFILES "finished/profile.json", PROFILE_NAME);
    open_copy(&visit);
    assert_int_equal(night_bests_find(&visit.profile.bests, "polling_day")->points, 18620);
    visit_leave(&visit);
}

TEST(an_earlier_storys_scores_seed_nothing)
{
    Visit visit;
    copy_file(PROFILES "mid-story/profile.json", PROFILE_NAME);
    scratch_edit(PROFILE_NAME, "story.nights",
                 "{'opening_night': {'stars': 2, 'best_take': 199}, 'fun_run': {'stars': 3, "
                 "'best_take': 999}}");
    open_copy(&visit);
    assert_int_equal(visit.profile.tables[SINGLE_NIGHTS].count, SCORES_KEPT);
    assert_int_equal(visit.profile.bests.count, 1);
    assert_int_equal(visit.profile.tables[MODE_STORY].scores[0].points, 8935);
    visit_leave(&visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(they_stay_in_a_table_of_their_own_and_seed_the_storys_bests),
        IN_SCRATCH(a_night_that_was_ranked_several_times_has_one_best),
        IN_SCRATCH(an_earlier_storys_scores_seed_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
