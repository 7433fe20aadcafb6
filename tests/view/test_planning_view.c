/* Doubles, spices, the hot plate and gadgets on the play screen, and the coach who teaches them.
 * With ZC_SHOTS set, it leaves pictures in that folder. */
#include "screen.h"

#include "base/numbers.h"
#include "bots/bot.h"
#include "kitchen/view_state.h"
#include "rules/forecast.h"

#include <stdio.h>

enum { MIDDLE = CELL_COUNT / 2, CORNER = 0, LONGEST_GAME = 200 * TICKS_PER_SECOND };

static void wait_ticks(Screen *screen, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        screen_tick(screen, NO_COMMAND);
    }
}

static bool says(Screen *screen, const char *key)
{
    return screen_shows(screen, say(&screen->frontend, key));
}

static void begin_with_customers(Screen *screen)
{
    screen_begin_arcade(screen);
    while (screen->kitchen.lane.count < 2) {
        screen_tick(screen, NO_COMMAND);
    }
    wait_ticks(screen, TICKS_PER_SECOND);
}

static Tile *tile_at(Screen *screen, int cell)
{
    return &screen->kitchen.worktop.tiles[cell];
}

static void swap(Screen *screen, int from, int to)
{
    screen_tick(screen,
                (Command){COMMAND_SWAP, tile_at(screen, from)->id, tile_at(screen, to)->id});
}

static void hold_over(Screen *screen, int held, int cell)
{
    screen->hand.held = tile_at(screen, held)->id;
    screen->hand.cursor = cell;
    screen->hand.pointer = box_centre(layout_cell(cell));
}

/* Puts the spices on the board, and returns the cell to swap CORNER with to set them off. */
static int lay_out(Screen *screen, Spice carried, Spice met)
{
    Outlook outlook;
    Forecast forecast;
    tile_at(screen, CORNER)->seasoning.spice = carried;
    tile_at(screen, MIDDLE)->seasoning.spice = met;
    outlook_take(&outlook, &screen->kitchen);
    for (int step = 0; step < CELL_COUNT; step++) {
        int to = (MIDDLE + step) % CELL_COUNT;
        if (to != CORNER && forecast_swap(&outlook, CORNER, to, &forecast) && forecast.spent != 0) {
            return to;
        }
    }
    fail_msg("no swap sets it off");
    return NO_CELL;
}

TEST(each_burst_is_foretold_and_has_its_own_look)
{
    static const Spice makings[SPICE_COUNT][2] = {[SPICE_PEPPER] = {SPICE_PEPPER},
                                                  [SPICE_SKEWER] = {SPICE_SKEWER},
                                                  [SPICE_CHILLI] = {SPICE_PEPPER, SPICE_PEPPER},
                                                  [SPICE_KEBAB] = {SPICE_PEPPER, SPICE_SKEWER},
                                                  [SPICE_BARBECUE] = {SPICE_SKEWER, SPICE_SKEWER}};
    Screen *screen = screen_open();
    for (int spice = SPICE_PEPPER; spice < SPICE_COUNT; spice++) {
        const char *name = SPICE_NAMES[spice];
        begin_with_customers(screen);
        int to = lay_out(screen, makings[spice][0], makings[spice][1]);
        hold_over(screen, CORNER, to);
        screen_photograph(screen, name, 0);
        assert_true(screen_shows(screen, "spices/reach#sure"));
        Cells foretold = screen->view->prospect.taken;
        screen->hand.held = NO_TILE;
        swap(screen, CORNER, to);
        bool seen = false;
        for (int frame = 1; frame <= 9; frame++) {
            wait_ticks(screen, 4);
            screen_photograph(screen, name, frame);
            seen |= screen_shows(screen, art_name("spices/%s_puff#frame_2", name).text);
        }
        assert_true(seen);
        assert_true(screen->view->bursts.fuses[to].blast.burst.cells == foretold);
    }
    screen_close(screen);
}

TEST(a_spice_that_would_not_go_off_is_foretold_faintly_and_a_plain_tile_not_at_all)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    hold_over(screen, MIDDLE, MIDDLE);
    assert_false(screen_shows(screen, "spices/reach#maybe"));
    tile_at(screen, MIDDLE)->seasoning.spice = SPICE_SKEWER;
    assert_true(screen_shows(screen, "spices/reach#maybe"));
    assert_true(screen->view->prospect.taken == spice_reach(SPICE_SKEWER, MIDDLE, (SpicePerks){0}));
    screen_close(screen);
}

