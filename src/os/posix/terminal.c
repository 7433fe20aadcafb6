#include "os/terminal.h"

#include <unistd.h>

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void os_prepare_streams(void)
{
}
