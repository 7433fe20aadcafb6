/* Running a program as a shell would. Its arguments are one line, parted by spaces. */
#ifndef TESTS_SYSTEM_PROCESS_H
#define TESTS_SYSTEM_PROCESS_H

#include <stdbool.h>

typedef struct Process Process;

/* The program reads the file "in", which is made if need be, and writes the file "out". */
typedef enum Errors {
    ERRORS_TO_FILE, /* "err" */
    ERRORS_TO_PIPE,
    ERRORS_TO_TERMINAL,
} Errors;

enum { PROCESS_KILLED = -1 };

Process *process_start(const char *program, const char *line, Errors errors);

/* Waits for a byte from its pipe or terminal. False once it has ended and there are no more. */
bool process_read(Process *process, char *byte);

/* Ends it with no warning. */
void process_kill(Process *process);

/* Sends it one of the requests of os/signals.h, from 0 to STOP_REQUESTS - 1. Not on Windows. */
enum { STOP_REQUESTS = 3 };
void process_ask_to_stop(Process *process, int request);

/* Waits for it to end, frees it, and returns its exit status or PROCESS_KILLED. */
int process_finish(Process *process);

#endif
