#include "document.h"

#include "store/unicode.h"

#include <string.h>

enum { MEBIBYTE = 1 << 20, OBJECTS_PER_MEBIBYTE = 8192, MOST_REPARSES = 32 };

static bool is_within(size_t size, size_t limit, const char *path, Problem *problem)
{
    return size <= limit ||
           problem_set(problem, "%s: is over the limit of %d MiB", path, (int)(limit / MEBIBYTE));
}

/* A parsed object takes a hundred times the room of its braces, so size alone is no limit. */
static bool has_few_objects(Bytes bytes, size_t limit, const char *path, Problem *problem)
{
    int most = OBJECTS_PER_MEBIBYTE * (int)(limit / MEBIBYTE);
    int objects = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        objects += bytes.data[i] == '{';
    }
    return objects <= most ||
           problem_set(problem, "%s: is over the limit of %d JSON objects", path, most);
}

static void describe(const json_error_t *error, const char *path, Problem *problem)
{
    if (json_error_code(error) == json_error_invalid_utf8) {
        /* Jansson's column is that of the last good character. */
        problem_set(problem, "%s: line %d, column %d: not valid UTF-8", path, error->line,
                    error->column + 1);
    } else {
        problem_set(problem, "%s: line %d, column %d: not valid JSON: %s", path, error->line,
                    error->column, error->text);
    }
}

/* Overwrites the number that ends at `end`, keeping its sign. None that overflows is shorter. */
static void shrink_number(char *text, int end)
{
    static const char huge[] = {'1', 'e', '9', '9'};
    int start = end;
    while (start > 0 && strchr("0123456789+-.eE", text[start - 1]) != NULL) {
        start--;
    }
    start += text[start] == '-';
    memset(text + start, ' ', end - start);
    memcpy(text + start, huge, sizeof huge);
}

/* Changes the text or the flags so that the parser will get past an error, if that can be done. */
static bool get_past(const json_error_t *error, char *text, size_t *flags)
{
    switch (json_error_code(error)) {
    case json_error_duplicate_key:
        *flags &= ~(size_t)JSON_REJECT_DUPLICATES;
        return true;
    case json_error_numeric_overflow:
        shrink_number(text, error->position);
        return true;
    default:
        return false;
    }
}

static json_t *parse(Bytes text, const char *path, Salvage *salvage, Problem *problem)
{
    size_t flags = JSON_REJECT_DUPLICATES | (salvage != NULL ? JSON_ALLOW_NUL : 0);
    for (int tries = 0;; tries++) {
        json_error_t error;
        json_t *json = json_loadb(text.data, text.size, flags, &error);
        if (json != NULL) {
            return json;
        }
        describe(&error, path, problem);
        if (salvage == NULL || tries == MOST_REPARSES || !get_past(&error, text.data, &flags)) {
            return NULL;
        }
        salvage_note_repair(salvage, problem);
    }
}

json_t *document_parse(Bytes bytes, const char *path, size_t limit, Salvage *salvage,
                       Problem *problem)
{
    if (!is_within(bytes.size, limit, path, problem) ||
        !has_few_objects(bytes, limit, path, problem)) {
        return NULL;
    }
    size_t skip = unicode_preamble_size(bytes.data, bytes.size);
    Bytes text = bytes_copy((Bytes){bytes.data + skip, bytes.size - skip});
    json_t *json = parse(text, path, salvage, problem);
    bytes_free(&text);
    return json;
}

json_t *document_load(const char *path, size_t limit, Problem *problem)
{
    Bytes bytes;
    if (!file_read(path, limit, &bytes, problem)) {
        return NULL;
    }
    json_t *json = document_parse(bytes, path, limit, NULL, problem);
    bytes_free(&bytes);
    return json;
}

bool document_spell(const json_t *json, const char *path, size_t limit, Bytes *bytes,
                    Problem *problem)
{
    /* Any decimal of 15 digits comes back from a double as it was written. */
    *bytes = (Bytes){.data = json_dumps(json, JSON_INDENT(1) | JSON_REAL_PRECISION(15))};
    if (bytes->data == NULL) {
        return problem_set(problem, "%s: a name is not UTF-8, or a value has no spelling", path);
    }
    bytes->size = strlen(bytes->data) + 1;
    bytes->data[bytes->size - 1] = '\n';
    if (!is_within(bytes->size, limit, path, problem)) {
        bytes_free(bytes);
        return false;
    }
    return true;
}

bool document_save(const json_t *json, const char *path, size_t limit, Problem *problem)
{
    Bytes bytes;
    bool saved =
        document_spell(json, path, limit, &bytes, problem) && file_replace(path, bytes, problem);
    bytes_free(&bytes);
    return saved;
}
