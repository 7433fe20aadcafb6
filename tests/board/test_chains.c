/* Chain detection. CMake makes a ctest test of each TEST here, run by its name. */
#include "base/numbers.h"
#include "naive_chains.h"
#include "support/pictures.h"
#include "support/testing.h"

static void print_chains(const char *title, const ChainList *chains)
{
    for (int i = 0; i < chains->count; i++) {
        Board alone = {0};
        alone.of[chains->items[i].part] = chains->items[i].cells;
        picture_print(title, &alone);
    }
}

static void expect_list(const Board *board, const ChainList *expected)
{
    ChainList found;
    Cells all = chains_find(board, &found);
    bool same = found.count == expected->count;
    Cells all_expected = 0;
    for (int i = 0; same && i < found.count; i++) {
        same = found.items[i].cells == expected->items[i].cells &&
               found.items[i].part == expected->items[i].part;
        all_expected |= expected->items[i].cells;
    }
    if (!same || all != all_expected || chains_cells(board) != all) {
        picture_print("On this board:", board);
        print_chains("Expected:", expected);
        print_chains("Found:", &found);
        fail_msg("expected %d chains and found %d", expected->count, found.count);
    }
}

/* Each chain is drawn in its own part's letter, its shells too. Either may be NULL. */
static void expect_on(const Board *board, const char *first, const char *second)
{
    const char *const pictures[] = {first, second};
    ChainList expected = {.count = 0};
    for (int i = 0; i < COUNT_OF(pictures) && pictures[i] != NULL; i++) {
        Board chain = picture_board(pictures[i]);
        Cells cells = board_filled(&chain);
        expected.items[expected.count++] = (Chain){cells, board_at(&chain, cells_first(cells))};
    }
    expect_list(board, &expected);
}

static void expect(const char *picture, const char *first, const char *second)
{
    Board board = picture_board(picture);
    expect_on(&board, first, second);
}

static void expect_none(const char *picture)
{
    expect(picture, NULL, NULL);
}

static void expect_whole(const char *picture)
{
    expect(picture, picture, NULL);
}

/* Tries the cells as each part, alone and then set in a chequerboard of two other parts. */
static void expect_as_every_part(Cells cells, int chain_count)
{
    for (int part = 0; part < PART_COUNT; part++) {
        ChainList expected = {{{cells, (Kind)part}}, chain_count};
        Board board = {0};
        board.of[part] = cells;
        expect_list(&board, &expected);
        for (Cells rest = ALL_CELLS & ~cells; rest != 0;) {
            int cell = cells_take(&rest);
            board_put(&board, cell, (Kind)((part + 1 + cell % 2) % PART_COUNT));
        }
        expect_list(&board, &expected);
    }
}

static void expect_everywhere(const char *picture, int chain_count)
{
    Cells shape = picture_cells(picture);
    int bottom = 0;
    int right = 0;
    for (Cells left = shape; left != 0;) {
        int cell = cells_take(&left);
        bottom = max_int(bottom, cell_row(cell));
        right = max_int(right, cell_column(cell));
    }
    for (int row = 0; row + bottom < BOARD_SIZE; row++) {
        for (int column = 0; column + right < BOARD_SIZE; column++) {
            expect_as_every_part(shape << cell_at(row, column), chain_count);
        }
    }
}

TEST(tetromino_i_flat_at_every_position)
{
    expect_everywhere("BBBB", 1);
}

TEST(tetromino_i_upright_at_every_position)
{
    expect_everywhere("B B B B", 1);
}

TEST(tetromino_o_at_every_position)
{
    expect_everywhere("BB BB", 1);
}

TEST(tetromino_t_down_at_every_position)
{
    expect_everywhere("BBB .B", 1);
}

TEST(tetromino_t_up_at_every_position)
{
    expect_everywhere(".B BBB", 1);
}

TEST(tetromino_t_left_at_every_position)
{
    expect_everywhere(".B BB .B", 1);
}

TEST(tetromino_t_right_at_every_position)
{
    expect_everywhere("B BB B", 1);
}