TEST(reduced_motion_has_no_fireballs)
{
    Screen *screen = screen_open();
    screen->settings.of[SETTING_REDUCED_MOTION] = 1;
    begin_with_customers(screen);
    swap(screen, CORNER, lay_out(screen, SPICE_PEPPER, SPICE_PEPPER));
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        screen_tick(screen, NO_COMMAND);
        assert_false(screen_shows(screen, "spices/chilli_puff#frame_2"));
        assert_false(screen_shows(screen, "effects/burst"));
    }
    assert_true(says(screen, "play.burst_chilli"));
    screen_close(screen);
}

TEST(bursts_on_every_tick_flash_at_most_three_times_a_second)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    KitchenView *view = screen->view;
    EventList events = {
        .items = {{.type = EVENT_BURST, .cells = ALL_CELLS, .level = SPICE_BARBECUE}}, .count = 1};
    int flashes = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        kitchen_view_tick(view, &events);
        flashes += view->bursts.flashed_at == view->now || view->burst_at == view->now;
        kitchen_view_update(view, 1.0f / TICKS_PER_SECOND, 0);
    }
    assert_in_range(flashes, 1, 3);
    screen_close(screen);
}

TEST(a_crowded_kitchen_shows_every_gadget_and_dish_without_overflowing)
{
    Screen *screen = screen_open();
    Kitchen *kitchen = &screen->kitchen;
    begin_with_customers(screen);
    kitchen->lane.zombies[0].hot = 1;
    for (int cell = 0; cell < 2 * PART_COUNT; cell++) {
        board_put(&kitchen->worktop.board, 2 * cell + BOARD_SIZE, (Kind)(cell % PART_COUNT));
        tile_at(screen, 2 * cell + BOARD_SIZE)->seasoning.spice =
            cell < PART_COUNT ? SPICE_PEPPER : SPICE_SKEWER;
    }
    for (int gadget = 0; gadget < kitchen->setup.gadget_count; gadget++) {
        const char *id = kitchen->setup.gadgets[gadget].id;
        int places = 1 + gadget % MAX_PLATE_PLACES;
        kitchen->perks.places = kitchen->chef.plate_count = places;
        kitchen->chef.plate[places - 1].part = (Kind)places;
        EventList events = {.items = {{.type = EVENT_GADGET, .level = gadget}}, .count = 1};
        kitchen_view_tick(screen->view, &events);
        kitchen_view_update(screen->view, 0.25f, 0);
        assert_true(screen_shows(screen, art_name("gadgets/%s", id).text));
        assert_true(says(screen, art_name("gadgets.%s", id).text));
        assert_true(screen_shows(screen, "spices/hot"));
        screen_photograph(screen, "gadget", gadget);
    }
    screen_close(screen);
}

TEST(no_bubble_reaches_the_hot_plate)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    screen->kitchen.lane.zombies[0].place = 99 * LANE_PERCENT;
    screen->kitchen.perks.places = MAX_PLATE_PLACES;
    screen_resume(screen);
    Box bubble;
    assert_true(screen_shows(screen, "ui/hot_plate"));
    assert_true(canvas_find(screen->frontend.canvas, "ui/order#urgent", &bubble));
    assert_true(bubble.x + bubble.w <= layout_hot_plate(MAX_PLATE_PLACES).x + HOT_PLATE_END);
    screen_close(screen);
}

TEST(a_waiting_game_says_so_and_nobody_walks)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    assert_false(says(screen, "play.your_move"));
    kitchen_view_set_waiting(screen->view, true);
    assert_true(says(screen, "play.your_move"));
    assert_int_equal(screen->view->actors[0].act, DOING_STAND);
    screen_photograph(screen, "waiting", 0);
    kitchen_view_set_waiting(screen->view, false);
    assert_int_equal(screen->view->actors[0].act, DOING_WALK);
    screen_close(screen);
}

TEST(a_bite_is_shouted_and_then_gives_way_to_the_verdict)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    while (screen->kitchen.outcome == OUTCOME_PLAYING) {
        screen_tick(screen, NO_COMMAND);
    }
    kitchen_view_update(screen->view, 0.3f, 0);
    screen_photograph(screen, "bitten", 0);
    assert_true(says(screen, "play.bitten"));
    kitchen_view_update(screen->view, 1, 0);
    assert_false(says(screen, "play.bitten"));
    assert_true(says(screen, "play.lost"));
    screen_close(screen);
}

static int dishes_from(const Kitchen *kitchen, Hint move)
{
    Outlook outlook;
    Forecast forecast;
    outlook_take(&outlook, kitchen);
    assert_true(forecast_swap(&outlook, worktop_find(&kitchen->worktop, move.first),
                              worktop_find(&kitchen->worktop, move.second), &forecast));
    int dishes = 0;
    for (int i = 0; i < forecast.chain_count; i++) {
        assert_true(forecast.ordered[i] || forecast.spent != 0);
    }
    for (int place = 0; place < outlook.count; place++) {
        dishes += forecast.fed[place];
    }
    return dishes;
}

