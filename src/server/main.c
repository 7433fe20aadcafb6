/* zombie-chef-server: rooms for Cook-offs, so that no player has to forward a port. */
#include "base/flags.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "net/online.h"
#include "net/server.h"
#include "os/arguments.h"
#include "os/clock.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "store/content.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Options {
    ServerPlan plan;
    bool help, version;
} Options;

static void print_help(void)
{
    printf("Usage: zombie-chef-server [OPTIONS]\n\n"
           "Serves rooms for online Cook-offs until it is stopped. Traffic is not encrypted.\n\n"
           "  --listen ADDRESS   an IPv4 address of this machine (default: all of them)\n"
           "  --port N           the UDP port, or 0 for any that is free (default: %d)\n"
           "  --rooms N          the most rooms at once (default: %d)\n"
           "  --per-address N    the most connections from one address (default: %d)\n"
           "  --speed N          let matches run N times as fast, for tests with the lab's join\n"
           "  --help, --version\n\n"
           "Exit status: 0 when stopped, 2 for a bad call or if it can't listen.\n",
           DEFAULT_PORT, DEFAULT_ROOMS, DEFAULT_PER_ADDRESS);
}

static bool read_options(Options *options, int count, char *const *arguments, Problem *problem)
{
    ServerPlan *plan = &options->plan;
    const char *listen = "0.0.0.0";
    const Flag flags[] = {
        {"--listen", .text = &listen},
        {"--port", .number = &plan->address.port, .low = 0, .high = LAST_PORT},
        {"--rooms", .number = &plan->rooms, .low = 1, .high = MOST_ROOMS},
        {"--per-address", .number = &plan->per_address, .low = 1, .high = MOST_ROOMS * MAX_SEATS},
        {"--speed", .number = &plan->speed, .low = 1, .high = MOST_SPEED},
        {"--help", .on = &options->help},
        {"-h", .on = &options->help},
        {"--version", .on = &options->version},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem)) {
        return false;
    }
    snprintf(plan->address.host, sizeof plan->address.host, "%s", listen);
    return true;
}

static bool load_kitchen(Setup *kitchen, Problem *problem)
{
    char assets[PATH_SIZE];
    Rulebook *rulebook = memory_new(sizeof *rulebook);
    bool loaded =
        content_find_assets(assets, problem) && content_load_rulebook(rulebook, assets, problem);
    *kitchen = rulebook_cookoff(rulebook);
    free(rulebook);
    return loaded;
}

static bool serve(ServerPlan plan, Problem *problem)
{
    Setup kitchen;
    plan.kitchen = &kitchen;
    os_catch_stop_requests();
    Server *server = load_kitchen(&kitchen, problem) ? server_open(&plan, problem) : NULL;
    if (server == NULL) {
        return false;
    }
    fprintf(stderr, "Listening on %s:%d\n", plan.address.host, server_port(server));
    fflush(stderr);
    while (!os_stop_requested()) {
        server_update(server, os_milliseconds());
        server_rest(server);
    }
    fprintf(stderr, "Stopped, after %" PRIu64 " bytes of traffic\n", server_traffic(server));
    server_close(server);
    return true;
}

static bool run(int count, char *const *arguments, Problem *problem)
{
    Options options = {.plan = {.address.port = DEFAULT_PORT,
                                .rooms = DEFAULT_ROOMS,
                                .per_address = DEFAULT_PER_ADDRESS,
                                .log = stderr}};
    if (!read_options(&options, count, arguments, problem)) {
        return false;
    }
    if (options.help) {
        print_help();
    } else if (options.version) {
        puts("zombie-chef-server " ZC_VERSION);
    } else {
        return serve(options.plan, problem);
    }
    return true;
}

int main(int argc, char **argv)
{
    os_prepare_streams();
    char *const *arguments = os_arguments(&argc, argv);
    Problem problem;
    if (!run(argc - 1, arguments + 1, &problem)) {
        fprintf(stderr, "zombie-chef-server: %s\n", problem.text);
        return EXIT_BAD_INPUT;
    }
    return EXIT_SUCCESS;
}
