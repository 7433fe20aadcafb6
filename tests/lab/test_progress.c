/* The lab's long jobs say how far they have got, to a terminal and to nothing else. */
#include "store/scratch.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

/* The search takes long enough to be reported on, and not much longer. */
#define PUZZLE "swaps: 3\nBHIALES\nALESBHI\nSBHIALE\nIALESBH\nESBHIAL\nHIALESB\nLESBHIA\n"

static void assert_terminal_is_told(const char *line, const char *words)
{
    char first[200] = "";
    Process *lab = process_start(TEST_LAB, line, ERRORS_TO_TERMINAL);
    size_t length = 0;
    while (strstr(first, words) == NULL && length + 1 < sizeof first &&
           process_read(lab, first + length)) {
        length++;
    }
    process_kill(lab);
    process_finish(lab);
    assert_mentions(first, words);
}

TEST(a_terminal_is_told_of_progress)
{
    scratch_write("puzzle", PUZZLE);
    assert_terminal_is_told("puzzles puzzle", "trying ");
    assert_terminal_is_told("puzzles", "proving puzzle 1 of");
    assert_terminal_is_told("balance", "study 1 of");
}

TEST(a_terminal_shows_a_greek_name_as_it_was_typed)
{
    assert_terminal_is_told("verify Ζόμπι", "Ζόμπι: No such file");
}

TEST(a_file_is_not_told_of_progress)
{
    scratch_write("puzzle", PUZZLE);
    process_finish(process_start(TEST_LAB, "puzzles puzzle", ERRORS_TO_FILE));
    char *errors = scratch_read("err");
    assert_mentions(errors, "can't be emptied");
    assert_null(strchr(errors, '\r'));
    free(errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_terminal_is_told_of_progress),
        IN_SCRATCH(a_terminal_shows_a_greek_name_as_it_was_typed),
        IN_SCRATCH(a_file_is_not_told_of_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
