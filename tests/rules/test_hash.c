/* Checks depend on every named value, and on nothing else. A field that is added to a struct fails
 * here until it has its line in src/rules/kitchen/hash_*.c. */
#include "rules/kitchen/hash.h"
#include "support/trial.h"

#include <stddef.h>
#include <string.h>

typedef uint64_t Check(const Kitchen *kitchen);

static uint64_t check_of_setup(const Kitchen *kitchen)
{
    return hash_setup(&kitchen->setup);
}

/* How many of the 32-bit words from `start` up to `end` can go up by one unnoticed. */
static int unnoticed(Kitchen *kitchen, Check *check, void *start, const void *end)
{
    uint64_t before = check(kitchen);
    int count = 0;
    for (char *at = start; at < (const char *)end; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, at, sizeof word);
        memcpy(at, &(uint32_t){word + 1}, sizeof word);
        count += check(kitchen) == before;
        memcpy(at, &word, sizeof word);
    }
    return count;
}

#define UNNOTICED(value) unnoticed(&kitchen, check, &(value), &(value) + 1)

/* Words of padding after a struct's last member. */
#define PADDING(Type, last) \
    ((int)((sizeof(Type) - offsetof(Type, last) - sizeof(((Type *)0)->last)) / sizeof(uint32_t)))

#define PADDING_BEFORE(Type, member, next) \
    ((int)((offsetof(Type, next) - offsetof(Type, member)) / sizeof(uint32_t)) - 1)

enum { NO_PARTS = 1 }; /* the upper word of Board.corner_parts */

TEST(every_value_of_the_state_is_checked)
{
    Check *check = kitchen_hash;
    Kitchen kitchen = trial_start(sample_arcade(), 1).kitchen;
    Worktop *worktop = &kitchen.worktop;
    worktop_clear(worktop, ALL_CELLS);
    worktop->owing = ALL_CELLS;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        worktop->owed[cell].spice = worktop->tiles[cell].seasoning.spice = SPICE_PEPPER;
    }
    kitchen.shelf = (GadgetShelf){.count = 1};
    kitchen.lane = (Lane){.count = 1, .zombies = {{.wanted = MAX_ORDER - 1}}};
    kitchen.chef = (Chef){.dish_count = MAX_DISHES - 1,
                          .pot_count = STOVE_CAPACITY - 1,
                          .plate_count = MAX_PLATE_PLACES - 1};
    int dish_words = sizeof(Dish) / sizeof(uint32_t);
    int pot_words = sizeof(Pot) / sizeof(uint32_t);

    assert_int_equal(unnoticed(&kitchen, check, &kitchen, worktop), 0);
    assert_int_equal(UNNOTICED(*worktop), UNNOTICED(worktop->timing) +
                                              UNNOTICED(worktop->marks_swaps) + NO_PARTS +
                                              PADDING_BEFORE(Worktop, rejoined, sparks));
    assert_int_equal(
        UNNOTICED(kitchen.shelf.items[0].spot) + UNNOTICED(kitchen.shelf.items[0].triggers), 0);
    assert_int_equal(UNNOTICED(kitchen.lane.zombies[0]), 1 + PADDING(Zombie, hot));
    assert_int_equal(unnoticed(&kitchen, check, &kitchen.lane.count, &kitchen.lane + 1),
                     PADDING(Lane, grease));
    assert_int_equal(UNNOTICED(kitchen.gear), 0);
    assert_int_equal(UNNOTICED(kitchen.chef), dish_words + 2 * pot_words);
    assert_int_equal(UNNOTICED(kitchen.weapon), 0);
    assert_int_equal(UNNOTICED(kitchen.door), UNNOTICED(kitchen.door.shift));
    assert_int_equal(unnoticed(&kitchen, check, &kitchen.tally, &kitchen.truck), 0);
}

