/* What the board itself tells the player. */
#include "screen.h"

#include "base/numbers.h"
#include "bots/bot.h"
#include "kitchen/view_state.h"

#include <string.h>

enum { WATCHED_TICKS = 60 * TICKS_PER_SECOND, FRAME_GAP = 6 };

static Box found(Screen *screen, const char *art_or_words)
{
    Box box = {0};
    assert_true(canvas_find(screen->frontend.canvas, art_or_words, &box));
    return box;
}

static Kind part_under(Screen *screen, const char *mark)
{
    assert_true(screen_shows(screen, mark));
    return board_at(&screen->kitchen.worktop.board,
                    layout_cell_at(box_centre(found(screen, mark))));
}

TEST(tiles_on_order_are_marked_and_the_front_order_in_another_shape)
{
    Screen *screen = screen_open();
    Lane *lane = &screen->kitchen.lane;
    screen_begin_night(screen, 8);
    assert_false(screen_shows(screen, "tiles/wanted#first"));
    while (lane->count < 2) {
        screen_tick(screen, NO_COMMAND);
    }
    for (int front = 0; front <= 1; front++) {
        for (int i = 0; i <= 1; i++) {
            lane->zombies[i].order[0] = (Kind)i;
            lane->zombies[i].place = (i == front ? 50 : 20) * LANE_PERCENT;
        }
        assert_int_equal(part_under(screen, "tiles/wanted#first"), front);
        assert_int_equal(part_under(screen, "tiles/wanted#soon"), 1 - front);
    }
    lane->count = 0;
    assert_false(screen_shows(screen, "tiles/wanted#soon"));
    screen_close(screen);
}

static bool keeps_off_tiles(const Worktop *worktop, Box words)
{
    for (Cells resting = worktop_resting(worktop); resting != 0;) {
        Box tile = box_inset(layout_cell(cells_take(&resting)), 1, 1);
        if (box_contains(box_inset(tile, -words.w / 2, -words.h / 2), box_centre(words))) {
            return false;
        }
    }
    return true;
}

/* Returns a bit for each rank on show. */
static int check_labels(Screen *screen, bool drawing)
{
    const Labels *labels = &screen->view->labels;
    Cells taken = worktop_resting(&screen->kitchen.worktop);
    int ranks = 0;
    for (const Label *label = labels->items; label < labels->items + labels->count; label++) {
        assert_true((label->line & taken) == 0);
        int first = cells_first(label->line);
        Cells way = label->turned ? cells_column(cell_column(first)) : cells_row(cell_row(first));
        assert_true((label->line & ~way) == 0);
        taken |= label->line;
        ranks |= 1 << label->rank;
        if (drawing && screen_shows(screen, label->words.text)) {
            assert_true(
                keeps_off_tiles(&screen->kitchen.worktop, found(screen, label->words.text)));
        }
    }
    return ranks;
}

TEST(labels_keep_off_each_other_and_off_tiles_at_rest)
{
    Screen *screen = screen_open();
    int ranks = 0;
    for (int night = 4; night <= MAX_NIGHTS; night += NIGHTS_PER_WEEK) {
        Bot bot = bot_start(BOT_PLANNER, (uint64_t)night);
        screen_begin_night(screen, night);
        for (int tick = 0; tick < WATCHED_TICKS && screen->kitchen.outcome == OUTCOME_PLAYING;
             tick++) {
            screen_tick(screen, bot_think(&bot, &screen->kitchen));
            ranks |= check_labels(screen, tick % FRAME_GAP == 0);
        }
    }
    assert_int_equal(ranks, (2 << LABEL_GREAT) - 1);
    screen_close(screen);
}

TEST(chains_that_clear_together_share_their_words_but_not_their_points)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, 2);
    for (int row = 0; row <= 1; row++) {
        label_add(screen->view, LABEL_NOTE, "Cascade", cells_row(row), COLOUR_ICE);
        label_add(screen->view, LABEL_POINTS, "80", cells_row(row), COLOUR_WHITE);
    }
    assert_int_equal(screen->view->labels.count, 3);
    assert_true(screen->view->labels.items[0].about == (cells_row(0) | cells_row(1)));
    screen_close(screen);
}

