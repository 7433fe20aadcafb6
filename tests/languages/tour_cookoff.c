/* The Cook-off, with the longest names. */
#include "tour.h"

#include "lobby/lobby_state.h"
#include "match/match_parts.h"
#include "view/arena/arena_state.h"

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

static void every_kind_of_seat_fits(Driver *driver)
{
    App *app = driver->app;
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
        visit_lobby(driver, lobby_scene(&app->frontend, &app->session, &lineup));
    }
}

static Box control_box(const Driver *driver, int id)
{
    const Ui *ui = &stack_top(&driver->app->stack)->ui;
    int index = 0;
    while (index < ui->count - 1 && ui->controls[index].id != id) {
        index++;
    }
    return ui->controls[index].box;
}

static void a_lobby_says_what_it_lacks(Driver *driver)
{
    App *app = driver->app;
    Lineup lineup = {.size = MAX_SEATS};
    take_up(driver, DEVICE_PAD);
    visit(driver, lobby_scene(&app->frontend, &app->session, &lineup));
    lineup_join(&lineup, 0, DEVICE_ID_MOUSE, &app->session.profile);
    stack_push(&app->stack, lobby_scene(&app->frontend, &app->session, &lineup), (Route){0});
    look(driver);
    take_up(driver, DEVICE_MOUSE);
    driver_choose_at(driver, box_centre(control_box(driver, row_id(0, ROW_NAME))));
    assert_scene(driver, "prompt");
    look_and_pop(driver);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lineup_add_bot(&lineup, seat, 1, &app->frontend);
    }
    look_and_pop(driver);
}

static void set_out(Driver *driver, const char *key)
{
    App *app = driver->app;
    Lineup lineup = {.size = MAX_PARTY};
    lineup_join(&lineup, 0, DEVICE_ID_MOUSE, &app->session.profile);
    visit(driver, party_scene(&app->frontend, &app->session, &lineup, key));
}

static void a_room_fits_whoever_is_in_it(Driver *driver)
{
    App *app = driver->app;
    Entrant unreadable = {.boss = NO_TYPE, .name = "日本%s{1}"};
    const OnlineStatus statuses[] = {
        {.stage = ONLINE_CONNECTING},
        {.stage = ONLINE_GATHERING, .code = "WWWWWWWW", .port = LAST_PORT, .roster.seat_count = 1},
        {.stage = ONLINE_GATHERING, .code = "WWWWWWWW", .roster = {.seat_count = 1, .players = 2}},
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
        visit(driver,
              room_scene(&app->frontend, &app->session, &lineup, &statuses[i],
                         i % 2 == 0 ? ""
                                    : "a-long-name-for-a-server.in-a-long-domain.example:65535"));
    }
    for (Ending ending = ENDING_NONE + 1; (int)ending < ENDING_COUNT; ending++) {
        Question notice = flow_ending_notice(app, ending, WIDEST.name);
        question_ask(app, &notice);
        look_and_pop(driver);
    }
    Question foul = flow_ending_notice(app, ENDING_DRIFT, say(&app->frontend, "lobby.somebody"));
    question_ask(app, &foul);
    look_and_pop(driver);
    for_each_key(driver, "lobby.go_", set_out);
}

