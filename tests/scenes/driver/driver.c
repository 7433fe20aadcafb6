/* Launching, time, and choosing what is on the screen. */
#include "driver_parts.h"

#include "support/only_window.h"
#include "support/sdl_events.h"
#include "system/system.h"

#include <stdio.h>

/* A hair over, so that rounding never makes a step fall short of its tick. */
#define TICK_SECONDS (1.0001 / TICKS_PER_SECOND)

enum { HURRIED_FRAME_GAP = 16 };

void driver_prepare(Driver *driver, const char *name)
{
    static const char *const files[] = {"profile.json", "profile.backup.json", "replays"};
    /* No test, whatever it types, reaches past this machine or to a port that is not its own. */
    static const Address nowhere = {"127.0.0.1", 0};
    *driver = (Driver){.launch = {.assets = TEST_ASSETS,
                                  .data_folder = driver->folder,
                                  .scale = 1,
                                  .only_address = &nowhere}};
    snprintf(driver->folder, sizeof driver->folder, "data/%s", name);
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "data/%s/%s", name, files[i]);
        if (os_path_kind(path) != PATH_MISSING) {
            remove_tree(path);
        }
    }
    if (SDL_getenv("ZC_SHOTS") != NULL) {
        driver->launch.scale = 2;
    }
}

void driver_launch_into(Driver *driver, GameRequest request)
{
    driver->launch.has_game = true;
    driver->launch.game = request;
}

/* How many frames a new scene's pictures take depends on the machine, so no game time goes by. */
void driver_frame(Driver *driver, double seconds)
{
    driver->now += seconds;
    loop_tend(driver->app, driver->now);
    loop_frame(driver->app, seconds);
    audio_update(driver->app->frontend.speaker.audio);
    while (stack_is_preparing(&driver->app->stack) &&
           canvas_visible(driver->app->frontend.canvas)) {
        SDL_Delay(1);
        loop_frame(driver->app, 0);
    }
}

/* A test takes no time between its steps, where a player would. */
static bool listen_once(Driver *driver)
{
    if (!driver->hasty) {
        driver->app->stack.guard.held_until = 0;
    }
    return loop_listen(driver->app, 0) != URGENCY_NONE;
}

void driver_take_input(Driver *driver)
{
    while (listen_once(driver)) {
        driver->events++;
        if (!driver->hurried || stack_top(&driver->app->stack)->ui.count == 0 ||
            driver->events % HURRIED_FRAME_GAP == 0) {
            driver_frame(driver, 0);
        }
    }
}

void driver_open(Driver *driver)
{
    Problem problem;
    int status;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    driver->launch.luck++;
    driver->app = app_open(&driver->launch, &status, &problem);
    if (driver->app == NULL) {
        fail_msg("%s", problem.text);
        return;
    }
    driver_frame(driver, 0);
    driver_take_input(driver);
}

void driver_start(Driver *driver, const char *name)
{
    driver_prepare(driver, name);
    driver_open(driver);
}

void driver_close(Driver *driver)
{
    Problem problem;
    const char *fault = canvas_fault(driver->app->frontend.canvas);
    if (fault != NULL) {
        fail_msg("%s", fault);
    }
    driver_send(driver, (SDL_Event){.type = SDL_QUIT});
    assert_int_equal(driver->app->quitting, QUITTING_DONE);
    if (driver->pad != NULL) {
        SDL_JoystickClose(driver->pad);
        driver->pad = NULL;
    }
    assert_true(app_close(driver->app, &problem));
    driver->app = NULL;
}

void driver_wait(Driver *driver, double seconds)
{
    const double step = 0.1;
    for (int i = 0; i < (int)ceil(seconds / step); i++) {
        driver_take_input(driver);
        driver_frame(driver, fmin(step, seconds - step * i));
    }
}

void driver_tick(Driver *driver)
{
    while (listen_once(driver)) {
    }
    driver->now += TICK_SECONDS;
    loop_tend(driver->app, driver->now);
    loop_update(driver->app, TICK_SECONDS);
    if (stack_is_preparing(&driver->app->stack)) {
        driver_frame(driver, 0);
    }
}

void driver_settle(Driver *driver)
{
    const Stack *stack = &driver->app->stack;
    while (stack_is_changing(stack) || stack->shutter > 0) {
        driver_wait(driver, 0.1);
    }
    if (SDL_strcmp(driver_scene(driver), "play") != 0 &&
        stack_top(&driver->app->stack)->age < 0.5f) {
        driver_wait(driver, 0.5);
    }
    if (SDL_strcmp(driver_scene(driver), "shelf") == 0 && stack_top(stack)->age < 1) {
        driver_wait(driver, 0.5); /* for the cards to be dealt */
    }
    driver_frame(driver, 0);
}

void driver_send(Driver *driver, SDL_Event event)
{
    deliver_event(driver->app->frontend.input, event);
    driver_take_input(driver);
}

