#include "support/trial.h"

#include <limits.h>
#include <string.h>

/* Also restores the setup for the next case. */
static void expect_refused(Setup *setup, const char *words)
{
    Problem problem;
    assert_false(setup_check(setup, &problem));
    if (strstr(problem.text, words) == NULL) {
        fail_msg("\"%s\" doesn't mention \"%s\"", problem.text, words);
    }
    *setup = sample_night();
}

TEST(impossible_gear_is_refused)
{
    Setup setup = sample_night();
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        setup.gear.of[slot] = -1;
        expect_refused(&setup, GEAR_NAMES[slot]);
        setup.gear.of[slot] = INT_MAX;
        expect_refused(&setup, GEAR_NAMES[slot]);
    }
}

TEST(a_pantry_that_cannot_deal_is_refused)
{
    Setup setup = sample_night();
    setup.shift.pantry = (Pantry){{1, 1, 1, 1}};
    expect_refused(&setup, "4 parts");
    setup.shift.pantry.weights[KIND_SHELL] = 15;
    expect_refused(&setup, "shells");
}

TEST(a_cast_that_cannot_come_is_refused)
{
    Setup setup = sample_night();
    setup.shift.cast[SAMPLE_TYPES] = 1;
    expect_refused(&setup, "doesn't exist");
    setup.shift.debut = SAMPLE_TYPES;
    expect_refused(&setup, "doesn't exist");
    setup.waves = (Waves){.bosses = {-2}, .boss_count = 1};
    expect_refused(&setup, "doesn't exist");
    setup.waves.joins[TRUCKER] = 2;
    expect_refused(&setup, "empty");
    setup.shift.boss = MAYOR;
    setup.shift.boss_after = setup.shift.customers;
    expect_refused(&setup, "boss_after");
}

TEST(later_waves_are_larger_closer_faster_and_hungrier)
{
    Setup setup = sample_arcade();
    Shift third = setup_shift(&setup, 3);
    assert_int_equal(third.customers, 10);
    assert_int_equal(third.gap.low, 81);
    assert_int_equal(third.pace.high, 120);
    assert_int_equal(third.extra_dish, 40);
}

TEST(a_type_leads_the_wave_that_it_joins)
{
    Setup setup = sample_arcade();
    setup.waves.joins[COP] = 3;
    for (int wave = 2; wave <= 4; wave++) {
        Shift shift = setup_shift(&setup, wave);
        assert_int_equal(shift.cast[COP], wave >= 3);
        assert_int_equal(shift.debut == COP, wave == 3);
    }
}

TEST(bosses_take_turns)
{
    Setup setup = sample_arcade();
    assert_int_equal(setup_shift(&setup, 2).boss, MAYOR);
    assert_true(setup_shift(&setup, 3).boss == NO_TYPE);
    assert_int_equal(setup_shift(&setup, 4).boss, STRONGMAN);
    assert_int_equal(setup_shift(&setup, 12).boss, MAYOR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_gear_is_refused),
        cmocka_unit_test(a_pantry_that_cannot_deal_is_refused),
        cmocka_unit_test(a_cast_that_cannot_come_is_refused),
        cmocka_unit_test(later_waves_are_larger_closer_faster_and_hungrier),
        cmocka_unit_test(a_type_leads_the_wave_that_it_joins),
        cmocka_unit_test(bosses_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
