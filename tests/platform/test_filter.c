/* The hue, saturation and brightness filter. */
#include "support/testing.h"

#include "board/random.h"
#include "render/pixels/filter.h"
#include "render/pixels/pixel.h"

#include <stdlib.h>

static uint32_t filtered(uint32_t pixel, Filter filter)
{
    filter_pixels(&pixel, 1, filter);
    return pixel;
}

static int channel(uint32_t pixel, int index)
{
    return (int)(pixel >> (8 * index) & 0xff);
}

static int luma(uint32_t pixel)
{
    return (299 * channel(pixel, 2) + 587 * channel(pixel, 1) + 114 * channel(pixel, 0)) / 1000;
}

static void assert_near(uint32_t a, uint32_t b)
{
    for (int i = 0; i < 4; i++) {
        assert_true(abs(channel(a, i) - channel(b, i)) <= 1);
    }
}

TEST(no_change_and_a_full_turn_leave_every_colour_alone)
{
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 2000; i++) {
        uint32_t pixel = pixel_premultiplied((uint32_t)random_next(&random));
        assert_near(filtered(pixel, (Filter){0}), pixel);
        assert_near(filtered(pixel, (Filter){.hue = 360}), pixel);
    }
}

TEST(draining_the_colour_leaves_a_grey_as_bright_as_it_was)
{
    Random random = random_seeded(2, 0);
    for (int i = 0; i < 2000; i++) {
        uint32_t pixel = pixel_premultiplied((uint32_t)random_next(&random));
        assert_near(filtered(pixel, (Filter){.saturation = -1}),
                    (pixel & 0xff000000U) | 0x010101U * luma(pixel));
    }
}

TEST(half_a_turn_gives_the_opposite_hue_at_the_same_brightness)
{
    const uint32_t brick = 0xffa07060U;
    uint32_t opposite = filtered(brick, (Filter){.hue = 180});
    assert_true(channel(opposite, 0) > channel(opposite, 1) &&
                channel(opposite, 1) > channel(opposite, 2));
    assert_true(abs(luma(opposite) - luma(brick)) <= 1);
}

TEST(brightness_scales_and_stops_at_white_and_black)
{
    assert_near(filtered(0x80402010U, (Filter){.brightness = 1}), 0x80804020U);
    assert_int_equal(filtered(0xffc0c0c0U, (Filter){.brightness = 1}), 0xffffffffU);
    assert_int_equal(filtered(0xffc04080U, (Filter){.brightness = -1}), 0xff000000U);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_change_and_a_full_turn_leave_every_colour_alone),
        cmocka_unit_test(draining_the_colour_leaves_a_grey_as_bright_as_it_was),
        cmocka_unit_test(half_a_turn_gives_the_opposite_hue_at_the_same_brightness),
        cmocka_unit_test(brightness_scales_and_stops_at_white_and_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
