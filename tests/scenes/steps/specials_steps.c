#include "specials_steps.h"

enum { LONGEST_WAIT = 10 * 60 * TICKS_PER_SECOND };

void start_at_specials(Driver *driver, const char *name, Device device)
{
    char path[PATH_SIZE];
    Problem problem;
    driver_start(driver, name);
    driver->device = device;
    assert_true(saves_replay_path(driver->app->session.saves, LAST_GAME, path, &problem));
    os_remove(path);
    driver_choose(driver, "title.specials");
    assert_scene(driver, "specials");
}

void relaunch_at_specials(Driver *driver)
{
    driver_close(driver);
    driver_open(driver);
    driver_choose(driver, "title.specials");
}

void begin_special(Driver *driver, const char *card)
{
    driver_choose(driver, card);
    assert_scene(driver, "briefing");
    driver_choose(driver, "briefing.begin");
    assert_scene(driver, "play");
}

void earn(Driver *driver, int money)
{
    while (driver_kitchen(driver)->tally.money < money) {
        driver_play(driver, BOT_EXPERT, driver_kitchen(driver)->tick + 5 * TICKS_PER_SECOND);
        assert_scene(driver, "play");
    }
}

void await_receipt(Driver *driver)
{
    for (int tick = 0; SDL_strcmp(driver_scene(driver), "play") == 0; tick++) {
        assert_true(tick < LONGEST_WAIT);
        driver_tick(driver);
    }
    driver_wait(driver, 3);
    assert_scene(driver, "results");
}

void give_up(Driver *driver)
{
    driver_choose(driver, "ui/button_pause");
    driver_choose(driver, "pause.give_up");
    driver_choose(driver, "pause.give_up");
    await_receipt(driver);
}

bool shows_number(const Driver *driver, const char *key, int number)
{
    return driver_shows(driver, say_number(&driver->app->frontend, key, number).text);
}

bool shows_count(const Driver *driver, const char *key, int count)
{
    return driver_shows(driver, say_count(&driver->app->frontend, key, count).text);
}

void write_file(const char *path, const char *text)
{
    Problem problem;
    FILE *file = os_open(path, "wb", &problem);
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

void drop_file(Driver *driver, const char *path)
{
    driver_drop(driver, path);
    driver_settle(driver);
}
