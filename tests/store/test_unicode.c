#include "base/numbers.h"
#include "board/random.h"
#include "store/puzzle_file.h"
#include "store/unicode.h"
#include "store/visits.h"

#include <string.h>

#define QA "\u0958" /* Devanagari; its normal form is two characters */
#define FOUR(text) text text text text
#define TWELVE(text) FOUR(text text text)

TEST(letters_are_composed_unless_they_would_grow)
{
    static const char *const cases[][2] = {{"Zoe\u0308", "Zoë"},
                                           {"Nguye\u0302\u0303n", "Nguyễn"},
                                           {"e\u0302\u0323", "ệ"},
                                           {"Ν\u1f77κος", "Νίκος"},
                                           {"И\u0306 q\u0303", "Й q\u0303"},
                                           {QA "e\u0301", QA "é"},
                                           {"\xff"
                                            "e\u0301\xc3",
                                            "\xffé\xc3"},
                                           {"\u0301", "\u0301"},
                                           {"", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[NAME_SIZE];
        snprintf(text, sizeof text, "%s", cases[i][0]);
        unicode_normalise(text);
        assert_string_equal(text, cases[i][1]);
    }
}

TEST(normalising_never_lengthens_a_text_and_once_is_enough)
{
    static const char *const pieces[] = {"e",      "\u0301", "\u0323", "\u0344", QA,     "\ufb2c",
                                         "\ufa6c", "\u1100", "\u1161", "\u200d", "\xe2", "🧟"};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        char before[NAME_SIZE] = "";
        for (uint64_t i = 0; i < NAME_LENGTH; i++) {
            size_t used = strlen(before);
            snprintf(before + used, sizeof before - used, "%s",
                     pieces[random_mix(seed * NAME_LENGTH + i) % COUNT_OF(pieces)]);
        }
        char once[NAME_SIZE];
        char twice[NAME_SIZE];
        unicode_normalise(memcpy(once, before, NAME_SIZE));
        unicode_normalise(memcpy(twice, once, NAME_SIZE));
        assert_true(strlen(once) <= strlen(before));
        assert_true(unicode_length(once) <= unicode_length(before));
        assert_string_equal(twice, once);
    }
}

TEST(text_is_cut_between_characters_and_erased_by_letters)
{
    assert_int_equal(unicode_size_within("aЖ中", 2), 1);
    assert_int_equal(unicode_size_within("aЖ中", 5), 3);
    assert_int_equal(unicode_size_of("aЖ中", 9), 6);
    assert_int_equal(unicode_length("a\xe2\x82"), 3);
    char text[] = "aq\u0303\u0301";
    assert_ptr_equal(unicode_last_letter(text), text + 1);
}

TEST(a_stored_name_is_composed_and_otherwise_kept_whole)
{
    static const char *const names[][2] = {
        {"'" TWELVE("e\u0301") "'", TWELVE("é")},
        {"'" TWELVE(QA) "'", TWELVE(QA)},
        {"'" TWELVE("🧟") "'", TWELVE("🧟")},
        {"'\\u202e花子\\u202c'", "\xe2\x80\xae花子\xe2\x80\xac"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(PROFILE_NAME, "{\"format\": \"zombie-chef profile\", \"version\": 1}");
        scratch_edit(PROFILE_NAME, "name", names[i][0]);
        Visit visit;
        visit_open(&visit, ".", WORKER_INLINE);
        assert_int_equal(visit.report.outcome, LOAD_FINE);
        assert_string_equal(visit.profile.name, names[i][1]);
        visit_leave(&visit);
    }
}

TEST(a_puzzles_title_is_composed)
{
    static const char FILE_TEXT[] = "title: Cre\u0300me 中\nswaps: 1\n.......\n.......\n.......\n"
                                    ".......\n.......\nB.E.B.E\nB.E.B.E\n";
    PuzzleSheet sheet;
    Problem problem;
    assert_true(puzzle_file_read(&sheet, FILE_TEXT, strlen(FILE_TEXT), &problem));
    assert_string_equal(sheet.title, "Crème 中");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_composed_unless_they_would_grow),
        cmocka_unit_test(normalising_never_lengthens_a_text_and_once_is_enough),
        cmocka_unit_test(text_is_cut_between_characters_and_erased_by_letters),
        IN_SCRATCH(a_stored_name_is_composed_and_otherwise_kept_whole),
        cmocka_unit_test(a_puzzles_title_is_composed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
