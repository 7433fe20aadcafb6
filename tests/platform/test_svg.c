/* Art means the same however an editor spells it, and a broken file says where it is broken. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

#define ROOT "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
#define SQUARE "<rect width='8' height='8' "

/* A puppet, a backdrop with gradients, and a file of several states. */
static const char *const FILES[] = {"characters/chef", "lanes/diner", "ui/button"};

/* Each is a list of replacements, made in turn throughout the file. */
static const char *const RESPELLINGS[][16] = {
    /* A minifier. */
    {"\n", "", "> <", "><", ">  <", "><"},
    /* A formatter, and the opposite: inner groups start in column 0. */
    {"\n", "\n\t", "\" ", "\"\n      ", "=\"", " = \""},
    {"\n ", "\n", "\n ", "\n", "\n ", "\n"},
    /* A Windows editor. */
    {"\n", "\r\n", "<svg", "\xef\xbb\xbf<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<svg"},
    {"\"", "'"},
    /* Comments and character data that look like art. */
    {"\n<g ", "\n<!-- a > b\n<g id=\"old\">" SQUARE "/>\n</g> -->\n<g ", "</svg>",
     "<desc><![CDATA[> " SQUARE "/>]]></desc></svg>"},
    /* Inkscape. */
    {"<svg ",
     "<svg xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' version='1.1' "
     "xmlns:sodipodi='http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd' ",
     "<g ", "<g inkscape:label='a &gt; \"b\" > c' inkscape:id='wrong' ", "</svg>",
     "<sodipodi:namedview><inkscape:grid/><g id='guide'>" SQUARE
     "/></g></sodipodi:namedview></svg>"},
    /* A prefix for SVG's own namespace. */
    {"<", "<svg:", "<svg:/", "</svg:", "xmlns=", "xmlns:svg="},
    /* Entities. */
    {"#2a1226", "&ink;", "\"#", "\"&#35;", "<svg", "<!DOCTYPE svg [<!ENTITY ink '#2a1226'>]><svg"},
    /* The size in other ways. */
    {"svg\" width=", "svg\" data-width="},
    {"viewBox=", "data-box="},
};

static char *load(const char *file)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, TEST_ASSETS "/art/%s.svg", file);
    char *bytes = SDL_LoadFile(path, NULL);
    assert_non_null(bytes);
    Markup text = {0};
    markup_add(&text, bytes);
    SDL_free(bytes);
    return text.text;
}

/* Frees `text`. */
static char *replaced(char *text, const char *piece, const char *with)
{
    Markup result = {0};
    char *rest = text;
    for (char *found; (found = strstr(rest, piece)) != NULL; rest = found + strlen(piece)) {
        *found = '\0';
        markup_add(&result, rest);
        markup_add(&result, with);
    }
    markup_add(&result, rest);
    free(text);
    return result.text;
}

static Svg parsed(const char *text, size_t size)
{
    Svg svg;
    Problem problem;
    if (!svg_parse(&svg, "test.svg", text, size, &problem)) {
        fail_msg("%s", problem.text);
    }
    return svg;
}

static void assert_same_pixels(const Svg *expected, const Svg *svg, const char *art)
{
    Raster a = fixture_rasterise(expected, art);
    Raster b = fixture_rasterise(svg, art);
    assert_true(rect_area(a.area) > 0 && SDL_RectEquals(&a.area, &b.area));
    assert_int_equal(memcmp(a.pixels, b.pixels, rect_area(a.area) * sizeof *a.pixels), 0);
    raster_free(&a);
    raster_free(&b);
}

static void assert_same_art(const char *file, const char *text, size_t size)
{
    Svg expected;
    Problem problem;
    assert_true(svg_read(&expected, TEST_ASSETS, file, &problem));
    Svg svg = parsed(text, size);
    Rig expected_rig = svg_rig(&expected, file);
    Rig rig = svg_rig(&svg, file);
    assert_memory_equal(&rig, &expected_rig, sizeof rig);
    assert_same_pixels(&expected, &svg, file);
    for (int i = 0; i < rig.count; i++) {
        assert_same_pixels(&expected, &svg, rig.bones[i].art);
    }
    svg_free(&expected);
    svg_free(&svg);
}

TEST(respelt_art_has_the_same_pixels_and_rig)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        for (int j = 0; j < COUNT_OF(RESPELLINGS); j++) {
            char *text = load(FILES[i]);
            for (const char *const *pair = RESPELLINGS[j]; *pair != NULL; pair += 2) {
                text = replaced(text, pair[0], pair[1]);
            }
            assert_same_art(FILES[i], text, strlen(text));
            free(text);
        }
    }
}

/* Moves the bytes from `from` up to `to` along, so that they end at `end`. */
static void move_later(char *from, const char *to, char *end)
{
    size_t length = to - from;
    char *moved = memcpy(memory_new(length), from, length);
    memmove(from, to, end - to);
    memcpy(end - length, moved, length);
    free(moved);
}

