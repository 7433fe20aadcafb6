/* Times every frame of a tour of the real scenes, in real time, for scripts/measure. It prints rows
 * of a Markdown table.
 *
 *     stopwatch WIDTH HEIGHT
 */
#include "scenes/driver.h"

#include "os/memory.h"
#include "platform/host.h"
#include "support/only_window.h"

#include <stdio.h>
#include <stdlib.h>

#define FRAME (1.0 / 60)

typedef struct Lap {
    Driver *driver;
    int frames, late;
    double worst;
} Lap;

static void run(Lap *lap, double seconds)
{
    for (int frame = 0; frame < (int)(seconds / FRAME); frame++) {
        double began = host_seconds();
        loop_listen(lap->driver->app, 0);
        loop_tend(lap->driver->app, lap->driver->now += FRAME);
        loop_frame(lap->driver->app, FRAME);
        audio_update(lap->driver->app->frontend.speaker.audio);
        double took = host_seconds() - began;
        lap->frames++;
        lap->late += took > FRAME;
        lap->worst = fmax(lap->worst, took);
        SDL_Delay((Uint32)(fmax(FRAME - took, 0) * 1000));
    }
}

static void report(Lap *lap, const char *what)
{
    WindowState window = canvas_window(lap->driver->app->frontend.canvas);
    printf("| %dx%d | %s | %.1f | %d of %d |\n", window.width, window.height, what,
           1000 * lap->worst, lap->late, lap->frames);
    *lap = (Lap){.driver = lap->driver};
}

static void visit(Lap *lap, Next *show)
{
    show(lap->driver->app);
    run(lap, 0.7);
    stack_pop(&lap->driver->app->stack);
    run(lap, 0.3);
}

static void press_enter(void)
{
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .keysym.scancode = SDL_SCANCODE_RETURN}});
    }
}

static void tour_menus(Lap *lap)
{
    App *app = lap->driver->app;
    visit(lap, flow_options);
    visit(lap, flow_manual);
    app->session.profile.story = story_starting(&app->content.rulebook, DIFFICULTY_NORMAL);
    app->session.profile.has_story = true;
    flow_cutscene(app, "opening", flow_map);
    for (int press = 0; press < 16; press++) {
        run(lap, 0.6);
        press_enter();
    }
    flow_map(app);
    run(lap, 1);
    app->request.mode = MODE_STORY;
    flow_shop_then(app, "", flow_map);
    run(lap, 1);
    flow_specials(app);
    run(lap, 1);
    flow_cold_storage(app);
    run(lap, 1);
}

/* An expert takes over the player's own game, so that it is saved as it goes. */
static Game *begin_last_night(Lap *lap)
{
    App *app = lap->driver->app;
    app->request = request_for(MODE_STORY, MAX_NIGHTS);
    flow_retry(app);
    do {
        run(lap, 0.6);
    } while (stack_is_changing(&app->stack) || stack_is_preparing(&app->stack));
    stack_game(&app->stack)->request.by_bot = true;
    stack_game(&app->stack)->bot = bot_start(BOT_EXPERT, 1);
    return stack_game(&app->stack);
}

/* The board is a new one each time, so a fight can't be counted on to outlast its lap. */
static void meet_mayor(Lap *lap)
{
    Game *game = begin_last_night(lap);
    const Door *door = &game->kitchen.door;
    Lap warm_up = {.driver = lap->driver};
    while (door->admitted < door->shift.boss_after - 2 && !game_is_over(game)) {
        loop_update(lap->driver->app, FRAME);
    }
    run(&warm_up, 0.5); /* the skip brought on a whole lane at once */
}

static void resize(Lap *lap, int width, int height)
{
    SDL_SetWindowSize(only_window(), width, height);
    run(lap, 4); /* longer than frames are ever stretched */
}

static void tour(Driver *driver, int width, int height)
{
    driver->app->session.profile.settings.of[SETTING_WINDOW_WIDTH] = width;
    driver->app->session.profile.settings.of[SETTING_WINDOW_HEIGHT] = height;
    driver_close(driver);
    driver->launch.scale = 0;
    driver_open(driver);
    driver_resize(driver, width, height); /* it opened no larger than the display */
    Lap lap = {.driver = driver};
    run(&(Lap){.driver = driver}, 1); /* the launch is timed by itself */
    tour_menus(&lap);
    report(&lap, "Menus, the opening, and changes of scene");
    meet_mayor(&lap);
    run(&lap, 22);
    report(&lap, "The Mayor, with saves");
    meet_mayor(&lap);
    resize(&lap, width * 3 / 4, height * 3 / 4);
    resize(&lap, width, height);
    report(&lap, "Two resizes during that fight");
    begin_last_night(&lap);
    visit(&lap, flow_pause);
    flow_give_up(driver->app);
    run(&lap, 3);
    report(&lap, "Pausing, and a receipt");
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        fputs("Usage: stopwatch WIDTH HEIGHT\n", stderr);
        return EXIT_FAILURE;
    }
    Driver driver;
    os_keep_memory_lean();
    driver_prepare(&driver, "stopwatch");
    driver.launch.scale = 2;
    driver_open(&driver);
    tour(&driver, (int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10));
    driver_close(&driver);
    return 0;
}
