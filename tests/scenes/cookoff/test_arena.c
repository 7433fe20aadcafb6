/* What is seen of a Cook-off. */
#include "geometry.h"
#include "scenes/steps/match_steps.h"

#include "arena/arena_state.h"
#include "scenes/driver/driver_parts.h"

#include <stdio.h>
#include <string.h>

static const DeviceId TWO_PLAYERS[] = {DEVICE_ID_MOUSE, DEVICE_ID_KEYBOARD};

static int count_shown(const Table *table, const char *what, Box where)
{
    int count = 0;
    int index = 0;
    Box box;
    const char *name;
    while ((name = canvas_next_shown(table->driver.app->frontend.canvas, &index, &box)) != NULL) {
        count += strncmp(name, what, strlen(what)) == 0 && box_contains(where, box_centre(box));
    }
    return count;
}

static Box box_shown(const Table *table, const char *what, Box where)
{
    int index = 0;
    Box box = {0};
    const char *name;
    do {
        name = canvas_next_shown(table->driver.app->frontend.canvas, &index, &box);
    } while (name != NULL && (strcmp(name, what) != 0 || !box_contains(where, box_centre(box))));
    assert_non_null(name);
    return box;
}

static const Booth *booth_of(const Table *table, int seat)
{
    return arena_booth(table_scene(table)->arena, seat);
}

static int heads_of(const Table *table, int sender)
{
    return count_shown(table, seat_crasher(sender).text,
                       canvas_extent(table->driver.app->frontend.canvas));
}

static void start_duel(Table *table, const char *name)
{
    int scale = SDL_getenv("ZC_SHOTS") != NULL ? 2 : 1;
    table_open(table, name, 640 * scale, 480 * scale);
    table->setup.entrants[1].handicap = 2;
    table->setup.entrants[1].chef_costume = 1;
    table_play(table, 2, TWO_PLAYERS, false);
}

TEST(the_countdown_gives_the_rules_and_each_seat_its_own_controls)
{
    Table table;
    start_duel(&table, "arena_countdown");
    table_tick(&table, 20);
    driver_photograph(&table.driver, "countdown");
    assert_true(table_says(&table, "match.round", "1") && driver_shows(&table.driver, "3"));
    assert_true(driver_shows(&table.driver, "match.rule_send"));
    assert_true(driver_shows(&table.driver, "match.controls_pointer"));
    assert_true(table_says(&table, "match.handicap", "2"));
    assert_int_equal(count_shown(&table, "ui/cursor", booth_box(booth_of(&table, 0))), 0);
    assert_int_equal(count_shown(&table, "ui/cursor", booth_box(booth_of(&table, 1))), 1);
    table_reach(&table, PHASE_COOKING);
    assert_true(driver_shows(&table.driver, "match.go"));
    assert_false(driver_shows(&table.driver, "match.rule_send"));
    table_close(&table);
}

TEST(an_attack_is_seen_to_fly_queue_be_countered_and_come_in)
{
    Table table;
    start_duel(&table, "arena_attack");
    const CookoffSpec *spec = &table.setup.kitchen.cookoff;
    table_reach(&table, PHASE_COOKING);
    table_tick(&table, TICKS_PER_SECOND);
    table_earn(&table, 0, 3);
    table_tick(&table, spec->flight / 2);
    driver_photograph(&table.driver, "flying");
    assert_true(table_says(&table, "match.sent_other", "3"));
    assert_int_equal(heads_of(&table, 0), 3);
    assert_false(driver_shows(&table.driver, "match/door#busy"));

    table_tick(&table, spec->flight);
    driver_photograph(&table.driver, "queueing");
    assert_int_equal(count_shown(&table, "match/crasher_1", booth_of(&table, 1)->marquee.clip), 3);
    assert_true(driver_shows(&table.driver, "match.at_door"));

    table_earn(&table, 1, 4);
    table_tick(&table, 8);
    driver_photograph(&table.driver, "countering");
    assert_true(table_says(&table, "match.counter_one", "1"));
    assert_int_equal(heads_of(&table, 0), 0);
    assert_int_equal(heads_of(&table, 1), 1);

    table_tick(&table, spec->flight + spec->queueing + TICKS_PER_SECOND);
    driver_photograph(&table.driver, "admitted");
    assert_int_equal(heads_of(&table, 1), 0);
    assert_true(count_shown(&table, "match/hat_2", booth_of(&table, 0)->kitchen.clip) > 0);
    table_close(&table);
}

