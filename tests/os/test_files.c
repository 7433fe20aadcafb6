/* What os/files.h and os/terminal.h promise on every system. */
#include "os/terminal.h"
#include "store/scratch.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "my games/Ζόμπι σεφ"
#define CLAIM "claim"

static bool is_taken(void)
{
    bool taken = false;
    Lock *lock = os_lock(CLAIM, &taken, &(Problem){""});
    assert_true((lock == NULL) == taken);
    if (lock != NULL) {
        os_unlock(lock);
    }
    return taken;
}

/* The other process of the test below, which writes until that fails. */
static int hold_the_claim(void)
{
    if (os_lock(CLAIM, &(bool){false}, &(Problem){""}) == NULL) {
        return EXIT_FAILURE;
    }
    while (fputc('.', stderr) != EOF && fflush(stderr) == 0) {
        sleep_microseconds(10000);
    }
    return EXIT_SUCCESS;
}

TEST(a_claim_has_one_holder_at_a_time)
{
    Lock *lock = os_lock(CLAIM, &(bool){false}, &(Problem){""});
    assert_non_null(lock);
    assert_true(is_taken());
    os_unlock(lock);
    assert_false(is_taken());
}

TEST(a_claim_ends_when_its_holder_is_killed)
{
    Process *holder = process_start(TEST_SELF, "hold", ERRORS_TO_PIPE);
    assert_true(process_read(holder, &(char){0}));
    bool taken = is_taken();
    process_kill(holder);
    assert_int_equal(process_finish(holder), PROCESS_KILLED);
    assert_true(taken);
    assert_false(is_taken());
}

TEST(a_claim_that_cannot_be_made_is_not_mistaken_for_one_that_is_taken)
{
    bool taken = true;
    Problem problem;
    assert_null(os_lock("nowhere/" CLAIM, &taken, &problem));
    assert_false(taken);
    assert_mentions(problem.text, "nowhere/" CLAIM ": ");
    assert_null(strchr(". \n", problem.text[strlen(problem.text) - 1])); /* more may follow it */
}

TEST(names_with_spaces_and_greek_work_in_every_call)
{
    Problem problem;
    assert_true(os_make_folders(FOLDER, &problem));
    assert_int_equal(os_path_kind(FOLDER), PATH_FOLDER);
    scratch_write(FOLDER "/α", "new");
    scratch_write(FOLDER "/β", "old");
    assert_true(os_replace(FOLDER "/α", FOLDER "/β", &problem));
    assert_int_equal(os_path_kind(FOLDER "/α"), PATH_MISSING);
    assert_file_is(FOLDER "/β", "new");
    os_remove(FOLDER "/β");
    assert_int_equal(os_path_kind(FOLDER "/β"), PATH_MISSING);
}

TEST(a_file_is_no_terminal)
{
    FILE *file = os_open("file", "wb", &(Problem){""});
    assert_false(os_is_terminal(file));
    fclose(file);
}

int main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1) {
        return hold_the_claim();
    }
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_claim_has_one_holder_at_a_time),
        IN_SCRATCH(a_claim_ends_when_its_holder_is_killed),
        IN_SCRATCH(a_claim_that_cannot_be_made_is_not_mistaken_for_one_that_is_taken),
        IN_SCRATCH(names_with_spaces_and_greek_work_in_every_call),
        IN_SCRATCH(a_file_is_no_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
