#include "progress.h"

#include "os/terminal.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_SIZE = 80 }; /* a line that wrapped could not be written over */

Progress progress_start(void)
{
    return (Progress){.on_terminal = os_is_terminal(stderr)};
}

void progress_show(Progress *progress, const char *format, ...)
{
    if (!progress->on_terminal) {
        return;
    }
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, "\r%-*s", progress->width, line);
    fflush(stderr);
    progress->width = (int)strlen(line);
}

void progress_clear(Progress *progress)
{
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
        fflush(stderr);
        progress->width = 0;
    }
}
