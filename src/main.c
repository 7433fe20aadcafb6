/* The command line, and the pacing of frames. */
#include "base/flags.h"
#include "base/numbers.h"
#include "bots/bot.h"
#include "os/memory.h"
#include "platform/host.h"
#include "rules/rulebook.h"
#include "scenes/app.h"
#include "store/content.h"

#include <SDL_main.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define IDLE_WAIT 0.5 /* seconds between looks for a failed save, while nothing moves */

enum { LARGEST_SCALE = 8 };

static const char USAGE[] =
    "Usage: zombie-chef [OPTION]...\n"
    "Chain body parts to feed the zombies before they reach the chef.\n"
    "\n"
    "  --mode MODE     go straight into play: story, arcade, truck, daily or puzzle\n"
    "  --night N       practise a night of the story, or with --mode puzzle a puzzle\n"
    "  --seed N        practise the game that a seed from 0 to 2^64-1 gives\n"
    "  --bot NAME      watch a simulated player: idle, masher, novice, regular or expert\n"
    "  --replay FILE   watch a recorded game\n"
    "  --puzzle FILE   play a puzzle of your own\n"
    "  --data-dir DIR  keep the profile in DIR instead of the user's data folder\n"
    "  --scale N       open a window of N times 320x480, from 1 to 8\n"
    "  --fullscreen    fill the screen (F11 switches)\n"
    "  --mute          play in silence\n"
    "  --help          show this\n"
    "  --version       show the version\n"
    "\n"
    "Practice begins with the starting gear and earns nothing. Esc pauses.\n";

typedef struct Request {
    Launch launch;
    bool help, version;
} Request;

/* Fills in what the flags imply, and refuses those that contradict each other. */
static bool complete(Launch *launch, Problem *problem)
{
    Ticket *ticket = &launch->ticket;
    bool has_night = ticket->night != NOT_GIVEN;
    ticket->practice = ticket->seeded || has_night || ticket->bot != NOT_GIVEN;
    if (launch->replay != NULL &&
        (ticket->practice || ticket->mode != NOT_GIVEN || launch->puzzle != NULL)) {
        return problem_set(problem,
                           "--replay can't go with --mode, --night, --seed, --bot or --puzzle");
    }
    if (launch->puzzle != NULL &&
        (ticket->practice || (ticket->mode != NOT_GIVEN && ticket->mode != MODE_PUZZLE))) {
        return problem_set(problem,
                           "--puzzle can't go with another --mode, --night, --seed or --bot");
    }
    if (ticket->mode == NOT_GIVEN && ticket->practice) {
        ticket->mode = has_night ? MODE_STORY : MODE_ARCADE;
    }
    return !has_night || ticket->mode == MODE_STORY || ticket->mode == MODE_PUZZLE ||
           problem_set(problem, "--night goes only with --mode story or puzzle");
}

static bool read_request(Request *request, int argc, char *argv[], Problem *problem)
{
    Launch *launch = &request->launch;
    Ticket *ticket = &launch->ticket;
    *request =
        (Request){.launch.ticket = {.mode = NOT_GIVEN, .night = NOT_GIVEN, .bot = NOT_GIVEN}};
    const Flag flags[] = {
        {"--mode", .number = &ticket->mode, .words = MODE_NAMES},
        {"--night", .number = &ticket->night, .low = 1, .high = MAX_PUZZLES},
        {"--seed", .seed = &ticket->seed, .given = &ticket->seeded},
        {"--bot", .number = &ticket->bot, .words = BOT_NAMES},
        {"--replay", .text = &launch->replay},
        {"--puzzle", .text = &launch->puzzle},
        {"--data-dir", .text = &launch->data_folder},
        {"--scale", .number = &launch->scale, .low = 1, .high = LARGEST_SCALE},
        {"--fullscreen", .on = &launch->fullscreen},
        {"--mute", .on = &launch->mute},
        {"--help", .on = &request->help},
        {"--version", .on = &request->version},
    };
    return flags_read(flags, COUNT_OF(flags), argc - 1, argv + 1, problem) &&
           complete(launch, problem);
}

/* Frames come at the display's pace while anything moves, and not at all otherwise. A press is
 * answered with a frame of its own. Vsync can't be relied on to do the waiting. */
static void run(App *app)
{
    double last = host_seconds();
    double due = last;
    bool wanted = true;
    while (!app_is_done(app)) {
        bool moving = app_is_moving(app);
        Urgency urgency = app_listen(app, wanted ? fmax(due - host_seconds(), 0) : IDLE_WAIT);
        double now = host_seconds();
        wanted |= urgency != URGENCY_NONE;
        if (urgency != URGENCY_NOW && !(wanted && now >= due)) {
            continue;
        }
        app_frame(app, moving ? now - last : 0);
        last = now;
        wanted = app_is_moving(app);
        if (now >= due) {
            double period = app_frame_period(app);
            due = now - due < period ? due + period : now + period;
        }
    }
}

int main(int argc, char *argv[])
{
    Request request;
    Problem problem;
    os_keep_memory_lean();
    if (!read_request(&request, argc, argv, &problem)) {
        fprintf(stderr, "zombie-chef: %s\nTry zombie-chef --help.\n", problem.text);
        return EXIT_BAD_INPUT;
    }
    if (request.help || request.version) {
        fputs(request.help ? USAGE : "zombie-chef " ZC_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    char assets[PATH_SIZE];
    int status = EXIT_BAD_INPUT;
    request.launch.assets = assets;
    request.launch.luck = host_seed();
    App *app =
        content_find_assets(assets, &problem) ? app_open(&request.launch, &status, &problem) : NULL;
    if (app == NULL) {
        host_alert("Zombie Chef", problem.text);
        return status;
    }
    run(app);
    if (!app_close(app, &problem)) {
        host_alert("Zombie Chef", problem.text);
        return EXIT_CHECK_FAILED;
    }
    return EXIT_SUCCESS;
}
