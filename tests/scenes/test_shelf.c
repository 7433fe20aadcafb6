/* The draft between waves, the build and the gadget book, through the real scenes. */
#include "driver.h"

#include "game/viewer.h"
#include "shelf/draft_scene.h"

#include <string.h>

enum { LONG_ENOUGH = 5 * 60 * TICKS_PER_SECOND };

static const Device DEVICES[] = {DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_KEYBOARD, DEVICE_PAD};

static Kitchen *kitchen_of(Driver *driver)
{
    return &stack_game(&driver->app->stack)->kitchen;
}

static const Draft *draft_of(Driver *driver)
{
    assert_scene(driver, "shelf");
    return &((DraftScene *)stack_top(&driver->app->stack))->draft;
}

static int gadget_named(Driver *driver, const char *id)
{
    const Setup *setup = &kitchen_of(driver)->setup;
    for (int i = 0; i < setup->gadget_count; i++) {
        if (strcmp(setup->gadgets[i].id, id) == 0) {
            return i;
        }
    }
    fail_msg("there is no %s", id);
    return NO_GADGET;
}

static ArtName sentence_of(const Kitchen *kitchen, int gadget)
{
    return art_name("gadgets.%s_note", kitchen->setup.gadgets[gadget].id);
}

static void take_offer(Driver *driver, int place)
{
    const Kitchen *kitchen = kitchen_of(driver);
    driver_choose(driver, sentence_of(kitchen, kitchen->shelf.offers[place]).text);
}

static Vec middle_of(int slot)
{
    return box_centre(slot_box(DRAFT_SHELF_BOX, slot));
}

static void drag(Driver *driver, Vec from, Vec to)
{
    driver_press(driver, from, true);
    driver_move(driver, vec_mix(from, to, 0.5f));
    driver_move(driver, to);
    driver_photograph(driver, to.y > DRAFT_BIN_BOX.y ? "shelf-drag-bin" : "shelf-drag");
    driver_press(driver, to, false);
}

static void play_first_wave(Driver *driver, const char *name)
{
    driver_start(driver, name);
    mute_trophies(driver->app);
    driver_choose(driver, "title.arcade");
    driver_play(driver, BOT_EXPERT, LONG_ENOUGH);
    assert_scene(driver, "shelf");
}

/* A practice game with every gadget, a moment before its first break's screen. */
static void begin_break(Driver *driver)
{
    driver_prepare(driver, "shelf practice");
    driver_launch_into(driver, (GameRequest){.mode = MODE_ARCADE, .practice = true});
    driver_open(driver);
    driver_settle(driver);
    Kitchen *kitchen = kitchen_of(driver);
    rulebook_stock_gadgets(&driver->app->content.rulebook, NULL, &kitchen->setup);
    kitchen->door.admitted = kitchen->door.due = kitchen->door.shift.customers;
    kitchen->door.finished = kitchen->door.shift.customers;
    while (strcmp(driver_scene(driver), "play") == 0) {
        driver_tick(driver);
    }
}

/* The shapes are set here, so that tuning the gadgets doesn't change the puzzle. */
static int shelve(Driver *driver, const char *id, Shape shape, ShelfSpot spot)
{
    Kitchen *kitchen = kitchen_of(driver);
    int gadget = gadget_named(driver, id);
    kitchen->setup.gadgets[gadget].shape = shape;
    kitchen->shelf.items[kitchen->shelf.count++] = (Shelved){.gadget = gadget, .spot = spot};
    return gadget;
}

static void open_draft(Driver *driver, Device device)
{
    static const char *const offers[OFFER_COUNT] = {"pizza_peel", "stock_pot", "doggy_bag"};
    begin_break(driver);
    for (int i = 0; i < OFFER_COUNT; i++) {
        kitchen_of(driver)->shelf.offers[i] = gadget_named(driver, offers[i]);
    }
    driver->device = device;
    driver_settle(driver);
}

/* Returns the one along the top. */
static int fill_shelf(Driver *driver)
{
    int top = shelve(driver, "power_strip", SHAPE_FOUR, shelf_spot(0, 0));
    shelve(driver, "waffle_iron", SHAPE_SQUARE, shelf_spot(4, 0));
    shelve(driver, "bellows", SHAPE_BEND, shelf_spot(6, 0));
    shelve(driver, "desk_fan", SHAPE_DOT, shelf_spot(11, 0));
    shelve(driver, "spectacles", SHAPE_TWO, shelf_spot(12, 0));
    shelve(driver, "speed_loader", SHAPE_TWO, shelf_spot(14, 0));
    driver_wait(driver, 0.1);
    return top;
}

