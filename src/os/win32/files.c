#include "os/files.h"

#include "base/memory.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

struct Lock {
    HANDLE handle;
};

typedef struct Wide {
    wchar_t text[PATH_SIZE];
} Wide;

/* A path that is too long or not UTF-8 becomes the empty one, which every call refuses. */
static Wide widen(const char *text)
{
    Wide wide;
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide.text, PATH_SIZE) == 0) {
        wide.text[0] = L'\0';
    }
    return wide;
}

static bool narrow(const wchar_t *wide, char text[PATH_SIZE])
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, PATH_SIZE, NULL, NULL) != 0;
}

static bool failed(const char *path, Problem *problem)
{
    Wide message = {L"unknown error"};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, GetLastError(), 0, message.text, PATH_SIZE, NULL);
    char cause[PATH_SIZE];
    return problem_set(problem, "%s: %s", path, narrow(message.text, cause) ? cause : "failed");
}

PathKind os_path_kind(const char *path)
{
    Wide wide = widen(path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide.text, &found);
    if (search == INVALID_HANDLE_VALUE) {
        DWORD cause = GetLastError();
        return cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? PATH_MISSING
                                                                              : PATH_OTHER;
    }
    FindClose(search);
    /* Files in a synced folder are reparse points too, so it is the tag that marks a link. */
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
        found.dwReserved0 == IO_REPARSE_TAG_SYMLINK) {
        return PATH_OTHER;
    }
    return (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? PATH_FOLDER : PATH_FILE;
}

bool os_program_folder(char folder[PATH_SIZE], Problem *problem)
{
    Wide program;
    DWORD length = GetModuleFileNameW(NULL, program.text, PATH_SIZE);
    if (length == 0 || length == PATH_SIZE || !narrow(program.text, folder)) {
        return failed("the program's own path", problem);
    }
    *strrchr(folder, '\\') = '\0';
    return true;
}

bool os_make_folders(const char *path, Problem *problem)
{
    Wide wide = widen(path);
    for (wchar_t *at = wide.text; *at != L'\0'; at++) {
        if (*at == L'/' || *at == L'\\') {
            *at = L'\0';
            CreateDirectoryW(wide.text, NULL); /* if this matters and fails, so does the last */
            *at = L'\\';
        }
    }
    return CreateDirectoryW(wide.text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           failed(path, problem);
}

FILE *os_open(const char *path, const char *mode, Problem *problem)
{
    Wide wide_path = widen(path);
    Wide wide_mode = widen(mode);
    FILE *file = _wfopen(wide_path.text, wide_mode.text);
    if (file == NULL) {
        problem_set(problem, "%s: %s", path, strerror(errno));
    }
    return file;
}

bool os_sync(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool os_replace(const char *from, const char *to, Problem *problem)
{
    Wide wide_from = widen(from);
    Wide wide_to = widen(to);
    return MoveFileExW(wide_from.text, wide_to.text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           failed(to, problem);
}

void os_remove(const char *path)
{
    Wide wide = widen(path);
    DeleteFileW(wide.text);
}

/* A file that is opened without sharing can't be opened again. */
Lock *os_lock(const char *path, bool *taken, Problem *problem)
{
    Wide wide = widen(path);
    HANDLE handle = CreateFileW(wide.text, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                FILE_ATTRIBUTE_NORMAL, NULL);
    *taken = handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
    if (handle == INVALID_HANDLE_VALUE) {
        failed(path, problem);
        return NULL;
    }
    Lock *lock = memory_new(sizeof *lock);
    lock->handle = handle;
    return lock;
}

void os_unlock(Lock *lock)
{
    CloseHandle(lock->handle);
    free(lock);
}