TEST(convoys_that_cross_meet_in_the_air_and_only_the_survivors_go_on)
{
    Table table;
    start_duel(&table, "arena_clash");
    int flight = table.setup.kitchen.cookoff.flight;
    table_reach(&table, PHASE_COOKING);
    table_earn(&table, 0, 3);
    table_tick(&table, flight / 3);
    table_earn(&table, 1, 2);
    table_tick(&table, flight / 4);
    assert_true(heads_of(&table, 0) == 3 && heads_of(&table, 1) == 2);
    assert_false(driver_shows(&table.driver, "match.clash"));
    table_tick(&table, flight / 5);
    driver_photograph(&table.driver, "clash");
    assert_true(heads_of(&table, 0) == 1 && heads_of(&table, 1) == 0);
    assert_true(driver_shows(&table.driver, "match.clash"));
    for (int tick = 0; tick < flight; tick += 4) {
        table_tick(&table, 4);
        assert_true(heads_of(&table, 0) == 1 && heads_of(&table, 1) == 0);
    }
    table_close(&table);
}

TEST(a_match_goes_through_the_rush_and_its_verdicts_to_the_results)
{
    Table table;
    start_duel(&table, "arena_rounds");
    table.setup.kitchen.cookoff.rush_after = TICKS_PER_SECOND;
    table_play(&table, 2, TWO_PLAYERS, false);
    table_reach(&table, PHASE_COOKING);
    table_tick(&table, 3 * TICKS_PER_SECOND / 2);
    const char *rush = say(&table.driver.app->frontend, "match.rush");
    assert_int_equal(count_shown(&table, rush, booth_box(booth_of(&table, 0))), 2);
    table_bite(&table, 0);
    table_tick(&table, 20);
    driver_photograph(&table.driver, "fall");
    table_reach(&table, PHASE_VERDICT);
    table_tick(&table, TICKS_PER_SECOND);
    driver_photograph(&table.driver, "verdict");
    assert_true(table_says(&table, "match.wins_round", "Bo"));
    assert_int_equal(count_shown(&table, "match/win#won", booth_of(&table, 1)->marquee.clip), 1);

    table_reach(&table, PHASE_COOKING);
    table_bite(&table, 1);
    table_reach(&table, PHASE_COUNTDOWN);
    assert_true(driver_shows(&table.driver, "match.final_round"));
    table_reach(&table, PHASE_COOKING);
    table_earn(&table, 0, 11);
    table_bite(&table, 1);
    table_reach(&table, PHASE_OVER);
    assert_int_equal(table_reports(MATCH_OVER), 1);
    table_tick(&table, TICKS_PER_SECOND);
    assert_true(table_says(&table, "match.wins_match", "Ann"));
    table_tick(&table, 5 * TICKS_PER_SECOND);
    driver_photograph(&table.driver, "results");
    assert_scene(&table.driver, "match_results");
    assert_true(driver_shows(&table.driver, "11"));
    assert_int_equal(table_reports(MATCH_OVER), 1);
    table_close(&table);
}

TEST(a_round_that_only_bots_are_left_in_is_hurried)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT, A_BOT};
    for (int online = 0; online <= 1; online++) {
        Table table;
        table_open(&table, "arena_hurry", 640, 480);
        table_play(&table, COUNT_OF(cooks), cooks, online);
        table_reach(&table, PHASE_COOKING);
        table_bite(&table, 0);
        table_tick(&table, 4 * TICKS_PER_SECOND);
        driver_photograph(&table.driver, online ? "fallen" : "hurrying");
        int before = table.bout->match.seats[1].clock;
        table_tick(&table, 10);
        assert_int_equal(table.bout->match.seats[1].clock - before, online ? 10 : 40);
        assert_int_equal(driver_shows(&table.driver, "match.hurrying"), !online);
        table_close(&table);
    }
}

/* The widest names and most of everything, with a boss and a name that the font lacks. */
static void crowd_table(Table *table)
{
    const Content *content = &table->driver.app->content;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        table->setup.entrants[seat].handicap = MAX_HANDICAP * (seat != 3);
    }
    snprintf(table->setup.entrants[0].name, NAME_SIZE, "WWWWWWWWWWWW");
    snprintf(table->setup.entrants[1].name, NAME_SIZE, "ÖWWWWWWWWWWÖ");
    snprintf(table->setup.entrants[2].name, NAME_SIZE, "\xf0\x9f\xa7\x9f");
    table->setup.entrants[3] = (Entrant){.boss = content->rivals[0].boss};
}

