/* The command that has bots play one match in a room on the network. */
#include "base/numbers.h"
#include "commands.h"
#include "net/online.h"
#include "os/clock.h"
#include "os/signals.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SECOND = 1000,
    REST = 4, /* milliseconds between turns of the loop */
    MOST_STEPS = TICKS_PER_SECOND,
};

static const char *const ENDINGS[ENDING_COUNT] = {
    [ENDING_NONE] = "stopped, and left the room",
    [ENDING_OTHER_VERSION] = "the host has another version of the game",
    [ENDING_OTHER_DATA] = "the host has other game data",
    [ENDING_NO_NETWORK] = "there is no network here",
    [ENDING_PORT_TAKEN] = "the port is in use",
    [ENDING_UNKNOWN_HOST] = "no one machine has that name or address",
    [ENDING_NO_ANSWER] = "no answer from the host",
    [ENDING_WRONG_CODE] = "wrong code: the host has no such room",
    [ENDING_ROOM_FULL] = "the room is full",
    [ENDING_ROOM_PLAYING] = "the room's match has already begun",
    [ENDING_SERVER_FULL] = "the server is full, in all or for this address",
    [ENDING_TOO_MANY_GUESSES] = "too many codes were tried from this address; wait a minute",
    [ENDING_HOST_LOST] = "the host was lost",
    [ENDING_ROOM_CLOSED] = "the host closed the room",
    [ENDING_ROOM_IDLE] = "the room closed after half an hour with no match",
    [ENDING_FORFEITED] = "forfeited, by being away or holding the others up for too long",
    [ENDING_BAD_TRAFFIC] = "one side sent nonsense, or too much",
    [ENDING_IMPOSSIBLE_MOVE] = "a chef made an impossible move",
    [ENDING_DRIFT] = "a kitchen came out differently",
};

typedef struct JoinOptions {
    OnlineRequest request;
    const char *record; /* the file to write the match to, or NULL */
    int speed;
} JoinOptions;

static bool read_chefs(const char *const *lists, int count, OnlineRequest *request,
                       Problem *problem)
{
    BotList bots = {0};
    for (int i = 0; i < count; i++) {
        if (!bot_list_read(lists[i], 1, MAX_PARTY, &bots, problem)) {
            return problem_within(problem, "--bot");
        }
    }
    for (int i = 0; i < bots.count; i++) {
        request->chefs[i] = (LocalChef){bots.entrants[i], true, bot_start(bots.kinds[i], 0)};
    }
    request->chef_count = bots.count;
    request->players = request->players > 0 ? request->players : bots.count + 1;
    return request->players >= bots.count ||
           problem_set(problem, "--players is fewer than the bots");
}

static bool read_options(JoinOptions *options, int count, char *const *arguments, Problem *problem)
{
    OnlineRequest *request = &options->request;
    const char *address = NULL;
    const char *code = NULL;
    const char *bots[MAX_PARTY];
    int bot_count = 0;
    const Flag flags[] = {
        {NULL, .text = &address},
        {"--room", .text = &code},
        {"--players", .number = &request->players, .low = MIN_SEATS, .high = MAX_SEATS},
        {"--bot", .text = bots, .repeats = &bot_count, .high = MAX_PARTY},
        {"--record", .text = &options->record},
        {"--speed", .number = &options->speed, .low = 1, .high = MOST_SPEED},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem)) {
        return false;
    }
    if (address == NULL || code == NULL || bot_count == 0) {
        return problem_set(problem, "join needs%s%s%s", address != NULL ? "" : " HOST:PORT",
                           code != NULL ? "" : " --room", bot_count > 0 ? "" : " --bot");
    }
    if (!address_read(address, &request->address)) {
        return problem_set(problem, "\"%.60s\" is not a name or IPv4 address, with a port up to %d",
                           address, LAST_PORT);
    }
    if (!room_code_read(code, request->code)) {
        return problem_set(problem, "--room: a code is %d letters or digits", ROOM_CODE_LENGTH);
    }
    return read_chefs(bots, bot_count, request, problem);
}

