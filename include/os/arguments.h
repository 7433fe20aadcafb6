/* The command line as UTF-8, which is not how Windows hands it to main. SDL does the same for the
 * game. */
#ifndef OS_ARGUMENTS_H
#define OS_ARGUMENTS_H

/* Takes main's arguments, and returns ones that last as long as the program. */
char *const *os_arguments(int *count, char *const *arguments);

#endif