TEST(every_device_takes_swaps_moves_turns_throws_out_and_goes_on)
{
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Driver driver;
        open_draft(&driver, DEVICES[i]);
        const Draft *draft = draft_of(&driver);
        int old = shelve(&driver, "spice_rack", SHAPE_TWO, shelf_spot(12, 0));
        driver_choose_at(&driver, middle_of(12));
        assert_true(driver_shows(&driver, sentence_of(kitchen_of(&driver), old).text));
        driver_choose_at(&driver, middle_of(5));
        assert_int_equal(draft_gadget_at(draft, 5), old);
        assert_int_equal(draft_gadget_at(draft, 12), NO_GADGET);

        driver_choose_at(&driver, middle_of(5));
        driver_choose(&driver, "ui/button_restart");
        assert_int_equal(spot_turns(draft_spot(draft, old)), 1);
        driver_photograph(&driver, art_name("shelf-held-%d", i).text);
        driver_choose(&driver, "ui/button_bin");
        assert_int_equal(draft_spot(draft, old), OFF_SHELF);

        take_offer(&driver, 0);
        take_offer(&driver, 2);
        int taken = draft->shelf->offers[2];
        assert_int_equal(shelf_taken(draft->shelf), taken);
        driver_photograph(&driver, art_name("shelf-taken-%d", i).text);
        driver_choose(&driver, "flow.next_wave");
        assert_true(driver_shows(&driver, "shelf.ask_bin"));
        driver_choose(&driver, "common.back");
        driver_choose(&driver, "gadgets/spice_rack");
        assert_int_not_equal(draft_spot(draft, old), OFF_SHELF);

        driver_choose(&driver, "flow.next_wave");
        driver_wait(&driver, 3);
        assert_scene(&driver, "play");
        assert_int_equal(kitchen_of(&driver)->door.wave, 2);
        assert_int_equal(kitchen_of(&driver)->shelf.count, 2);
        driver_close(&driver);
    }
}

TEST(keys_and_pad_turn_and_throw_out_what_is_under_the_cursor)
{
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        Driver driver;
        open_draft(&driver, device);
        const Draft *draft = draft_of(&driver);
        int gadget = shelve(&driver, "spice_rack", SHAPE_TWO, shelf_spot(5, 0));
        driver_choose_at(&driver, middle_of(5));
        driver_act(&driver, ACTION_BACK);
        assert_int_equal(draft_of(&driver)->held, NO_GADGET);
        driver_act(&driver, ACTION_NEXT);
        assert_int_equal(draft_gadget_at(draft, 9), gadget);
        driver_act(&driver, ACTION_PREVIOUS);
        assert_int_equal(draft_spot(draft, gadget), OFF_SHELF);
        driver_act(&driver, ACTION_BACK);
        assert_scene(&driver, "pause");
        driver_choose(&driver, "pause.resume");
        assert_scene(&driver, "shelf");
        driver_close(&driver);
    }
}

TEST(cards_and_pieces_can_be_dragged)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        Driver driver;
        open_draft(&driver, device);
        const Draft *draft = draft_of(&driver);
        int old = shelve(&driver, "spice_rack", SHAPE_TWO, shelf_spot(0, 0));
        drag(&driver, (Vec){30, 70}, middle_of(13));
        assert_int_equal(draft_gadget_at(draft, 13), draft->shelf->offers[0]);
        drag(&driver, middle_of(0), (Vec){250, 20});
        assert_int_equal(draft_spot(draft, old), shelf_spot(0, 0));
        drag(&driver, middle_of(0), box_centre(DRAFT_BIN_BOX));
        assert_int_equal(draft_spot(draft, old), OFF_SHELF);
        drag(&driver, (Vec){60, box_centre(DRAFT_BIN_BOX).y}, middle_of(13));
        assert_int_equal(draft_gadget_at(draft, 13), old);
        assert_true(draft_has_taken(draft)); /* it was moved aside */
        drag(&driver, (Vec){100, 130}, (Vec){115, 132});
        assert_int_equal(shelf_taken(draft->shelf), draft->shelf->offers[1]);
        driver_close(&driver);
    }
}

