/* What a launch can find in the data folder. */
#include "base/numbers.h"
#include "visits.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Visit visit_finds(LoadOutcome outcome, SaveStatus status, int money, int money_left)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_THREAD);
    assert_int_equal(visit.report.outcome, outcome);
    assert_int_equal(visit_status(&visit), status);
    assert_int_equal(visit.profile.arcade.money, money);
    visit_earn(&visit, money_left);
    assert_int_equal(visit_close(&visit), status == SAVES_KEEPING);
    return visit;
}

TEST(the_last_of_many_stores_is_kept_in_a_folder_with_spaces_and_greek)
{
    Visit visit;
    visit_open(&visit, "my games/Ζόμπι σεφ", WORKER_THREAD);
    for (int money = 0; money < 500; money++) {
        visit_earn(&visit, money);
    }
    assert_true(visit_close(&visit));
    assert_int_equal(money_in("my games/Ζόμπι σεφ/" PROFILE_NAME), 499);
    assert_int_equal(money_in("my games/Ζόμπι σεφ/" BACKUP_NAME), 499);
}

TEST(a_damaged_save_is_kept_and_the_backup_loads)
{
    static const char zeros[4096];
    save_money(50);
    char *good = scratch_read(PROFILE_NAME);
    const struct {
        const char *bytes;
        size_t size;
    } faults[] = {{"", 0}, {good, strlen(good) / 2}, {zeros, sizeof zeros}, {"[]", 2}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        scratch_write_bytes(PROFILE_NAME, faults[i].bytes, faults[i].size);
        Visit visit = visit_finds(LOAD_RESTORED, SAVES_KEEPING, 50, 50);
        struct stat status;
        assert_int_equal(stat(visit.report.set_aside, &status), 0);
        assert_int_equal(status.st_size, faults[i].size);
        assert_file_is(PROFILE_NAME, good);
    }
    free(good);
}

TEST(there_is_always_a_name_for_one_more_copy)
{
    for (int number = 1; number <= 1200; number++) {
        char name[KEPT_NAME_SIZE];
        snprintf(name, sizeof name, "profile-damaged-%d.json", number);
        scratch_write(name, "older");
    }
    scratch_write(PROFILE_NAME, "junk");
    visit_finds(LOAD_FRESH_START, SAVES_KEEPING, 0, 5);
    assert_file_is("profile-damaged-1200.json", "older");
    assert_file_is("profile-damaged-1201.json", "junk");
}

TEST(either_file_is_enough)
{
    save_money(50);
    remove(PROFILE_NAME);
    visit_finds(LOAD_RESTORED, SAVES_KEEPING, 50, 60);
    scratch_write(BACKUP_NAME, "junk");
    visit_finds(LOAD_FINE, SAVES_KEEPING, 60, 70);
    assert_file_is("profile-damaged-1.json", "junk");
}

TEST(with_both_damaged_both_are_kept)
{
    scratch_write(PROFILE_NAME, "one");
    scratch_write(BACKUP_NAME, "two");
    visit_finds(LOAD_FRESH_START, SAVES_KEEPING, 0, 5);
    assert_file_is("profile-damaged-1.json", "one");
    assert_file_is("profile-damaged-2.json", "two");
    visit_finds(LOAD_FINE, SAVES_KEEPING, 5, 5);
}

TEST(a_newer_file_is_left_untouched)
{
    static const char newer[] = "{\"format\": \"zombie-chef profile\", \"version\": 99}";
    save_money(50);
    scratch_write(PROFILE_NAME, newer);
    assert_mentions(visit_finds(LOAD_FINE, SAVES_NEWER, 0, 5).problem.text, "version: is 99");
    assert_file_is(PROFILE_NAME, newer);
    assert_int_equal(money_in(BACKUP_NAME), 50);

    scratch_write(PROFILE_NAME, "junk");
    scratch_write(BACKUP_NAME, newer);
    visit_finds(LOAD_FINE, SAVES_NEWER, 0, 5);
    assert_file_is(PROFILE_NAME, "junk");
    assert_file_is(BACKUP_NAME, newer);
}

TEST(something_else_in_the_way_is_left_alone)
{
    save_money(50);
    remove(PROFILE_NAME);
    make_folders(PROFILE_NAME);
    Visit visit = visit_finds(LOAD_FINE, SAVES_UNUSABLE, 50, 5);
    assert_mentions(visit.problem.text, "not an ordinary file");
    assert_int_equal(os_path_kind(PROFILE_NAME), PATH_FOLDER);
}

TEST(a_folder_with_no_name_or_too_long_a_name_is_refused)
{
    char name[2000] = "";
    for (int i = 0; i < 2; i++) {
        Visit visit;
        visit_open(&visit, name, WORKER_THREAD);
        visit_earn(&visit, 5);
        visit_poll(&visit, true);
        assert_int_equal(visit_status(&visit), SAVES_UNUSABLE);
        assert_false(visit_close(&visit));
        assert_mentions(visit.problem.text, i == 0 ? "has no name" : "bytes long");
        memset(name, 'a', sizeof name - 1);
    }
}

TEST(a_profile_with_no_spelling_never_replaces_a_good_one)
{
    save_money(50);
    Visit visit;
    visit_open(&visit, ".", WORKER_THREAD);
    visit.profile.name[0] = '\xc3'; /* half a character */
    visit_earn(&visit, 60);
    assert_false(visit_close(&visit));
    assert_mentions(visit.problem.text, "UTF-8");
    assert_int_equal(money_in(PROFILE_NAME), 50);
}

TEST(peeking_changes_nothing)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    assert_int_equal(saves_peek_settings("absent", &rulebook).of[SETTING_SPEED], 100);
    assert_int_equal(os_path_kind("absent"), PATH_MISSING);
    save_money(50);
    scratch_edit(BACKUP_NAME, "settings.speed", "60");
    scratch_write(PROFILE_NAME, "junk");
    assert_int_equal(saves_peek_settings(".", &rulebook).of[SETTING_SPEED], 60);
    assert_file_is(PROFILE_NAME, "junk");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_last_of_many_stores_is_kept_in_a_folder_with_spaces_and_greek),
        IN_SCRATCH(a_damaged_save_is_kept_and_the_backup_loads),
        IN_SCRATCH(there_is_always_a_name_for_one_more_copy),
        IN_SCRATCH(either_file_is_enough),
        IN_SCRATCH(with_both_damaged_both_are_kept),
        IN_SCRATCH(a_newer_file_is_left_untouched),
        IN_SCRATCH(something_else_in_the_way_is_left_alone),
        IN_SCRATCH(a_folder_with_no_name_or_too_long_a_name_is_refused),
        IN_SCRATCH(a_profile_with_no_spelling_never_replaces_a_good_one),
        IN_SCRATCH(peeking_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