TEST(tetromino_s_flat_at_every_position)
{
    expect_everywhere(".BB BB", 1);
}

TEST(tetromino_s_upright_at_every_position)
{
    expect_everywhere("B BB .B", 1);
}

TEST(tetromino_z_flat_at_every_position)
{
    expect_everywhere("BB .BB", 1);
}

TEST(tetromino_z_upright_at_every_position)
{
    expect_everywhere(".B BB B", 1);
}

TEST(tetromino_l_upright_at_every_position)
{
    expect_everywhere("B B BB", 1);
}

TEST(tetromino_l_face_down_at_every_position)
{
    expect_everywhere("BBB B", 1);
}

TEST(tetromino_l_upside_down_at_every_position)
{
    expect_everywhere("BB .B .B", 1);
}

TEST(tetromino_l_face_up_at_every_position)
{
    expect_everywhere("..B BBB", 1);
}

TEST(tetromino_j_upright_at_every_position)
{
    expect_everywhere(".B .B BB", 1);
}

TEST(tetromino_j_face_up_at_every_position)
{
    expect_everywhere("B BBB", 1);
}

TEST(tetromino_j_upside_down_at_every_position)
{
    expect_everywhere("BB B B", 1);
}

TEST(tetromino_j_face_down_at_every_position)
{
    expect_everywhere("BBB ..B", 1);
}

TEST(no_tromino_is_a_chain)
{
    const char *const shapes[] = {"BBB", "B B B", "BB B", "BB .B", "B BB", ".B BB"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        expect_everywhere(shapes[i], 0);
    }
}

TEST(diagonals_do_not_join)
{
    expect_everywhere("B .B ..B ...B", 0);
    expect_everywhere("...B ..B .B B", 0);
    expect_everywhere("BB ..BB", 0);
    expect_everywhere(".B B.B .B", 0);
    expect("BBBB ....B", "BBBB", NULL);
}

TEST(edges_do_not_wrap)
{
    expect_none(".....BB BB");
    expect_none("BB...BB");
    expect_none("B B . . . B B");
    expect("...BBBB B", "...BBBB", NULL);
    expect("......B BBBB", ". BBBB", NULL);
}

TEST(edges_and_corners_hold_chains)
{
    expect("BB B B . ......H ......H .....HH", "BB B B", ". . . . ......H ......H .....HH");
}

TEST(c_shapes_that_turn_back)
{
    expect_everywhere("BBB B BBB", 1);
    expect_everywhere("BBB ..B BBB", 1);
    expect_everywhere("B.B B.B BBB", 1);
    expect_everywhere("BBB B.B B.B", 1);
}

TEST(rings)
{
    expect_everywhere("BBB B.B BBB", 1);
    expect_whole("BBBBBBB B.....B B.....B B.....B B.....B B.....B BBBBBBB");
    expect("BBBB BHHB BHHB BBBB", "BBBB B..B B..B BBBB", ". .HH .HH");
}

TEST(spirals)
{
    expect("BBBBBBB HHHHHHB BBBBBHB BHHHBHB BHBBBHB BHHHHHB BBBBBBB",
           "BBBBBBB ......B BBBBB.B B...B.B B.BBB.B B.....B BBBBBBB",
           ". HHHHHH .....H .HHH.H .H...H .HHHHH");
}

TEST(empty_and_full_boards)
{
    expect_none("");
    expect_as_every_part(ALL_CELLS, 1);
}

TEST(separate_groups_of_one_part)
{
    expect("BB.BB BB.BB", "BB BB", "...BB ...BB");
}

TEST(frozen_tiles_count)
{
    expect("Bbb+", "BBBB", NULL);
}

TEST(boxes_join_nothing)
{
    expect_none("????");
    expect_none("BB?BB");
    expect_none("??**");
}

TEST(shell_completes_a_chain)
{
    expect("BBB*", "BBBB", NULL);
    expect_none("BB*");
}

TEST(shell_bridges_two_groups)
{
    expect("BB*BB", "BBBBB", NULL);
}