TEST(a_toast_leaves_the_heading_and_the_offers_clear)
{
    Driver driver;
    Box toast;
    open_draft(&driver, DEVICE_MOUSE);
    overlays_toast(&driver.app->overlays, "Toast");
    driver_wait(&driver, 1);
    driver_photograph(&driver, "shelf-toast");
    assert_true(canvas_find(driver.app->frontend.canvas, "Toast", &toast));
    assert_true(box_contains(DRAFT_BIN_BOX, box_centre(toast)));
    driver_close(&driver);
}

TEST(with_no_room_the_player_chooses_what_goes)
{
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Driver driver;
        open_draft(&driver, DEVICES[i]);
        assert_false(driver_shows(&driver, "shelf.wont_fit"));
        int top = fill_shelf(&driver);
        assert_true(driver_shows(&driver, "shelf.wont_fit"));
        take_offer(&driver, 0);
        assert_true(driver_shows(&driver, "shelf.no_room"));
        driver_photograph(&driver, "shelf-no-room");
        driver_choose_at(&driver, middle_of(1));
        driver_photograph(&driver, "shelf-links");
        driver_choose(&driver, "ui/button_bin");
        assert_true(draft_has_taken(draft_of(&driver)));
        driver_choose(&driver, "flow.next_wave");
        driver_wait(&driver, 3);
        assert_int_equal(shelf_find(&kitchen_of(&driver)->shelf, top), -1);

        driver_choose(&driver, "ui/button_pause");
        driver_photograph(&driver, "shelf-pause");
        driver_choose(&driver, "shelf.build");
        driver_choose(&driver, "gadgets/desk_fan");
        assert_true(driver_shows(&driver, "gadgets.desk_fan_note"));
        driver_photograph(&driver, "shelf-build");
        driver_choose(&driver, "common.back");
        assert_scene(&driver, "pause");
        driver_close(&driver);
    }
}

TEST(presses_meant_for_the_board_take_nothing_and_leaving_empty_handed_asks)
{
    Driver driver;
    begin_break(&driver);
    driver.hasty = true;
    for (int i = 0; i < 10; i++) {
        driver_wait(&driver, 0.2);
        driver_click(&driver, (Vec){100, 130});
        driver_key(&driver, SDL_SCANCODE_SPACE);
    }
    assert_int_equal(draft_of(&driver)->shelf->count, 0);
    driver_wait(&driver, 1);
    driver.hasty = false;
    assert_false(loop_is_moving(driver.app));
    assert_false(driver_shows(&driver, "common.shop"));
    driver_choose(&driver, "flow.next_wave");
    driver_choose(&driver, "shelf.skip");
    assert_scene(&driver, "play");
    driver_close(&driver);
}

TEST(closing_in_mid_draft_loses_nothing_and_the_replay_shows_the_build)
{
    Driver driver;
    play_first_wave(&driver, "shelf saved");
    driver_photograph(&driver, "shelf-first");
    take_offer(&driver, 1);
    const GadgetShelf shelf = kitchen_of(&driver)->shelf;
    const ArtName sentence = sentence_of(kitchen_of(&driver), shelf.offers[1]);
    assert_int_equal(driver.app->session.profile.suspended[MODE_ARCADE].recording.track.ticks,
                     kitchen_of(&driver)->tick);
    driver_close(&driver);

    driver_open(&driver);
    mute_trophies(driver.app);
    driver_choose(&driver, "title.arcade");
    driver_choose(&driver, "flow.continue");
    driver_choose(&driver, "pause.resume");
    driver_wait(&driver, 0.1);
    assert_memory_equal(draft_of(&driver)->shelf, &shelf, sizeof shelf);
    driver_choose(&driver, "ui/button_book");
    assert_scene(&driver, "gadgets");
    driver_choose(&driver, "ui/button_back");
    driver_choose(&driver, "flow.next_wave");
    driver_wait(&driver, 3);
    flow_give_up(driver.app);
    driver_settle(&driver);

    flow_watch(driver.app, LAST_GAME);
    driver_choose(&driver, "ui/button_shelf");
    assert_true(driver_shows(&driver, "shelf.bare"));
    driver_choose(&driver, "common.back");
    const Viewer *viewer = (const Viewer *)stack_top(&driver.app->stack);
    while (viewer->replay->kitchen.tick < viewer->replay->game.track.ticks) {
        driver_key(&driver, SDL_SCANCODE_PAGEDOWN);
    }
    driver_photograph(&driver, "shelf-viewer");
    driver_choose(&driver, "ui/button_shelf");
    assert_true(driver_shows(&driver, sentence.text));
    driver_close(&driver);
}