TEST(gradients_may_follow_the_groups)
{
    char *text = load("lanes/diner");
    assert_non_null(strstr(text, "</defs>"));
    move_later(strstr(text, "<defs>"), strstr(text, "</defs>") + strlen("</defs>"),
               strstr(text, "</svg>"));
    assert_same_art("lanes/diner", text, strlen(text));
    free(text);
}

TEST(attributes_may_come_in_any_order)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char *text = load(FILES[i]);
        for (int round = 0; round < 3; round++) {
            /* Each tag's first attribute becomes its last. */
            for (char *tag = text; (tag = strchr(tag, '<')) != NULL; tag++) {
                char *first = tag + strcspn(tag, " >");
                char *end = strchr(tag, '>');
                if (*first == ' ') {
                    move_later(first, strchr(strchr(first, '"') + 1, '"') + 1,
                               end[-1] == '/' ? end - 1 : end);
                }
            }
            assert_same_art(FILES[i], text, strlen(text));
        }
        free(text);
    }
}

TEST(a_file_may_be_utf_16)
{
    char *text = load(FILES[0]);
    size_t length = strlen(text);
    uint16_t *wide = memory_new((length + 1) * sizeof *wide);
    wide[0] = 0xfeff;
    for (size_t i = 0; i < length; i++) {
        wide[i + 1] = (uint16_t)text[i];
    }
    assert_same_art(FILES[0], (const char *)wide, (length + 1) * sizeof *wide);
    free(wide);
    free(text);
}

TEST(a_group_gets_its_paint_from_wherever_an_editor_put_it)
{
    static const char *const red[] = {
        ROOT "<g id='empty'/><g id='a'>" SQUARE "fill='#f00'></rect></g><g id='b'/></svg>",
        ROOT "<g id='a'>" SQUARE "style='fill:#f00' fill='#00f'/></g></svg>",
        "<svg fill='#f00' width='8px' height='8px'><g id='a'>" SQUARE "/></g></svg>",
        "<svg width='2mm' height='100%' viewBox='0,0,8,8'><g id='a'>" SQUARE
        "fill='#f00'/></g></svg>",
        ROOT "<g id='a'>" SQUARE "class='hot'/></g><style>.hot{fill:#f00;}</style></svg>",
        ROOT "<g id='a'>" SQUARE
             "fill='url(#far)'/></g><g id='b' xmlns:x='http://www.w3.org/1999/xlink'>"
             "<linearGradient id='far' x:href='#stops' gradientUnits='userSpaceOnUse' x2='8'/>"
             "<linearGradient id='stops'><stop offset='0' stop-color='#f00'/>"
             "<stop offset='1' stop-color='#f00'/></linearGradient></g></svg>",
    };
    for (int i = 0; i < COUNT_OF(red); i++) {
        Svg svg = parsed(red[i], strlen(red[i]));
        Raster raster = fixture_rasterise(&svg, "test#a");
        assert_int_equal(rect_area(raster.area), 8 * 8);
        assert_in_range(*raster_at(&raster, raster.area.x + 4, raster.area.y + 4), 0xfffe0000,
                        0xffff0000);
        raster_free(&raster);
        svg_free(&svg);
    }
}

TEST(a_broken_file_is_named_with_its_line)
{
    static const char *const broken[][2] = {
        {"", "test.svg, line 1: bad XML"},
        {ROOT "\n<g>\n</svg>", "test.svg, line 3: bad XML: mismatched tag"},
        {ROOT "\r\n<g id=a/></svg>", "test.svg, line 2: bad XML"},
        {ROOT "\n\n\n<g id='a'><path d='M0", "test.svg, line 4: bad XML"},
        {"<html width='8' height='8'><g/></html>", "test.svg is not an SVG file"},
        {"<svg width='8'/>", "test.svg is not an SVG file"},
        {"<svg viewBox='0 0 nan 8'/>", "test.svg is not an SVG file"},
        {"<svg width='8' height='1e9'/>", "test.svg is not an SVG file"},
    };
    for (int i = 0; i < COUNT_OF(broken); i++) {
        Svg svg;
        Problem problem;
        assert_false(svg_parse(&svg, "test.svg", broken[i][0], strlen(broken[i][0]), &problem));
        assert_non_null(strstr(problem.text, broken[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(respelt_art_has_the_same_pixels_and_rig),
        cmocka_unit_test(gradients_may_follow_the_groups),
        cmocka_unit_test(attributes_may_come_in_any_order),
        cmocka_unit_test(a_file_may_be_utf_16),
        cmocka_unit_test(a_group_gets_its_paint_from_wherever_an_editor_put_it),
        cmocka_unit_test(a_broken_file_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
