/* Two copies of the game in one process, which meet over loopback. The host listens on a free port
 * of 127.0.0.1, and the guest can call nothing else. */
#include "scenes/steps/cookoff_steps.h"

#include "net/server.h"
#include "os/addresses.h"
#include "platform/host.h"
#include "system/system.h"

#include <string.h>

enum { LONGEST_WAIT = 5 * TICKS_PER_SECOND, LONGEST_IDLE_MATCH = 300 * TICKS_PER_SECOND };

typedef struct Pair {
    Driver host, guest;
    Address address;
    Server *server; /* or NULL */
    int server_ticks;
} Pair;

static const OnlineStatus *status_of(const Driver *driver)
{
    assert_true(flow_is_online(driver->app));
    return online_status(driver->app->contest.stay.online);
}

static bool is_at(const Driver *driver, const char *scene)
{
    return strcmp(driver_scene(driver), scene) == 0;
}

static void run_both(Pair *pair, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        driver_tick(&pair->host);
        driver_tick(&pair->guest);
        if (pair->server != NULL) {
            server_update(pair->server, pair->server_ticks++ * 1000 / TICKS_PER_SECOND);
        }
    }
}

/* Long enough for a message to go there and back, and for the shutter. */
static void let_both_hear(Pair *pair)
{
    run_both(pair, TICKS_PER_SECOND);
    driver_wait(&pair->host, 0.1);
    driver_wait(&pair->guest, 0.1);
}

static void run_until(Pair *pair, const Driver *driver, const char *scene, int most_ticks)
{
    for (int tick = 0; !is_at(driver, scene); tick++) {
        assert_true(tick < most_ticks);
        run_both(pair, 1);
    }
    let_both_hear(pair);
}

static void open_form(Driver *driver, const char *name)
{
    if (!online_exists()) {
        skip();
    }
    driver_start(driver, name);
    mute_trophies(driver->app);
    go_to_cookoff(driver, "lobby.online");
}

static void host_a_room(Driver *host)
{
    driver_choose(host, "lobby.way_host");
    driver_photograph(host, "online_host");
    driver_choose(host, "lobby.next");
    click_control(host, row_id(0, ROW_JOIN));
    driver_photograph(host, "online_party");
    driver_choose(host, "lobby.go_host");
    for (int tick = 0; status_of(host)->stage != ONLINE_GATHERING; tick++) {
        assert_true(tick < LONGEST_WAIT);
        driver_tick(host);
    }
    driver_wait(host, 0.1);
}

static void type_address(Pair *pair, Driver *driver)
{
    driver->app->launch.only_address = &pair->address;
    driver_choose(driver, "lobby.next");
    driver_type(driver, "127.0.0.1:4321");
    driver_photograph(driver, "online_address");
    driver_choose(driver, "name.done");
}

/* The guest is left at the form, with the address typed and the code on the clipboard. */
static void open_pair(Pair *pair)
{
    open_form(&pair->host, "online host");
    host_a_room(&pair->host);
    driver_photograph(&pair->host, "online_room_alone");
    driver_choose(&pair->host, "lobby.copy");
    pair->address = (Address){"127.0.0.1", status_of(&pair->host)->port};
    open_form(&pair->guest, "online guest");
    type_address(pair, &pair->guest);
}

static void call(Pair *pair, const char *code)
{
    Driver *guest = &pair->guest;
    driver_choose(guest, "lobby.next");
    if (code != NULL) {
        driver_type(guest, code);
    } else {
        driver_choose(guest, "name.paste");
    }
    driver_choose(guest, "name.done");
    driver_photograph(guest, "online_join");
    driver_choose(guest, "lobby.next");
    driver_key(guest, SDL_SCANCODE_SPACE);
    click_control(guest, row_id(1, ROW_JOIN));
    driver_key(guest, SDL_SCANCODE_SPACE);
    driver_choose(guest, "lobby.go_join");
    let_both_hear(pair);
}

