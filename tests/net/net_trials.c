/* The long runs behind the figures in docs/online.md.
 *
 *     net_trials links [--matches N] [--seed N]
 *     net_trials crowd --port N [--rooms N] [--seconds N] [--seed N]
 *
 * A crowd calls a server on 127.0.0.1. Crowds with different seeds use different rooms.
 */
#include "base/flags.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "os/clock.h"
#include "protocol/timing.h"
#include "store/content.h"
#include "trial_match.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Options {
    Setup kitchen;
    uint64_t seed;
    int matches, port, rooms, seconds;
} Options;

/* Returns whether all agreed, and none stalled unless that is allowed. */
static bool try_link(const Options *options, Weather weather, bool may_stall)
{
    int disagreed = 0;
    int stalled = 0;
    Verdict sum = {0};
    for (int i = 0; i < options->matches; i++) {
        Verdict verdict = trial_match(&options->kitchen, weather, options->seed + (uint64_t)i);
        disagreed += !verdict.agreed;
        stalled += verdict.stalls > 0;
        sum.stalls += verdict.stalls;
        sum.frames += verdict.frames;
        sum.second_tries += verdict.second_tries;
    }
    printf("%d ms, +-%d each way, %d%% lost: %d matches, %d disagreed, %d stalled (%d of %" PRId64
           " frames), %d second tries to enter\n",
           weather.round_trip, weather.jitter, weather.loss, options->matches, disagreed, stalled,
           sum.stalls, sum.frames, sum.second_tries);
    fflush(stdout);
    return disagreed == 0 && (may_stall || stalled == 0);
}

static bool try_links(const Options *options)
{
    bool fair = try_link(options, (Weather){150, 60, 2}, false);
    return try_link(options, (Weather){300, 100, 10}, true) && fair;
}

/* Returns how many ticks its own seat has gained. */
static int step_guest(Online *online, int steps)
{
    const OnlineStatus *status = online_status(online);
    int ticks = 0;
    if (status->stage == ONLINE_PLAYING) {
        const Seat *seat = &status->bout->match.seats[status->roster.first_here];
        ticks -= seat->clock;
        for (int step = 0; step < steps; step++) {
            bout_step(status->bout, NULL);
        }
        ticks += seat->clock;
    }
    if (status->stage == ONLINE_GATHERING &&
        !status->roster.seats[status->roster.first_here].ready) {
        online_set_ready(online, true);
    }
    online_update(online, os_milliseconds());
    return ticks;
}

/* Each guest has a socket of his own, and plays all four kitchens, as a game would. */
static bool try_crowd(const Options *options)
{
    enum { ARRIVING_AT_ONCE = 8, REST = 30, SETTLING = 3 * SECOND };
    int guests = options->rooms * MAX_SEATS;
    Online **crowd = memory_new(guests * sizeof(Online *));
    int arrived = 0;
    int64_t ticks = 0;
    int64_t frames = 0;
    int64_t all_in = 0;
    int64_t stepped = os_milliseconds() * TICKS_PER_SECOND / SECOND;
    while (frames < (int64_t)options->seconds * TICKS_PER_SECOND) {
        for (int i = 0; i < ARRIVING_AT_ONCE && arrived < guests; i++, arrived++) {
            char code[ROOM_CODE_SIZE];
            snprintf(code, sizeof code, "R%03d%04d", (int)(options->seed % 1000),
                     arrived / MAX_SEATS);
            OnlineRequest request = bots_request(&options->kitchen, code, MAX_SEATS, 1, BOT_EXPERT);
            request.address.port = options->port;
            crowd[arrived] = online_open(&request);
            all_in = os_milliseconds();
        }
        int steps = (int)(os_milliseconds() * TICKS_PER_SECOND / SECOND - stepped);
        bool counts = os_milliseconds() > all_in + SETTLING && arrived == guests;
        for (int i = 0; i < arrived; i++) {
            int gained = step_guest(crowd[i], steps);
            ticks += counts ? gained : 0;
        }
        stepped += steps;
        frames += counts ? steps : 0;
        os_sleep(REST);
    }
    int lost = 0;
    for (int i = 0; i < guests; i++) {
        lost += online_status(crowd[i])->stage == ONLINE_ENDED;
        online_close(crowd[i]);
    }
    free(crowd);
    double pace = 100.0 * (double)ticks / (double)(frames * guests);
    printf("%d guests, %d lost, played at %.1f%% of real time\n", guests, lost, pace);
    return lost == 0 && pace >= 99;
}

int main(int argc, char **argv)
{
    Options options = {.seed = 1, .matches = 1000, .rooms = 200, .seconds = 60};
    const char *trial = "";
    const Flag flags[] = {
        {NULL, .text = &trial},
        {"--seed", .seed = &options.seed},
        {"--matches", .number = &options.matches, .low = 1, .high = 1000000},
        {"--port", .number = &options.port, .low = 1, .high = LAST_PORT},
        {"--rooms", .number = &options.rooms, .low = 1, .high = MOST_ROOMS},
        {"--seconds", .number = &options.seconds, .low = 1, .high = 3600},
    };
    Problem problem = {"the trials are \"links\" and \"crowd --port N\""};
    Rulebook *rulebook = memory_new(sizeof *rulebook);
    bool ready = flags_read(flags, COUNT_OF(flags), argc - 1, argv + 1, &problem) &&
                 content_load_rulebook(rulebook, TEST_ASSETS, &problem);
    options.kitchen = rulebook_cookoff(rulebook);
    free(rulebook);
    if (ready && strcmp(trial, "links") == 0) {
        return try_links(&options) ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
    }
    if (ready && strcmp(trial, "crowd") == 0 && options.port > 0) {
        return try_crowd(&options) ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
    }
    fprintf(stderr, "net_trials: %s\n", problem.text);
    return EXIT_BAD_INPUT;
}