TEST(shell_extends_a_chain)
{
    expect("BBBB**", "BBBBBB", NULL);
}

TEST(shell_counts_in_every_chain_it_touches)
{
    expect("BBB*HHH", "BBBB", "...HHHH");
}

TEST(shell_does_not_join_different_parts)
{
    expect_none("BB*HH");
    expect("BBB*H", "BBBB", NULL);
}

TEST(shell_on_a_diagonal_does_not_count)
{
    expect_none("BBB ...*");
}

TEST(shells_alone_are_no_chain)
{
    expect_none("**** **");
}

TEST(shells_need_only_one_part)
{
    expect("E***", "EEEE", NULL);
    expect("B***H", "BBBB", ".HHHH");
}

TEST(two_chains_from_one_swap)
{
    Board board = picture_board("BBBH . . . . . ...BHHH");
    expect_on(&board, NULL, NULL);
    assert_true(board_swap(&board, cell_at(0, 3), cell_at(6, 3)));
    expect_on(&board, "BBBB", ". . . . . . ...HHHH");
}

TEST(random_boards_match_a_naive_reference)
{
    Random random = random_seeded(1, 0);
    int chains = 0;
    for (int i = 0; i < 10000; i++) {
        Board board = picture_random(&random);
        ChainList expected;
        naive_chains(&board, &expected);
        expect_list(&board, &expected);
        chains += expected.count;
    }
    assert_true(chains > 10000);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tetromino_i_flat_at_every_position),
        cmocka_unit_test(tetromino_i_upright_at_every_position),
        cmocka_unit_test(tetromino_o_at_every_position),
        cmocka_unit_test(tetromino_t_down_at_every_position),
        cmocka_unit_test(tetromino_t_up_at_every_position),
        cmocka_unit_test(tetromino_t_left_at_every_position),
        cmocka_unit_test(tetromino_t_right_at_every_position),
        cmocka_unit_test(tetromino_s_flat_at_every_position),
        cmocka_unit_test(tetromino_s_upright_at_every_position),
        cmocka_unit_test(tetromino_z_flat_at_every_position),
        cmocka_unit_test(tetromino_z_upright_at_every_position),
        cmocka_unit_test(tetromino_l_upright_at_every_position),
        cmocka_unit_test(tetromino_l_face_down_at_every_position),
        cmocka_unit_test(tetromino_l_upside_down_at_every_position),
        cmocka_unit_test(tetromino_l_face_up_at_every_position),
        cmocka_unit_test(tetromino_j_upright_at_every_position),
        cmocka_unit_test(tetromino_j_face_up_at_every_position),
        cmocka_unit_test(tetromino_j_upside_down_at_every_position),
        cmocka_unit_test(tetromino_j_face_down_at_every_position),
        cmocka_unit_test(no_tromino_is_a_chain),
        cmocka_unit_test(diagonals_do_not_join),
        cmocka_unit_test(edges_do_not_wrap),
        cmocka_unit_test(edges_and_corners_hold_chains),
        cmocka_unit_test(c_shapes_that_turn_back),
        cmocka_unit_test(rings),
        cmocka_unit_test(spirals),
        cmocka_unit_test(empty_and_full_boards),
        cmocka_unit_test(separate_groups_of_one_part),
        cmocka_unit_test(frozen_tiles_count),
        cmocka_unit_test(boxes_join_nothing),
        cmocka_unit_test(shell_completes_a_chain),
        cmocka_unit_test(shell_bridges_two_groups),
        cmocka_unit_test(shell_extends_a_chain),
        cmocka_unit_test(shell_counts_in_every_chain_it_touches),
        cmocka_unit_test(shell_does_not_join_different_parts),
        cmocka_unit_test(shell_on_a_diagonal_does_not_count),
        cmocka_unit_test(shells_alone_are_no_chain),
        cmocka_unit_test(shells_need_only_one_part),
        cmocka_unit_test(two_chains_from_one_swap),
        cmocka_unit_test(random_boards_match_a_naive_reference),
    };
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
