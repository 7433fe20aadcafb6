#include "os/files.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

struct Lock {
    int descriptor;
};

static bool failed(const char *path, Problem *problem)
{
    return problem_set(problem, "%s: %s", path, strerror(errno));
}

static bool copy_path(char copy[PATH_SIZE], const char *path)
{
    errno = ENAMETOOLONG;
    return snprintf(copy, PATH_SIZE, "%s", path) < PATH_SIZE;
}

PathKind os_path_kind(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return errno == ENOENT || errno == ENOTDIR ? PATH_MISSING : PATH_OTHER;
    }
    if (S_ISDIR(status.st_mode)) {
        return PATH_FOLDER;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER;
}

bool os_program_folder(char folder[PATH_SIZE], Problem *problem)
{
    char program[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(program, &(uint32_t){sizeof program});
#endif
    char real[PATH_MAX];
    return (realpath(program, real) != NULL && copy_path(folder, dirname(real))) ||
           failed(program, problem);
}

bool os_make_folders(const char *path, Problem *problem)
{
    char above[PATH_SIZE];
    if (!copy_path(above, path)) {
        return failed(path, problem);
    }
    for (char *slash = strchr(above, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(above, 0777); /* if this matters and fails, so does the last one */
        *slash = '/';
    }
    return mkdir(path, 0777) == 0 || errno == EEXIST || failed(path, problem);
}

FILE *os_open(const char *path, const char *mode, Problem *problem)
{
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        failed(path, problem);
    }
    return file;
}

bool os_sync(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

/* A rename is only safe from a power cut once its folder is synced. Not every file system can do
 * that, and the rename has happened either way. */
static void sync_folder_of(const char *path)
{
    char copy[PATH_SIZE];
    int folder = copy_path(copy, path) ? open(dirname(copy), O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool os_replace(const char *from, const char *to, Problem *problem)
{
    if (rename(from, to) != 0) {
        return failed(to, problem);
    }
    sync_folder_of(to);
    return true;
}

void os_remove(const char *path)
{
    unlink(path);
}

Lock *os_lock(const char *path, bool *taken, Problem *problem)
{
    *taken = false;
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        failed(path, problem);
        return NULL;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        *taken = errno == EWOULDBLOCK;
        failed(path, problem);
        close(descriptor);
        return NULL;
    }
    Lock *lock = memory_new(sizeof *lock);
    lock->descriptor = descriptor;
    return lock;
}

void os_unlock(Lock *lock)
{
    close(lock->descriptor);
    free(lock);
}
