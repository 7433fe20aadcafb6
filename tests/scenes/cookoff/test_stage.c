/* How a Cook-off's kitchens are arranged in a window. */
#include "support/testing.h"

#include "base/numbers.h"
#include "geometry.h"
#include "view/stage.h"

static const Vec WINDOWS[] = {{1920, 1080}, {1280, 960}, {640, 960}, {390, 844}, {844, 390}};

static Box extent_of(Vec window)
{
    float scale = fminf(window.x / SCREEN_WIDTH, window.y / SCREEN_HEIGHT);
    return box_around(box_centre(SCREEN_BOX), window.x / scale, window.y / scale);
}

static void assert_composed(Box room, int seat_count, int leads)
{
    Stage stage = stage_arrange(room, seat_count, leads);
    for (int seat = 0; seat < seat_count; seat++) {
        const Booth *booth = &stage.booths[seat];
        bool lead = (leads >> seat & 1) != 0;
        assert_true(is_within(booth_box(booth), room));
        assert_true(!lead || (!booth->is_strip && booth->kitchen.scale > 0.3f));
        for (int other = 0; other < seat_count; other++) {
            assert_true(other == seat ||
                        !overlap(booth_box(booth), booth_box(&stage.booths[other])));
            assert_true(!lead || booth->kitchen.scale >= stage.booths[other].kitchen.scale);
        }
    }
}

TEST(every_mix_of_seats_fits_every_window_and_nobody_is_larger_than_a_player)
{
    for (int window = 0; window < COUNT_OF(WINDOWS); window++) {
        for (int seat_count = MIN_SEATS; seat_count <= MAX_SEATS; seat_count++) {
            for (int leads = 1; leads < 1 << seat_count; leads++) {
                assert_composed(extent_of(WINDOWS[window]), seat_count, leads);
            }
        }
    }
}

TEST(a_phone_keeps_its_whole_width_for_the_player)
{
    for (int seat_count = MIN_SEATS; seat_count <= MAX_SEATS; seat_count++) {
        Stage stage = stage_arrange(extent_of((Vec){390, 844}), seat_count, 1);
        assert_true(stage.booths[0].kitchen.scale == 1);
        assert_true(stage.booths[1].is_strip);
    }
}

TEST(the_least_room_gives_each_player_a_whole_kitchen)
{
    for (int seat_count = MIN_SEATS; seat_count <= MAX_SEATS; seat_count++) {
        for (int players = 2; players <= seat_count; players++) {
            Vec least = stage_least_room(seat_count, (1 << players) - 1);
            Stage stage =
                stage_arrange((Box){0, 0, least.x, least.y}, seat_count, (1 << players) - 1);
            assert_true(stage.one_row && stage.booths[players - 1].kitchen.scale == 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mix_of_seats_fits_every_window_and_nobody_is_larger_than_a_player),
        cmocka_unit_test(a_phone_keeps_its_whole_width_for_the_player),
        cmocka_unit_test(the_least_room_gives_each_player_a_whole_kitchen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
