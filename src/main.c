/* The command line. */
#include "app/app.h"
#include "base/flags.h"
#include "base/numbers.h"
#include "os/memory.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "platform/host.h"

#include <SDL_main.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_SCALE = 8, NOT_GIVEN = -1 };

static const char USAGE[] =
    "Usage: zombie-chef [OPTION]... [FILE]\n"
    "Chain body parts to feed the zombies before they reach the chef.\n"
    "A FILE opens as if dropped on the window: a replay, a puzzle or a profile.\n"
    "\n"
    "  --mode MODE     go straight into play: story, arcade, truck, daily or puzzle\n"
    "  --night N       practise a night of the story, or with --mode puzzle a puzzle\n"
    "  --seed N        practise the game that a seed from 0 to 2^64-1 gives\n"
    "  --bot NAME      watch a simulated player: idle, masher, novice, regular, expert,\n"
    "                  hasty or planner\n"
    "  --bots A,B...   watch a Cook-off between two to four of them; A+2 has a handicap\n"
    "  --replay FILE   watch a recorded game\n"
    "  --puzzle FILE   play a puzzle of your own\n"
    "  --data-dir DIR  keep the profile in DIR instead of the user's data folder\n"
    "  --scale N       open a window of N times 320x480, from 1 to 8\n"
    "  --language CODE play in a language, such as de or pt-BR\n"
    "  --fullscreen    fill the screen (F11 switches)\n"
    "  --mute          play in silence\n"
    "  --help          show this\n"
    "  --version       show the version\n"
    "\n"
    "Practice begins with the starting gear and earns nothing. Esc pauses.\n";

typedef struct Arguments {
    Launch launch;
    int mode, bot;
    const char *bots;
    bool help, version;
} Arguments;

static bool complete_exhibition(Arguments *given, Problem *problem)
{
    Launch *launch = &given->launch;
    if (given->mode != NOT_GIVEN || given->bot != NOT_GIVEN || launch->game.level > 0 ||
        launch->replay != NULL || launch->puzzle != NULL) {
        return problem_set(problem,
                           "--bots can't go with --mode, --night, --bot, --replay or --puzzle");
    }
    return bot_list_read(given->bots, MIN_SEATS, MAX_SEATS, &launch->bots, problem) ||
           problem_within(problem, "--bots");
}

/* Fills in what the flags imply, and refuses those that contradict each other. */
static bool complete(Arguments *given, Problem *problem)
{
    Launch *launch = &given->launch;
    GameRequest *game = &launch->game;
    game->by_bot = given->bot != NOT_GIVEN;
    game->bot = game->by_bot ? (BotKind)given->bot : BOT_IDLE;
    game->practice = game->seeded || game->level > 0 || game->by_bot;
    launch->has_game = game->practice || given->mode != NOT_GIVEN;
    if (launch->replay != NULL && (launch->has_game || launch->puzzle != NULL)) {
        return problem_set(problem,
                           "--replay can't go with --mode, --night, --seed, --bot or --puzzle");
    }
    if (launch->puzzle != NULL &&
        (game->practice || (launch->has_game && given->mode != MODE_PUZZLE))) {
        return problem_set(problem,
                           "--puzzle can't go with another --mode, --night, --seed or --bot");
    }
    Mode implied = game->level > 0 ? MODE_STORY : MODE_ARCADE;
    game->mode = given->mode != NOT_GIVEN ? (Mode)given->mode : implied;
    launch->has_game = launch->has_game && launch->puzzle == NULL;
    return true;
}

static bool check_file(const Launch *launch, Problem *problem)
{
    if (launch->file == NULL) {
        return true;
    }
    if (!launch_begins_at_title(launch)) {
        return problem_set(problem, "\"%.60s\" can't go with an option that chooses what to play",
                           launch->file);
    }
    return os_path_kind(launch->file) == PATH_FILE ||
           problem_set(problem, "\"%s\" is not a file", launch->file);
}

static bool read_arguments(Arguments *given, int argc, char *argv[], Problem *problem)
{
    Launch *launch = &given->launch;
    *given =
        (Arguments){.launch.game = request_for(MODE_STORY, 0), .mode = NOT_GIVEN, .bot = NOT_GIVEN};
    const Flag flags[] = {
        {NULL, .text = &launch->file},
        {"--mode", .number = &given->mode, .words = SOLO_MODE_NAMES},
        {"--night", .number = &launch->game.level, .low = 1, .high = MAX_PUZZLES},
        {"--seed", .seed = &launch->game.seed, .given = &launch->game.seeded},
        {"--bot", .number = &given->bot, .words = BOT_NAMES},
        {"--bots", .text = &given->bots},
        {"--replay", .text = &launch->replay},
        {"--puzzle", .text = &launch->puzzle},
        {"--data-dir", .text = &launch->data_folder},
        {"--scale", .number = &launch->scale, .low = 1, .high = LARGEST_SCALE},
        {"--language", .text = &launch->language},
        {"--fullscreen", .on = &launch->fullscreen},
        {"--mute", .on = &launch->mute},
        {"--help", .on = &given->help},
        {"--version", .on = &given->version},
    };
    return flags_read(flags, COUNT_OF(flags), argc - 1, argv + 1, problem) &&
           (given->bots != NULL ? complete_exhibition : complete)(given, problem) &&
           check_file(launch, problem);
}

static bool step(void *app, bool may_sleep)
{
    return app_step(app, may_sleep) && !os_stop_requested();
}

int main(int argc, char *argv[])
{
    Arguments given;
    Problem problem;
    os_keep_memory_lean();
    os_prepare_streams();
    if (!read_arguments(&given, argc, argv, &problem)) {
        fprintf(stderr, "zombie-chef: %s\nTry zombie-chef --help.\n", problem.text);
        return EXIT_BAD_INPUT;
    }
    if (given.help || given.version) {
        fputs(given.help ? USAGE : "zombie-chef " ZC_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    os_catch_stop_requests(); /* before SDL, which would make them a click on the close button */
    char assets[PATH_SIZE];
    int status = EXIT_BAD_INPUT;
    char locales[LOCALES_SIZE];
    host_locales(locales);
    given.launch.locales = locales;
    given.launch.assets = assets;
    given.launch.luck = host_seed();
    App *app =
        content_find_assets(assets, &problem) ? app_open(&given.launch, &status, &problem) : NULL;
    if (app == NULL) {
        host_alert("Zombie Chef", problem.text);
        return status;
    }
    host_run(step, app);
    if (!app_close(app, &problem)) { /* the player knows, or is not there to be told */
        fprintf(stderr, "zombie-chef: %s\n", problem.text);
        return EXIT_CHECK_FAILED;
    }
    return EXIT_SUCCESS;
}
