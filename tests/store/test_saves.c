/* What can go wrong with the files. */
#include "base/numbers.h"
#include "scratch.h"
#include "store/saves.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER "my games/Ζόμπι σεφ"
#define PROFILE FOLDER "/profile.json"
#define BACKUP FOLDER "/profile.backup.json"

enum { NOBODY = 65534 };

static void assert_opens(Visit *visit, LoadOutcome state, int money)
{
    load_rulebook(&visit->rulebook);
    visit_open(visit, FOLDER);
    assert_int_equal(visit->report.outcome, state);
    assert_int_equal(visit->profile.arcade.money, money);
}

static bool leave_with(Visit *visit, int money)
{
    visit->profile.arcade.money = money;
    saves_store(visit->saves, &visit->profile);
    return visit_close(visit);
}

static Problem visit_once(LoadOutcome state, int money_found, int money_left)
{
    Visit visit;
    assert_opens(&visit, state, money_found);
    assert_true(leave_with(&visit, money_left));
    return visit.problem;
}

TEST(a_folder_with_spaces_and_greek_is_made_and_used)
{
    visit_once(LOAD_FINE, 0, 50);
    visit_once(LOAD_FINE, 50, 50);
}

TEST(the_last_of_many_stores_is_the_one_kept)
{
    Visit visit;
    assert_opens(&visit, LOAD_FINE, 0);
    for (int money = 0; money < 500; money++) {
        visit.profile.arcade.money = money;
        saves_store(visit.saves, &visit.profile);
    }
    assert_false(saves_status(visit.saves, &visit.problem));
    assert_true(visit_close(&visit));
    visit_once(LOAD_FINE, 499, 0);
}

TEST(a_damaged_save_is_kept_and_the_backup_loads)
{
    static const char zeros[4096];
    visit_once(LOAD_FINE, 0, 50);
    char *good = scratch_read(PROFILE);
    const struct {
        const char *bytes;
        size_t size;
    } faults[] = {{"", 0}, {good, strlen(good) / 2}, {zeros, sizeof zeros}, {"[]", 2}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        scratch_write_bytes(PROFILE, faults[i].bytes, faults[i].size);
        Visit visit;
        assert_opens(&visit, LOAD_RESTORED, 50);
        assert_mentions(visit.problem.text, "kept as profile-damaged-");
        assert_true(visit_close(&visit));
        assert_file_is(PROFILE, good);
    }
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char path[100];
        struct stat status;
        snprintf(path, sizeof path, FOLDER "/profile-damaged-%d.json", i + 1);
        assert_int_equal(stat(path, &status), 0);
        assert_int_equal(status.st_size, faults[i].size);
    }
    free(good);
}

TEST(either_file_is_enough)
{
    visit_once(LOAD_FINE, 0, 50);
    remove(PROFILE);
    visit_once(LOAD_RESTORED, 50, 60);
    scratch_write(BACKUP, "junk");
    visit_once(LOAD_FINE, 60, 70);
    assert_file_is(FOLDER "/profile-damaged-1.json", "junk");
}

TEST(with_both_damaged_both_are_kept)
{
    visit_once(LOAD_FINE, 0, 50);
    scratch_write(PROFILE, "one");
    scratch_write(BACKUP, "two");
    visit_once(LOAD_FRESH_START, 0, 5);
    assert_file_is(FOLDER "/profile-damaged-1.json", "one");
    assert_file_is(FOLDER "/profile-damaged-2.json", "two");
    visit_once(LOAD_FINE, 5, 5);
}

TEST(a_newer_file_is_left_untouched)
{
    static const char newer[] =
        "{\"format\": \"zombie-chef profile\", \"version\": 99, \"pets\": 1}";
    visit_once(LOAD_FINE, 0, 50);
    char *good = scratch_read(BACKUP);
    scratch_write(PROFILE, newer);
    Problem problem = visit_once(LOAD_FINE, 0, 5);
    assert_mentions(problem.text, "version: is 99");
    assert_file_is(PROFILE, newer);
    assert_file_is(BACKUP, good);

    scratch_write(PROFILE, "junk");
    scratch_write(BACKUP, newer);
    visit_once(LOAD_FINE, 0, 5);
    assert_file_is(PROFILE, "junk");
    assert_file_is(BACKUP, newer);
    free(good);
}

TEST(a_second_copy_reads_but_never_writes)
{
    visit_once(LOAD_FINE, 0, 50);
    Visit first;
    assert_opens(&first, LOAD_FINE, 50);
    visit_once(LOAD_FINE, 50, 1);
    visit_once(LOAD_FINE, 50, 2);
    assert_true(leave_with(&first, 80));
    visit_once(LOAD_FINE, 80, 80);
}

