#include "os/arguments.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): on Windows the count is written */
char *const *os_arguments(int *count, char *const *arguments)
{
    (void)count;
    return arguments;
}
