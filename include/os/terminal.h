/* The standard streams. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Has them carry UTF-8 unchanged, and reach the terminal that the program was started from. Call it
 * before they are used. From then on stderr must be flushed if it is to be seen before the end. */
void os_prepare_streams(void);

/* Whether a person is likely to be reading what is written. */
bool os_is_terminal(FILE *stream);

#endif
