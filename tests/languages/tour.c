#include "tour.h"

#include "pseudo.h"
#include "scenes/driver/driver_parts.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define LONG_AFTER 60.0f /* seconds, by which a scene has finished arriving */
#define GLANCE 0.5f

static void fill_profile(App *app)
{
    Profile *profile = &app->session.profile;
    Records *records = &profile->records;
    Score score = {.name = "WWWWWWWWWWWW", .date = "2888-08-28", .points = INT_MAX, .wave = 1};
    profile->arcade.money = MAX_MONEY;
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        for (int rank = 0; rank < SCORES_KEPT; rank++) {
            profile->tables[mode].scores[profile->tables[mode].count++] = score;
        }
    }
    for (int day = TODAY - TEN_YEARS + 1; day <= TODAY; day++) {
        records_enter_day(records, (DayRecord){.day = day, .points = INT_MAX});
    }
    for (int i = 0; i < app->content.puzzles.count; i++) {
        records_enter_puzzle(records, app->content.puzzles.sheets[i].id, MAX_PUZZLE_MOVES);
    }
}

static const char *const NOT_TRANSLATED[] = {
    /* Names of languages and alphabets, and what is printed on keys and pads. */
    "English", "Az", "ClearEntry", "MemSubtract", "MemMultiply", "ThousandsSeparator", "ThousandsS",
    "Thousands", "Hexadecimal", "LB", "RB", "LT", "RT", "LS", "RS", "PS", "ZL", "ZR",
    /* Files, addresses and the system's own errors. */
    "profile", "damaged", "replaced", "other", "replays", "unfinished", "json", "Permission denied",
    "No such file or directory", "a-long-name-for-a-server.in-a-long-domain.example", NULL};

static void see(void *data, const char *text, Box box, TextStyle style)
{
    Tour *tour = data;
    if (tour->pseudo != NULL && has_plain_words(text, NOT_TRANSLATED)) {
        complain(&tour->catalogue, NULL,
                 "the %s scene draws \"%s\", which is not from the language files",
                 driver_scene(&tour->driver), text);
    }
    Canvas *canvas = tour->driver.app->frontend.canvas;
    tour->has_news |= sightings_add(tour->sightings, canvas, text, box, style);
    overlaps_note(tour->overlaps, canvas, text, box, style);
}

static void expect(void *sightings, const char *key)
{
    sightings_expect(sightings, key);
}

static void blame_overlap(void *data, const char *under, const char *over)
{
    Tour *tour = data;
    Phrase fault =
        phrase_fill("is drawn over \"{1}\" in the {2} scene", under, driver_scene(&tour->driver));
    sightings_blame(tour->sightings, over, fault.text);
}

static void set_painting(Tour *tour, bool painting)
{
    canvas_watch_texts(tour->driver.app->frontend.canvas, (TextWatcher){see, tour, !painting});
}

static void take_up_pseudo(App *app, const char *folder)
{
    texts_free(app->texts);
    app->texts = texts_load(folder, &(Problem){""});
    app->frontend.texts = app->preferences.texts = app->texts;
    assert_non_null(app->texts);
}

void tour_stop_at(Tour *tour, Stop *stop)
{
    Driver *driver = &tour->driver;
    Problem problem;
    const char *code = tour->catalogue.language.code;
    driver_prepare(driver, tour->pseudo != NULL ? tour->pseudo : code);
    driver->launch.language = code;
    tour->minute = TODAY * MINUTES_PER_DAY + 1;
    driver->launch.minute = &tour->minute;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    driver->launch.scale = tour->shots != NULL ? 2 : 1;
    App *app = driver->app = app_open(&driver->launch, &(int){0}, &problem);
    if (app == NULL) {
        fail_msg("%s", problem.text);
        return;
    }
    if (tour->pseudo != NULL) {
        take_up_pseudo(app, tour->pseudo);
    }
    sightings_expect_nothing(tour->sightings);
    texts_watch_keys(app->texts, (KeyWatcher){expect, tour->sightings});
    set_painting(tour, false);
    fill_profile(app);
    mute_trophies(app);
    app->session.profile.settings.of[SETTING_CAPTIONS] = true;
    look(driver);
    stop(driver);
    if (canvas_broken_asset(app->frontend.canvas, &problem)) {
        complain(&tour->catalogue, NULL, "%s", problem.text);
    }
    if (driver->pad != NULL) {
        SDL_JoystickClose(driver->pad);
    }
    app_close(app, &problem);
}

