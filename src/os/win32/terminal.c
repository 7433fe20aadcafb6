#include "os/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): atexit passes no argument */
static UINT earlier_code_page;

/* _isatty would say yes to NUL as well. Asking for the mode takes the right to read. */
bool os_is_terminal(FILE *stream)
{
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    return GetFileType(handle) == FILE_TYPE_CHAR &&
           (GetConsoleMode(handle, &(DWORD){0}) || WriteConsoleW(handle, L"", 0, NULL, NULL));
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
    if (os_is_terminal(stderr)) {
        /* Unbuffered, it is written a byte at a time, which breaks up characters. */
        setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    }
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}
