#include "os/terminal.h"

#include <io.h>

bool os_is_terminal(FILE *stream)
{
    return _isatty(_fileno(stream)) != 0;
}
