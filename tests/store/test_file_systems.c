/* Links, and a file system that can neither lock nor sync: this program's own flock and fsync take
 * the place of the system's. */
#include "base/numbers.h"
#include "visits.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

int flock(int descriptor, int operation);

int flock(int descriptor, int operation)
{
    (void)descriptor, (void)operation;
    errno = ENOLCK;
    return -1;
}

int fsync(int descriptor) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    (void)descriptor;
    errno = EINVAL;
    return -1;
}

static void assert_is_link(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    assert_true(S_ISLNK(status.st_mode));
}

TEST(with_no_locks_two_copies_save_but_never_over_each_other)
{
    Visit first;
    Visit second;
    visit_open(&first, ".", WORKER_INLINE);
    visit_open(&second, ".", WORKER_INLINE);
    visit_earn(&first, 50);
    assert_true(visit_close(&first));
    visit_earn(&second, 70);
    visit_await(&second, SAVES_CONFLICT);
    assert_false(visit_close(&second));
    assert_int_equal(money_in(PROFILE_NAME), 50);
    assert_int_equal(money_in("profile-other-1.json"), 70);
}

TEST(a_link_is_followed_and_stays_a_link_even_if_it_dangles)
{
    char absolute[PATH_SIZE];
    char here[PATH_SIZE / 2];
    assert_non_null(getcwd(here, sizeof here));
    snprintf(absolute, sizeof absolute, "%s/synced/chef.json", here);
    const char *targets[] = {"../synced/chef.json", absolute, "../another link"};
    make_folders("synced");
    make_folders("data");
    assert_int_equal(symlink("synced/chef.json", "another link"), 0);
    for (int i = 0; i < COUNT_OF(targets); i++) {
        assert_int_equal(symlink(targets[i], "data/" PROFILE_NAME), 0);
        for (int money = 0; money < 2; money++) {
            Visit visit;
            visit_open(&visit, "data", WORKER_INLINE);
            assert_int_equal(visit.report.outcome, LOAD_FINE);
            assert_int_equal(visit.profile.arcade.money, money);
            visit_earn(&visit, money + 1);
            assert_true(visit_close(&visit));
        }
        assert_is_link("data/" PROFILE_NAME);
        assert_int_equal(money_in("synced/chef.json"), 2);
        assert_int_equal(remove("data/" PROFILE_NAME) | remove("data/" BACKUP_NAME), 0);
        assert_int_equal(remove("synced/chef.json"), 0);
    }
}

TEST(a_damaged_target_is_copied_aside_and_keeps_its_link_and_permissions)
{
    scratch_write("chef.json", "junk");
    chmod("chef.json", 0600);
    assert_int_equal(symlink("chef.json", PROFILE_NAME), 0);
    save_money(5);
    assert_is_link(PROFILE_NAME);
    assert_file_is("profile-damaged-1.json", "junk");
    struct stat status;
    assert_int_equal(stat("chef.json", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_link_to_a_drive_that_is_away_is_waited_for)
{
    save_money(50);
    make_folders("away");
    assert_int_equal(rename(PROFILE_NAME, "away/chef.json") | remove(BACKUP_NAME), 0);
    assert_int_equal(symlink("drive/chef.json", PROFILE_NAME), 0);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    assert_int_equal(visit_status(&visit), SAVES_UNUSABLE);
    assert_mentions(visit.problem.text, "whose folder is missing");
    assert_int_equal(rename("away", "drive"), 0);
    assert_true(visit_poll(&visit, true));
    assert_int_equal(visit.profile.arcade.money, 50);
    visit_leave(&visit);
}

TEST(a_circle_of_links_is_named)
{
    assert_int_equal(symlink(PROFILE_NAME, PROFILE_NAME), 0);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    visit_earn(&visit, 5);
    assert_false(visit_close(&visit));
    assert_mentions(visit.problem.text, "circle");
    assert_is_link(PROFILE_NAME);
}

TEST(a_link_to_a_folder_is_not_saved_over)
{
    make_link(".", PROFILE_NAME);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    visit_earn(&visit, 5);
    assert_false(visit_close(&visit));
    assert_mentions(visit.problem.text, "not an ordinary file");
    assert_is_link(PROFILE_NAME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(with_no_locks_two_copies_save_but_never_over_each_other),
        IN_SCRATCH(a_link_is_followed_and_stays_a_link_even_if_it_dangles),
        IN_SCRATCH(a_damaged_target_is_copied_aside_and_keeps_its_link_and_permissions),
        IN_SCRATCH(a_link_to_a_drive_that_is_away_is_waited_for),
        IN_SCRATCH(a_circle_of_links_is_named),
        IN_SCRATCH(a_link_to_a_folder_is_not_saved_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
