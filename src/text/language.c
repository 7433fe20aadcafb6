#include "text/language.h"

#include "base/words.h"
#include "os/files.h"
#include "store/schema.h"

#include <string.h>

enum { GROUP_DIGITS = 3 };

static bool check_code(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const char *code = value;
    size_t length = strspn(code, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-");
    return (length > 0 && code[length] == '\0') ||
           problem_set(problem, "must be a code such as \"de\" or \"pt-BR\"");
}

static bool check_rule(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const char *rule = value;
    return rule[0] == '\0' || plural_rule_is_valid(rule) ||
           problem_set(problem, "must be a CLDR rule such as \"i = 1 and v = 0\"");
}

bool language_is_english(const Language *language)
{
    return strcmp(language->code, ENGLISH) == 0;
}

static bool check_english_leads(const void *value, const void *context, Problem *problem)
{
    (void)context;
    return language_is_english(value) || problem_set(problem, "must begin with English");
}

static const Field LANGUAGE[] = {
    {MEMBER(Language, code), AS_TEXT(LANGUAGE_CODE_SIZE - 1), REQUIRED, .check = check_code},
    {MEMBER(Language, name), AS_TEXT(24), REQUIRED},
    {MEMBER(Language, plurals), AS_MAP(PLURAL_COUNT), .words = PLURAL_NAMES,
     EACH(AS_TEXT(PLURAL_RULE_SIZE - 1), .check = check_rule)},
    {MEMBER(Language, thousands), AS_TEXT(1), REQUIRED},
    {MEMBER(Language, decimal), AS_TEXT(1), REQUIRED},
    {MEMBER(Language, minimum_grouping), AS_INT(1, GROUP_DIGITS), .initial = 1},
    {MEMBER(Language, date), AS_TEXT(15), REQUIRED},
    {0},
};
static const Field LANGUAGES = {MEMBER(Languages, of),
                                AS_LIST(Languages, of, count, 1, MAX_LANGUAGES),
                                EACH(AS_OBJECT(LANGUAGE)), .check = check_english_leads};

static bool has_folder(const Language *language, const char *assets)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/text/%s", assets, language->code);
    return os_path_kind(folder) == PATH_FOLDER;
}

bool languages_load(Languages *languages, const char *assets, Problem *problem)
{
    if (!schema_load(&LANGUAGES, assets, "text/languages.json", languages, NULL, problem)) {
        return false;
    }
    int kept = 1;
    for (int i = 1; i < languages->count; i++) {
        if (has_folder(&languages->of[i], assets)) {
            languages->of[kept++] = languages->of[i];
        }
    }
    languages->count = kept;
    return true;
}

const Language *language_find(const Languages *languages, const char *code, Problem *problem)
{
    const char *codes[MAX_LANGUAGES + 1] = {0};
    for (int i = 0; i < languages->count; i++) {
        codes[i] = languages->of[i].code;
    }
    int index = 0;
    return word_choose(code, codes, &index, problem) ? &languages->of[index] : NULL;
}

/* Whether a code and the first of some locales are alike, up to the first of `ends` in each. */
static bool are_alike(const char *code, const char *locales, const char *ends)
{
    size_t length = strcspn(code, ends);
    bool alike = length == strcspn(locales, ends);
    for (size_t i = 0; alike && i < length; i++) {
        alike = code[i] == (locales[i] == '_' ? '-' : locales[i]);
    }
    return alike;
}

static const Language *first_alike(const Languages *languages, const char *locales,
                                   const char *ends)
{
    for (int i = 0; i < languages->count; i++) {
        if (are_alike(languages->of[i].code, locales, ends)) {
            return &languages->of[i];
        }
    }
    return NULL;
}

const Language *language_for_locales(const Languages *languages, const char *locales)
{
    while (locales[0] != '\0') {
        const Language *exact = first_alike(languages, locales, ",");
        const Language *akin = first_alike(languages, locales, ",_-");
        if (akin != NULL) {
            return exact != NULL ? exact : akin;
        }
        locales += strcspn(locales, ",");
        locales += strspn(locales, ",");
    }
    return &languages->of[0];
}

Phrase language_number(const Language *language, int number)
{
    char digits[sizeof "-2147483648"];
    int length = snprintf(digits, sizeof digits, "%d", number);
    int first = number < 0;
    bool grouped = length - first >= GROUP_DIGITS + language->minimum_grouping;
    Phrase phrase = {0};
    for (int i = 0; i < length; i++) {
        if (grouped && i > first && (length - i) % GROUP_DIGITS == 0) {
            phrase_append(&phrase, language->thousands, strlen(language->thousands));
        }
        phrase_append(&phrase, &digits[i], 1);
    }
    return phrase;
}

Phrase language_tenths(const Language *language, int tenths)
{
    Phrase phrase = language_number(language, tenths / 10);
    char digit = (char)('0' + tenths % 10);
    if (digit != '0') {
        phrase_append(&phrase, language->decimal, strlen(language->decimal));
        phrase_append(&phrase, &digit, 1);
    }
    return phrase;
}
