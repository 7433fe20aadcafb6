#include "text/texts.h"

#include "base/memory.h"
#include "store/paths.h"
#include "store/schema.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 64, FILE_NAME_SIZE = 48, KEY_SIZE = 128 };

typedef struct Index {
    char files[MAX_FILES][FILE_NAME_SIZE];
    int count;
} Index;

struct Texts {
    char folder[PATH_SIZE];
    Index index;
    Languages languages;
    const Language *language;
    json_t *english, *translated; /* by key; the second is empty for English */
    const char *preferred;
    KeyWatcher watcher;
};

static const Field INDEX = {MEMBER(Index, files), AS_LIST(Index, files, count, 0, MAX_FILES),
                            EACH(AS_TEXT(FILE_NAME_SIZE - 1))};

static bool add_members(json_t *by_key, const char *file, json_t *json, Problem *problem)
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
        json_object_set(by_key, key, json_object_iter_value(at));
    }
    return true;
}

/* Only English must have every file. */
static bool add_file(json_t *by_key, const Texts *texts, const char *code, const char *file,
                     Problem *problem)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!path_join(folder, texts->folder, code, problem) ||
        !path_join(path, folder, file, problem)) {
        return false;
    }
    if (strcmp(code, ENGLISH) != 0 && os_path_kind(path) == PATH_MISSING) {
        return true;
    }
    json_t *json = schema_load_json(path, problem);
    bool added =
        json != NULL && (add_members(by_key, file, json, problem) || problem_within(problem, path));
    json_decref(json);
    return added;
}

static json_t *read_language(const Texts *texts, const char *code, Problem *problem)
{
    json_t *by_key = json_object();
    for (int i = 0; i < texts->index.count; i++) {
        if (!add_file(by_key, texts, code, texts->index.files[i], problem)) {
            json_decref(by_key);
            return NULL;
        }
    }
    return by_key;
}

Texts *texts_load(const char *assets, Problem *problem)
{
    Texts *texts = memory_new(sizeof *texts);
    texts->language = &texts->languages.of[0];
    if (path_join(texts->folder, assets, "text", problem) &&
        schema_load(&INDEX, assets, "text/index.json", &texts->index, NULL, problem) &&
        languages_load(&texts->languages, assets, problem)) {
        texts->english = read_language(texts, ENGLISH, problem);
    }
    if (texts->english == NULL) {
        free(texts);
        return NULL;
    }
    texts->translated = json_object();
    return texts;
}

void texts_free(Texts *texts)
{
    if (texts != NULL) {
        json_decref(texts->english);
        json_decref(texts->translated);
        free(texts);
    }
}

bool texts_switch(Texts *texts, const char *code, Problem *problem)
{
    const Language *language = language_find(&texts->languages, code, problem);
    if (language == NULL) {
        return false;
    }
    json_t *translated =
        language_is_english(language) ? json_object() : read_language(texts, code, problem);
    if (translated == NULL) {
        return false;
    }
    json_decref(texts->translated);
    texts->translated = translated;
    texts->language = language;
    return true;
}

const Language *texts_language(const Texts *texts)
{
    return texts->language;
}

const Languages *texts_languages(const Texts *texts)
{
    return &texts->languages;
}

void texts_prefer(Texts *texts, const char *file)
{
    texts->preferred = file;
}

void texts_watch_keys(Texts *texts, KeyWatcher watcher)
{
    texts->watcher = watcher;
}

/* The text in one of the two tables, or NULL. */
static const char *look_up(const Texts *texts, const json_t *by_key, const char *key)
{
    char other[KEY_SIZE + 1];
    if (texts->preferred != NULL) {
        snprintf(other, sizeof other, "%s.%s", texts->preferred, key);
        if (json_object_get(texts->english, other) != NULL) {
            key = other;
        }
    }
    if (texts->watcher.see != NULL) {
        texts->watcher.see(texts->watcher.data, key);
    }
    return json_string_value(json_object_get(by_key, key));
}

static const char *first_of(const char *translated, const char *english)
{
    if (translated != NULL && translated[0] != '\0') {
        return translated;
    }
    return english != NULL ? english : "\xef\xbf\xbd";
}

const char *text_get(const Texts *texts, const char *key)
{
    return first_of(look_up(texts, texts->translated, key), look_up(texts, texts->english, key));
}

bool text_exists(const Texts *texts, const char *key)
{
    return json_object_get(texts->english, key) != NULL;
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

static const char *look_up_form(const Texts *texts, const json_t *by_key, const char *key,
                                Plural form)
{
    char whole[KEY_SIZE + 1];
    snprintf(whole, sizeof whole, "%s_%s", key, PLURAL_NAMES[form]);
    return look_up(texts, by_key, whole);
}

const char *text_counted(const Texts *texts, const char *key, int count)
{
    Plural form = plural_of(&texts->language->plurals, count);
    Plural english_form = plural_of(&texts->languages.of[0].plurals, count);
    return first_of(look_up_form(texts, texts->translated, key, form),
                    look_up_form(texts, texts->english, key, english_form));
}
