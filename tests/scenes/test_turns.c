/* Turn by turn, through the real scenes. */
#include "driver.h"

#include "play/turns.h"

#include <string.h>

enum { PATIENCE = 40 * TICKS_PER_SECOND };

static Game *game_of(Driver *driver)
{
    return stack_game(&driver->app->stack);
}

static bool is_playing(Driver *driver)
{
    return strcmp(driver_scene(driver), "play") == 0 && !game_is_over(game_of(driver));
}

static void run_until_waiting(Driver *driver)
{
    int ticks = 0;
    do {
        assert_true(ticks++ < PATIENCE);
        driver_tick(driver);
    } while (is_playing(driver) && (ticks < 4 || !game_is_waiting(game_of(driver))));
}

/* Switches it on from Pause. */
static void begin(Driver *driver, Mode mode)
{
    driver_prepare(driver, "turns");
    driver_launch_into(driver, (GameRequest){.mode = mode,
                                             .level = mode == MODE_STORY ? 9 : 0,
                                             .seed = 7,
                                             .seeded = true,
                                             .practice = true});
    driver_open(driver);
    driver_settle(driver);
    if (!is_playing(driver)) {
        driver_act(driver, ACTION_CONFIRM); /* the briefing */
    }
    driver_choose(driver, "ui/button_pause");
    driver_choose(driver, "pause.turns");
    driver_photograph(driver, "turns-pause");
    driver_choose(driver, "pause.resume");
    run_until_waiting(driver);
}

static void swap_any(Driver *driver, Random *random)
{
    driver_click_cell(driver, random_below(random, CELL_COUNT));
    driver_click_cell(driver, random_below(random, CELL_COUNT));
}

TEST(every_timed_mode_waits_asleep_and_a_thoughtless_player_still_loses)
{
    static const Mode modes[] = {MODE_STORY, MODE_ARCADE, MODE_TRUCK, MODE_DAILY};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Driver driver;
        Random random = random_seeded(1, 0);
        begin(&driver, modes[i]);
        const Kitchen *kitchen = driver_kitchen(&driver);
        int tick = kitchen->tick;
        driver_wait(&driver, 30);
        driver_photograph(&driver, "turns-waiting");
        assert_int_equal(kitchen->tick, tick);
        assert_false(loop_is_moving(driver.app));
        driver.hurried = true;
        for (int swaps = 0; is_playing(&driver); swaps++) {
            assert_true(swaps < 200);
            swap_any(&driver, &random);
            run_until_waiting(&driver);
        }
        assert_true(game_is_over(game_of(&driver)) && kitchen->outcome != OUTCOME_WON);
        assert_true(game_of(&driver)->pace.by_turns);
        driver_close(&driver);
    }
}

TEST(no_hint_interrupts_a_long_think)
{
    Driver driver;
    begin(&driver, MODE_ARCADE);
    driver_wait(&driver, 0.1);
    assert_false(driver_shows(&driver, "ui/hand"));
    for (int i = 0; i < 200 && loop_is_moving(driver.app); i++) {
        driver_wait(&driver, 0.1);
    }
    assert_false(driver_shows(&driver, "ui/hand"));
    driver_close(&driver);
}

TEST(the_pump_finishes_without_a_swap)
{
    Driver driver;
    begin(&driver, MODE_TRUCK);
    Kitchen *kitchen = &game_of(&driver)->kitchen;
    kitchen->tally.money = kitchen->setup.truck.price;
    kitchen->truck.gas = kitchen->setup.truck.tank / 2;
    driver_click(&driver, box_centre(EXTRA_CONTROL_BOX));
    run_until_waiting(&driver);
    assert_true(kitchen->truck.spent > 0);
    assert_int_equal(kitchen->chef.stove_off, 0);
    driver_close(&driver);
}

TEST(the_hook_charges_flies_and_hauls_before_the_kitchen_waits_again)
{
    Driver driver;
    begin(&driver, MODE_ARCADE);
    Kitchen *kitchen = &game_of(&driver)->kitchen;
    while (kitchen_weapon(kitchen)->charge == 0) {
        kitchen->gear.of[GEAR_WEAPON]++;
    }
    Zombie *zombie = &kitchen->lane.zombies[0];
    zombie->place = 70 * LANE_PERCENT;
    driver_press(&driver, box_centre(CHEF_BOX), true);
    for (int i = 0;
         kitchen_hook_place(kitchen, kitchen->weapon.charge) > zombie->place + 5 * LANE_PERCENT;
         i++) {
        assert_true(i < PATIENCE);
        driver_tick(&driver);
    }
    driver_press(&driver, box_centre(CHEF_BOX), false);
    run_until_waiting(&driver);
    assert_int_equal(zombie->hauls, 1);
    assert_false(zombie->hooked || kitchen->weapon.flying);
    driver_close(&driver);
}

TEST(a_flurry_owes_only_so_much_and_dithering_never_makes_a_move_free)
{
    const EventList swapped = {.items = {{.type = EVENT_SWAPPED}}, .count = 1};
    const EventList boosted = {.items = {{.type = EVENT_BOOST_USED}}, .count = 1};
    const EventList nothing = {.count = 0};
    int owed = 0;
    int credit = 0;
    for (int i = 0; i < 200; i++) {
        owed = turns_left_after(owed, false, &swapped);
        credit = turns_left_after(credit, true, &nothing);
    }
    assert_int_equal(owed, MOST_OWED);
    assert_true(turns_left_after(credit, true, &boosted) > TICKS_PER_SECOND / 3);
}

TEST(it_is_among_the_options)
{
    Driver driver;
    driver_start(&driver, "turns option");
    driver_choose(&driver, "title.options");
    driver_choose(&driver, "options.game");
    driver_choose(&driver, "options.turns");
    driver_photograph(&driver, "turns-options");
    assert_true(preferences_get(&driver.app->preferences, SETTING_TURNS));
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_timed_mode_waits_asleep_and_a_thoughtless_player_still_loses),
        cmocka_unit_test(no_hint_interrupts_a_long_think),
        cmocka_unit_test(the_pump_finishes_without_a_swap),
        cmocka_unit_test(the_hook_charges_flies_and_hauls_before_the_kitchen_waits_again),
        cmocka_unit_test(a_flurry_owes_only_so_much_and_dithering_never_makes_a_move_free),
        cmocka_unit_test(it_is_among_the_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