static void begin_match(Pair *pair)
{
    click_control(&pair->host, row_id(0, ROW_READY));
    driver_key(&pair->guest, SDL_SCANCODE_SPACE);
    let_both_hear(pair);
    assert_scene(&pair->host, "lobby"); /* one of the guests is not ready */
    driver_photograph(&pair->guest, "online_room");
    click_control(&pair->guest, row_id(2, ROW_READY));
    run_until(pair, &pair->guest, "match", LONGEST_WAIT);
    assert_scene(&pair->host, "match");
}

/* Quitting in company asks first, unless it has just done so. */
static void close_one(Driver *driver)
{
    if (flow_is_online(driver->app)) {
        driver_send(driver, (SDL_Event){.type = SDL_QUIT});
        driver_settle(driver);
    }
    driver_close(driver);
}

static void close_pair(Pair *pair)
{
    close_one(&pair->guest);
    close_one(&pair->host);
}

TEST(no_socket_is_open_but_while_hosting_or_joining)
{
    Driver driver;
    int before = count_sockets();
    open_form(&driver, "online sockets");
    driver_choose(&driver, "lobby.way_host");
    driver_choose(&driver, "lobby.next");
    click_control(&driver, row_id(0, ROW_JOIN));
    assert_int_equal(count_sockets(), before);
    driver_choose(&driver, "lobby.go_host");
    assert_true(count_sockets() > before);
    click_control(&driver, BACK);
    assert_scene(&driver, "online");
    assert_int_equal(count_sockets(), before);
    driver_close(&driver);
}

TEST(two_games_meet_play_and_have_a_rematch)
{
    static Pair pair;
    open_pair(&pair);
    call(&pair, NULL);
    assert_int_equal(pair.guest.app->contest.stay.request.address.port, 4321);
    assert_int_equal(lineup_count(&pair.host.app->contest.lineup, SITTER_REMOTE), 2);

    click_control(&pair.host, row_id(0, ROW_READY));
    let_both_hear(&pair);
    assert_true(place_at(&pair.guest, 0)->ready);
    click_control(&pair.guest, row_id(2, ROW_HANDICAP));
    let_both_hear(&pair);
    assert_int_equal(place_at(&pair.host, 2)->entrant.handicap, 1);
    assert_false(place_at(&pair.host, 0)->ready); /* he had not agreed to that */

    begin_match(&pair);
    run_until(&pair, &pair.host, "match_results", LONGEST_IDLE_MATCH);
    run_until(&pair, &pair.guest, "match_results", LONGEST_WAIT);
    const Session *sessions[] = {&pair.host.app->session, &pair.guest.app->session};
    assert_int_equal(sessions[0]->last_match.final_hash, sessions[1]->last_match.final_hash);
    assert_int_equal(sessions[0]->profile.career.of[STAT_MATCHES_WON], 0);
    assert_int_equal(sessions[1]->profile.career.of[STAT_MATCHES_WON], 1);

    driver_choose(&pair.guest, "match.rematch");
    let_both_hear(&pair);
    assert_true(driver_shows(&pair.host, "Chef 2 wants a rematch!"));
    driver_photograph(&pair.host, "online_results");
    driver_choose(&pair.host, "match.rematch");
    run_until(&pair, &pair.guest, "match", LONGEST_WAIT);
    assert_int_equal(status_of(&pair.host)->matches, 2);

    /* A handicap that is raised between matches can't be agreed to unseen. */
    run_until(&pair, &pair.host, "match_results", LONGEST_IDLE_MATCH);
    run_until(&pair, &pair.guest, "match_results", LONGEST_WAIT);
    driver_choose(&pair.guest, "match.lobby");
    click_control(&pair.guest, row_id(2, ROW_HANDICAP));
    let_both_hear(&pair);
    assert_true(driver_shows(&pair.host, "lobby.new_terms"));
    driver_choose(&pair.host, "match.rematch");
    assert_scene(&pair.host, "lobby");
    assert_false(place_at(&pair.host, 0)->ready);
    close_pair(&pair);

    driver_open(&pair.guest);
    go_to_cookoff(&pair.guest, "lobby.online");
    assert_true(driver_shows(&pair.guest, "127.0.0.1:4321"));
    driver_close(&pair.guest);
}

