#include "board/random.h"
#include "support/testing.h"

TEST(the_sequence_is_splitmix64)
{
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(seeds_and_streams_all_differ)
{
    const uint64_t seeds[] = {0, 1, UINT64_C(1) << 32, UINT64_C(1) << 63, UINT64_MAX};
    uint64_t firsts[10];
    for (int i = 0; i < 10; i++) {
        Random random = random_seeded(seeds[i / 2], i % 2);
        firsts[i] = random_next(&random);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(firsts[i], firsts[earlier]);
        }
    }
}

TEST(draws_reach_all_of_their_range_and_no_more)
{
    Random random = random_seeded(0, 0);
    Cells between = 0;
    Cells picked = 0;
    for (int i = 0; i < 1000; i++) {
        between |= cells_one(random_between(&random, 13, 7));
        picked |= cells_one(random_cell(&random, RIGHT_COLUMN));
        assert_false(random_chance(&random, 0));
        assert_true(random_chance(&random, 100));
    }
    assert_int_equal(between, cells_row(1));
    assert_int_equal(picked, RIGHT_COLUMN);
    assert_int_equal(random_cell(&random, 0), NO_CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_is_splitmix64),
        cmocka_unit_test(seeds_and_streams_all_differ),
        cmocka_unit_test(draws_reach_all_of_their_range_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
