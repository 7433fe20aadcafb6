#include "fixture.h"

#define ROOM ((Box){60, 100, 200, 60})

static const TextStyle PLAIN = {.size = 20, .colour = 0xffffffff};

static Box show(Fixture fixture, const char *text, Box box, TextStyle style)
{
    canvas_begin(fixture.canvas);
    draw_text(fixture.canvas, text, box, style);
    canvas_present(fixture.canvas);
    Box shown = {0};
    canvas_find(fixture.canvas, text, &shown);
    return shown;
}

TEST(capitals_are_centred_and_aligned_at_any_scale)
{
    for (int width = 320; width <= 1000; width += 170) {
        Fixture fixture = fixture_open(width, width * 3 / 2);
        TextStyle style = PLAIN;
        Vec middle = box_centre(show(fixture, "HIGH", ROOM, style));
        assert_float_equal(middle.x, box_centre(ROOM).x, 1);
        assert_float_equal(middle.y, box_centre(ROOM).y, 1);
        style.align = ALIGN_LEFT;
        assert_float_equal(show(fixture, "HIGH", ROOM, style).x, ROOM.x + 1, 1.1f);
        style.align = ALIGN_RIGHT;
        Box right = show(fixture, "HIGH", ROOM, style);
        assert_float_equal(right.x + right.w, ROOM.x + ROOM.w - 1, 1.1f);
        fixture_close(fixture);
    }
}

TEST(an_outline_surrounds_its_letters_evenly)
{
    Fixture fixture = fixture_open(640, 960);
    TextStyle style = {.size = 32, .colour = 0xffffffff};
    Box bare = show(fixture, "HIGH", ROOM, style);
    style.outline = 0xff0000ff;
    Box outlined = show(fixture, "HIGH", ROOM, style);
    assert_true(outlined.x < bare.x - 1 && outlined.y < bare.y - 1);
    assert_float_equal(box_centre(outlined).x, box_centre(bare).x, 0.26f);
    assert_float_equal(box_centre(outlined).y, box_centre(bare).y, 0.26f);
    fixture_close(fixture);
}

TEST(accents_do_not_move_the_baseline)
{
    Fixture fixture = fixture_open(640, 960);
    Box bare = show(fixture, "HAEU", ROOM, PLAIN);
    Box accented = show(fixture, "HÅÊŰ", ROOM, PLAIN);
    assert_true(accented.y < bare.y);
    assert_float_equal(accented.y + accented.h, bare.y + bare.h, 0.01f);
    fixture_close(fixture);
}

TEST(long_text_shrinks_or_wraps_to_fit)
{
    const char *text = "Two hearty helpings of intestines";
    Fixture fixture = fixture_open(640, 960);
    assert_true(draw_text_width(fixture.canvas, text, PLAIN.size) > ROOM.w);
    TextStyle style = PLAIN;
    Box shrunk = show(fixture, text, ROOM, style);
    assert_in_range(shrunk.w, ROOM.w * 0.9f, ROOM.w);
    style.wrap = true;
    Box wrapped = show(fixture, text, ROOM, style);
    assert_true(wrapped.w <= ROOM.w && wrapped.h > 2 * shrunk.h);
    assert_true(show(fixture, "a\n\nb", ROOM, PLAIN).h > 2 * PLAIN.size);
    assert_null(canvas_fault(fixture.canvas));
    fixture_close(fixture);
}

TEST(text_fits_a_box_of_its_own_measured_width)
{
    Fixture fixture = fixture_open(320, 480);
    TextStyle style = {.size = SMALLEST_TEXT, .colour = 0xffffffff, .wrap = true};
    Box box = {0, 0, draw_text_width(fixture.canvas, "Tip jar", style.size), style.size};
    assert_true(show(fixture, "Tip jar", box, style).w > 0);
    assert_null(canvas_fault(fixture.canvas));
    fixture_close(fixture);
}

TEST(overflow_and_missing_glyphs_are_faults)
{
    const char *const faults[][2] = {
        {"Far too many words to fit on one line of this little box, however small", "overflows"},
        {"1\n2\n3\n4\n5\n6\n7", "overflows"},
        {"100%s 中", "glyph"},
        {"cut \xc3", "glyph"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Fixture fixture = fixture_open(320, 480);
        show(fixture, faults[i][0], ROOM, PLAIN);
        assert_non_null(SDL_strstr(canvas_fault(fixture.canvas), faults[i][0]));
        assert_non_null(SDL_strstr(canvas_fault(fixture.canvas), faults[i][1]));
        fixture_close(fixture);
    }
}

TEST(blank_text_is_no_fault)
{
    Fixture fixture = fixture_open(320, 480);
    const char *const blanks[] = {"", " ", "\n"};
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        assert_float_equal(show(fixture, blanks[i], ROOM, PLAIN).w, 0, 0);
    }
    assert_null(canvas_fault(fixture.canvas));
    fixture_close(fixture);
}