static void paint(Tour *tour)
{
    Driver *driver = &tour->driver;
    set_painting(tour, true);
    driver_frame(driver, 0);
    if (tour->shots != NULL) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%03d-%s.png", tour->shots, ++tour->shot_count,
                 driver_scene(driver));
        assert_true(canvas_save_png(driver->app->frontend.canvas, path, &(Problem){""}));
    }
    set_painting(tour, false);
    driver_frame(driver, 0);
}

void look(Driver *driver)
{
    Scene *scene = stack_top(&driver->app->stack);
    scene->age = fmaxf(scene->age, LONG_AFTER);
    glance(driver);
}

void glance(Driver *driver)
{
    Tour *tour = (Tour *)driver;
    driver_settle(driver);
    overlaps_find(tour->overlaps, driver->app->frontend.canvas, blame_overlap, tour);
    if (tour->has_news && (tour->paints || tour->shots != NULL)) {
        paint(tour);
    }
    tour->has_news = false;
}

static void drop_output(Scene *scene)
{
    scene_free(scene->out.part);
    scene->out = (SceneOutput){0};
}

void press(Driver *driver, Choice choice)
{
    Scene *scene = stack_top(&driver->app->stack);
    scene->type->choose(scene, choice);
    drop_output(scene);
}

void pass(Driver *driver, float seconds)
{
    Scene *scene = stack_top(&driver->app->stack);
    scene->age += seconds;
    if (scene->type->update != NULL) {
        scene->type->update(scene, seconds);
    }
    drop_output(scene);
}

void watch(Driver *driver, float seconds)
{
    for (int i = 0; (float)i * GLANCE <= seconds; i++) {
        pass(driver, GLANCE);
        glance(driver);
    }
}

void show_toast(Driver *driver, Phrase words)
{
    overlays_toast(&driver->app->overlays, words.text);
    look(driver);
    driver->app->overlays.toast.left = 0;
}

void for_each_key(Driver *driver, const char *start, void (*show)(Driver *driver, const char *key))
{
    const char *key;
    json_t *text;
    json_object_foreach(tour_catalogue(driver)->texts, key, text)
    {
        if (strncmp(key, start, strlen(start)) == 0) {
            show(driver, key);
        }
    }
}

Phrase filled(const Driver *driver, const char *key, const char *filling)
{
    return phrase_fill_all(say(&driver->app->frontend, key), BLANKS(filling, filling, filling));
}

static bool has_control(const Ui *ui, int id)
{
    for (int i = 0; i < ui->count; i++) {
        if (ui->controls[i].id == id) {
            return true;
        }
    }
    return false;
}

/* Panels of its own are only looked at, so that nothing is bought and no language is chosen. */
static void try_control(Driver *driver, Scene *scene, const Control *control)
{
    scene->ui.focus = control->pointer_only ? scene->ui.focus : control->id;
    scene->type->choose(scene, (Choice){CHOICE_CONTROL, control->id, control->slide.value});
    Scene *part = scene->out.part;
    scene->out = (SceneOutput){0};
    if (part != NULL) {
        visit(driver, part);
    }
    pass(driver, 1);
    look(driver);
}

static bool turns_page(const Control *control)
{
    return control->sound == SOUND_PAGE;
}

static void try_page(Driver *driver, Scene *scene)
{
    const Ui page = scene->ui;
    for (int i = 0; i < page.count; i++) {
        if (!turns_page(&page.controls[i]) && has_control(&scene->ui, page.controls[i].id)) {
            try_control(driver, scene, &page.controls[i]);
        }
    }
}

void browse(Driver *driver, Scene *scene)
{
    stack_push(&driver->app->stack, scene, (Route){0});
    pass(driver, 1);
    look(driver);
    try_page(driver, scene);
    const Ui first = scene->ui;
    for (int i = 0; i < first.count; i++) {
        if (turns_page(&first.controls[i]) && has_control(&scene->ui, first.controls[i].id)) {
            try_control(driver, scene, &first.controls[i]);
            try_page(driver, scene);
        }
    }
    stack_pop(&driver->app->stack);
}

