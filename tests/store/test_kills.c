/* A process that saves over and over is killed at a random moment, KILLS times. */
#include "scratch.h"
#include "store/saves.h"
#include "system/process.h"

#include <stdlib.h>

enum { PRICE = 3, LONGEST_WAIT = 4000 /* microseconds */ };

/* One change in three parts of the profile, which must be seen together or not at all. */
static void buy(Profile *profile)
{
    profile->arcade.money += PRICE;
    profile->story.nights[0].best_take++;
    profile->story.wallet.gear.of[GEAR_GREASE] = profile->story.nights[0].best_take % 4;
    profile->has_story = true;
}

/* Sends a byte as it begins each save, by when the one before is known to be done. */
static int keep_saving(void)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    for (;;) {
        Profile profile;
        LoadReport loaded;
        Problem problem;
        Saves *saves = saves_open(".", &rulebook, WORKER_THREAD, &profile, &loaded);
        if (loaded.outcome != LOAD_FINE || fputc('.', stderr) == EOF || fflush(stderr) != 0) {
            return EXIT_FAILURE;
        }
        buy(&profile);
        saves_store(saves, &profile);
        if (!saves_flush(saves, &problem)) {
            return EXIT_FAILURE;
        }
        saves_close(saves);
        profile_free(&profile);
    }
}

/* Returns how many saves were known to be done. One more was under way. */
static int save_until_killed(int microseconds)
{
    Process *saver = process_start(TEST_SELF, "save", ERRORS_TO_PIPE);
    char byte;
    assert_true(process_read(saver, &byte));
    sleep_microseconds(microseconds);
    process_kill(saver);
    int done = 0;
    while (process_read(saver, &byte)) {
        done++;
    }
    assert_int_equal(process_finish(saver), PROCESS_KILLED);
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
        int done = save_until_killed(random_below(&random, LONGEST_WAIT));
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
    assert_int_equal(os_path_kind("profile-damaged-1.json"), PATH_MISSING);
    print_message("%d saves; %d kills left a file half written\n", bought, torn);
}

int main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1) {
        return keep_saving();
    }
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(nothing_is_lost_or_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