TEST(only_whole_characters_in_the_font_can_be_shown)
{
    Fixture fixture = fixture_open(320, 480);
    assert_true(draw_can_show(fixture.canvas, ""));
    assert_true(draw_can_show(fixture.canvas, "Zoë\nŁukasz"));
    const char *const bad[] = {"中", "a\xc3", "\xff", "\xc0\xa0", "\xed\xa0\x80"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(draw_can_show(fixture.canvas, bad[i]));
    }
    fixture_close(fixture);
}

TEST(a_measure_tells_what_drawing_does)
{
    const char *text = "HELPINGS OF THE HEART IN THE HALL";
    TextStyle style = {.size = 16, .colour = 0xffffffff, .wrap = true};
    for (int width = 30; width <= 310; width += 20) {
        Fixture fixture = fixture_open(640, 960);
        Box box = {0, 100, (float)width, 40};
        TextMeasure measure = draw_text_measure(fixture.canvas, text, (Vec){box.w, box.h}, style);
        Box shown = show(fixture, text, box, style);
        assert_int_equal(measure.fits, canvas_fault(fixture.canvas) == NULL);
        assert_float_equal(measure.height, shown.h, 1.5f);
        assert_true(!measure.fits || fabsf(measure.width - shown.w) < 4);
        fixture_close(fixture);
    }
}

TEST(a_box_of_the_measured_height_holds_text_at_full_size)
{
    const char *text = "Two hearty helpings of intestines\nand an eye";
    TextStyle style = {.size = 20, .wrap = true};
    Fixture fixture = fixture_open(320, 480);
    TextMeasure tall = draw_text_measure(fixture.canvas, text, (Vec){ROOM.w, INFINITY}, style);
    assert_int_equal(tall.lines, 3);
    Vec room = {ROOM.w, tall.height};
    assert_float_equal(draw_text_measure(fixture.canvas, text, room, style).size, style.size, 0);
    room.y -= 1;
    assert_true(draw_text_measure(fixture.canvas, text, room, style).size < style.size);
    TextMeasure empty = draw_text_measure(fixture.canvas, "", room, style);
    assert_true(empty.fits && empty.lines == 0 && empty.height == 0);
    fixture_close(fixture);
}

TEST(a_long_word_is_split_between_characters_only_if_the_style_asks)
{
    TextStyle style = {.size = SMALLEST_TEXT, .colour = 0xffffffff, .wrap = true};
    const char *path = "See /home/Łukasz/.local/share/zombie-chef/replays/profile.json for it";
    Fixture fixture = fixture_open(320, 480);
    assert_false(draw_text_measure(fixture.canvas, path, (Vec){100, 100}, style).fits);
    style.split_words = true;
    assert_in_range(show(fixture, path, (Box){0, 0, 100, 100}, style).w, 90, 100);
    assert_null(canvas_fault(fixture.canvas));

    /* No line is narrow enough for a letter, yet each takes a whole one and none is lost. */
    assert_int_equal(draw_text_measure(fixture.canvas, "ŁÅé ab", (Vec){1, 100}, style).lines, 5);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capitals_are_centred_and_aligned_at_any_scale),
        cmocka_unit_test(an_outline_surrounds_its_letters_evenly),
        cmocka_unit_test(accents_do_not_move_the_baseline),
        cmocka_unit_test(long_text_shrinks_or_wraps_to_fit),
        cmocka_unit_test(text_fits_a_box_of_its_own_measured_width),
        cmocka_unit_test(overflow_and_missing_glyphs_are_faults),
        cmocka_unit_test(blank_text_is_no_fault),
        cmocka_unit_test(only_whole_characters_in_the_font_can_be_shown),
        cmocka_unit_test(a_measure_tells_what_drawing_does),
        cmocka_unit_test(a_box_of_the_measured_height_holds_text_at_full_size),
        cmocka_unit_test(a_long_word_is_split_between_characters_only_if_the_style_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
