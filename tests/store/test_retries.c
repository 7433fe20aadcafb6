/* Whatever can't be written waits until it can. */
#include "visits.h"

static void outlast_a_full_disk(WorkerMode threading)
{
    save_money(50);
    Visit visit;
    visit_open(&visit, ".", threading);
    Recording game = short_game(&visit.rulebook, 7);
    fill_disk();
    visit_earn(&visit, 60);
    saves_store_replay(visit.saves, &game, LAST_GAME);
    bool written = saves_flush(visit.saves, &visit.problem);
    empty_disk();
    recording_free(&game);
    assert_false(written);
    assert_mentions(visit.problem.text, PROFILE_NAME ".part: File too large");
    assert_int_equal(visit_status(&visit), SAVES_FAILING);
    assert_int_equal(money_in(PROFILE_NAME), 50);
    assert_int_equal(os_path_kind(PROFILE_NAME ".part"), PATH_MISSING);

    visit_await(&visit, SAVES_KEEPING);
    assert_int_equal(money_in(PROFILE_NAME), 60);
    assert_replays("replays/last.json", 7);
    assert_true(visit_close(&visit));
    assert_int_equal(money_in(BACKUP_NAME), 60);
}

TEST(a_full_disk_is_outlasted_on_a_thread)
{
    outlast_a_full_disk(WORKER_THREAD);
}

TEST(a_full_disk_is_outlasted_inline)
{
    outlast_a_full_disk(WORKER_INLINE);
}

TEST(a_read_only_folder_loads_and_is_used_once_it_is_writable)
{
    save_money(50);
    Visit visit;
    load_rulebook(&visit.rulebook);
    assert_int_equal(remove("profile.lock"), 0);
    forbid_writing();
    visit_again(&visit);
    int found = visit.profile.arcade.money;
    visit_earn(&visit, 60);
    bool written = saves_flush(visit.saves, &visit.problem);
    allow_writing();
    assert_true(found == 50 && !written);
    assert_int_equal(visit_status(&visit), SAVES_UNUSABLE);
    assert_mentions(visit.problem.text, "Permission denied");

    assert_false(visit_poll(&visit, true));
    assert_int_equal(visit_status(&visit), SAVES_KEEPING);
    assert_int_equal(money_in(PROFILE_NAME), 60);
    visit_leave(&visit);
}

TEST(a_folder_that_could_not_be_made_is_made_on_closing)
{
    scratch_write("games", "in the way");
    Visit visit;
    visit_open(&visit, "games/chef", WORKER_THREAD);
    assert_int_equal(visit_status(&visit), SAVES_UNUSABLE);
    visit_earn(&visit, 60);
    remove("games");
    assert_true(visit_close(&visit));
    assert_int_equal(money_in("games/chef/" PROFILE_NAME), 60);
}

TEST(a_damaged_file_is_not_overwritten_until_it_has_been_copied)
{
    scratch_write(PROFILE_NAME, "junk");
    make_folders("profile-damaged-1.json.part");
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    visit_earn(&visit, 60);
    assert_int_equal(visit_status(&visit), SAVES_FAILING);
    assert_file_is(PROFILE_NAME, "junk");
    remove_tree("profile-damaged-1.json.part");
    visit_await(&visit, SAVES_KEEPING);
    assert_file_is("profile-damaged-1.json", "junk");
    assert_int_equal(money_in(PROFILE_NAME), 60);
    visit_leave(&visit);
}

TEST(a_game_that_will_not_resume_stays_in_the_profile_until_it_has_a_file)
{
    save_full_profile();
    scratch_write("replays", "in the way");
    Visit visit;
    char name[KEPT_NAME_SIZE];
    visit_open(&visit, ".", WORKER_INLINE);
    saves_keep_unfinished(visit.saves, &visit.profile.suspended[MODE_STORY].recording, name);
    profile_drop_suspended(&visit.profile, MODE_STORY);
    visit_earn(&visit, 60);
    assert_file_has(PROFILE_NAME, "suspended.story.banked", "5");
    remove("replays");
    visit_await(&visit, SAVES_KEEPING);
    assert_replays(name, UINT64_MAX);
    assert_int_equal(money_in(PROFILE_NAME), 60);
    visit_leave(&visit);
}

TEST(the_backup_follows_an_autosave_within_half_a_minute)
{
    save_money(50);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    visit_poll(&visit, false);
    visit.profile.arcade.money = 60;
    saves_autosave(visit.saves, &visit.profile);
    assert_int_equal(money_in(PROFILE_NAME), 60);
    assert_int_equal(money_in(BACKUP_NAME), 50);
    for (int second = 0; second < 30; second++) {
        visit_poll(&visit, false);
    }
    assert_int_equal(money_in(BACKUP_NAME), 60);
    visit_leave(&visit);
}

TEST(a_file_damaged_during_play_gives_way_to_the_game_and_not_to_its_backup)
{
    save_money(50);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    visit.profile.arcade.money = 60;
    saves_autosave(visit.saves, &visit.profile);
    scratch_write(PROFILE_NAME, "junk");
    saves_store(visit.saves, &visit.profile);
    assert_false(visit_poll(&visit, true));
    assert_file_is(visit.report.set_aside, "junk");
    assert_int_equal(money_in(PROFILE_NAME), 60);
    visit_leave(&visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_full_disk_is_outlasted_on_a_thread),
        IN_SCRATCH(a_full_disk_is_outlasted_inline),
        IN_SCRATCH(a_read_only_folder_loads_and_is_used_once_it_is_writable),
        IN_SCRATCH(a_folder_that_could_not_be_made_is_made_on_closing),
        IN_SCRATCH(a_damaged_file_is_not_overwritten_until_it_has_been_copied),
        IN_SCRATCH(a_game_that_will_not_resume_stays_in_the_profile_until_it_has_a_file),
        IN_SCRATCH(the_backup_follows_an_autosave_within_half_a_minute),
        IN_SCRATCH(a_file_damaged_during_play_gives_way_to_the_game_and_not_to_its_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
