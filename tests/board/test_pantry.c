#include "board/chains.h"
#include "board/pantry.h"
#include "support/pictures.h"
#include "support/testing.h"

static const int FOUR_EYES[PART_COUNT] = {[KIND_EYE] = 4};

TEST(refills_follow_the_weights)
{
    const Pantry pantry = {{30, 0, 20, 20, 15, 10, 0, 4, 1}};
    Random random = random_seeded(3, 0);
    int drawn[KIND_COUNT] = {0};
    for (int i = 0; i < 100000; i++) {
        drawn[pantry_draw(&pantry, &random)]++;
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        int weight = pantry.weights[kind];
        assert_in_range(drawn[kind], 900 * weight, 1100 * weight);
    }
}

TEST(a_fresh_board_is_full_and_has_no_chain)
{
    const Pantry pantries[] = {
        {{9, 9, 9, 9, 9, 9, 9, 1}}, {{1, 1, 1, 1, 1, 0, 0, 1}}, {{96, 1, 1, 1, 1, 0, 0, 20}}};
    for (int seed = 0; seed < 600; seed++) {
        const Pantry *pantry = &pantries[seed % 3];
        Random random = random_seeded(seed, 0);
        Board board = picture_board("bbbb");
        pantry_deal(pantry, &board, &random);
        assert_int_equal(board_movable(&board), ALL_CELLS);
        assert_int_equal(chains_cells(&board), 0);
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            assert_true(pantry->weights[kind] > 0 || board.of[kind] == 0);
        }
    }
}

TEST(frozen_and_chained_tiles_are_not_stock)
{
    Board board = picture_board("BBBB . B.b.B.*");
    assert_int_equal(pantry_stock(&board, KIND_BRAIN), 2);
}

TEST(restocking_takes_a_lone_tile_of_the_most_plentiful_part)
{
    Random random = random_seeded(4, 0);
    Board board = picture_board("E.E.E . BB.BB.B . H.H");
    assert_int_equal(pantry_restock(&board, FOUR_EYES, ALL_CELLS, &random), cells_one(20));
    assert_board_is(&board, "E.E.E . BB.BB.E . H.H");
    assert_int_equal(pantry_restock(&board, FOUR_EYES, ALL_CELLS, &random), 0);
}

TEST(restocking_breaks_a_pair_only_as_a_last_resort)
{
    Random random = random_seeded(4, 0);
    Board board = picture_board("E.E.E . BB");
    pantry_restock(&board, FOUR_EYES, ~cells_one(14), &random);
    assert_board_is(&board, "E.E.E . BE");
}

TEST(restocking_leaves_what_it_must_not_take)
{
    const int needs[PART_COUNT] = {[KIND_EYE] = 4, [KIND_HEART] = 2};
    const char *picture = "EEEB . H.H . a.*.?";
    Random random = random_seeded(4, 0);
    Board board = picture_board(picture);
    assert_int_equal(pantry_restock(&board, needs, ALL_CELLS, &random), 0);
    assert_board_is(&board, picture);
}

TEST(restocking_meets_every_need_without_making_a_chain)
{
    const Pantry pantry = {{20, 20, 20, 5, 1, 0, 0, 2}};
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_seeded(seed, 0);
        Board board;
        pantry_deal(&pantry, &board, &random);
        int needs[PART_COUNT];
        for (int part = 0; part < PART_COUNT; part++) {
            needs[part] = random_chance(&random, 70) ? random_between(&random, 4, 5) : 0;
        }
        for (int i = 0; i < 6; i++) {
            board.frozen |= cells_one(random_cell(&random, ALL_CELLS));
        }
        Cells held = cells_one(random_cell(&random, ALL_CELLS));
        Board before = board;
        Cells changed = pantry_restock(&board, needs, ~held, &random);
        assert_int_equal(chains_cells(&board), 0);
        assert_int_equal(changed & (held | before.frozen), 0);
        for (int part = 0; part < PART_COUNT; part++) {
            assert_true(pantry_stock(&board, (Kind)part) >= needs[part]);
        }
        board_remove(&before, changed);
        board_remove(&board, changed);
        assert_boards_equal(&board, &before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refills_follow_the_weights),
        cmocka_unit_test(a_fresh_board_is_full_and_has_no_chain),
        cmocka_unit_test(frozen_and_chained_tiles_are_not_stock),
        cmocka_unit_test(restocking_takes_a_lone_tile_of_the_most_plentiful_part),
        cmocka_unit_test(restocking_breaks_a_pair_only_as_a_last_resort),
        cmocka_unit_test(restocking_leaves_what_it_must_not_take),
        cmocka_unit_test(restocking_meets_every_need_without_making_a_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