TEST(the_daily_special_drafts_without_a_shop_and_a_bot_drafts_unseen)
{
    for (int by_bot = 0; by_bot <= 1; by_bot++) {
        Driver driver;
        driver_prepare(&driver, "shelf daily");
        driver_launch_into(&driver, (GameRequest){.mode = MODE_DAILY,
                                                  .seed = 20000,
                                                  .seeded = true,
                                                  .bot = BOT_PLANNER,
                                                  .by_bot = by_bot,
                                                  .practice = true});
        driver_open(&driver);
        driver_settle(&driver);
        if (strcmp(driver_scene(&driver), "play") != 0) {
            driver_act(&driver, ACTION_CONFIRM); /* the briefing */
        }
        const Kitchen *kitchen = driver_kitchen(&driver);
        while (kitchen->door.wave == 1) {
            assert_scene(&driver, "play");
            (by_bot ? driver_play : driver_play_through)(&driver, by_bot ? BOT_IDLE : BOT_EXPERT,
                                                         kitchen->tick + 10 * TICKS_PER_SECOND);
        }
        assert_int_equal(kitchen->shelf.count, 1);
        driver_close(&driver);
    }
}

TEST(practice_does_not_announce_the_gadgets_that_everyone_starts_with)
{
    Driver driver;
    driver_prepare(&driver, "shelf practice");
    driver_launch_into(&driver, (GameRequest){.mode = MODE_ARCADE, .practice = true});
    driver_open(&driver);
    driver_wait(&driver, 1);
    assert_string_equal(driver.app->overlays.toast.words.text, "");
    driver_close(&driver);
}

/* Text that doesn't fit is a fault, which fails driver_close. */
TEST(every_gadget_fits_its_card_its_note_and_the_book)
{
    Driver driver;
    open_draft(&driver, DEVICE_MOUSE);
    Kitchen *kitchen = kitchen_of(&driver);
    driver_move(&driver, middle_of(0));
    for (int gadget = 0; gadget < kitchen->setup.gadget_count; gadget++) {
        kitchen->shelf = (GadgetShelf){.offers = {gadget}, .offer_count = 1};
        for (int turns = 0; turns < SHAPE_TURNS; turns++) {
            assert_true(shelf_place(&kitchen->shelf, kitchen->setup.gadgets, gadget,
                                    shelf_spot(0, SHAPE_TURNS - 1 - turns)));
            driver_wait(&driver, 0.01);
        }
        assert_true(driver_shows(&driver, sentence_of(kitchen, gadget).text));
    }
    flow_specials(driver.app);
    driver_settle(&driver);
    driver_photograph(&driver, "shelf-specials");
    driver_choose(&driver, "shelf.book");
    const Rulebook *rulebook = &driver.app->content.rulebook;
    for (int i = 0; i < rulebook->gadget_count; i++) {
        const GadgetListing *listing = &rulebook->gadgets[i];
        driver_choose(&driver, art_name("gadgets/%s", listing->gadget.id).text);
        assert_true(driver_shows(&driver, art_name("gadgets.%s", listing->gadget.id).text));
        assert_int_equal(
            driver_shows(&driver, art_name("gadgets.%s_note", listing->gadget.id).text),
            listing->trophy[0] == '\0' && listing->night == 0);
    }
    driver_photograph(&driver, "shelf-book");
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_takes_swaps_moves_turns_throws_out_and_goes_on),
        cmocka_unit_test(keys_and_pad_turn_and_throw_out_what_is_under_the_cursor),
        cmocka_unit_test(cards_and_pieces_can_be_dragged),
        cmocka_unit_test(a_toast_leaves_the_heading_and_the_offers_clear),
        cmocka_unit_test(with_no_room_the_player_chooses_what_goes),
        cmocka_unit_test(presses_meant_for_the_board_take_nothing_and_leaving_empty_handed_asks),
        cmocka_unit_test(closing_in_mid_draft_loses_nothing_and_the_replay_shows_the_build),
        cmocka_unit_test(the_daily_special_drafts_without_a_shop_and_a_bot_drafts_unseen),
        cmocka_unit_test(practice_does_not_announce_the_gadgets_that_everyone_starts_with),
        cmocka_unit_test(every_gadget_fits_its_card_its_note_and_the_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
