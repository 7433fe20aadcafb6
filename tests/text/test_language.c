#include "base/numbers.h"
#include "store/scratch.h"
#include "text/texts.h"

#include <string.h>

/* Assets with the game's own list of languages, a folder for each of them but Italian, and a file.
 */
static Texts *load_in(const char *code)
{
    static const char *const codes[] = {"en", "de", "es", "fr", "pl", "pt-BR", "ru", "tr", "uk"};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        make_folders(phrase_fill("text/{1}", codes[i], NULL).text);
    }
    json_t *list = json_load_file(TEST_ASSETS "/text/languages.json", 0, NULL);
    assert_int_equal(json_dump_file(list, "text/languages.json", 0), 0);
    json_decref(list);
    scratch_write("text/index.json", "[\"a.json\"]");
    scratch_write("text/en/a.json", "{\"yes\": \"Yes\", \"no\": \"No\", \"or\": \"or\","
                                    " \"pie_one\": \"pie\", \"pie_other\": \"pies\"}");
    scratch_write("text/ru/a.json", "{\"yes\": \"Да\", \"no\": \"\", \"pie_few\": \"пирога\"}");
    Texts *texts = texts_load(".", &(Problem){""});
    assert_true(texts != NULL && texts_switch(texts, code, &(Problem){""}));
    return texts;
}

TEST(what_is_missing_is_said_in_english_by_its_own_rule)
{
    Texts *texts = load_in("ru");
    assert_string_equal(text_get(texts, "a.yes"), "Да");
    assert_string_equal(text_get(texts, "a.no"), "No");
    assert_string_equal(text_get(texts, "a.or"), "or");
    assert_string_equal(text_counted(texts, "a.pie", 22), "пирога");
    assert_string_equal(text_counted(texts, "a.pie", 21), "pies");
    texts_free(texts);
}

TEST(an_unknown_or_broken_language_changes_nothing)
{
    Problem problem;
    Texts *texts = load_in("ru");
    assert_false(texts_switch(texts, "it", &problem));
    assert_mentions(problem.text, "\"it\" is not one of: en, de");
    scratch_write("text/de/a.json", "{");
    assert_false(texts_switch(texts, "de", &problem));
    assert_mentions(problem.text, "de/a.json");
    assert_string_equal(text_get(texts, "a.yes"), "Да");
    texts_free(texts);
}

TEST(each_language_counts_and_writes_in_its_own_way)
{
    static const int counts[] = {0, 1, 2, 5, 11, 12, 21, 22, 112, 1000000};
    static const struct {
        const char *code, *forms, *small, *large, *date;
    } cases[] = {
        {"en", "-1--------", "1,234", "-12,345", "2024-02-29"},
        {"de", "-1--------", "1.234", "-12.345", "29.02.2024"},
        {"es", "-1-------m", "1234", "-12.345", "29/02/2024"},
        {"fr", "11-------m", "1\u202f234", "-12\u202f345", "29/02/2024"},
        {"pl", "m1fmmmmfmm", "1234", "-12\u00a0345", "29.02.2024"},
        {"ru", "m1fmmm1fmm", "1\u00a0234", "-12\u00a0345", "29.02.2024"},
        {"tr", "-1--------", "1.234", "-12.345", "29.02.2024"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Texts *texts = load_in(cases[i].code);
        const Language *language = texts_language(texts);
        for (int n = 0; n < COUNT_OF(counts); n++) {
            assert_int_equal("012fm-"[plural_of(&language->plurals, counts[n])], cases[i].forms[n]);
        }
        assert_string_equal(language_number(language, 1234).text, cases[i].small);
        assert_string_equal(language_number(language, -12345).text, cases[i].large);
        assert_string_equal(phrase_date(language->date, 19782).text, cases[i].date);
        texts_free(texts);
    }
    assert_false(plural_rule_is_valid("i % 0 = 1") || plural_rule_is_valid("i = 1 and"));
}

TEST(a_locale_gets_the_nearest_language)
{
    static const char *const cases[][2] = {{"pt_PT", "pt-BR"}, {"es_MX,en", "es"},
                                           {"ja,it,uk", "uk"}, {"en_GB,de", "en"},
                                           {"fry", "en"},      {"", "en"}};
    Texts *texts = load_in("en");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(language_for_locales(texts_languages(texts), cases[i][0])->code,
                            cases[i][1]);
    }
    texts_free(texts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(what_is_missing_is_said_in_english_by_its_own_rule),
        IN_SCRATCH(an_unknown_or_broken_language_changes_nothing),
        IN_SCRATCH(each_language_counts_and_writes_in_its_own_way),
        IN_SCRATCH(a_locale_gets_the_nearest_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
