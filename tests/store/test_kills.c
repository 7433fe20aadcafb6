/* A process that saves over and over is killed at a random moment, a thousand times. */
#include "scratch.h"
#include "store/saves.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS = 1000, PRICE = 3, LONGEST_WAIT = 4000000 /* nanoseconds */ };

/* One change in three parts of the profile, which must be seen together or not at all. */
static void buy(Profile *profile)
{
    profile->arcade.money += PRICE;
    profile->story.nights[0].best_take++;
    profile->story.wallet.gear.of[GEAR_GREASE] = profile->story.nights[0].best_take % 4;
    profile->has_story = true;
}

/* Sends a byte as it begins each save, by when the one before is known to be done. */
static void keep_saving(const Rulebook *rulebook, int report)
{
    for (;;) {
        Profile profile;
        LoadReport loaded;
        Problem problem;
        Saves *saves = saves_open(".", rulebook, WORKER_THREAD, &profile, &loaded);
        if (loaded.outcome != LOAD_FINE || write(report, "", 1) != 1) {
            _exit(1);
        }
        buy(&profile);
        saves_store(saves, &profile);
        if (!saves_flush(saves, &problem)) {
            _exit(1);
        }
        saves_close(saves);
        profile_free(&profile);
    }
}

/* Returns how many saves were known to be done. One more was under way. */
static int save_until_killed(const Rulebook *rulebook, int nanoseconds)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]); /* so that it can't outlive the test */
        keep_saving(rulebook, ends[1]);
    }
    close(ends[1]);
    char byte;
    assert_int_equal(read(ends[0], &byte, 1), 1);
    nanosleep(&(struct timespec){.tv_nsec = nanoseconds}, NULL);
    kill(child, SIGKILL);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    int done = 0;
    while (read(ends[0], &byte, 1) == 1) {
        done++;
    }
    close(ends[0]);
    return done;
}

TEST(nothing_is_lost_or_doubled)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Random random = random_seeded(1, 0);
    int bought = 0;
    int torn = 0;
    for (int i = 0; i < KILLS; i++) {
        int done = save_until_killed(&rulebook, random_below(&random, LONGEST_WAIT));
        torn += (remove("profile.json.part") == 0) + (remove("profile.backup.json.part") == 0);
        Profile profile;
        LoadReport loaded;
        saves_close(saves_open(".", &rulebook, WORKER_THREAD, &profile, &loaded));
        assert_int_equal(loaded.outcome, LOAD_FINE);
        assert_in_range(profile.story.nights[0].best_take, bought + done, bought + done + 1);
        bought = profile.story.nights[0].best_take;
        assert_int_equal(profile.arcade.money, bought * PRICE);
        assert_int_equal(profile.story.wallet.gear.of[GEAR_GREASE], bought % 4);
        profile_free(&profile);
    }
    assert_int_not_equal(access("profile-damaged-1.json", F_OK), 0);
    print_message("%d saves; %d kills left a file half written\n", bought, torn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(nothing_is_lost_or_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
