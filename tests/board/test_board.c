#include "support/pictures.h"
#include "support/testing.h"

TEST(any_two_tiles_swap)
{
    Board board = picture_board("BH . . . . . .....?*");
    assert_true(board_swap(&board, 0, 48));
    assert_true(board_swap(&board, 47, 1));
    assert_board_is(&board, "*? . . . . . .....HB");
}

TEST(swapping_two_of_a_kind_loses_neither)
{
    Board board = picture_board("BB");
    assert_true(board_swap(&board, 0, 1));
    assert_board_is(&board, "BB");
}

TEST(a_swap_needs_two_movable_tiles)
{
    Board board = picture_board("Bh.");
    assert_false(board_swap(&board, 0, 0));
    assert_false(board_swap(&board, 0, 1));
    assert_false(board_swap(&board, 1, 0));
    assert_false(board_swap(&board, 0, 2));
    assert_false(board_swap(&board, 0, NO_CELL));
    assert_board_is(&board, "Bh.");
}

TEST(putting_and_removing_take_the_frost_away)
{
    Board board = picture_board("bhia");
    board_put(&board, 0, KIND_EYE);
    board_put(&board, 1, KIND_EMPTY);
    board_remove(&board, cells_one(2));
    assert_board_is(&board, "E..a");
    assert_int_equal(board_movable(&board), cells_one(0));
}

TEST(sets_are_counted_and_taken_in_order)
{
    Cells cells = ALL_CELLS;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(cells_count(cells), CELL_COUNT - cell);
        assert_int_equal(cells_take(&cells), cell);
    }
}

TEST(any_cell_can_be_the_first_of_a_set)
{
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(cells_first(cells_one(cell)), cell);
        assert_int_equal(cells_first(ALL_CELLS & ALL_CELLS << cell), cell);
    }
}

TEST(neighbours_stop_at_the_edges)
{
    assert_int_equal(cells_beside(picture_cells(". .B")), picture_cells(".B B.B .B"));
    assert_int_equal(cells_beside(cells_one(6)), picture_cells(".....B ......B"));
    assert_int_equal(cells_beside(cells_one(42)), picture_cells(". . . . . B .B"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_tiles_swap),
        cmocka_unit_test(swapping_two_of_a_kind_loses_neither),
        cmocka_unit_test(a_swap_needs_two_movable_tiles),
        cmocka_unit_test(putting_and_removing_take_the_frost_away),
        cmocka_unit_test(sets_are_counted_and_taken_in_order),
        cmocka_unit_test(any_cell_can_be_the_first_of_a_set),
        cmocka_unit_test(neighbours_stop_at_the_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