static void report(Screen *screen, const Event *items, int count)
{
    EventList events = {.count = count};
    for (int i = 0; i < count; i++) {
        events.items[i] = items[i];
    }
    kitchen_view_tick(screen->view, &events);
}

TEST(a_chain_at_the_edge_keeps_its_ring_and_stars_on_the_board)
{
    static const char *const effects[] = {"effects/ring", "effects/dizzy_star"};
    Screen *screen = screen_open();
    for (int row = 0; row < BOARD_SIZE; row += BOARD_SIZE - 1) {
        screen_begin_night(screen, 2);
        report(screen, &(Event){.type = EVENT_CHAIN, .cells = cells_row(row), .level = 3}, 1);
        kitchen_view_update(screen->view, 0.15f, 0);
        for (int i = 0; i < COUNT_OF(effects); i++) {
            assert_true(screen_shows(screen, effects[i]));
            Box box = found(screen, effects[i]);
            assert_true(box.y >= BOARD_BOX.y && box.y + box.h <= LANE_BOX.y);
        }
    }
    screen_close(screen);
}

static Screen *open_with_a_clearing_column(void)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, 2);
    for (Cells column = cells_column(3); column != 0;) {
        screen->kitchen.worktop.tiles[cells_take(&column)] = (Tile){.state = TILE_CLEARING};
    }
    return screen;
}

TEST(a_word_too_long_for_a_cell_runs_up_its_column)
{
    Screen *screen = open_with_a_clearing_column();
    label_add(screen->view, LABEL_GREAT, "Aufgespießt!", cells_column(3), COLOUR_ICE);
    label_add(screen->view, LABEL_POINTS, "80", cells_column(3), COLOUR_WHITE);
    labels_tick(screen->view);
    kitchen_view_update(screen->view, 0.2f, 0);
    screen_photograph(screen, "long_column", 0);
    assert_true(screen_shows(screen, "Aufgespießt!") && screen_shows(screen, "80"));
    Box word = found(screen, "Aufgespießt!");
    assert_true(word.h > word.w && word.w <= TILE_SIZE);
    screen_close(screen);
}

TEST(words_on_a_column_are_level_and_stacked)
{
    Screen *screen = open_with_a_clearing_column();
    label_add(screen->view, LABEL_NOTE, "Cascade ×2", cells_column(3), COLOUR_ICE);
    label_add(screen->view, LABEL_CALL, say(&screen->frontend, "play.platter"), cells_column(3),
              COLOUR_GREEN);
    labels_tick(screen->view);
    kitchen_view_update(screen->view, 0.2f, 0);
    screen_photograph(screen, "column", 0);
    assert_true(screen_shows(screen, say(&screen->frontend, "play.platter")));
    Box word = found(screen, "Cascade");
    assert_true(word.w > word.h && box_centre(found(screen, "×2")).y > box_centre(word).y);
    screen_close(screen);
}

TEST(a_figure_with_no_room_is_never_shortened_to_nothing)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, 2);
    assert_string_equal(hud_figure(screen->view, 999, 1).text, "999");
    assert_string_equal(hud_figure(screen->view, 99999, 1).text, "99k");
    assert_string_equal(hud_figure(screen->view, 9999999, 1).text, "9M");
    screen_close(screen);
}

TEST(only_a_swap_that_feeds_nobody_is_complained_of)
{
    const Event wasted[] = {{.type = EVENT_STALLED},
                            {.type = EVENT_CHAIN, .cells = cells_row(0), .by_swap = true},
                            {.type = EVENT_THROWN}};
    Screen *screen = screen_open();
    for (int count = 1; count <= COUNT_OF(wasted); count++) {
        screen_begin_night(screen, 2);
        report(screen, wasted, count);
        assert_int_equal(screen_shows(screen, say(&screen->frontend, "play.stalled")), count == 2);
    }
    screen_close(screen);
}

TEST(the_sign_says_why_cooking_is_slow_for_as_long_as_it_is)
{
    Screen *screen = screen_open();
    const char *slow = say(&screen->frontend, "play.still_flustered");
    screen_begin_night(screen, 2);
    screen->kitchen.chef.flustered = TICKS_PER_SECOND;
    screen->settings.of[SETTING_HINTS] = 0;
    kitchen_view_update(screen->view, 5, 0);
    assert_true(screen_shows(screen, slow));
    screen->kitchen.chef.flustered = 0;
    assert_false(screen_shows(screen, slow));
    screen_close(screen);
}