void look_and_pop(Driver *driver)
{
    Stack *stack = &driver->app->stack;
    int depth = stack->count;
    look(driver);
    if (stack->count == depth) { /* one that waits for a key gives up by itself */
        stack_pop(stack);
    }
}

void visit(Driver *driver, Scene *scene)
{
    stack_push(&driver->app->stack, scene, (Route){0});
    look_and_pop(driver);
}

Scene *take_next(App *app)
{
    Scene *scene = app->stack.next.scene;
    app->stack.next = (StackEntry){0};
    return scene;
}

Scene *skip_shutter(App *app)
{
    StackEntry next = app->stack.next;
    app->stack.next = (StackEntry){0};
    stack_push(&app->stack, next.scene, next.route);
    router_run(app);
    return next.scene;
}

Play *push_play(Driver *driver, Mode mode, int level, Opening opening)
{
    App *app = driver->app;
    app->request = request_for(mode, level);
    app->request.practice = true;
    flow_begin(app, opening);
    return (Play *)skip_shutter(app);
}

void keep_a_replay(Driver *driver)
{
    Session *session = &driver->app->session;
    Game *game = session_begin(session, request_for(MODE_ARCADE, 0), 0);
    while (!game_is_over(game)) {
        game_tick(game, (Command){0}, NULL);
    }
    session_finish(session, game);
    game_free(game);
    assert_true(session_has_replay(session, LAST_GAME));
}

void bind_widest(App *app, Device device)
{
    const Action named[] = {ACTION_PICK, ACTION_NEXT, ACTION_FIRE, ACTION_BOOST, ACTION_DROP};
    int codes = device == DEVICE_PAD ? SDL_CONTROLLER_BUTTON_MAX + 2 : SDL_NUM_SCANCODES;
    bool taken[SDL_NUM_SCANCODES] = {0};
    Bindings bindings = preferences_bindings(&app->preferences);
    for (int i = 0; i < COUNT_OF(named); i++) {
        int widest = 0;
        float most = 0;
        for (int code = 0; code < codes; code++) {
            Bindings trial = bindings;
            bindings_assign(&trial, device, named[i], code);
            input_set_bindings(app->frontend.input, &trial);
            const char *label = input_label(app->frontend.input, device, named[i]);
            float width = draw_text_width(app->frontend.canvas, label, SMALLEST_TEXT);
            if (!taken[code] && width > most) {
                widest = code;
                most = width;
            }
        }
        taken[widest] = true;
        bindings_assign(&bindings, device, named[i], widest);
    }
    preferences_set_bindings(&app->preferences, &bindings);
}

void plug_in(Driver *driver, PadMaker maker)
{
    static const Uint16 USB_IDS[][2] = {[PAD_XBOX] = {0x045e, 0x028e},
                                        [PAD_PLAYSTATION] = {0x054c, 0x05c4},
                                        [PAD_NINTENDO] = {0x057e, 0x2009}};
    const SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                         .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .naxes = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                         .vendor_id = USB_IDS[maker][0],
                                         .product_id = USB_IDS[maker][1]};
    driver->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    assert_non_null(driver->pad);
    driver_take_input(driver);
}

void take_up(Driver *driver, Device device)
{
    if (device == DEVICE_PAD && driver->pad == NULL) {
        plug_in(driver, PAD_PLAYSTATION);
    }
    driver->device = device;
    if (device >= DEVICE_KEYBOARD) {
        driver_act(driver, ACTION_UP);
        bind_widest(driver->app, device);
    } else {
        driver_click(driver, (Vec){1, 1});
    }
    assert_int_equal(input_device(driver->app->frontend.input), device);
}

void widen(Driver *driver)
{
    int height = (int)SCREEN_HEIGHT * driver->launch.scale;
    driver_resize(driver, height * 16 / 9, height);
}

void become_browser(Driver *driver)
{
    driver->app->frontend.host = (Host){.downloads = driver->folder, .can_fill_screen = true};
    texts_prefer(driver->app->texts, "browser");
}
