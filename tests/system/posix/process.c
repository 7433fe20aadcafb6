#include "system/process.h"

#include "base/memory.h"
#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 20, NOT_FOUND = 127 };

static const int SIGNALS[STOP_REQUESTS] = {SIGHUP, SIGTERM, SIGINT};

struct Process {
    pid_t id;
    int errors;
};

/* Opens the end that the test reads, and the end that the program writes. */
static void open_errors(Errors errors, int ends[2])
{
    if (errors == ERRORS_TO_PIPE) {
        assert_int_equal(pipe(ends), 0);
    } else if (errors == ERRORS_TO_TERMINAL) {
        ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
        assert_true(ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0);
        ends[1] = open(ptsname(ends[0]), O_WRONLY | O_NOCTTY);
    } else {
        ends[1] = creat("err", 0666);
        ends[0] = open("err", O_RDONLY);
    }
}

static void become(const char *program, const char *line, int errors)
{
    char *arguments[MOST_ARGUMENTS] = {strdup(program)};
    int count = 1;
    for (char *word = strtok(strdup(line), " "); word != NULL; word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    for (int i = 0; i < STOP_REQUESTS; i++) {
        signal(SIGNALS[i], SIG_DFL); /* the tests may have been started deaf to it */
    }
    dup2(open("in", O_RDONLY | O_CREAT, 0666), STDIN_FILENO);
    dup2(creat("out", 0666), STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    execv(program, arguments);
    _exit(NOT_FOUND);
}

Process *process_start(const char *program, const char *line, Errors errors)
{
    int ends[2];
    open_errors(errors, ends);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        close(ends[0]); /* so that its writes fail once the test has gone */
        become(program, line, ends[1]);
    }
    close(ends[1]);
    Process *process = memory_new(sizeof *process);
    *process = (Process){id, ends[0]};
    return process;
}

bool process_read(Process *process, char *byte)
{
    return read(process->errors, byte, 1) == 1;
}

void process_kill(Process *process)
{
    kill(process->id, SIGKILL);
}

void process_ask_to_stop(Process *process, int request)
{
    kill(process->id, SIGNALS[request]);
}

int process_finish(Process *process)
{
    int status;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    close(process->errors);
    free(process);
    assert_true(WIFEXITED(status) || WTERMSIG(status) == SIGKILL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : PROCESS_KILLED;
}