void driver_resize(Driver *driver, int width, int height)
{
    Canvas *canvas = driver->app->frontend.canvas;
    SDL_SetWindowSize(only_window(), width, height);
    driver_take_input(driver);
    while (canvas_busy(canvas)) {
        SDL_Delay(10);
        driver_frame(driver, 0);
    }
}

static bool locate(const Driver *driver, const char *what, Box *box)
{
    const Frontend *frontend = &driver->app->frontend;
    return canvas_find(frontend->canvas,
                       text_exists(frontend->texts, what) ? say(frontend, what) : what, box);
}

Vec driver_place_of(const Driver *driver, const char *what)
{
    Box box = {0};
    if (!locate(driver, what, &box)) {
        fail_msg("the %s scene doesn't show \"%s\"", driver_scene(driver), what);
    }
    return box_centre(box);
}

bool driver_shows(const Driver *driver, const char *what)
{
    return locate(driver, what, NULL);
}

static int index_of(const Ui *ui, int id)
{
    for (int i = 0; i < ui->count; i++) {
        if (ui->controls[i].id == id) {
            return i;
        }
    }
    return 0;
}

/* The first direction of a shortest way from the focus to a control, tried out on a copy. */
static Action first_step(const Ui *ui, int goal)
{
    int queue[MAX_CONTROLS] = {index_of(ui, ui->focus)};
    Action first[MAX_CONTROLS] = {0};
    bool seen[MAX_CONTROLS] = {0};
    seen[queue[0]] = true;
    for (int done = 0, count = 1; done < count; done++) {
        for (int action = ACTION_UP; action <= ACTION_RIGHT; action++) {
            Ui trial = *ui;
            trial.focus = ui->controls[queue[done]].id;
            ui_input(&trial, &(InputEvent){.type = INPUT_ACTION_DOWN, .action = (Action)action});
            int reached = index_of(ui, trial.focus);
            if (!seen[reached]) {
                seen[reached] = true;
                first[reached] = done == 0 ? (Action)action : first[queue[done]];
                queue[count++] = reached;
            }
        }
    }
    if (!seen[goal]) {
        fail_msg("keys can't reach control %d", ui->controls[goal].id);
    }
    return first[goal];
}

static void choose_with_keys(Driver *driver, Vec point)
{
    const Ui *ui = &stack_top(&driver->app->stack)->ui;
    int goal = ui->count - 1;
    while (goal > 0 && !box_contains(ui->controls[goal].box, point)) {
        goal--;
    }
    Control control = ui->controls[goal];
    assert_true(box_contains(control.box, point));
    if (control.pointer_only) { /* the keys' own way to go back or to pause */
        driver_act(driver, stack_top(&driver->app->stack)->type->map == MAP_PLAY ? ACTION_PAUSE
                                                                                 : ACTION_BACK);
        return;
    }
    for (int steps = 0; ui->controls[index_of(ui, ui->focus)].id != control.id; steps++) {
        assert_true(steps < MAX_CONTROLS);
        driver_act(driver, first_step(ui, index_of(ui, control.id)));
    }
    driver_act(driver, ACTION_CONFIRM);
}

void driver_choose_at(Driver *driver, Vec point)
{
    if (driver->device >= DEVICE_KEYBOARD) {
        choose_with_keys(driver, point);
    } else {
        driver_click(driver, point);
    }
    driver_settle(driver);
}

void driver_choose(Driver *driver, const char *what)
{
    driver_settle(driver);
    driver_choose_at(driver, driver_place_of(driver, what));
}

void driver_buy(Driver *driver, const char *id, const Wallet *wallet)
{
    const Item *item = driver->app->content.rulebook.shop.items;
    while (SDL_strcmp(item->id, id) != 0) {
        item++;
    }
    driver_choose(driver, art_name("shop.%s", id).text);
    driver_choose(driver,
                  say_number(&driver->app->frontend, "shop.buy", shop_price(item, wallet)).text);
}

const char *driver_scene(const Driver *driver)
{
    return stack_top(&driver->app->stack)->type->name;
}

const Kitchen *driver_kitchen(const Driver *driver)
{
    assert_non_null(stack_game(&driver->app->stack));
    return &stack_game(&driver->app->stack)->kitchen;
}

void driver_photograph(Driver *driver, const char *name)
{
    const char *folder = SDL_getenv("ZC_SHOTS");
    char path[PATH_SIZE];
    Problem problem;
    if (folder != NULL) {
        snprintf(path, sizeof path, "%s/%s.png", folder, name);
        driver_frame(driver, 0);
        assert_true(canvas_save_png(driver->app->frontend.canvas, path, &problem));
    }
}

void mute_trophies(App *app)
{
    for (int i = 0; i < MAX_ACHIEVEMENTS; i++) {
        app->overlays.announced[i] = true;
    }
}
