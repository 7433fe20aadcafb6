/* The window around the screen, at the shapes that displays have. */
#include "driver.h"
#include "support/only_window.h"

enum { BAR_RGB = 0x0d0816, BOSS_NIGHT = 18 };

typedef struct WindowShape {
    const char *name;
    int width, height;
} WindowShape;

/* Odd sizes, since gaps come from rounding. */
static const WindowShape SHAPES[] = {
    {"16x9", 864, 486},  {"16x10", 771, 482}, {"4x3", 647, 485},    {"21x9", 1141, 483},
    {"32x9", 1717, 483}, {"tall", 323, 700},  {"narrow", 371, 491}, {"tower", 321, 1001},
};

static void take_shape(Driver *driver, WindowShape shape)
{
    float zoom = SDL_getenv("ZC_SHOTS") != NULL ? 1080.0f / (float)shape.height : 1;
    driver_resize(driver, (int)lroundf(zoom * (float)shape.width),
                  (int)lroundf(zoom * (float)shape.height));
}

static App *open_as(Driver *driver, WindowShape shape)
{
    driver_start(driver, "surround");
    App *app = driver->app;
    mute_trophies(app);
    app->session.profile.has_story = true;
    app->session.profile.story = story_starting(&app->content.rulebook, DIFFICULTY_NORMAL);
    take_shape(driver, shape);
    return app;
}

/* The software renderer paints on the window's own surface. */
static const SDL_Surface *last_frame(void)
{
    const SDL_Surface *frame = SDL_GetWindowSurface(only_window());
    assert_non_null(frame);
    assert_int_equal(frame->pitch, frame->w * (int)sizeof(uint32_t));
    return frame;
}

static uint32_t rgb_at(const SDL_Surface *frame, int pixel)
{
    return ((const uint32_t *)frame->pixels)[pixel] & 0xffffff;
}

static void assert_covered(Driver *driver, WindowShape shape, const char *screen)
{
    driver_settle(driver);
    driver_wait(driver, 0.3);
    driver_photograph(driver, art_name("%s_%s", shape.name, screen).text);
    const SDL_Surface *frame = last_frame();
    int bare = 0;
    for (int pixel = 0; pixel < frame->w * frame->h; pixel++) {
        bare += rgb_at(frame, pixel) == BAR_RGB;
    }
    int thinnest_gap = min_int(frame->w, frame->h) / 2; /* art may have the colour by chance */
    if (bare >= thinnest_gap) {
        fail_msg("%s leaves %d pixels bare at %s", screen, bare, shape.name);
    }
}

/* A bot's game, not yet on the screen. */
static Game *new_game(App *app, Mode mode, int level)
{
    GameRequest request = {.mode = mode, .level = level, .bot = BOT_PLANNER, .by_bot = true};
    Game *game = game_new(request, (Occasion){.luck = 3}, &app->content, &app->session.profile);
    game->profile = NULL;
    return game;
}

static void join(Driver *driver, Game *game)
{
    flow_play(driver->app, game, OPENING_AT_ONCE);
    driver_settle(driver);
}

static void tick(Game *game)
{
    assert_false(game_is_over(game));
    game_tick(game, (Command){0}, NULL);
}

static void join_with_a_customer(Driver *driver, Mode mode, int level)
{
    Game *game = new_game(driver->app, mode, level);
    while (game->kitchen.door.admitted < 3) {
        tick(game);
    }
    join(driver, game);
}

static void tour_games(Driver *driver, WindowShape shape)
{
    for (int night = 3; night <= driver->app->content.rulebook.night_count;
         night += NIGHTS_PER_WEEK) {
        join_with_a_customer(driver, MODE_STORY, night);
        assert_covered(driver, shape, art_name("night_%02d", night).text);
    }
    join_with_a_customer(driver, MODE_TRUCK, 0);
    assert_covered(driver, shape, "truck");
    join_with_a_customer(driver, MODE_DAILY, 0);
    assert_covered(driver, shape, "daily");
    flow_pause(driver->app);
    assert_covered(driver, shape, "pause");
    flow_launch(driver->app, request_for(MODE_PUZZLE, 1));
    assert_covered(driver, shape, "puzzle");
}

static void tour_menus(Driver *driver, WindowShape shape)
{
    App *app = driver->app;
    assert_covered(driver, shape, "title");
    flow_options(app);
    assert_covered(driver, shape, "options");
    flow_specials(app);
    assert_covered(driver, shape, "specials");
    flow_cold_storage(app);
    assert_covered(driver, shape, "cold_storage");
    app->request.mode = MODE_STORY;
    flow_shop_then(app, "", flow_title);
    assert_covered(driver, shape, "shop");
    flow_cutscene(app, "opening", flow_title);
    assert_covered(driver, shape, "cutscene");
    for (int night = 0; night < app->content.rulebook.night_count; night++) {
        if (night % NIGHTS_PER_WEEK == 0) {
            flow_map(app);
            assert_covered(driver, shape, art_name("map_%02d", night + 1).text);
        }
        app->session.profile.story.nights[night] = (NightRecord){1, 0, true};
    }
}

TEST(every_venue_covers_a_window_of_every_shape)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        Driver driver;
        open_as(&driver, SHAPES[i]);
        tour_menus(&driver, SHAPES[i]);
        tour_games(&driver, SHAPES[i]);
        driver_close(&driver);
    }
}