TEST(every_value_of_the_setup_is_checked)
{
    Check *check = check_of_setup;
    Kitchen kitchen = {.setup = sample_arcade()};
    Setup *setup = &kitchen.setup;
    Tuning *tuning = &setup->tuning;
    int absent_types = MAX_ZOMBIE_TYPES - tuning->zombie_count;
    setup->waves.boss_count = MAX_BOSS_TURNS - 1;
    memset(setup->waves.bosses, 0, sizeof setup->waves.bosses);

    assert_int_equal(unnoticed(&kitchen, check, setup, tuning->zombies), 0);
    assert_int_equal(unnoticed(&kitchen, check, &tuning->zombies[0].crossing, &tuning->zombies[1]),
                     0);
    assert_int_equal(unnoticed(&kitchen, check, &tuning->weapons[0].capacity, &tuning->weapons[1]),
                     0);
    setup->gadget_count = 1;
    assert_int_equal(unnoticed(&kitchen, check, &setup->gadgets[0].family, &setup->gadgets[1]), 0);
    assert_int_equal(UNNOTICED(setup->gear), 0);
    assert_int_equal(UNNOTICED(setup->shift), absent_types);
    assert_int_equal(UNNOTICED(setup->waves), absent_types + 1);
}

TEST(what_belongs_to_one_mode_is_checked_in_it)
{
    Check *check = kitchen_hash;
    Kitchen kitchen = {.setup = {.mode = MODE_TRUCK, .night = {"a", 1}, .puzzle_ref = {"b", 1}}};
    assert_int_equal(UNNOTICED(kitchen.truck) + UNNOTICED(kitchen.setup.truck), 0);
    kitchen.setup.mode = MODE_DAILY;
    assert_int_equal(UNNOTICED(kitchen.setup.day), 0);
    kitchen.setup.mode = MODE_STORY;
    assert_int_equal(UNNOTICED(kitchen.setup.night.number) + UNNOTICED(kitchen.setup.stars), 0);
    kitchen.setup.mode = MODE_PUZZLE;
    assert_int_equal(UNNOTICED(kitchen.setup.puzzle), NO_PARTS + PADDING(Puzzle, par));
}

TEST(what_is_past_the_end_of_a_list_is_not_checked)
{
    Kitchen kitchen = trial_start(sample_arcade(), 1).kitchen;
    uint64_t before = kitchen_hash(&kitchen) + check_of_setup(&kitchen);
    memset(kitchen.lane.zombies, 7, sizeof kitchen.lane.zombies);
    memset(kitchen.chef.dishes, 7, sizeof kitchen.chef.dishes);
    memset(&kitchen.setup.tuning.zombies[MAX_ZOMBIE_TYPES - 1], 7, sizeof(ZombieSpec));
    assert_int_equal(kitchen_hash(&kitchen) + check_of_setup(&kitchen), before);
}

TEST(a_check_is_the_same_in_any_order_and_with_any_new_zeros)
{
    uint64_t sums[3] = {0};
    const char *const names[][4] = {{"a", "b", NULL}, {"b", "new", "a", NULL}};
    hash_map((Hash){&sums[0], 0}, names[0], (int[]){1, 2}, 2);
    hash_map((Hash){&sums[1], 0}, names[1], (int[]){2, 0, 1}, 3);
    hash_map((Hash){&sums[2], 0}, names[0], (int[]){2, 1}, 2);
    assert_int_equal(sums[0], sums[1]);
    assert_int_not_equal(sums[0], sums[2]);
    hash_name((Hash){&sums[0], 0}, names[0], 0);
    hash_name((Hash){&sums[1], 0}, names[1], 2);
    assert_int_equal(sums[0], sums[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_of_the_state_is_checked),
        cmocka_unit_test(every_value_of_the_setup_is_checked),
        cmocka_unit_test(what_belongs_to_one_mode_is_checked_in_it),
        cmocka_unit_test(what_is_past_the_end_of_a_list_is_not_checked),
        cmocka_unit_test(a_check_is_the_same_in_any_order_and_with_any_new_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