/* Whatever the arena draws after the first of the player's kitchen must keep off it. */
static void assert_kitchen_is_uncovered(const Table *table)
{
    Box kitchen = booth_of(table, 0)->kitchen.clip;
    bool begun = false;
    int index = 0;
    Box box;
    const char *name;
    while ((name = canvas_next_shown(table->driver.app->frontend.canvas, &index, &box)) != NULL) {
        bool traffic = strncmp(name, "match/crasher", strlen("match/crasher")) == 0 ||
                       strcmp(name, "match/pow") == 0 || strstr(name, "#plate") != NULL;
        begun |= strncmp(name, "boards/", strlen("boards/")) == 0 && is_within(box, kitchen);
        assert_false(begun && traffic && strncmp(name, "match/", 6) == 0 && overlap(box, kitchen));
    }
    assert_true(begun);
}

TEST(in_a_bare_window_the_rivals_are_strips_and_nothing_covers_the_kitchen)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT, A_BOT, A_BOT};
    Table table;
    table_open(&table, "arena_bare", 320, 480);
    crowd_table(&table);
    table_play(&table, MAX_SEATS, cooks, false);
    table_reach(&table, PHASE_COOKING);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        table_earn(&table, seat, MAX_CRASHERS);
    }
    for (int look = 0; look < 16; look++) {
        table_tick(&table, 17);
        assert_kitchen_is_uncovered(&table);
    }
    driver_photograph(&table.driver, "bare");
    assert_true(booth_of(&table, 0)->kitchen.scale > 0.8f && booth_of(&table, 3)->is_strip);
    assert_int_equal(count_shown(&table, "match/seat_4#badge", booth_box(booth_of(&table, 3))), 1);
    assert_string_equal(seat_name(&table.driver.app->frontend, &table.setup, 2).text, "□");
    assert_true(count_shown(&table, "characters/boss", booth_of(&table, 3)->kitchen.clip) > 0);
    assert_int_equal(
        count_shown(&table, "characters/chef#torso", booth_of(&table, 3)->kitchen.clip), 0);
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        bout_resign(table.bout, seat);
    }
    table_tick(&table, 8 * TICKS_PER_SECOND);
    driver_photograph(&table.driver, "results_four");
    assert_scene(&table.driver, "match_results");
    table_close(&table);
}

TEST(players_are_heard_from_their_own_sides_and_rivals_not_at_all)
{
    static const DeviceId cooks[] = {DEVICE_ID_MOUSE, A_BOT, DEVICE_ID_KEYBOARD};
    Table table;
    table_open(&table, "arena_sound", 853, 480);
    table_play(&table, COUNT_OF(cooks), cooks, false);
    const SeatView *seats = table_scene(&table)->arena->seats;
    assert_true(seats[0].frontend.speaker.side < 0 && seats[2].frontend.speaker.side > 0);
    assert_int_equal(seats[0].frontend.speaker.neighbours, 1);
    assert_true(seats[1].frontend.speaker.hushed && !seats[2].frontend.speaker.hushed);
    table_close(&table);
}

/* Slow, and only for looking at. */
TEST(every_mix_is_photographed_when_that_is_asked_for)
{
    static const DeviceId devices[] = {DEVICE_ID_MOUSE, DEVICE_ID_LEFT_KEYS, DEVICE_ID_RIGHT_KEYS,
                                       DEVICE_ID_FIRST_PAD};
    static const Vec windows[] = {{1920, 1080}, {1280, 960}, {640, 960}, {390, 844}};
    static const int mixes[][2] = {{2, 1}, {3, 1}, {4, 1}, {2, 2}, {4, 2}, {4, 3}, {4, 4}};
    if (SDL_getenv("ZC_MIXES") == NULL) {
        skip();
    }
    for (int window = 0; window < COUNT_OF(windows); window++) {
        Table table;
        table_open(&table, "arena_mixes", (int)windows[window].x, (int)windows[window].y);
        for (int i = 0; i < COUNT_OF(mixes); i++) {
            DeviceId cooks[MAX_SEATS];
            for (int seat = 0; seat < MAX_SEATS; seat++) {
                const Rival *rival = &table.driver.app->content.rivals[(seat + i) % 5];
                cooks[seat] = seat < mixes[i][1] ? devices[seat] : A_BOT;
                table.setup.entrants[seat].boss = seat < mixes[i][1] ? NO_TYPE : rival->boss;
            }
            table_play(&table, mixes[i][0], cooks, false);
            table_tick(&table, 8 * TICKS_PER_SECOND);
            table_earn(&table, mixes[i][0] - 1, 3);
            table_tick(&table, 70);
            table_earn(&table, 1, 2);
            table_tick(&table, 30);
            driver_photograph(&table.driver, art_name("mix_%d_%d", window, i).text);
        }
        table_close(&table);
    }
}

