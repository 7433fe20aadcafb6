#include "os/files.h"

#include "base/memory.h"
#include "paths.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <winioctl.h>

/* In milliseconds. Files are read on the main thread, and written on another. */
enum { PAUSE = 25, PATIENCE_TO_READ = 250, PATIENCE_TO_WRITE = 2000 };

const char PATH_SEPARATORS[] = "/\\";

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
    for (size_t end = wcslen(message.text); end > 0 && wcschr(L". \r\n", message.text[end - 1]);) {
        message.text[--end] = L'\0';
    }
    char cause[PATH_SIZE];
    return problem_set(problem, "%s: %s", path, narrow(message.text, cause) ? cause : "failed");
}

static bool is_missing(DWORD cause)
{
    return cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND;
}

/* A virus scanner or a sync client can hold a file for a second or two. Waits a moment and returns
 * true if that may be the cause and there is any patience left. */
static bool wait_for_holder(DWORD cause, int *patience)
{
    if (*patience <= 0 || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_LOCK_VIOLATION &&
                           cause != ERROR_ACCESS_DENIED)) {
        return false;
    }
    Sleep(PAUSE);
    *patience -= PAUSE;
    return true;
}

/* Asking for no access works even on a file that is held. */
static HANDLE open_to_inspect(const char *path, DWORD flags)
{
    Wide wide = widen(path);
    return CreateFileW(wide.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
}

PathKind os_path_kind(const char *path)
{
    HANDLE handle = open_to_inspect(path, 0);
    if (handle == INVALID_HANDLE_VALUE) {
        return is_missing(GetLastError()) ? PATH_MISSING : PATH_OTHER;
    }
    BY_HANDLE_FILE_INFORMATION facts;
    bool on_disk =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &facts);
    CloseHandle(handle);
    if (!on_disk) {
        return PATH_OTHER;
    }
    return (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? PATH_FOLDER : PATH_FILE;
}

bool path_is_absolute(const char *path)
{
    return path[0] == '\\' || path[0] == '/' || (path[0] != '\0' && path[1] == ':');
}

/* REPARSE_DATA_BUFFER as a symbolic link fills it. Only the driver kit's headers declare that. */
typedef struct LinkData {
    ULONG tag;
    USHORT size, reserved;
    USHORT target_at, target_size, label_at, label_size; /* in bytes, within `names` */
    ULONG flags;
    wchar_t names[MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(wchar_t)];
} LinkData;

bool read_link(const char *path, char contents[PATH_SIZE])
{
    HANDLE handle = open_to_inspect(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    LinkData link;
    bool read = DeviceIoControl(handle, FSCTL_GET_REPARSE_POINT, NULL, 0, &link,
                                MAXIMUM_REPARSE_DATA_BUFFER_SIZE, &(DWORD){0}, NULL);
    CloseHandle(handle);
    /* Files in a synced folder are reparse points too, so it is the tag that marks a link. */
    if (!read || link.tag != IO_REPARSE_TAG_SYMLINK) {
        return false;
    }
    wchar_t *target = link.names + link.target_at / sizeof(wchar_t);
    target[link.target_size / sizeof(wchar_t)] = L'\0';
    if (wcsncmp(target, L"\\??\\", 4) == 0) { /* the kernel's spelling of an absolute path */
        target[1] = L'\\';
    }
    if (!narrow(target, contents)) {
        memset(contents, '?', PATH_SIZE - 1);
        contents[PATH_SIZE - 1] = '\0';
    }
    return true;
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

bool make_folder(const char *path, Problem *problem)
{
    Wide wide = widen(path);
    return CreateDirectoryW(wide.text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           failed(path, problem);
}

FILE *os_open(const char *path, const char *mode, Problem *problem)
{
    if (os_path_kind(path) == PATH_FOLDER) { /* which _wfopen can't tell from a held file */
        problem_set(problem, "%s: %s", path, strerror(EISDIR));
        return NULL;
    }
    Wide wide_path = widen(path);
    Wide wide_mode = widen(mode);
    int patience = mode[0] == 'r' ? PATIENCE_TO_READ : PATIENCE_TO_WRITE;
    FILE *file = NULL;
    do {
        file = _wfopen(wide_path.text, wide_mode.text);
    } while (file == NULL && errno == EACCES && wait_for_holder(_doserrno, &patience));
    if (file == NULL) {
        problem_set(problem, "%s: %s", path, strerror(errno));
    }
    return file;
}

void os_copy_permissions(const char *model, FILE *file)
{
    (void)model, (void)file;
}

bool os_sync(FILE *file)
{
    if (fflush(file) != 0) {
        return false;
    }
    return _commit(_fileno(file)) == 0 || _doserrno == ERROR_INVALID_FUNCTION ||
           _doserrno == ERROR_NOT_SUPPORTED;
}

/* Elsewhere it is the folder that says whether a file may be replaced or removed. */
static void clear_read_only(const Wide *path)
{
    DWORD attributes = GetFileAttributesW(path->text);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        SetFileAttributesW(path->text, attributes & ~FILE_ATTRIBUTE_READONLY);
    }
}

bool os_replace(const char *from, const char *to, Problem *problem)
{
    Wide wide_from = widen(from);
    Wide wide_to = widen(to);
    clear_read_only(&wide_to);
    int patience = PATIENCE_TO_WRITE;
    while (!MoveFileExW(wide_from.text, wide_to.text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (!wait_for_holder(GetLastError(), &patience)) {
            return failed(to, problem);
        }
    }
    return true;
}

void os_remove(const char *path)
{
    Wide wide = widen(path);
    clear_read_only(&wide);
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
