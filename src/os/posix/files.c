#include "os/files.h"

#include "failure.h"
#include "paths.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

const char PATH_SEPARATORS[] = "/";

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
