#include "board/gravity.h"
#include "support/pictures.h"
#include "support/testing.h"

static void expect_drop(const char *before, Gravity gravity, const char *after)
{
    Board board = picture_board(before);
    gravity_drop(&board, gravity);
    assert_board_is(&board, after);
}

TEST(tiles_fall_in_order_in_four_directions)
{
    const char *scattered = ". .B.H . .I";
    expect_drop(scattered, GRAVITY_DOWN, ". . . . . .B .I.H");
    expect_drop(scattered, GRAVITY_UP, ".B.H .I");
    expect_drop(scattered, GRAVITY_LEFT, ". BH . I");
    expect_drop(scattered, GRAVITY_RIGHT, ". .....BH . ......I");
}

TEST(frozen_tiles_hang_while_others_pass)
{
    expect_drop("B H e . . s", GRAVITY_DOWN, ". . e . B s H");
    expect_drop(". s . . e H B", GRAVITY_UP, "H s B . e");
    expect_drop(".s..eHB", GRAVITY_LEFT, "HsB.e");
    expect_drop("BHe..s", GRAVITY_RIGHT, "..e.BsH");
}

TEST(falls_are_listed_lowest_first)
{
    Board board = picture_board("B . H . . . I");
    Fall falls[BOARD_SIZE];
    const Fall expected[] = {{14, 35}, {0, 28}};
    assert_int_equal(gravity_drop_line(&board, GRAVITY_DOWN, 0, falls), 2);
    assert_memory_equal(falls, expected, sizeof expected);
}

TEST(each_gravity_has_its_floor)
{
    assert_int_equal(gravity_floor(GRAVITY_DOWN), cells_row(6));
    assert_int_equal(gravity_floor(GRAVITY_UP), TOP_ROW);
    assert_int_equal(gravity_floor(GRAVITY_LEFT), LEFT_COLUMN);
    assert_int_equal(gravity_floor(GRAVITY_RIGHT), RIGHT_COLUMN);
}

TEST(settling_cascades_and_counts_its_rounds)
{
    Board board = picture_board("HH BBBB ..HH ...E");
    assert_int_equal(gravity_settle(&board, GRAVITY_LEFT), 1);
    assert_board_is(&board, "HH . HH E");
    board = picture_board("HH BB BB HH E");
    assert_int_equal(gravity_settle(&board, GRAVITY_UP), 2);
    assert_board_is(&board, "E");
}

TEST(falling_keeps_every_tile_in_its_line)
{
    Random random = random_seeded(2, 0);
    for (int i = 0; i < 1000; i++) {
        Gravity gravity = (Gravity)(i % GRAVITY_COUNT);
        Board before = picture_random(&random);
        Board after = before;
        gravity_drop(&after, gravity);
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            assert_int_equal(after.of[kind] & after.frozen, before.of[kind] & before.frozen);
            for (int line = 0; line < BOARD_SIZE; line++) {
                Cells cells = gravity_line(gravity, line);
                assert_int_equal(cells_count(after.of[kind] & cells),
                                 cells_count(before.of[kind] & cells));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_fall_in_order_in_four_directions),
        cmocka_unit_test(frozen_tiles_hang_while_others_pass),
        cmocka_unit_test(falls_are_listed_lowest_first),
        cmocka_unit_test(each_gravity_has_its_floor),
        cmocka_unit_test(settling_cascades_and_counts_its_rounds),
        cmocka_unit_test(falling_keeps_every_tile_in_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