TEST(a_lone_rival_is_named_in_full_over_his_strip)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT};
    Table table;
    table_open(&table, "arena_lone", 320, 480);
    table.setup.entrants[1] = (Entrant){.boss = table.driver.app->content.rivals[3].boss};
    table_play(&table, COUNT_OF(cooks), cooks, false);
    assert_true(booth_of(&table, 1)->is_strip);
    assert_true(driver_shows(&table.driver, "zombies.strongman"));
    table_close(&table);
}

TEST(a_boss_with_lettering_turns_to_his_customers_without_it)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT};
    Table table;
    table_open(&table, "arena_lettered", 640, 480);
    table.setup.entrants[1] = (Entrant){.boss = table.driver.app->content.rivals[4].boss};
    table_play(&table, COUNT_OF(cooks), cooks, false);
    table_reach(&table, PHASE_COOKING);
    assert_true(driver_shows(&table.driver, "characters/boss_mayor#torso"));
    assert_false(driver_shows(&table.driver, "characters/boss_mayor#lettering"));
    table_close(&table);
}

TEST(between_rows_no_convoy_covers_a_player)
{
    static const DeviceId cooks[] = {DEVICE_ID_MOUSE, DEVICE_ID_LEFT_KEYS, DEVICE_ID_RIGHT_KEYS,
                                     A_BOT};
    Table table;
    table_open(&table, "arena_rows", 320, 480);
    table_play(&table, MAX_SEATS, cooks, false);
    table_reach(&table, PHASE_COOKING);
    driver_resize(&table.driver, 480, 720);
    table_earn(&table, 3, MAX_CRASHERS);
    for (int look = 0; look < 6; look++) {
        table_tick(&table, 9);
        driver_photograph(&table.driver, art_name("rows_%d", look).text);
        assert_false(table_scene(&table)->arena->stage.one_row);
        assert_kitchen_is_uncovered(&table);
    }
    table_close(&table);
}

TEST(hints_come_only_to_one_who_plays_alone_against_bots)
{
    static const struct {
        DeviceId cooks[MIN_SEATS];
        bool online, hinted;
    } cases[] = {{{ANY_DEVICE, A_BOT}, false, true},
                 {{ANY_DEVICE, A_BOT}, true, false},
                 {{DEVICE_ID_MOUSE, DEVICE_ID_KEYBOARD}, false, false}};
    Table table;
    table_open(&table, "arena_hints", 640, 480);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        table_play(&table, MIN_SEATS, cases[i].cooks, cases[i].online);
        table_tick(&table, COUNTDOWN_TICKS + 10 * TICKS_PER_SECOND);
        assert_int_equal(driver_shows(&table.driver, "ui/hint"), cases[i].hinted);
    }
    table_close(&table);
}

TEST(a_fallen_chef_is_told_who_bit_him)
{
    Table table;
    start_duel(&table, "arena_cause");
    table_reach(&table, PHASE_COOKING);
    table_tick(&table, 3 * TICKS_PER_SECOND);
    Lane *lane = &table.bout->match.seats[1].kitchen.lane;
    for (int i = 0; i < lane->count; i++) {
        lane->zombies[i].sent_by = 1;
    }
    table_bite(&table, 0);
    table_bite(&table, 1);
    table_tick(&table, TICKS_PER_SECOND);
    assert_true(driver_shows(&table.driver, "match.bitten_by_customer"));
    assert_true(table_says(&table, "match.bitten_by_crasher", "Ann"));
    table_close(&table);
}