static void the_longest_address_fits(Driver *driver)
{
    App *app = driver->app;
    CookoffChoices *choices = &app->session.profile.cookoff;
    const Approach approaches[] = {APPROACH_HOST, APPROACH_OPEN, APPROACH_JOIN};
    visit(driver, online_scene(&app->frontend, choices, APPROACH_JOIN));
    memset(choices->address, 'W', HOST_NAME_SIZE - 1);
    memcpy(choices->code, "WWWW-WWWW", sizeof "WWWW-WWWW");
    for (int i = 0; i < COUNT_OF(approaches); i++) {
        stack_push(&app->stack, online_scene(&app->frontend, choices, approaches[i]), (Route){0});
        look(driver);
        for (int field = 0; field < (approaches[i] == APPROACH_JOIN ? 2 : 1); field++) {
            driver_choose_at(driver, (Vec){160, 230 + 74 * (float)field});
            driver_type(driver, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW日本");
            driver_choose(driver, "name.done");
            assert_scene(driver, "prompt"); /* which says what is wrong */
            look_and_pop(driver);
            look(driver);
        }
        look_and_pop(driver);
    }
}

static void every_rival_has_his_words(Driver *driver)
{
    App *app = driver->app;
    Frontend *frontend = &app->frontend;
    MatchSetup setup = {.kitchen = rulebook_cookoff(&app->content.rulebook),
                        .entrants = {WIDEST, WIDEST},
                        .seat_count = MIN_SEATS};
    Bout *bout = bout_new(&setup);
    visit(driver, ladder_scene(frontend, &app->session));
    bout_resign(bout, 0);
    bout_resign(bout, 1);
    bout_seal(bout);
    for (int rung = 1; rung <= app->content.rival_count; rung++) {
        app->session.profile.beaten[app->content.rivals[rung - 1].boss] = 1;
        visit(driver, rival_scene(frontend, &app->session, rung));
        for (int won = 0; won <= 1; won++) {
            Scene *results = match_results_scene(
                frontend, bout,
                (MatchButtons){"lobby.next_rival", "lobby.to_ladder", "match.watch"});
            match_results_note(results,
                               say_of_rival(frontend, &app->content, rung, won ? "won" : "lost"));
            visit(driver, results);
        }
    }
    static const char *const notes[] = {"lobby.waiting_for", "lobby.wants_rematch",
                                        "lobby.all_left", "lobby.new_terms"};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        MatchButtons buttons = {i == 0 ? "lobby.to_finale" : "match.rematch", "match.lobby",
                                "match.watch"};
        Scene *results = match_results_scene(frontend, bout, buttons);
        match_results_note(results, filled(driver, notes[i], WIDEST_NAME).text);
        visit(driver, results);
    }
    visit(driver, ladder_scene(frontend, &app->session));
    visit(driver, cookoff_scene(frontend, &app->session, 0));
    session_finish_match(&app->session, bout, 0, true);
    visit(driver, cookoff_scene(frontend, &app->session, 0));
    visit(driver, champion_scene(frontend, &app->session));
    bout_free(bout);
}

static MatchScene *match_on_top(const Driver *driver)
{
    return (MatchScene *)stack_top(&driver->app->stack);
}

static void call_out(Driver *driver, const char *key)
{
    Arena *arena = match_on_top(driver)->arena;
    if (strstr(key, "_figure") == NULL) {
        for (int seat = 0; seat < seat_count(arena); seat++) {
            arena->seats[seat].callout =
                (Callout){filled(driver, key, "12"), COLOUR_WHITE, arena->now - 0.3f};
        }
        look(driver);
    }
}

static void tell_seat(Driver *driver, const char *key)
{
    const char *filling = strstr(key, "controls") != NULL ? "WWW" : WIDEST_NAME;
    kitchen_view_tell(match_on_top(driver)->arena->seats[0].view,
                      filled(driver, key, filling).text);
    look(driver);
}

static void halt(Driver *driver, const char *key)
{
    Arena *arena = match_on_top(driver)->arena;
    arena_halt(arena, filled(driver, key, WIDEST_NAME).text);
    look(driver);
    arena_halt(arena, "");
}

static void look_at_cooking(Driver *driver)
{
    static const char *const calls[] = {"match.sent_", "match.blocked_", "match.counter_",
                                        "match.clash", "match.rush"};
    static const char *const signs[] = {"match.tip_",      "match.at_door", "match.faster",
                                        "match.rush",      "match.is_out",  "match.controls_",
                                        "match.bitten_by_"};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        for_each_key(driver, calls[i], call_out);
    }
    for (int i = 0; i < COUNT_OF(signs); i++) {
        for_each_key(driver, signs[i], tell_seat);
    }
    for_each_key(driver, "match.foul_", halt);
    halt(driver, "match.cut_short");
}

