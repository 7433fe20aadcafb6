/* The lab's long jobs say how far they have got, to a terminal and to nothing else. */
#include "store/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The search takes long enough to be reported on, and not much longer. */
#define PUZZLE "swaps: 3\nBHIALES\nALESBHI\nSBHIALE\nIALESBH\nESBHIAL\nHIALESB\nLESBHIA\n"

static pid_t start_lab(const char *command, const char *argument, int errors)
{
    pid_t child = fork();
    if (child == 0) {
        dup2(creat("out", 0666), STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execl(TEST_LAB, TEST_LAB, command, argument, (char *)NULL);
        _exit(127);
    }
    close(errors);
    return child;
}

static void assert_terminal_is_told(const char *command, const char *argument, const char *words)
{
    char first[80] = "";
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    pid_t child = start_lab(command, argument, open(ptsname(terminal), O_WRONLY | O_NOCTTY));
    size_t length = 0;
    while (length <= strlen(words) && read(terminal, first + length, 1) == 1) {
        length++;
    }
    kill(child, SIGKILL);
    close(terminal);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_mentions(first, words);
}

TEST(a_terminal_is_told_of_progress)
{
    scratch_write("puzzle", PUZZLE);
    assert_terminal_is_told("puzzles", "puzzle", "trying ");
    assert_terminal_is_told("puzzles", NULL, "proving puzzle 1 of");
    assert_terminal_is_told("balance", NULL, "study 1 of");
}

TEST(a_file_is_not)
{
    scratch_write("puzzle", PUZZLE);
    pid_t child = start_lab("puzzles", "puzzle", creat("err", 0666));
    assert_int_equal(waitpid(child, NULL, 0), child);
    char *errors = scratch_read("err");
    assert_mentions(errors, "can't be emptied");
    assert_null(strchr(errors, '\r'));
    free(errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_terminal_is_told_of_progress),
        IN_SCRATCH(a_file_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