/* Makes the move that the coach points at, and checks that it does what he says. */
static void follow_coach(Screen *screen)
{
    const Coach *coach = &screen->view->coach;
    Topic topic = coach->topic;
    assert_true(topics_words(screen->view)[0] != '\0' && screen_shows(screen, "ui/hand"));
    screen_photograph(screen, art_name("topic_%d", (int)topic).text, 0);
    assert_true(dishes_from(&screen->kitchen, coach->move) > 0);
    screen->view->remark = (Message){0};
    screen_tick(screen, (Command){COMMAND_SWAP, coach->move.first, coach->move.second});
    for (int frame = 1; frame <= 9; frame++) {
        wait_ticks(screen, 6);
        assert_false(says(screen, "play.stalled"));
        screen_photograph(screen, art_name("topic_%d", (int)topic).text, frame);
    }
    assert_true(coach->passed_over[topic] > 1);
}

/* Plays as one who does what he is told, and otherwise as a bot. Returns a bit for each topic. */
static int topics_taught(Screen *screen)
{
    Bot bot = bot_start(BOT_REGULAR, 1);
    int taught = 0;
    while (screen->kitchen.outcome == OUTCOME_PLAYING && screen->kitchen.tick < LONGEST_GAME) {
        if (screen->view->coach.topic != TOPIC_NONE) {
            taught |= 1 << screen->view->coach.topic;
            follow_coach(screen);
        }
        screen_tick(screen, bot_think(&bot, &screen->kitchen));
    }
    return taught;
}

TEST(the_first_week_teaches_each_topic_with_a_real_move)
{
    static const int lessons[NIGHTS_PER_WEEK + 1] = {
        [2] = 1 << TOPIC_DOUBLE | 1 << TOPIC_USE_PEPPER,
        [4] = 1 << TOPIC_SKEWER | 1 << TOPIC_USE_SKEWER,
    };
    Screen *screen = screen_open();
    int taught = 0;
    for (int night = 1; night <= NIGHTS_PER_WEEK; night++) {
        screen_begin_night(screen, night);
        int tonight = topics_taught(screen);
        assert_int_equal(tonight & lessons[night], lessons[night]);
        assert_true(night > 1 || tonight == 0);
        taught |= tonight;
    }
    assert_true(taught & 1 << TOPIC_COMBINE);
    screen_close(screen);
}

TEST(pepper_is_set_off_before_combining_is_taught)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    Coach *coach = &screen->view->coach;
    coach->new_player = true;
    coach->looked = false;
    lay_out(screen, SPICE_PEPPER, SPICE_PEPPER);
    screen_tick(screen, NO_COMMAND);
    assert_int_equal(coach->topic, TOPIC_USE_PEPPER);
    screen_close(screen);
}

static bool hints_after(Screen *screen, EventType type)
{
    coach_tick(screen->view, &(EventList){.items = {{.type = type}}, .count = 1});
    return screen_shows(screen, "ui/hint");
}

TEST(turn_by_turn_a_hint_follows_vain_swaps_and_not_a_long_think)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    screen->settings.of[SETTING_HINTS] = screen->settings.of[SETTING_TURNS] = 1;
    kitchen_view_update(screen->view, 60, 0);
    assert_false(hints_after(screen, EVENT_LANDED));
    assert_false(hints_after(screen, EVENT_SWAPPED));
    assert_false(hints_after(screen, EVENT_SWAPPED));
    assert_true(hints_after(screen, EVENT_SWAPPED));
    assert_false(hints_after(screen, EVENT_SERVED));
    screen_close(screen);
}

TEST(the_first_hot_customer_is_explained_and_seen_to_relish_a_spice)
{
    Screen *screen = screen_open();
    Gear gear = gear_starting(&screen->rulebook.tuning);
    Setup setup = rulebook_night(&screen->rulebook, NIGHTS_PER_WEEK, DIFFICULTY_EASY, &gear);
    setup.shift.boss_after = 0;
    screen_begin(screen, setup);
    while (!screen->view->coach.told_of_heat) {
        screen_tick(screen, NO_COMMAND);
    }
    wait_ticks(screen, 2 * TICKS_PER_SECOND);
    assert_true(says(screen, "prompts.hot_coming"));
    lay_out(screen, SPICE_SKEWER, SPICE_SKEWER);
    screen->view->coach.looked = false;
    screen_tick(screen, NO_COMMAND);
    assert_true(says(screen, "prompts.hot"));
    follow_coach(screen);
    assert_true(says(screen, "play.counts_double"));
    screen_close(screen);
}

