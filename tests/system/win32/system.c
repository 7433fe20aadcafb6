#include "system/system.h"

#include <errno.h>
#include <stdatomic.h>
#include <wchar.h>
#include <windows.h>

void skip_on_windows(const char *lacking)
{
    print_message("Windows has no %s.\n", lacking);
    skip();
}

/* Sleep counts in milliseconds at best. */
void sleep_microseconds(int microseconds)
{
    Sleep((microseconds + 500) / 1000);
}

void make_temporary_folder(char path[PATH_SIZE])
{
    char above[MAX_PATH];
    assert_int_not_equal(GetTempPathA(sizeof above, above), 0);
    for (DWORD number = GetCurrentProcessId();; number++) {
        snprintf(path, PATH_SIZE, "%szombie-chef-test-%lu", above, number);
        if (CreateDirectoryA(path, NULL)) {
            return;
        }
        assert_int_equal(GetLastError(), ERROR_ALREADY_EXISTS);
    }
}

static void remove_wide(const wchar_t *path);

static void remove_contents(const wchar_t *folder)
{
    wchar_t path[PATH_SIZE];
    WIN32_FIND_DATAW found;
    swprintf(path, PATH_SIZE, L"%ls\\*", folder);
    HANDLE search = FindFirstFileW(path, &found);
    assert_true(search != INVALID_HANDLE_VALUE);
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0) {
            swprintf(path, PATH_SIZE, L"%ls\\%ls", folder, found.cFileName);
            remove_wide(path);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

static void remove_wide(const wchar_t *path)
{
    DWORD kind = GetFileAttributesW(path);
    bool is_folder = (kind & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (is_folder && (kind & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        remove_contents(path);
    }
    if (!(is_folder ? RemoveDirectoryW(path) : DeleteFileW(path))) {
        fail_msg("can't remove %ls: error %lu", path, GetLastError());
    }
}

void remove_tree(const char *path)
{
    wchar_t wide[PATH_SIZE];
    assert_int_not_equal(MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_SIZE), 0);
    remove_wide(wide);
}

/* Wine 8 reports success and makes nothing, so it is the result that tells. */
void make_link(const char *target, const char *path)
{
    DWORD kind = os_path_kind(target) == PATH_FOLDER ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
    CreateSymbolicLinkA(path, target, kind | SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE);
    if (GetFileAttributesA(path) == INVALID_FILE_ATTRIBUTES) {
        skip_on_windows("symbolic links here");
    }
}

/* A process can't limit its files, so the linker sends the game's calls of os_sync through here. */
static atomic_bool disk_is_full;

bool __real_os_sync(FILE *file);
bool __wrap_os_sync(FILE *file);

bool __wrap_os_sync(FILE *file)
{
    if (disk_is_full) {
        errno = EFBIG;
        return false;
    }
    return __real_os_sync(file);
}

void fill_disk(void)
{
    disk_is_full = true;
}

void empty_disk(void)
{
    disk_is_full = false;
}

void forbid_writing(void)
{
    skip_on_windows("read-only mode for a folder");
}

void allow_writing(void)
{
}

int count_sockets(void)
{
    skip_on_windows("a list of a process's sockets");
    return 0;
}