static void assert_match_goes_on(Pair *pair)
{
    const Seat *own = &status_of(&pair->guest)->bout->match.seats[1];
    int before = own->clock;
    run_both(pair, 2 * TICKS_PER_SECOND);
    assert_true(own->clock - before > TICKS_PER_SECOND * 3 / 2);
    assert_true(loop_is_moving(pair->guest.app));
}

TEST(a_match_goes_on_whatever_the_window_does_until_the_host_quits)
{
    static Pair pair;
    Driver *guest = &pair.guest;
    open_pair(&pair);
    call(&pair, NULL);
    begin_match(&pair);
    driver_key(guest, SDL_SCANCODE_ESCAPE);
    assert_match_goes_on(&pair);
    driver_window(guest, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_window(guest, SDL_WINDOWEVENT_MINIMIZED);
    assert_match_goes_on(&pair);
    driver_window(guest, SDL_WINDOWEVENT_RESTORED);
    driver_send(guest, (SDL_Event){.type = SDL_QUIT});
    assert_match_goes_on(&pair);
    assert_int_equal(guest->app->quitting, QUITTING_NOT);
    driver_photograph(guest, "online_quit");
    driver_choose(guest, "lobby.stay");
    driver_key(&pair.host, SDL_SCANCODE_ESCAPE);
    assert_true(driver_shows(&pair.host, "match.leave_note_host"));

    close_one(&pair.host);
    for (int tick = 0; !is_at(guest, "dialogue"); tick++) {
        assert_true(tick < LONGEST_WAIT);
        driver_tick(guest);
    }
    driver_settle(guest);
    assert_true(driver_shows(guest, "lobby.room_closed_note"));
    assert_true(session_has_match(&guest->app->session, LAST_GAME));
    assert_false(flow_is_online(guest->app));
    driver_close(guest);
}

TEST(a_foul_names_its_chef_and_is_kept)
{
    static Pair pair;
    open_pair(&pair);
    call(&pair, NULL);
    begin_match(&pair);
    run_both(&pair, COUNTDOWN_TICKS);
    status_of(&pair.guest)->bout->match.seats[1].kitchen.rivalry.sent++;
    run_until(&pair, &pair.host, "dialogue", 4 * LONGEST_WAIT);
    run_until(&pair, &pair.guest, "dialogue", LONGEST_WAIT);
    const Driver *both[] = {&pair.host, &pair.guest};
    for (int i = 0; i < COUNT_OF(both); i++) {
        const App *app = both[i]->app;
        assert_true(driver_shows(
            both[i], flow_ending_notice(app, ENDING_DRIFT, "Chef 2").dialogue.words.text));
        assert_true(app->session.profile.cookoff.foul != 0);
        assert_true(session_has_match(&app->session, app->session.profile.cookoff.foul));
    }
    driver_photograph(&pair.host, "online_foul");
    close_pair(&pair);
}

TEST(a_silent_host_is_given_up_on_within_five_seconds)
{
    static Pair pair;
    Driver *guest = &pair.guest;
    open_pair(&pair);
    driver_choose(guest, "lobby.next");
    driver_choose(guest, "name.paste");
    driver_choose(guest, "name.done");
    driver_choose(guest, "lobby.next");
    click_control(guest, row_id(0, ROW_JOIN));
    double began = guest->now;
    driver_choose(guest, "lobby.go_join");
    assert_true(driver_shows(guest, "lobby.connecting"));
    while (!is_at(guest, "dialogue")) { /* the host gets no time to answer in */
        assert_true(guest->now < began + 5);
        driver_tick(guest);
    }
    driver_settle(guest);
    assert_true(driver_shows(guest, "lobby.no_answer_note"));
    close_pair(&pair);
}

TEST(a_wrong_code_is_said_plainly_and_the_chefs_keep_their_seats)
{
    static Pair pair;
    open_pair(&pair);
    call(&pair, "abcd-2345");
    run_until(&pair, &pair.guest, "dialogue", LONGEST_WAIT);
    assert_true(driver_shows(&pair.guest, "lobby.wrong_code_note"));
    driver_photograph(&pair.guest, "online_wrong_code");
    driver_choose(&pair.guest, "common.ok");
    driver_choose(&pair.guest, "lobby.next");
    assert_int_equal(lineup_count(&pair.guest.app->contest.lineup, SITTER_PLAYER), 2);
    close_pair(&pair);
}

TEST(a_pad_can_spell_an_address_and_keys_can_paste_a_code)
{
    Driver driver;
    open_form(&driver, "online typing");
    const CookoffChoices *choices = &driver.app->session.profile.cookoff;
    driver.device = DEVICE_PAD;
    driver_choose(&driver, "lobby.next");
    driver_choose(&driver, ":");
    driver_choose(&driver, "name.done");
    assert_true(driver_shows(&driver, "lobby.address_wrong"));
    driver_choose(&driver, "name.erase");
    driver_choose(&driver, "z");
    driver_choose(&driver, "name.done");
    assert_string_equal(choices->address, "z");

    driver_choose(&driver, "lobby.next");
    assert_true(host_copy(" abcd-2345\n"));
    driver_send(&driver,
                (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                    .keysym = {SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL}}});
    driver_key(&driver, SDL_SCANCODE_RETURN);
    assert_string_equal(choices->code, "ABCD-2345");
    driver_close(&driver);
}