TEST(the_shutter_and_the_receipt_keep_the_venue)
{
    Driver driver;
    App *app = open_as(&driver, SHAPES[0]);
    flow_launch(app, request_for(MODE_TRUCK, 0));
    driver_settle(&driver);
    driver_wait(&driver, 0.3);
    for (int ticks = 0; strcmp(driver_scene(&driver), "results") != 0; ticks++) {
        assert_true(ticks < 300 * TICKS_PER_SECOND);
        driver_tick(&driver);
        if (app->stack.shutter > 0) {
            loop_frame(app, 0);
            assert_true(driver_shows(&driver, "surround/truck/left"));
        }
    }
    assert_covered(&driver, SHAPES[0], "receipt");
    assert_true(driver_shows(&driver, "surround/truck/right"));
    driver_close(&driver);
}

TEST(a_window_with_no_bars_has_no_surroundings)
{
    Driver driver;
    open_as(&driver, (WindowShape){"2x3", 320, 480});
    join_with_a_customer(&driver, MODE_STORY, 1);
    assert_false(driver_shows(&driver, "surround/diner/left"));
    assert_false(driver_shows(&driver, "surround/diner/above"));
    assert_false(driver_shows(&driver, "surround/ticket#front"));
    driver_close(&driver);
}

static bool shows_a_ticket(const Driver *driver)
{
    return driver_shows(driver, "surround/ticket#front") ||
           driver_shows(driver, "surround/ticket#urgent");
}

TEST(tickets_are_put_away_in_a_pause_and_left_out_of_narrow_bars)
{
    Driver driver;
    App *app = open_as(&driver, SHAPES[0]);
    join_with_a_customer(&driver, MODE_STORY, 3);
    assert_true(shows_a_ticket(&driver));
    take_shape(&driver, (WindowShape){"square", 480, 480});
    assert_false(shows_a_ticket(&driver));
    assert_true(driver_shows(&driver, "surround/diner/right"));
    take_shape(&driver, SHAPES[0]);
    flow_pause(app);
    driver_settle(&driver);
    assert_false(shows_a_ticket(&driver));
    driver_close(&driver);
}

static bool shows_in_street(const Driver *driver, const char *art)
{
    Box box;
    return canvas_find(driver->app->frontend.canvas, art, &box) && box.x + box.w < 0;
}

TEST(a_boss_looms_only_when_his_turn_is_near)
{
    Driver driver;
    App *app = open_as(&driver, SHAPES[0]);
    join(&driver, new_game(app, MODE_STORY, BOSS_NIGHT));
    Game *game = new_game(app, MODE_STORY, BOSS_NIGHT);
    Door *door = &game->kitchen.door;
    const char *boss = game->kitchen.setup.tuning.zombies[door->shift.boss].id;
    ArtName head = art_name("characters/%s#head", cast_role(&app->frontend.cast, boss)->art);
    assert_int_equal(shows_in_street(&driver, head.text), door->shift.boss_after < 5);
    while (door->admitted < door->shift.boss_after) {
        tick(game);
    }
    join(&driver, game);
    driver_photograph(&driver, "boss");
    assert_true(shows_in_street(&driver, head.text));

    flow_launch(app, request_for(MODE_PUZZLE, 1));
    driver_settle(&driver);
    head =
        art_name("characters/%s#head",
                 cast_role(&app->frontend.cast, app->content.rulebook.tuning.zombies[0].id)->art);
    assert_false(shows_in_street(&driver, head.text));
    driver_close(&driver);
}

static bool shows_a_lit_gadget(const Driver *driver)
{
    const Kitchen *kitchen = driver_kitchen(driver);
    bool lit = false;
    for (int i = 0; i < kitchen->shelf.count; i++) {
        const Shelved *item = &kitchen->shelf.items[i];
        Shape shape = kitchen->setup.gadgets[item->gadget].shape;
        lit |= driver_shows(
            driver, art_name("shelf/%s#edge_%d", SHAPE_NAMES[shape], spot_turns(item->spot)).text);
    }
    return lit;
}

TEST(arcade_moves_on_to_the_next_venue_and_lights_gadgets_as_they_act)
{
    Driver driver;
    App *app = open_as(&driver, SHAPES[1]);
    Game *game = new_game(app, MODE_ARCADE, 0);
    while (game->kitchen.door.wave <= game->kitchen.setup.waves.boss_every ||
           game->kitchen.door.admitted < 4) {
        tick(game);
    }
    join(&driver, game);
    assert_covered(&driver, SHAPES[1], "arcade");
    assert_true(driver_shows(&driver, "surround/frost/right"));
    assert_true(driver_shows(&driver, "shelf/frame"));
    bool seen[2] = {false, false};
    while (!seen[false] || !seen[true]) {
        assert_false(game_is_over(game));
        driver_wait(&driver, 0.3);
        seen[shows_a_lit_gadget(&driver)] = true;
    }
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_venue_covers_a_window_of_every_shape),
        cmocka_unit_test(the_shutter_and_the_receipt_keep_the_venue),
        cmocka_unit_test(a_window_with_no_bars_has_no_surroundings),
        cmocka_unit_test(tickets_are_put_away_in_a_pause_and_left_out_of_narrow_bars),
        cmocka_unit_test(a_boss_looms_only_when_his_turn_is_near),
        cmocka_unit_test(arcade_moves_on_to_the_next_venue_and_lights_gadgets_as_they_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
