/* Two copies of the game, and one data folder. */
#include "visits.h"

enum { AT_FIRST = 50, THEIRS = 80, MINE = 70 };

/* Opens a copy beside another, which then closes with so much money. */
static void open_second(Visit *second, int money_left)
{
    save_money(AT_FIRST);
    Visit first;
    visit_open(&first, ".", WORKER_THREAD);
    visit_open(second, ".", WORKER_THREAD);
    assert_false(visit_poll(second, true));
    assert_int_equal(visit_status(second), SAVES_IN_USE);
    assert_int_equal(second->profile.arcade.money, AT_FIRST);
    visit_earn(&first, money_left);
    assert_true(visit_close(&first));
}

static void come_into_conflict(Visit *second)
{
    open_second(second, THEIRS);
    visit_earn(second, MINE);
    assert_false(visit_poll(second, true));
    assert_int_equal(visit_status(second), SAVES_CONFLICT);
    assert_false(saves_flush(second->saves, &second->problem));
    assert_int_equal(money_in(PROFILE_NAME), THEIRS);
}

TEST(a_second_copy_writes_nothing_and_says_if_that_is_a_loss)
{
    save_money(AT_FIRST);
    Visit first;
    Visit second;
    visit_open(&first, ".", WORKER_THREAD);
    visit_open(&second, ".", WORKER_THREAD);
    second.profile.settings.of[SETTING_SPEED] = 60;
    saves_store(second.saves, &second.profile);
    assert_true(saves_flush(second.saves, &second.problem));
    visit_earn(&second, MINE);
    assert_false(visit_close(&second));
    assert_mentions(second.problem.text, "another copy");
    assert_int_equal(money_in(PROFILE_NAME), AT_FIRST);
    visit_leave(&first);
}

TEST(it_waits_for_a_good_moment_then_loads_and_keeps_its_settings)
{
    Visit second;
    open_second(&second, THEIRS);
    second.profile.settings.of[SETTING_SPEED] = 60;
    assert_false(visit_poll(&second, false));
    assert_int_equal(visit_status(&second), SAVES_IN_USE);
    assert_true(visit_poll(&second, true));
    assert_int_equal(visit_status(&second), SAVES_KEEPING);
    assert_int_equal(second.profile.arcade.money, THEIRS);
    assert_true(visit_close(&second));
    assert_file_has(PROFILE_NAME, "settings.speed", "60");
}

TEST(its_progress_is_saved_once_an_idle_first_copy_closes)
{
    Visit second;
    open_second(&second, AT_FIRST);
    Recording game = short_game(&second.rulebook, 3);
    saves_store_replay(second.saves, &game, LAST_GAME);
    recording_free(&game);
    visit_earn(&second, MINE);
    assert_false(visit_poll(&second, true));
    assert_int_equal(visit_status(&second), SAVES_KEEPING);
    assert_true(visit_close(&second));
    assert_int_equal(money_in(PROFILE_NAME), MINE);
    assert_replays("replays/last.json", 3);
}

TEST(either_side_of_a_conflict_can_be_chosen_and_the_other_is_kept)
{
    for (int keep_mine = 0; keep_mine < 2; keep_mine++) {
        Visit second;
        come_into_conflict(&second);
        assert_int_equal(saves_resolve(second.saves, keep_mine, &second.profile, &second.report),
                         !keep_mine);
        assert_int_equal(second.profile.arcade.money, keep_mine ? MINE : THEIRS);
        assert_true(visit_close(&second));
        assert_int_equal(money_in(PROFILE_NAME), keep_mine ? MINE : THEIRS);
        assert_int_equal(money_in(second.report.not_chosen), keep_mine ? THEIRS : MINE);
    }
}

TEST(closing_in_a_conflict_keeps_both)
{
    Visit second;
    come_into_conflict(&second);
    assert_false(visit_close(&second));
    assert_int_equal(money_in(PROFILE_NAME), THEIRS);
    assert_int_equal(money_in("profile-other-1.json"), MINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_second_copy_writes_nothing_and_says_if_that_is_a_loss),
        IN_SCRATCH(it_waits_for_a_good_moment_then_loads_and_keeps_its_settings),
        IN_SCRATCH(its_progress_is_saved_once_an_idle_first_copy_closes),
        IN_SCRATCH(either_side_of_a_conflict_can_be_chosen_and_the_other_is_kept),
        IN_SCRATCH(closing_in_a_conflict_keeps_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