TEST(a_room_opened_on_a_server_shows_its_address_and_can_be_played_in)
{
    static Pair pair;
    Driver *opener = &pair.host;
    Problem problem;
    open_form(opener, "online opener");
    open_form(&pair.guest, "online guest");
    Setup kitchen = rulebook_cookoff(&opener->app->content.rulebook);
    pair.address = (Address){"127.0.0.1", 0};
    pair.server = server_open(
        &(ServerPlan){.address = pair.address, .kitchen = &kitchen, .rooms = 1, .per_address = 4},
        &problem);
    assert_non_null(pair.server);
    pair.address.port = server_port(pair.server);
    type_address(&pair, &pair.guest);

    driver_choose(opener, "lobby.way_open");
    type_address(&pair, opener);
    driver_choose(opener, "lobby.next");
    click_control(opener, row_id(0, ROW_JOIN));
    driver_choose(opener, "lobby.go_open");
    let_both_hear(&pair);
    assert_true(driver_shows(opener, "lobby.invite") && driver_shows(opener, "127.0.0.1:4321"));
    driver_choose(opener, "lobby.copy");
    call(&pair, NULL);
    begin_match(&pair);
    assert_match_goes_on(&pair);
    close_pair(&pair);
    server_close(pair.server);
}

TEST(a_host_is_given_the_address_that_his_house_knows_him_by)
{
    const uint32_t own[] = {0x7f000001, 0xa9fe0102, 0xac110001, 0xc0a8011e, 0x0a080002};
    char dots[DOTTED_ADDRESS_SIZE];
    assert_true(os_likeliest_address(own, COUNT_OF(own), dots));
    assert_string_equal(dots, "192.168.1.30");
    assert_false(os_likeliest_address(own, 2, dots));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_socket_is_open_but_while_hosting_or_joining),
        cmocka_unit_test(two_games_meet_play_and_have_a_rematch),
        cmocka_unit_test(a_match_goes_on_whatever_the_window_does_until_the_host_quits),
        cmocka_unit_test(a_foul_names_its_chef_and_is_kept),
        cmocka_unit_test(a_silent_host_is_given_up_on_within_five_seconds),
        cmocka_unit_test(a_wrong_code_is_said_plainly_and_the_chefs_keep_their_seats),
        cmocka_unit_test(a_pad_can_spell_an_address_and_keys_can_paste_a_code),
        cmocka_unit_test(a_room_opened_on_a_server_shows_its_address_and_can_be_played_in),
        cmocka_unit_test(a_host_is_given_the_address_that_his_house_knows_him_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
