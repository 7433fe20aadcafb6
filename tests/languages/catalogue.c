#include "catalogue.h"

#include "store/paths.h"
#include "store/schema.h"

#include <stdarg.h>
#include <string.h>

void complain(Catalogue *catalogue, const char *key, const char *format, ...)
{
    char line[2 * PHRASE_SIZE] = "";
    if (key != NULL) {
        int group = (int)strcspn(key, ".");
        snprintf(line, sizeof line, "assets/text/%s/%.*s.json: %s: ", catalogue->language.code,
                 group, key, key + group + 1);
    }
    va_list values;
    va_start(values, format);
    vsnprintf(line + strlen(line), sizeof line - strlen(line), format, values);
    va_end(values);
    for (char *end = strchr(line, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = '|';
    }
    json_object_set_new_nocheck(catalogue->complaints, line, json_null());
}

static void add_file(Catalogue *catalogue, const char *assets, const char *file)
{
    char path[PATH_SIZE];
    Problem problem;
    snprintf(path, sizeof path, "%s/text/%s/%s", assets, catalogue->language.code, file);
    json_t *members = schema_load_json(path, &problem);
    if (members == NULL) {
        complain(catalogue, NULL, "%s", problem.text);
    }
    const char *member;
    json_t *text;
    json_object_foreach(members, member, text)
    {
        Phrase key;
        snprintf(key.text, sizeof key.text, "%.*s.%s", (int)strcspn(file, "."), file, member);
        if (json_is_string(text)) {
            json_object_set(catalogue->texts, key.text, text);
        } else {
            complain(catalogue, key.text, "must be text, in quotes");
        }
    }
    json_decref(members);
}

Catalogue catalogue_load(const char *assets, const Language *language)
{
    Catalogue catalogue = {*language, json_object(), json_object()};
    char path[PATH_SIZE];
    Problem problem;
    snprintf(path, sizeof path, "%s/text/index.json", assets);
    json_t *index = schema_load_json(path, &problem);
    if (index == NULL) {
        complain(&catalogue, NULL, "%s", problem.text);
    }
    for (size_t i = 0; i < json_array_size(index); i++) {
        add_file(&catalogue, assets, json_string_value(json_array_get(index, i)));
    }
    json_decref(index);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    json_decref(catalogue->texts);
    json_decref(catalogue->complaints);
}

Phrase key_stem(const char *key, Plural *form)
{
    Phrase stem = phrase_of(key);
    char *suffix = strrchr(stem.text, '_');
    for (*form = 0; *form < PLURAL_COUNT; ++*form) {
        if (suffix != NULL && strcmp(suffix + 1, PLURAL_NAMES[*form]) == 0) {
            *suffix = '\0';
            break;
        }
    }
    return stem;
}
