#include "document.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1 << 20, OBJECTS_PER_MEBIBYTE = 8192 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static bool fits(int length, const char *start, Problem *problem)
{
    return length < PATH_SIZE ||
           problem_set(problem, "%.100s...: the path is over %d bytes long", start, PATH_SIZE - 1);
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Problem *problem)
{
    return fits(snprintf(path, PATH_SIZE, "%s/%s", folder, name), folder, problem);
}

static bool is_within(size_t size, size_t limit, const char *path, Problem *problem)
{
    return size <= limit ||
           problem_set(problem, "%s: is over the limit of %d MiB", path, (int)(limit / MEBIBYTE));
}

/* A parsed object takes a hundred times the room of its braces, so size alone is no limit. */
static bool has_few_objects(const char *bytes, size_t size, size_t limit, const char *path,
                            Problem *problem)
{
    int most = OBJECTS_PER_MEBIBYTE * (int)(limit / MEBIBYTE);
    int objects = 0;
    for (size_t i = 0; i < size; i++) {
        objects += bytes[i] == '{';
    }
    return objects <= most ||
           problem_set(problem, "%s: is over the limit of %d JSON objects", path, most);
}

static json_t *parse(const char *bytes, size_t size, const char *path, Problem *problem)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    size_t skip = size >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    json_error_t error;
    json_t *json = json_loadb(bytes + skip, size - skip, JSON_REJECT_DUPLICATES, &error);
    if (json == NULL) {
        problem_set(problem, "%s: line %d: not valid JSON: %s", path, error.line, error.text);
    }
    return json;
}

json_t *document_try_load(const char *path, size_t limit, bool *unreadable, Problem *problem)
{
    FILE *file = os_open(path, "rb", problem);
    *unreadable = file == NULL;
    if (file == NULL) {
        return NULL;
    }
    char *bytes = NULL;
    int size = 0;
    for (int room = 0; size == room && (size_t)size <= limit;) {
        bytes = memory_make_room(bytes, 1, size, &room);
        size += (int)fread(bytes + size, 1, room - size, file);
    }
    json_t *json = NULL;
    if (ferror(file)) {
        *unreadable = true;
        problem_set(problem, "%s: %s", path, strerror(errno));
    } else if (is_within(size, limit, path, problem) &&
               has_few_objects(bytes, size, limit, path, problem)) {
        json = parse(bytes, size, path, problem);
    }
    free(bytes);
    fclose(file);
    return json;
}

json_t *document_load(const char *path, size_t limit, Problem *problem)
{
    return document_try_load(path, limit, &(bool){false}, problem);
}

static bool write_text(const char *text, const char *path, Problem *problem)
{
    FILE *file = os_open(path, "wb", problem);
    if (file == NULL) {
        return false;
    }
    bool written = fprintf(file, "%s\n", text) >= 0 && os_sync(file);
    int cause = errno;
    bool closed = fclose(file) == 0;
    return (written && closed) ||
           problem_set(problem, "%s: %s", path, strerror(written ? errno : cause));
}

static bool replace_with(const char *text, const char *path, Problem *problem)
{
    /* A rename would put the file in place of a link or a device instead of writing to it. */
    PathKind kind = os_path_kind(path);
    if (kind != PATH_FILE && kind != PATH_MISSING) {
        return problem_set(problem, "%s: is not an ordinary file that can be replaced", path);
    }
    char part[PATH_SIZE];
    if (!fits(snprintf(part, sizeof part, "%s.part", path), path, problem)) {
        return false;
    }
    if (!write_text(text, part, problem) || !os_replace(part, path, problem)) {
        os_remove(part);
        return false;
    }
    return true;
}

bool document_save(const json_t *json, const char *path, size_t limit, Problem *problem)
{
    char *text = json_dumps(json, JSON_INDENT(1) | JSON_REAL_PRECISION(10));
    if (text == NULL) {
        return problem_set(problem, "%s: a value can't be written as JSON", path);
    }
    bool saved =
        is_within(strlen(text) + 1, limit, path, problem) && replace_with(text, path, problem);
    free(text);
    return saved;
}
