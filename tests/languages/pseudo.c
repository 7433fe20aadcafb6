#include "pseudo.h"

#include "store/paths.h"
#include "store/schema.h"
#include "support/testing.h"
#include "text/language.h"

#include <string.h>

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Letter for letter, in two bytes each. */
static const char DISGUISES[] = "àьçďèѓĝĥìĵķĺмñòрφŕšťùνŵхýž"
                                "ÀВÇĎÈГĜĤÌĴĶĹМÑÒРΘŔŠŤÙЎŴХÝŽ";

_Static_assert(sizeof DISGUISES - 1 == 2 * (sizeof PLAIN - 1), "each letter has a disguise");

static json_t *disguise(const char *text)
{
    Phrase phrase = {""};
    for (; text[0] != '\0'; text++) {
        size_t letter = strcspn(PLAIN, (char[]){text[0], '\0'});
        if (letter < strlen(PLAIN)) {
            phrase_append(&phrase, &DISGUISES[2 * letter], 2);
        } else {
            phrase_append(&phrase, text, 1);
        }
    }
    return json_string(phrase.text);
}

static json_t *read_file(const char *assets, const char *name)
{
    Problem problem;
    json_t *json = schema_load_json(phrase_fill("{1}/text/{2}", assets, name).text, &problem);
    if (json == NULL) {
        fail_msg("%s", problem.text);
    }
    return json;
}

static void write_file(json_t *json, const char *folder, const char *name)
{
    assert_int_equal(json_dump_file(json, phrase_fill("{1}/text/{2}", folder, name).text, 0), 0);
    json_decref(json);
}

void pseudo_write(const char *assets, const char *folder)
{
    assert_true(os_make_folders(phrase_fill("{1}/text/{2}", folder, ENGLISH).text, &(Problem){""}));
    json_t *index = read_file(assets, "index.json");
    for (size_t i = 0; i < json_array_size(index); i++) {
        Phrase name = phrase_fill("{1}/{2}", ENGLISH, json_string_value(json_array_get(index, i)));
        json_t *members = read_file(assets, name.text);
        for (void *at = json_object_iter(members); at != NULL;
             at = json_object_iter_next(members, at)) {
            json_object_iter_set_new(members, at,
                                     disguise(json_string_value(json_object_iter_value(at))));
        }
        write_file(members, folder, name.text);
    }
    write_file(index, folder, "index.json");
    write_file(read_file(assets, "languages.json"), folder, "languages.json");
}

bool has_plain_words(const char *text, const char *const *allowed)
{
    Phrase rest = phrase_of(text);
    for (; *allowed != NULL; allowed++) {
        for (char *at = strstr(rest.text, *allowed); at != NULL; at = strstr(at, *allowed)) {
            memset(at, ' ', strlen(*allowed));
        }
    }
    for (const char *at = strpbrk(rest.text, PLAIN); at != NULL; at = strpbrk(at, PLAIN)) {
        size_t length = strspn(at, PLAIN);
        if (length > 1 && strspn(at, "W") < length) {
            return true;
        }
        at += length;
    }
    return false;
}