TEST(a_full_disk_is_reported_and_the_old_save_survives)
{
    visit_once(LOAD_FINE, 0, 50);
    Visit visit;
    assert_opens(&visit, LOAD_FINE, 50);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), 0);
    bool written = leave_with(&visit, 60);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_mentions(visit.problem.text, "File too large");
    assert_int_not_equal(access(PROFILE ".part", F_OK), 0);
    visit_once(LOAD_FINE, 50, 50);
}

TEST(a_read_only_folder_is_reported_and_still_loads)
{
    visit_once(LOAD_FINE, 0, 50);
    Visit visit;
    load_rulebook(&visit.rulebook);
    assert_int_equal(remove(FOLDER "/profile.lock"), 0);
    chmod(FOLDER, 0555);
    bool is_root = geteuid() == 0; /* for whom nothing is read-only */
    assert_true(!is_root || seteuid(NOBODY) == 0);
    visit_open(&visit, FOLDER);
    assert_true(!is_root || seteuid(0) == 0);
    chmod(FOLDER, 0755);
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_mentions(visit.problem.text, "Permission denied");
    assert_int_equal(visit.profile.arcade.money, 50);
    assert_true(leave_with(&visit, 60));
    visit_once(LOAD_FINE, 50, 50);
}

TEST(something_else_in_the_way_is_left_alone)
{
    scratch_write("my games", "a file");
    Problem problem = visit_once(LOAD_FINE, 0, 5);
    assert_mentions(problem.text, "Not a directory");
    assert_int_equal(remove("my games"), 0);
    visit_once(LOAD_FINE, 0, 50);
    remove(PROFILE);
    mkdir(PROFILE, 0777);
    problem = visit_once(LOAD_FINE, 50, 5);
    assert_mentions(problem.text, "not an ordinary file");
}

TEST(a_folder_with_no_name_or_too_long_a_name_is_refused)
{
    char name[2000] = "";
    Visit visit;
    load_rulebook(&visit.rulebook);
    for (int i = 0; i < 2; i++) {
        visit_open(&visit, name);
        assert_int_equal(visit.report.outcome, LOAD_FINE);
        assert_true(leave_with(&visit, 5));
        memset(name, 'a', sizeof name - 1);
    }
}

TEST(a_profile_that_would_not_load_is_never_written)
{
    visit_once(LOAD_FINE, 0, 50);
    Visit visit;
    assert_opens(&visit, LOAD_FINE, 50);
    visit.profile.name[0] = '\xc3'; /* half a character */
    saves_store(visit.saves, &visit.profile);
    while (!saves_status(visit.saves, &visit.problem)) {
        sched_yield();
    }
    assert_mentions(visit.problem.text, "UTF-8");
    visit.profile.name[0] = '\0';
    assert_false(leave_with(&visit, -1));
    assert_mentions(visit.problem.text, "arcade.money");
    visit_once(LOAD_FINE, 50, 50);
}

TEST(peeking_changes_nothing)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Settings settings = saves_peek_settings(FOLDER, &rulebook);
    assert_int_equal(settings.of[SETTING_SPEED], 100);
    assert_int_not_equal(access("my games", F_OK), 0);
    visit_once(LOAD_FINE, 0, 50);
    scratch_edit(BACKUP, "settings.speed", "60");
    scratch_write(PROFILE, "junk");
    settings = saves_peek_settings(FOLDER, &rulebook);
    assert_int_equal(settings.of[SETTING_SPEED], 60);
    assert_file_is(PROFILE, "junk");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_folder_with_spaces_and_greek_is_made_and_used),
        IN_SCRATCH(the_last_of_many_stores_is_the_one_kept),
        IN_SCRATCH(a_damaged_save_is_kept_and_the_backup_loads),
        IN_SCRATCH(either_file_is_enough),
        IN_SCRATCH(with_both_damaged_both_are_kept),
        IN_SCRATCH(a_newer_file_is_left_untouched),
        IN_SCRATCH(a_second_copy_reads_but_never_writes),
        IN_SCRATCH(a_full_disk_is_reported_and_the_old_save_survives),
        IN_SCRATCH(a_read_only_folder_is_reported_and_still_loads),
        IN_SCRATCH(something_else_in_the_way_is_left_alone),
        IN_SCRATCH(a_folder_with_no_name_or_too_long_a_name_is_refused),
        IN_SCRATCH(a_profile_that_would_not_load_is_never_written),
        IN_SCRATCH(peeking_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