/* Says what has changed. */
static void report(const OnlineStatus *before, const OnlineStatus *status)
{
    if (before->stage == ONLINE_CONNECTING && status->stage == ONLINE_GATHERING) {
        fprintf(stderr, "In the room, which is for %d.\n",
                status->roster.players > 0 ? status->roster.players : MAX_SEATS);
    }
    if (before->matches == 0 && status->matches > 0) {
        fprintf(stderr, "The match has begun.\n");
    }
    if (!before->reconnecting && status->reconnecting) {
        fprintf(stderr, "Lost the host. Calling again for %d s.\n", status->seconds_left);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (((status->awaited & ~before->awaited) >> seat & 1) != 0) {
            fprintf(stderr, "Waiting up to %d s for seat %d.\n", status->seconds_left, seat);
        }
    }
    fflush(stderr);
}

static bool is_finished(const OnlineStatus *status)
{
    return status->stage == ONLINE_ENDED ||
           (status->stage == ONLINE_GATHERING && status->matches > 0);
}

static void play(Online *online, int speed)
{
    const OnlineStatus *status = online_status(online);
    int64_t stepped = 0;
    while (!is_finished(status) && !os_stop_requested()) {
        int64_t now = os_milliseconds();
        int64_t due = now * speed * TICKS_PER_SECOND / SECOND;
        stepped = due - stepped > MOST_STEPS ? due - MOST_STEPS : stepped;
        for (; stepped < due; stepped++) {
            if (status->stage == ONLINE_PLAYING) {
                bout_step(status->bout, NULL);
            }
        }
        OnlineStatus before = *status;
        online_update(online, now);
        report(&before, status);
        if (status->stage == ONLINE_GATHERING && status->matches == 0 &&
            !status->roster.seats[status->roster.first_here].ready) {
            online_set_ready(online, true);
        }
        os_sleep(REST);
    }
}

/* The replay of a foul is kept even if nobody asked for it. */
static int explain_foul(const Bout *bout, const char *record, Problem *problem)
{
    char name[sizeof "foul-0123456789abcdef.json"];
    snprintf(name, sizeof name, "foul-%016" PRIx64 ".json", bout->match.setup.seed);
    const char *path = record != NULL ? record : name;
    Problem foul;
    bout_explain_foul(bout, &foul);
    if (match_file_save(&bout->recording, path, problem)) {
        problem_set(problem, "the replay is in %s", path);
    }
    problem_within(problem, foul.text);
    return EXIT_CHECK_FAILED;
}

static int conclude(const OnlineStatus *status, const char *record, Problem *problem)
{
    Bout *bout = status->bout;
    problem_set(problem, "%s", ENDINGS[status->ending]);
    if (bout == NULL) {
        return EXIT_BAD_INPUT;
    }
    bout_seal(bout);
    if (bout->foul != FOUL_NONE) {
        return explain_foul(bout, record, problem);
    }
    if (record != NULL && !match_file_save(&bout->recording, record, problem)) {
        return EXIT_BAD_INPUT;
    }
    /* A host may leave before he has agreed that it is over. */
    if (!bout_is_over(bout) || status->ending == ENDING_FORFEITED) {
        return EXIT_CHECK_FAILED;
    }
    lab_print_match(bout);
    return EXIT_SUCCESS;
}

int lab_join(int count, char *const *arguments, Problem *problem)
{
    JoinOptions options = {.request.approach = APPROACH_JOIN_OR_OPEN, .speed = 1};
    Content *content =
        read_options(&options, count, arguments, problem) ? lab_load_content(problem) : NULL;
    if (content == NULL) {
        return EXIT_BAD_INPUT;
    }
    Setup kitchen = rulebook_cookoff(&content->rulebook);
    free(content);
    options.request.kitchen = &kitchen;
    os_catch_stop_requests();
    Online *online = online_open(&options.request);
    play(online, options.speed);
    int status = conclude(online_status(online), options.record, problem);
    online_close(online);
    return status;
}
