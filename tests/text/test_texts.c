#include "store/scratch.h"
#include "text/texts.h"

#include <limits.h>
#include <string.h>

static Texts *load_with(const char *pause, Problem *problem)
{
    make_folders("text/en");
    scratch_write("text/languages.json",
                  "[{\"code\": \"en\", \"name\": \"English\", \"thousands\": \",\", "
                  "\"decimal\": \".\", \"date\": \"y\"}]");
    scratch_write("text/index.json", "[\"pause.json\"]");
    scratch_write("text/en/pause.json", pause);
    return texts_load(".", problem);
}

TEST(a_key_is_a_file_and_a_member)
{
    Texts *texts = load_with("{\"resume\": \"Résumé\", \"tip_3\": \"100%s\"}", &(Problem){""});
    assert_string_equal(text_get(texts, "pause.resume"), "Résumé");
    assert_string_equal(text_of(texts, "%s.tip_%d", "pause", 3), "100%s");
    assert_true(text_exists(texts, "pause.resume"));
    assert_false(text_exists(texts, "resume"));
    assert_string_equal(text_get(texts, "pause.exit"), "\xef\xbf\xbd");
    texts_free(texts);
}

TEST(a_broken_file_is_named)
{
    Problem problem;
    assert_null(texts_load(".", &problem));
    assert_mentions(problem.text, "text/index.json");
    assert_null(load_with("{\"resume\": 3}", &problem));
    assert_mentions(problem.text, "pause.json: resume: must be text");
    assert_null(load_with("[]", &problem));
    assert_mentions(problem.text, "pause.json: must be an object");
    assert_null(load_with("{\"resume\": \"\xe9\"}", &problem));
    assert_mentions(problem.text, "pause.json: line 1");
}

TEST(the_games_own_texts_load)
{
    Problem problem = {""};
    texts_free(texts_load(TEST_ASSETS, &problem));
    assert_string_equal(problem.text, "");
}

static void assert_phrase(Phrase phrase, const char *text)
{
    assert_string_equal(phrase.text, text);
}

TEST(blanks_are_filled_with_plain_text)
{
    assert_phrase(phrase_fill("{2} and {1}{1}", "%n{2}", "b"), "b and %n{2}%n{2}");
    assert_phrase(phrase_fill("{9} {1} {{2}} {", NULL, "b"), "{9}  {b} {");
}

TEST(a_long_phrase_is_cut_at_a_whole_character)
{
    char euros[3 * PHRASE_SIZE + 1] = "";
    for (int i = 0; i < 3 * PHRASE_SIZE; i++) {
        euros[i] = "€"[i % 3];
    }
    Phrase phrase = phrase_fill("{1}!", euros, NULL);
    assert_int_equal(strlen(phrase.text), (sizeof phrase.text - 1) / 3 * 3);
}

TEST(numbers_and_times_are_spelt_out)
{
    const Language english = {.thousands = ",", .minimum_grouping = 1};
    const Language german = {.thousands = ".", .decimal = ",", .minimum_grouping = 1};
    assert_phrase(language_tenths(&german, 12345), "1.234,5");
    assert_phrase(language_tenths(&german, 30), "3");
    assert_phrase(language_number(&english, 0), "0");
    assert_phrase(language_number(&english, -999), "-999");
    assert_phrase(language_number(&english, 12450), "12,450");
    assert_phrase(language_number(&english, INT_MIN), "-2,147,483,648");
    assert_phrase(phrase_time(187 * TICKS_PER_SECOND + 59), "3:07");
    assert_phrase(phrase_time(3787 * TICKS_PER_SECOND), "1:03:07");
    assert_phrase(phrase_date(ISO_DATE, 0), "1970-01-01");
    assert_phrase(phrase_date(ISO_DATE, 19782), "2024-02-29");
    assert_phrase(phrase_date(ISO_DATE, 2932896), "9999-12-31");
    assert_phrase(phrase_redate("d.MM.yyyy", "2024-02-09"), "9.02.2024");
    const char *const others[] = {"", "2024-02", "2024-02-091", "2024/02/09", "2024-0x-09"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_phrase(phrase_redate("d.MM.yyyy", others[i]), others[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_key_is_a_file_and_a_member),
        IN_SCRATCH(a_broken_file_is_named),
        IN_SCRATCH(the_games_own_texts_load),
        IN_SCRATCH(blanks_are_filled_with_plain_text),
        IN_SCRATCH(a_long_phrase_is_cut_at_a_whole_character),
        IN_SCRATCH(numbers_and_times_are_spelt_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
