#include "os/files.h"

#include "base/memory.h"
#include "paths.h"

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

const char PATH_SEPARATORS[] = "/";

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
    if (stat(path, &status) != 0) {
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

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool read_link(const char *path, char contents[PATH_SIZE])
{
    ssize_t length = readlink(path, contents, PATH_SIZE - 1);
    contents[length > 0 ? length : 0] = '\0';
    return length > 0;
}

bool make_folder(const char *path, Problem *problem)
{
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

void os_copy_permissions(const char *model, FILE *file)
{
    struct stat status;
    if (stat(model, &status) == 0) {
        /* Only root may give a file away, and the mode matters whoever owns it. */
        int given = fchown(fileno(file), status.st_uid, status.st_gid);
        (void)given;
        fchmod(fileno(file), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

/* Whether errno says that the file system lacks a feature, not that using it went wrong. */
static bool is_unsupported(void)
{
    static const int causes[] = {EINVAL, ENOSYS, ENOTSUP, EOPNOTSUPP, ENOLCK};
    for (size_t i = 0; i < sizeof causes / sizeof causes[0]; i++) {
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