static void look_at_absences(Driver *driver)
{
    MatchScene *match = match_on_top(driver);
    browse(driver, match_pause_scene(match));
    for (int hosting = 0; hosting <= 1; hosting++) {
        match->hosting = hosting;
        match->leaving = (Leaving){.seat = 0, .age = 1};
        look(driver);
    }
    match->leaving.seat = NO_SEAT;
    match_scene_await(&match->scene, 1, 20);
    look(driver);
    match_scene_await(&match->scene, NO_SEAT, 0);
    match->bout->match.seats[1].resigned = true;
    look(driver);
    for (int seat = 0; seat < seat_count(match->arena); seat++) {
        match->bout->match.seats[seat].standings.cooking &= ~1;
    }
    match->unplayed = 60;
    look(driver);
    match->bout->match.seats[0].kitchen.outcome = OUTCOME_WON;
    kitchen_view_tick(match->arena->seats[0].view, &(EventList){{{.type = EVENT_WON}}, 1});
    kitchen_view_update(match->arena->seats[0].view, 1.5f, 0);
    look(driver);
}

static void look_at_verdicts(Driver *driver)
{
    MatchScene *match = match_on_top(driver);
    for (MatchPhase phase = PHASE_VERDICT; phase <= PHASE_OVER; phase++) {
        for (int seat = 0; seat < seat_count(match->arena); seat++) {
            match->bout->match.seats[seat].standings.phase = phase;
            match->bout->match.seats[seat].standings.winner = 0;
        }
        arena_update(match->arena, 0, 0);
        arena_update(match->arena, 2, 0);
        look(driver);
    }
}

static void ignore(App *app, Report report)
{
    (void)app;
    (void)report;
}

static void a_match_fits(Driver *driver)
{
    App *app = driver->app;
    for (int seats = MIN_SEATS; seats <= MAX_SEATS; seats += 2) {
        MatchSetup setup = {.kitchen = rulebook_cookoff(&app->content.rulebook),
                            .entrants = {WIDEST, WIDEST, {.boss = NO_TYPE}, WIDEST},
                            .seat_count = seats};
        Bout *bout = bout_new(&setup);
        bout_seat_player(bout, 0);
        for (int seat = 1; seat < seats; seat++) {
            bout_seat_bot(bout, seat, bout_bot(&setup, seat, BOT_IDLE));
        }
        Seating seating = {.devices = {DEVICE_ID_FIRST_PAD}};
        stack_push(&app->stack, match_scene(&app->frontend, bout, seating, &app->preferences),
                   (Route){.handle = ignore});
        Standings *standings = &bout->match.seats[0].standings;
        for (int wins = ROUNDS_TO_WIN - 1; wins >= 0; wins--) {
            standings->wins[0] = standings->wins[1] = wins;
            look(driver);
        }
        while (standings->phase == PHASE_COUNTDOWN) {
            pass(driver, 1.0f / TICKS_PER_SECOND);
        }
        pass(driver, 0.2f);
        look(driver);
        pass(driver, 2);
        look_at_cooking(driver);
        look_at_absences(driver);
        look_at_verdicts(driver);
        stack_pop(&app->stack);
        bout_free(bout);
    }
}

static void a_match_fits_a_wide_window(Driver *driver)
{
    widen(driver);
    a_match_fits(driver);
}

Stop *const COOKOFF_STOPS[] = {
    a_match_fits_a_wide_window,
    a_lobby_says_what_it_lacks,
    a_match_fits,
    every_kind_of_seat_fits,
    a_room_fits_whoever_is_in_it,
    the_longest_address_fits,
    every_rival_has_his_words,
    NULL,
};
