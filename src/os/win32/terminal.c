#include "os/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): atexit passes no argument */
static UINT earlier_code_page;

/* _isatty would say yes to NUL as well. */
bool os_is_terminal(FILE *stream)
{
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &(DWORD){0});
}

static bool leads_nowhere(FILE *stream)
{
    return _fileno(stream) < 0 ||
           GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) == FILE_TYPE_UNKNOWN;
}

/* A program with windows is given no console, even if it was started from one. */
static void borrow_console(FILE *stream)
{
    if (leads_nowhere(stream) &&
        (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED)) {
        freopen("CONOUT$", "w", stream); /* access is denied once it is attached */
    }
}

static void keep_bytes(FILE *stream)
{
    if (!leads_nowhere(stream) && !os_is_terminal(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

/* The console outlives the program. */
static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

void os_prepare_streams(void)
{
    borrow_console(stdout);
    borrow_console(stderr);
    keep_bytes(stdin);
    keep_bytes(stdout);
    keep_bytes(stderr);
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}