TEST(a_call_out_leaves_the_name_in_sight)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT, A_BOT, A_BOT};
    static const Vec windows[] = {{853, 480}, {640, 480}, {320, 480}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Table table;
        table_open(&table, "arena_callout", (int)windows[i].x, (int)windows[i].y);
        table_play(&table, MAX_SEATS, cooks, false);
        table_reach(&table, PHASE_COOKING);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            table_earn(&table, seat, MAX_CRASHERS);
        }
        table_tick(&table, TICKS_PER_SECOND / 3);
        driver_photograph(&table.driver, art_name("callout_%d", i).text);
        Phrase sent = say_count(&table.driver.app->frontend, "match.sent", MAX_CRASHERS);
        Box marquee = booth_of(&table, 0)->marquee.clip;
        assert_false(
            overlap(box_shown(&table, sent.text, marquee), box_shown(&table, "Ann", marquee)));
        table_close(&table);
    }
}

TEST(each_figure_of_the_results_is_level_with_its_label)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT, A_BOT, A_BOT};
    for (int seat_count = MIN_SEATS; seat_count <= MAX_SEATS; seat_count++) {
        Table table;
        table_open(&table, "arena_figures", 320, 480);
        table_play(&table, seat_count, cooks, false);
        table_reach(&table, PHASE_COOKING);
        table_earn(&table, 0, 11);
        table_tick(&table, 1);
        for (int seat = 1; seat < seat_count; seat++) {
            bout_resign(table.bout, seat);
        }
        table_tick(&table, 8 * TICKS_PER_SECOND);
        driver_photograph(&table.driver, art_name("figures_%d", seat_count).text);
        const char *words = say(&table.driver.app->frontend, "match.sent_figure");
        Box label = box_shown(&table, words, SCREEN_BOX);
        Box figure = box_shown(&table, "11", SCREEN_BOX);
        assert_true(fabsf(box_centre(label).y - box_centre(figure).y) < 3);
        assert_false(overlap(label, figure));
        table_close(&table);
    }
}

TEST(a_fallen_player_sees_whole_kitchens_in_place_of_strips_until_the_next_round)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT, A_BOT, A_BOT};
    Table table;
    table_open(&table, "arena_watching", 390, 844);
    table_play(&table, MAX_SEATS, cooks, true);
    table_reach(&table, PHASE_COOKING);
    table_bite(&table, 0);
    table_tick(&table, TICKS_PER_SECOND);
    assert_true(booth_of(&table, 1)->is_strip);
    table_tick(&table, 3 * TICKS_PER_SECOND);
    driver_photograph(&table.driver, "watching");
    table_bite(&table, 2);
    table_bite(&table, 3);
    table_reach(&table, PHASE_VERDICT);
    assert_false(booth_of(&table, 1)->is_strip);
    table_reach(&table, PHASE_COUNTDOWN);
    assert_true(booth_of(&table, 1)->is_strip && booth_of(&table, 0)->kitchen.scale == 1);
    table_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_gives_the_rules_and_each_seat_its_own_controls),
        cmocka_unit_test(an_attack_is_seen_to_fly_queue_be_countered_and_come_in),
        cmocka_unit_test(convoys_that_cross_meet_in_the_air_and_only_the_survivors_go_on),
        cmocka_unit_test(a_match_goes_through_the_rush_and_its_verdicts_to_the_results),
        cmocka_unit_test(a_round_that_only_bots_are_left_in_is_hurried),
        cmocka_unit_test(in_a_bare_window_the_rivals_are_strips_and_nothing_covers_the_kitchen),
        cmocka_unit_test(players_are_heard_from_their_own_sides_and_rivals_not_at_all),
        cmocka_unit_test(every_mix_is_photographed_when_that_is_asked_for),
        cmocka_unit_test(a_lone_rival_is_named_in_full_over_his_strip),
        cmocka_unit_test(a_boss_with_lettering_turns_to_his_customers_without_it),
        cmocka_unit_test(between_rows_no_convoy_covers_a_player),
        cmocka_unit_test(hints_come_only_to_one_who_plays_alone_against_bots),
        cmocka_unit_test(a_fallen_chef_is_told_who_bit_him),
        cmocka_unit_test(
            a_fallen_player_sees_whole_kitchens_in_place_of_strips_until_the_next_round),
        cmocka_unit_test(a_call_out_leaves_the_name_in_sight),
        cmocka_unit_test(each_figure_of_the_results_is_level_with_its_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
