/* The file calls that need a real disk, and other processes to share it with. */
#include "os/files.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "posix/failure.h"

#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

struct Lock {
    int descriptor;
};

static bool copy_path(char copy[PATH_SIZE], const char *path)
{
    errno = ENAMETOOLONG;
    return snprintf(copy, PATH_SIZE, "%s", path) < PATH_SIZE;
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

/* Whether errno says that the file system lacks a feature, not that using it went wrong. */
static bool is_unsupported(void)
{
    static const int causes[] = {EINVAL, ENOSYS, ENOTSUP, EOPNOTSUPP, ENOLCK};
    for (int i = 0; i < COUNT_OF(causes); i++) {
        if (errno == causes[i]) {
            return true;
        }
    }
    return false;
}

static bool sync_descriptor(int descriptor)
{
#ifdef F_FULLFSYNC /* on macOS, fsync leaves the data in the drive's cache */
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0 || is_unsupported();
}

bool os_sync(FILE *file)
{
    return fflush(file) == 0 && sync_descriptor(fileno(file));
}

/* A rename is only safe from a power cut once its folder is synced. Not every file system can do
 * that, and the rename has happened either way. */
static void sync_folder_of(const char *path)
{
    char copy[PATH_SIZE];
    int folder = copy_path(copy, path) ? open(dirname(copy), O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        sync_descriptor(folder);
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
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && !is_unsupported()) {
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
