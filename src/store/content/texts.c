#include "store/texts.h"

#include "base/memory.h"
#include "schema/document.h"
#include "store/schema.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 64, FILE_NAME_SIZE = 48, KEY_SIZE = 128 };

struct Texts {
    json_t *by_key;
};

typedef struct Index {
    char files[MAX_FILES][FILE_NAME_SIZE];
    int count;
} Index;

static const Field INDEX = {MEMBER(Index, files), AS_LIST(Index, files, count, 0, MAX_FILES),
                            EACH(AS_TEXT(FILE_NAME_SIZE - 1))};

static bool add_members(Texts *texts, const char *file, json_t *json, Problem *problem)
{
    if (!json_is_object(json)) {
        return problem_set(problem, "must be an object, in { }");
    }
    for (void *at = json_object_iter(json); at != NULL; at = json_object_iter_next(json, at)) {
        const char *member = json_object_iter_key(at);
        char key[KEY_SIZE];
        int length = snprintf(key, sizeof key, "%.*s.%s", (int)strcspn(file, "."), file, member);
        if (length >= KEY_SIZE) {
            return problem_set(problem, "%s...: the key is too long", key);
        }
        if (!json_is_string(json_object_iter_value(at))) {
            return problem_set(problem, "%s: must be text, in quotes", member);
        }
        json_object_set(texts->by_key, key, json_object_iter_value(at));
    }
    return true;
}

static bool add_file(Texts *texts, const char *folder, const char *file, Problem *problem)
{
    char path[PATH_SIZE];
    if (!path_join(path, folder, file, problem)) {
        return false;
    }
    json_t *json = document_load(path, DATA_FILE_LIMIT, problem);
    bool added =
        json != NULL && (add_members(texts, file, json, problem) || problem_within(problem, path));
    json_decref(json);
    return added;
}

Texts *texts_load(const char *assets, Problem *problem)
{
    char folder[PATH_SIZE];
    Index index;
    if (!path_join(folder, assets, "text/en", problem) ||
        !schema_load(&INDEX, assets, "text/index.json", &index, NULL, problem)) {
        return NULL;
    }
    Texts *texts = memory_new(sizeof *texts);
    texts->by_key = json_object();
    for (int i = 0; i < index.count; i++) {
        if (!add_file(texts, folder, index.files[i], problem)) {
            texts_free(texts);
            return NULL;
        }
    }
    return texts;
}

void texts_free(Texts *texts)
{
    if (texts != NULL) {
        json_decref(texts->by_key);
        free(texts);
    }
}

void texts_prefer(Texts *texts, const char *file)
{
    size_t length = strlen(file);
    json_t *preferred = json_object();
    for (void *at = json_object_iter(texts->by_key); at != NULL;
         at = json_object_iter_next(texts->by_key, at)) {
        const char *key = json_object_iter_key(at);
        if (strncmp(key, file, length) == 0 && key[length] == '.') {
            json_object_set(preferred, key + length + 1, json_object_iter_value(at));
        }
    }
    json_object_update_existing(texts->by_key, preferred);
    json_decref(preferred);
}

const char *text_get(const Texts *texts, const char *key)
{
    const char *text = json_string_value(json_object_get(texts->by_key, key));
    return text != NULL ? text : "\xef\xbf\xbd";
}

bool text_exists(const Texts *texts, const char *key)
{
    return json_object_get(texts->by_key, key) != NULL;
}

const char *text_of(const Texts *texts, const char *key_format, ...)
{
    char key[KEY_SIZE + 1]; /* so that one cut short matches none */
    va_list values;
    va_start(values, key_format);
    vsnprintf(key, sizeof key, key_format, values);
    va_end(values);
    return text_get(texts, key);
}
