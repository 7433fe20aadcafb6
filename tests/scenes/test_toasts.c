/* Where a passing message goes on each screen, all of them reached by pad. */
#include "driver.h"

static bool overlap(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* `heading` is a piece of art. */
static void assert_toast_spares(Driver *driver, const char *heading)
{
    const Canvas *canvas = driver->app->frontend.canvas;
    Box words;
    Box spared;
    driver_settle(driver);
    overlays_toast(&driver->app->overlays, "Toast");
    driver_wait(driver, 0.5);
    driver_photograph(driver, art_name("toast_%s", driver_scene(driver)).text);
    assert_true(canvas_find(canvas, "Toast", &words));
    assert_true(canvas_find(canvas, heading, &spared));
    float middle = box_centre(words).y;
    Box toast = box_around((Vec){SCREEN_WIDTH / 2, middle}, SCREEN_WIDTH,
                           fminf(TOAST_HEIGHT, 2 * (SCREEN_HEIGHT - middle)));
    if (overlap(toast, spared)) {
        fail_msg("a toast covers the heading of %s", driver_scene(driver));
    }
    const Ui *ui = &stack_top(&driver->app->stack)->ui;
    for (int i = 0; i < ui->count; i++) {
        Box control = ui->controls[i].box;
        bool is_card = control.h > 2 * BUTTON_HEIGHT; /* which can spare an edge */
        if (is_card ? box_contains(toast, box_centre(control))
                    : overlap(toast, box_inset(control, 1, 1))) {
            fail_msg("a toast hides control %d of %s", ui->controls[i].id, driver_scene(driver));
        }
    }
}

static void visit(Driver *driver, const char *button)
{
    driver_choose(driver, button);
    assert_toast_spares(driver, "ui/ribbon");
    driver_act(driver, ACTION_BACK);
}

static App *start_with_pad(Driver *driver)
{
    driver_start(driver, "toasts");
    driver->device = DEVICE_PAD;
    mute_trophies(driver->app);
    return driver->app;
}

TEST(a_toast_spares_each_menus_heading_and_controls)
{
    Driver driver;
    App *app = start_with_pad(&driver);
    visit(&driver, "title.options");
    visit(&driver, "title.manual");
    visit(&driver, "title.scores");
    visit(&driver, "title.credits");
    driver_choose(&driver, "title.specials");
    assert_toast_spares(&driver, "ui/ribbon");
    visit(&driver, "trophies.heading");
    visit(&driver, "specials.cold");
    flow_gadget_book(app);
    assert_toast_spares(&driver, "ui/ribbon");
    flow_sign(app, MODE_ARCADE, 0, NULL);
    assert_toast_spares(&driver, "ui/ribbon");
    driver_close(&driver);
}

TEST(a_toast_spares_the_screens_around_a_night)
{
    Driver driver;
    App *app = start_with_pad(&driver);
    session_begin_story(&app->session, DIFFICULTY_NORMAL);
    app->request.mode = MODE_STORY;
    flow_map(app);
    assert_toast_spares(&driver, "ui/wallet");
    driver_choose(&driver, "common.shop");
    assert_toast_spares(&driver, "ui/wallet");
    driver_choose(&driver, "shop.tip_jar");
    assert_toast_spares(&driver, "ui/wallet");
    assert_toast_spares(&driver, "ui/ribbon");
    app->request = request_for(MODE_STORY, 1);
    flow_begin_briefed(app);
    driver_settle(&driver);
    assert_toast_spares(&driver, "ui/ribbon");
    driver_choose(&driver, "briefing.begin");
    flow_pause(app);
    assert_toast_spares(&driver, "ui/ribbon");
    driver_close(&driver);
}

static void assert_under_buttons(Driver *driver, Toast toast, const char *shown)
{
    Box words;
    driver->app->overlays.toast = toast;
    frontend_keep_moving(&driver->app->frontend);
    driver_wait(driver, 0.5);
    driver_photograph(driver, toast.icon.text[0] != '\0' ? "toast_gadget" : "toast_long");
    assert_true(canvas_find(driver->app->frontend.canvas, shown, &words));
    assert_true(box_centre(words).y > TOAST_UNDER_BUTTONS + 6);
}

TEST(a_failed_save_and_a_new_gadget_fit_under_a_menus_buttons)
{
    Driver driver;
    const char *failed = say(&start_with_pad(&driver)->frontend, "saves.failed");
    driver_choose(&driver, "title.options");
    assert_under_buttons(&driver, (Toast){.words = phrase_of(failed), .left = 1}, failed);
    assert_under_buttons(&driver, (Toast){phrase_of("New: Egg Timer"), {"gadgets/egg_timer"}, 1},
                         "New: Egg Timer");
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toast_spares_each_menus_heading_and_controls),
        cmocka_unit_test(a_toast_spares_the_screens_around_a_night),
        cmocka_unit_test(a_failed_save_and_a_new_gadget_fit_under_a_menus_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
