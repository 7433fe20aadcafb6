#include "match_steps.h"

#include "scenes/driver/driver_parts.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 20 * TICKS_PER_SECOND };

/* A route's functions are given only the app. */
static struct {
    const Bout *bout;
    int reports[MATCH_DOWNLOAD + 1];
} heard;

static void on_report(App *app, Report report)
{
    (void)app;
    heard.reports[report.what]++;
}

static void show_results(App *app)
{
    MatchButtons buttons = {"match.rematch", "match.lobby", "match.watch"};
    stack_go(&app->stack, match_results_scene(&app->frontend, heard.bout, buttons),
             (Route){.then = {flow_title}, .handle = on_report});
}

int table_reports(int what)
{
    return heard.reports[what];
}

void table_open(Table *table, const char *name, int width, int height)
{
    static const char *const names[MAX_SEATS] = {"Ann", "Bo", "Cy", "Di"};
    driver_start(&table->driver, name);
    driver_resize(&table->driver, width, height);
    table->bout = NULL;
    table->setup =
        (MatchSetup){.kitchen = rulebook_cookoff(&table->driver.app->content.rulebook), .seed = 7};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        table->setup.entrants[seat].boss = NO_TYPE;
        snprintf(table->setup.entrants[seat].name, NAME_SIZE, "%s", names[seat]);
    }
}

void table_close(Table *table)
{
    driver_close(&table->driver);
    bout_free(table->bout);
}

void table_play(Table *table, int seat_count, const DeviceId cooks[], bool online)
{
    App *app = table->driver.app;
    Seating seating = {.online = online};
    Bout *last = table->bout;
    table->setup.seat_count = seat_count;
    table->bout = bout_new(&table->setup);
    for (int seat = 0; seat < seat_count; seat++) {
        if (cooks[seat] == A_BOT) {
            bout_seat_bot(table->bout, seat, bout_bot(&table->setup, seat, BOT_REGULAR));
        } else if (cooks[seat] != A_TRACK) {
            bout_seat_player(table->bout, seat);
            seating.devices[seat] = cooks[seat];
        }
    }
    memset(&heard, 0, sizeof heard);
    heard.bout = table->bout;
    stack_go(&app->stack, match_scene(&app->frontend, table->bout, seating, &app->preferences),
             (Route){.then = {show_results}, .handle = on_report});
    while (stack_is_changing(&app->stack) || app->stack.shutter > 0) {
        driver_frame(&table->driver, 0.1);
    }
    while (canvas_busy(app->frontend.canvas)) { /* the window may have grown */
        SDL_Delay(10);
        driver_frame(&table->driver, 0);
    }
    bout_free(last);
}

void table_tick(Table *table, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        driver_tick(&table->driver);
    }
    driver_frame(&table->driver, 0);
}

void table_reach(Table *table, MatchPhase phase)
{
    for (int i = 0; table->bout->match.seats[0].standings.phase != phase; i++) {
        assert_true(i < LONGEST_WAIT);
        driver_tick(&table->driver);
    }
    driver_frame(&table->driver, 0);
}

void table_earn(Table *table, int seat, int crashers)
{
    table->bout->match.seats[seat].kitchen.rivalry.rumour += crashers * CRASHER_RUMOUR;
}

void table_bite(Table *table, int seat)
{
    Kitchen *kitchen = &table->bout->match.seats[seat].kitchen;
    for (int i = 0; kitchen->outcome == OUTCOME_PLAYING; i++) {
        assert_true(i < LONGEST_WAIT);
        for (int zombie = 0; zombie < kitchen->lane.count; zombie++) {
            kitchen->lane.zombies[zombie].place = LANE_LENGTH - 1;
        }
        driver_tick(&table->driver);
    }
}

const MatchScene *table_scene(const Table *table)
{
    const Scene *scene = table->driver.app->stack.entries[0].scene;
    assert_string_equal(scene->type->name, "match");
    return (const MatchScene *)scene;
}

bool table_says(const Table *table, const char *key, const char *words)
{
    const char *text = say(&table->driver.app->frontend, key);
    return driver_shows(&table->driver, phrase_fill(text, words, NULL).text);
}