TEST(a_new_arcade_player_is_taught_a_double_after_the_first_lessons)
{
    Screen *screen = screen_open();
    const Kitchen *kitchen = &screen->kitchen;
    screen_begin_arcade(screen);
    const Setup setup = kitchen->setup;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Bot bot = bot_start(BOT_REGULAR, seed);
        kitchen_start(&screen->kitchen, &setup, seed);
        screen_resume(screen);
        Coach *coach = &screen->view->coach;
        coach->new_player = true;
        while (coach->topic != TOPIC_DOUBLE) {
            assert_int_equal(kitchen->outcome, OUTCOME_PLAYING);
            coach->passed_over[TOPIC_DOUBLE] = 0; /* the bot soon finds one for itself */
            screen_tick(screen, bot_think(&bot, kitchen));
        }
        follow_coach(screen);
    }
    screen_close(screen);
}

/* Well into a run of Arcade, with two spices to combine and, if `hot`, a customer for them. */
static Topic reminder_for(const Career *career, bool hot)
{
    Screen *screen = screen_open();
    begin_with_customers(screen);
    kitchen_view_set_career(screen->view, career);
    screen->kitchen.tally = (Tally){.fed = 50, .doubles = 1, .bursts = 1};
    Zombie *customer = &screen->kitchen.lane.zombies[0];
    customer->hot = hot;
    customer->ordered = customer->wanted = 2;
    lay_out(screen, SPICE_SKEWER, SPICE_SKEWER);
    screen->view->coach.looked = false;
    screen_tick(screen, NO_COMMAND);
    Topic topic = screen->view->coach.topic;
    screen_close(screen);
    return topic;
}

TEST(arcade_stops_reminding_a_player_of_what_he_has_often_done)
{
    Career career = {0};
    assert_int_equal(reminder_for(&career, false), TOPIC_COMBINE);
    career.of[STAT_COMBINED] = 3;
    assert_int_equal(reminder_for(&career, false), TOPIC_NONE);
    assert_int_equal(reminder_for(&career, true), TOPIC_HOT);
    const Kitchen kitchen = {0};
    const EventList relished = {.items = {{.type = EVENT_THROWN, .amount = 2}}, .count = 1};
    for (int i = 0; i < 3; i++) {
        career_note_tick(&career, &kitchen, &relished);
    }
    assert_int_equal(reminder_for(&career, true), TOPIC_NONE);
}

TEST(a_gadget_that_this_version_lacks_is_seen_to_act)
{

    Screen *screen = screen_open();
    begin_with_customers(screen);
    snprintf(screen->kitchen.setup.gadgets[0].id, ID_SIZE, "sonic_whisk");
    EventList events = {.items = {{.type = EVENT_GADGET, .cells = cells_one(MIDDLE)}}, .count = 1};
    kitchen_view_tick(screen->view, &events);
    kitchen_view_update(screen->view, 0.25f, 0);
    assert_true(screen_shows(screen, "ui/token"));
    assert_true(says(screen, "shelf.unknown"));
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_burst_is_foretold_and_has_its_own_look),
        cmocka_unit_test(
            a_spice_that_would_not_go_off_is_foretold_faintly_and_a_plain_tile_not_at_all),
        cmocka_unit_test(reduced_motion_has_no_fireballs),
        cmocka_unit_test(bursts_on_every_tick_flash_at_most_three_times_a_second),
        cmocka_unit_test(a_crowded_kitchen_shows_every_gadget_and_dish_without_overflowing),
        cmocka_unit_test(no_bubble_reaches_the_hot_plate),
        cmocka_unit_test(a_waiting_game_says_so_and_nobody_walks),
        cmocka_unit_test(a_bite_is_shouted_and_then_gives_way_to_the_verdict),
        cmocka_unit_test(the_first_week_teaches_each_topic_with_a_real_move),
        cmocka_unit_test(pepper_is_set_off_before_combining_is_taught),
        cmocka_unit_test(turn_by_turn_a_hint_follows_vain_swaps_and_not_a_long_think),
        cmocka_unit_test(the_first_hot_customer_is_explained_and_seen_to_relish_a_spice),
        cmocka_unit_test(a_new_arcade_player_is_taught_a_double_after_the_first_lessons),
        cmocka_unit_test(arcade_stops_reminding_a_player_of_what_he_has_often_done),
        cmocka_unit_test(a_gadget_that_this_version_lacks_is_seen_to_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
