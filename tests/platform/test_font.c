/* What Blue Plate itself must hold, whoever draws with it. */
#include "fixture.h"

#include "render/text/fonts.h"
#include "store/unicode.h"

enum { LARGEST_CHECKED = 40, CHARACTER_SIZE = 5 };

static const char *const ALPHABETS[] = {
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
    /* Spanish, Portuguese, French, German and Italian */
    "ÀÁÂÃÄÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖŒÙÚÛÜŸẞàáâãäæçèéêëìíîïñòóôõöœùúûüÿß",
    /* Polish, Turkish and Romanian */
    "ĄĆĘŁŃŚŹŻąćęłńśźżĞİŞğışĂȘȚășț",
    /* Other Latin letters, for names */
    "ÅØÐÞĦŊŦĲĿĢĴČŘŠŽŐŰåøðþħŋŧĳŀģĵčřšžőű",
    /* Vietnamese */
    "ĐĂÂÊÔƠƯÀÁẢÃẠẰẮẲẴẶẦẤẨẪẬÈÉẺẼẸỀẾỂỄỆÌÍỈĨỊÒÓỎÕỌỒỐỔỖỘỜỚỞỠỢÙÚỦŨỤỪỨỬỮỰỲÝỶỸỴ",
    "đăâêôơưàáảãạằắẳẵặầấẩẫậèéẻẽẹềếểễệìíỉĩịòóỏõọồốổỗộờớởỡợùúủũụừứửữựỳýỷỹỵ",
    /* Russian */
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    /* Ukrainian, Belarusian, Serbian, Macedonian and Bulgarian */
    "ҐЄІЇЎЂЈЉЊЋЏЃЅЌЀЍґєіїўђјљњћџѓѕќѐѝʼ",
    /* Greek */
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫαβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ",
};

typedef void CharacterCheck(Fonts *fonts, const char *character);

static Fonts open_fonts(void)
{
    Fonts fonts = {0};
    Problem problem;
    assert_true(fonts_open(&fonts, TEST_ASSETS, &problem));
    return fonts;
}

static void check_each(const char *text, CharacterCheck *check)
{
    Fonts fonts = open_fonts();
    while (*text != '\0') {
        char character[CHARACTER_SIZE];
        text +=
            SDL_snprintf(character, sizeof character, "%.*s", (int)unicode_size_of(text, 1), text);
        check(&fonts, character);
    }
    fonts_close(&fonts);
}

static void check_each_letter(CharacterCheck *check)
{
    for (int i = 0; i < COUNT_OF(ALPHABETS); i++) {
        check_each(ALPHABETS[i], check);
    }
}

static float width_of(Fonts *fonts, const char *text)
{
    return fonts_width(fonts, text, SDL_strlen(text));
}

static void check_present(Fonts *fonts, const char *character)
{
    if (!fonts_can_show(fonts, character) || width_of(fonts, character) <= 0) {
        fail_msg("the font lacks \"%s\"", character);
    }
}

/* SDL_ttf makes a line taller, and moves its baseline, for a glyph that passes the ascent. */
static void check_height(Fonts *fonts, const char *character)
{
    for (int pixels = (int)SMALLEST_TEXT; pixels <= LARGEST_CHECKED; pixels++) {
        TTF_Font *font = fonts_get(fonts, pixels, 0);
        char *wide = SDL_iconv_string(SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE",
                                      "UTF-8", character, SDL_strlen(character) + 1);
        uint32_t code = 0;
        SDL_memcpy(&code, wide, sizeof code);
        SDL_free(wide);
        int top = 0;
        assert_int_equal(TTF_GlyphMetrics32(font, code, NULL, NULL, NULL, &top, NULL), 0);
        if (top > TTF_FontAscent(font)) {
            fail_msg("\"%s\" passes the ascent at %d pixels", character, pixels);
        }
    }
}

static void check_width(Fonts *fonts, const char *character)
{
    if (width_of(fonts, character) > width_of(fonts, "Œ")) {
        fail_msg("\"%s\" is wider than Œ", character);
    }
}

TEST(every_letter_of_each_alphabet_is_there)
{
    check_each_letter(check_present);
}

TEST(the_punctuation_of_each_language_is_there)
{
    check_each("«»‹›„“”‚‘’¿¡ºª№–—…€₴₽\u00a0\u202f\u2011",
               check_present);
}

TEST(no_accent_passes_the_top_of_the_line)
{
    check_each_letter(check_height);
}

TEST(no_letter_is_wider_than_name_fields_allow_for)
{
    check_each_letter(check_width);
}

TEST(each_script_is_kerned)
{
    const char *const pairs[][3] = {
        {"To", "T", "o"}, {"Гд", "Г", "д"}, {"Τα", "Τ", "α"}, {"Tạ", "T", "ạ"}};
    const float rounding = 0.02f;
    Fonts fonts = open_fonts();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        float apart = width_of(&fonts, pairs[i][1]) + width_of(&fonts, pairs[i][2]);
        assert_true(width_of(&fonts, pairs[i][0]) < apart - rounding);
    }
    fonts_close(&fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_letter_of_each_alphabet_is_there),
        cmocka_unit_test(the_punctuation_of_each_language_is_there),
        cmocka_unit_test(no_accent_passes_the_top_of_the_line),
        cmocka_unit_test(no_letter_is_wider_than_name_fields_allow_for),
        cmocka_unit_test(each_script_is_kerned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
