#include "file_bytes.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}

Bytes bytes_copy(Bytes bytes)
{
    Bytes copy = {memory_new(bytes.size), bytes.size};
    if (bytes.size > 0) {
        memcpy(copy.data, bytes.data, bytes.size);
    }
    return copy;
}

bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static bool fits(int length, const char *start, Problem *problem)
{
    return length < PATH_SIZE ||
           problem_set(problem, "%.100s...: the path is over %d bytes long", start, PATH_SIZE - 1);
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Problem *problem)
{
    return fits(snprintf(path, PATH_SIZE, "%s/%s", folder, name), folder, problem);
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Problem *problem)
{
    *bytes = (Bytes){0};
    FILE *file = os_open(path, "rb", problem);
    if (file == NULL) {
        return false;
    }
    int size = 0;
    for (int room = 0; size == room && (size_t)size <= limit;) {
        bytes->data = memory_make_room(bytes->data, 1, size, &room);
        size += (int)fread(bytes->data + size, 1, min_int(room, (int)limit + 1) - size, file);
    }
    bytes->size = size;
    bool read = !ferror(file) || problem_set(problem, "%s: %s", path, strerror(errno));
    fclose(file);
    if (!read) {
        bytes_free(bytes);
    }
    return read;
}

/* A rename would put a file in place of a device instead of writing to it. */
static bool find_target(const char *path, char target[PATH_SIZE], bool *exists, Problem *problem)
{
    if (!os_follow_links(path, target, problem)) {
        return false;
    }
    PathKind kind = os_path_kind(path);
    *exists = kind != PATH_MISSING;
    return kind == PATH_FILE || kind == PATH_MISSING ||
           problem_set(problem, "%s: is not an ordinary file, or is out of reach", path);
}

bool file_read_if_there(const char *path, size_t limit, Bytes *bytes, Problem *problem)
{
    char target[PATH_SIZE];
    bool exists = false;
    *bytes = (Bytes){0};
    return find_target(path, target, &exists, problem) &&
           (!exists || file_read(path, limit, bytes, problem));
}

/* Puts the contents in a new file. On failure errno has the cause. */
typedef bool Fill(FILE *file, void *source);

static bool write_part(const char *part, const char *model, Fill *fill, void *source,
                       Problem *problem)
{
    os_remove(part); /* one that a kill left may be read-only */
    FILE *file = os_open(part, "wb", problem);
    if (file == NULL) {
        return false;
    }
    os_copy_permissions(model, file);
    bool written = fill(file, source) && os_sync(file);
    int cause = errno;
    bool closed = fclose(file) == 0;
    return (written && closed) ||
           problem_set(problem, "%s: %s", part, strerror(written ? errno : cause));
}

/* The file takes the permissions of `model`. */
static bool replace(const char *path, const char *model, Fill *fill, void *source, Problem *problem)
{
    char target[PATH_SIZE];
    char part[PATH_SIZE];
    if (!find_target(path, target, &(bool){false}, problem) ||
        !fits(snprintf(part, sizeof part, "%s.part", target), target, problem)) {
        return false;
    }
    if (!write_part(part, model, fill, source, problem) || !os_replace(part, target, problem)) {
        os_remove(part);
        return false;
    }
    return true;
}

static bool fill_from_bytes(FILE *file, void *source)
{
    const Bytes *bytes = source;
    return fwrite(bytes->data, 1, bytes->size, file) == bytes->size;
}

bool file_replace(const char *path, Bytes bytes, Problem *problem)
{
    return replace(path, path, fill_from_bytes, &bytes, problem);
}

static bool fill_from_file(FILE *file, void *source)
{
    char block[BUFSIZ];
    size_t size = 0;
    do {
        size = fread(block, 1, sizeof block, source);
    } while (fwrite(block, 1, size, file) == sizeof block);
    return !ferror(source) && !ferror(file);
}

bool file_copy(const char *from, const char *to, Problem *problem)
{
    FILE *original = os_open(from, "rb", problem);
    if (original == NULL) {
        return false;
    }
    bool copied = replace(to, from, fill_from_file, original, problem);
    fclose(original);
    return copied;
}
