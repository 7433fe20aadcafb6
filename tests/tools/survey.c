/* Finds and times the worst scene of a game that bots play, for scripts/measure.
 *
 *     survey [--width W] [--height H] [--mode MODE | --night N | --bots A,B...] [--from SECOND]
 *     survey --campaign
 *
 * With no --from it draws the whole game flat out, and prints the processor's milliseconds for a
 * frame of the costliest ten seconds, and the second at which they begin. With --from it plays
 * those ten seconds in real time, and prints the percent of one core, frames a second, the worst
 * frame's milliseconds, and how many frames were late.
 *
 * --campaign draws every night in turn, with the screens and cutscenes between them. It prints each
 * night's number and figures, and last the most memory that it has held, in MiB. */
#include "scenes/driver.h"

#include "base/flags.h"
#include "os/memory.h"
#include "platform/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#define FRAME (1.0 / 60)

/* In seconds. */
enum { SPELL = 10, WARM_UP = 4, LONGEST_GAME = 60 * 60 };

enum { SEED = 1, LARGEST_WINDOW = 8192 };

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool is_over(const App *app)
{
    return app->exhibition != NULL
               ? bout_is_over(app->exhibition)
               : stack_game(&app->stack) == NULL || game_is_over(stack_game(&app->stack));
}

static void linger(App *app, int seconds)
{
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        loop_frame(app, FRAME);
        audio_update(app->frontend.speaker.audio);
    }
}

static void find_worst_spell(App *app)
{
    static double spent_by[LONGEST_GAME + 1];
    double costliest = 0;
    int begins = 0;
    spent_by[0] = processor_seconds();
    for (int second = 1; second <= LONGEST_GAME && !is_over(app); second++) {
        linger(app, 1);
        spent_by[second] = processor_seconds();
        int from = second - SPELL;
        if (from >= WARM_UP && spent_by[second] - spent_by[from] > costliest) {
            costliest = spent_by[second] - spent_by[from];
            begins = from;
        }
    }
    printf("%.2f %d\n", 1000 * costliest * FRAME / SPELL, begins);
}

static void watch_cutscene(Driver *driver, const char *id)
{
    flow_cutscene(driver->app, id, flow_map);
    for (linger(driver->app, 2); strcmp(driver_scene(driver), "cutscene") == 0;
         linger(driver->app, 2)) {
        driver_key(driver, SDL_SCANCODE_RETURN);
    }
}

static void lead_up_to_night(Driver *driver, int night)
{
    App *app = driver->app;
    const Rulebook *rulebook = &app->content.rulebook;
    flow_map(app);
    linger(app, 2);
    app->request = request_for(MODE_STORY, 0);
    flow_shop_then(app, "", flow_map);
    linger(app, 2);
    if (night % NIGHTS_PER_WEEK == 0) {
        watch_cutscene(driver, rulebook->tuning.zombies[rulebook->nights[night - 1].shift.boss].id);
    }
}

static void survey_campaign(Driver *driver, GameRequest request)
{
    App *app = driver->app;
    profile_begin_story(&app->session.profile, &app->content.rulebook, request.difficulty);
    watch_cutscene(driver, "opening");
    for (request.level = 1; request.level <= app->content.rulebook.night_count; request.level++) {
        lead_up_to_night(driver, request.level);
        flow_launch(app, request);
        while (is_over(app)) {
            linger(app, 1);
        }
        printf("%d ", request.level);
        find_worst_spell(app);
        linger(app, SPELL); /* the ending, and the receipt */
    }
    watch_cutscene(driver, "finale");
    watch_cutscene(driver, "closing");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%.1f\n", (double)usage.ru_maxrss / 1024);
}

typedef struct Frames {
    int count, late;
    double worst;
} Frames;

/* The game's own loop. */
static Frames play_for(App *app, double seconds)
{
    Frames frames = {0};
    for (double end = host_seconds() + seconds; host_seconds() < end;) {
        double last = app->pacing.last;
        app_step(app, true);
        if (app->pacing.last != last) {
            double took = host_seconds() - app->pacing.last;
            frames =
                (Frames){frames.count + 1, frames.late + (took > FRAME), fmax(frames.worst, took)};
        }
    }
    return frames;
}

static void time_spell(App *app, int begins)
{
    for (int frame = 0; frame < (begins - WARM_UP) * TICKS_PER_SECOND; frame++) {
        loop_update(app, FRAME);
        app->stack.preparing = false; /* nothing is drawn meanwhile */
    }
    play_for(app, WARM_UP);
    double before = processor_seconds();
    Frames frames = play_for(app, SPELL);
    printf("%.2f %.1f %.1f %d\n", 100 * (processor_seconds() - before) / SPELL,
           (double)frames.count / SPELL, 1000 * frames.worst, frames.late);
}

int main(int argc, char *argv[])
{
    Driver driver;
    os_keep_memory_lean();
    driver_prepare(&driver, "survey");
    SDL_Point size = {2 * (int)SCREEN_WIDTH, 2 * (int)SCREEN_HEIGHT};
    int mode = MODE_STORY;
    int night = 0;
    int from = 0;
    const char *bots = NULL;
    bool campaign = false;
    const Flag flags[] = {
        {"--width", .number = &size.x, .low = (int)SCREEN_WIDTH, .high = LARGEST_WINDOW},
        {"--height", .number = &size.y, .low = (int)SCREEN_HEIGHT, .high = LARGEST_WINDOW},
        {"--mode", .number = &mode, .words = SOLO_MODE_NAMES},
        {"--night", .number = &night, .low = 1, .high = MAX_NIGHTS},
        {"--bots", .text = &bots},
        {"--campaign", .on = &campaign},
        {"--from", .number = &from, .low = WARM_UP, .high = LONGEST_GAME},
    };
    Problem problem;
    if (!flags_read(flags, COUNT_OF(flags), argc - 1, argv + 1, &problem) ||
        (bots != NULL &&
         !bot_list_read(bots, MIN_SEATS, MAX_SEATS, &driver.launch.bots, &problem))) {
        fprintf(stderr, "survey: %s\n", problem.text);
        return EXIT_BAD_INPUT;
    }
    driver.launch.has_game = bots == NULL && !campaign;
    driver.launch.game = (GameRequest){.mode = (Mode)mode,
                                       .level = night,
                                       .seed = SEED,
                                       .seeded = true,
                                       .bot = BOT_EXPERT,
                                       .by_bot = true,
                                       .practice = true,
                                       .difficulty = DIFFICULTY_NORMAL};
    driver.launch.scale = size.y / (int)SCREEN_HEIGHT;
    driver_open(&driver);
    driver_resize(&driver, size.x, size.y);
    if (campaign) {
        survey_campaign(&driver, driver.launch.game);
    } else if (from > 0) {
        time_spell(driver.app, from);
    } else {
        find_worst_spell(driver.app);
    }
    driver_close(&driver);
    return EXIT_SUCCESS;
}
