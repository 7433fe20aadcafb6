/* The ways into a Cook-off, with the longest names. Closing the driver fails on any text that
 * overflowed, lacked a glyph or was missing. */
#include "steps/extremes_steps.h"

#include "lobby/lobby_state.h"

#include <string.h>

static const Entrant WIDEST = {
    .handicap = MAX_HANDICAP, .zombie_costume = 1, .boss = NO_TYPE, .name = "WWWWWWWWWWWW"};

/* With the help that each of a seat's rows has. */
static void visit_lobby(Driver *driver, Scene *scene)
{
    stack_push(&driver->app->stack, scene, (Route){0});
    look(driver);
    for (Row row = ROW_HATS; row <= ROW_HANDICAP; row++) {
        ((Lobby *)scene)->explained = row_id(1, row);
        look(driver);
    }
    look_and_pop(driver);
}

TEST(every_kind_of_seat_fits)
{
    Driver driver;
    App *app = start_full(&driver, "extremes lobby");
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_UP, SDL_SCANCODE_KP_MEMSUBTRACT);
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_THOUSANDSSEPARATOR);
    preferences_set_bindings(&app->preferences, &bindings);
    for (int i = 0; i < 2 * (DEVICE_ID_FIRST_PAD + 1); i++) {
        Lineup lineup = {.size = MAX_SEATS};
        for (int seat = 0; seat < 1 + 2 * (i % 2); seat += 2) {
            lineup_join(&lineup, seat, (i / 2 + seat) % DEVICE_ID_COUNT, &app->session.profile);
            lineup.places[seat].entrant = WIDEST;
            lineup.places[seat].entrant.zombie_costume = i % 4;
        }
        lineup.places[0].ready = true;
        lineup_add_bot(&lineup, 1, 1 + i % BOT_STRENGTHS, &app->frontend);
        lineup.places[1].entrant.handicap = i % (MAX_HANDICAP + 1);
        visit_lobby(&driver, lobby_scene(&app->frontend, &app->session, &lineup));
    }
    driver_close(&driver);
}

TEST(a_room_fits_whoever_is_in_it)
{
    Driver driver;
    App *app = start_full(&driver, "extremes room");
    Entrant unreadable = {.boss = NO_TYPE, .name = "日本%s{1}"};
    const OnlineStatus statuses[] = {
        {.stage = ONLINE_CONNECTING},
        {.stage = ONLINE_GATHERING, .code = "WWWWWWWW", .port = LAST_PORT, .roster.seat_count = 1},
        {.stage = ONLINE_GATHERING, .code = "WWWWWWWW", .roster = {.seat_count = 1, .players = 2}},
        {.stage = ONLINE_GATHERING, .code = "WWWWWWWW", .reconnecting = true, .seconds_left = 20},
        {.stage = ONLINE_GATHERING,
         .code = "WWWWWWWW",
         .roster = {.seats = {{WIDEST, .ready = true},
                              {.entrant = WIDEST},
                              {unreadable, .away = true},
                              {WIDEST, .is_bot = true}},
                    .seat_count = MAX_SEATS,
                    .first_here = 1}},
    };
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        Lineup lineup = {.size = MAX_PARTY};
        lineup_join(&lineup, 0, DEVICE_ID_MOUSE, &app->session.profile);
        lineup_enter_room(&lineup, &statuses[i].roster);
        visit(&driver,
              room_scene(&app->frontend, &app->session, &lineup, &statuses[i],
                         i % 2 == 0 ? ""
                                    : "a-long-name-for-a-server.in-a-long-domain.example:65535"));
    }
    for (Ending ending = ENDING_NONE + 1; (int)ending < ENDING_COUNT; ending++) {
        Question notice = flow_ending_notice(app, ending, WIDEST.name);
        question_ask(app, &notice);
        look_and_pop(&driver);
    }
    driver_close(&driver);
}

TEST(the_longest_address_fits)
{
    Driver driver;
    App *app = start_full(&driver, "extremes address");
    CookoffChoices *choices = &app->session.profile.cookoff;
    const Approach approaches[] = {APPROACH_HOST, APPROACH_OPEN, APPROACH_JOIN};
    memset(choices->address, 'W', HOST_NAME_SIZE - 1);
    memcpy(choices->code, "WWWW-WWWW", sizeof "WWWW-WWWW");
    for (int i = 0; i < COUNT_OF(approaches); i++) {
        stack_push(&app->stack, online_scene(&app->frontend, choices, approaches[i]), (Route){0});
        look(&driver);
        for (int field = 0; field < (approaches[i] == APPROACH_JOIN ? 2 : 1); field++) {
            driver_choose_at(&driver, (Vec){160, 230 + 74 * (float)field});
            driver_type(&driver, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW日本");
            driver_choose(&driver, "name.done");
            assert_scene(&driver, "prompt"); /* which says what is wrong */
            look_and_pop(&driver);
            look(&driver);
        }
        look_and_pop(&driver);
    }
    driver_close(&driver);
}

TEST(every_rival_has_his_words)
{
    Driver driver;
    App *app = start_full(&driver, "extremes rivals");
    Frontend *frontend = &app->frontend;
    MatchSetup setup = {.kitchen = rulebook_cookoff(&app->content.rulebook),
                        .entrants = {WIDEST, WIDEST},
                        .seat_count = MIN_SEATS};
    Bout *bout = bout_new(&setup);
    bout_resign(bout, 0);
    bout_resign(bout, 1);
    bout_seal(bout);
    for (int rung = 1; rung <= app->content.rival_count; rung++) {
        app->session.profile.beaten[app->content.rivals[rung - 1].boss] = 1;
        visit(&driver, rival_scene(frontend, &app->session, rung));
        for (int won = 0; won <= 1; won++) {
            Scene *results = match_results_scene(
                frontend, bout,
                (MatchButtons){"lobby.next_rival", "lobby.to_ladder", "match.watch"});
            match_results_note(results,
                               say_of_rival(frontend, &app->content, rung, won ? "won" : "lost"));
            visit(&driver, results);
        }
    }
    visit(&driver, ladder_scene(frontend, &app->session));
    visit(&driver, cookoff_scene(frontend, &app->session, 0));
    visit(&driver, champion_scene(frontend, &app->session));
    bout_free(bout);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_seat_fits),
        cmocka_unit_test(a_room_fits_whoever_is_in_it),
        cmocka_unit_test(the_longest_address_fits),
        cmocka_unit_test(every_rival_has_his_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