/* How late in the frame the last art whose name begins so was drawn. */
static int turn_of(Screen *screen, const char *art)
{
    int turn = 0;
    Box box;
    const char *name;
    for (int i = 0; (name = canvas_next_shown(screen->frontend.canvas, &i, &box)) != NULL;) {
        turn = strncmp(name, art, strlen(art)) == 0 ? i : turn;
    }
    assert_true(turn > 0);
    return turn;
}

TEST(what_flies_passes_behind_the_orders)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, 2);
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        screen_tick(screen, NO_COMMAND);
    }
    kitchen_view_update(screen->view, 1, 0);
    screen->view->tongue = (Tongue){.owner = -1, .count = 1, .kinds = {KIND_BOX}};
    particles_add(&screen->view->particles, (Particle){.art = {"effects/coin"}, .life = 1});
    assert_true(screen_shows(screen, "effects/coin"));
    assert_true(turn_of(screen, "ui/order") > turn_of(screen, "tiles/box"));
    assert_true(turn_of(screen, "ui/order") > turn_of(screen, "effects/coin"));
    screen_close(screen);
}

TEST(no_points_fly_to_the_trucks_money)
{
    const Event chain = {.type = EVENT_CHAIN, .cells = cells_row(3), .level = 1};
    Screen *screen = screen_open();
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    report(screen, &chain, 1);
    assert_false(screen_shows(screen, "ui/points"));
    screen_close(screen);
}

TEST(a_restock_says_what_came_and_why)
{
    Screen *screen = screen_open();
    for (int part = 0; part < PART_COUNT; part++) {
        EventList events = {.items = {{.type = EVENT_RESTOCKED, .cells = cells_one(0)}},
                            .count = 1};
        screen_begin_night(screen, 2);
        board_put(&screen->kitchen.worktop.board, 0, (Kind)part);
        kitchen_view_tick(screen->view, &events);
        assert_true(
            screen_shows(screen, text_of(screen->texts, "board.restocked_%s", KIND_NAMES[part])));
    }
    screen_close(screen);
}

static void assert_board(Screen *screen, const char *venue)
{
    assert_true(screen_shows(screen, art_name("boards/%s#socket", venue).text));
    assert_true(screen_shows(screen, art_name("boards/%s#top", venue).text));
}

TEST(each_venue_has_its_own_board)
{
    static const char *const weeks[] = {"diner", "frost", "disco", "circus", "election"};
    Screen *screen = screen_open();
    for (int week = 0; week < COUNT_OF(weeks); week++) {
        screen_begin_night(screen, week * NIGHTS_PER_WEEK + 1);
        assert_board(screen, weeks[week]);
    }
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    assert_board(screen, "truck");
    screen->kitchen.setup.mode = MODE_DAILY;
    screen_resume(screen);
    assert_board(screen, "daily");
    screen_begin_puzzle(screen, 1);
    assert_board(screen, "cold");
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_on_order_are_marked_and_the_front_order_in_another_shape),
        cmocka_unit_test(labels_keep_off_each_other_and_off_tiles_at_rest),
        cmocka_unit_test(chains_that_clear_together_share_their_words_but_not_their_points),
        cmocka_unit_test(a_chain_at_the_edge_keeps_its_ring_and_stars_on_the_board),
        cmocka_unit_test(a_word_too_long_for_a_cell_runs_up_its_column),
        cmocka_unit_test(words_on_a_column_are_level_and_stacked),
        cmocka_unit_test(a_figure_with_no_room_is_never_shortened_to_nothing),
        cmocka_unit_test(only_a_swap_that_feeds_nobody_is_complained_of),
        cmocka_unit_test(the_sign_says_why_cooking_is_slow_for_as_long_as_it_is),
        cmocka_unit_test(what_flies_passes_behind_the_orders),
        cmocka_unit_test(no_points_fly_to_the_trucks_money),
        cmocka_unit_test(a_restock_says_what_came_and_why),
        cmocka_unit_test(each_venue_has_its_own_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
