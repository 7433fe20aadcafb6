/* The shop, worked as a player would. */
#include "driver.h"
#include "scenes/shop/shop_skit.h"
#include "scenes/shop/shop_stall.h"

#include <string.h>

#define PAUSE_FOR_THOUGHT 1.0

/* The story is at `night`. */
static Wallet *stock_story(Driver *driver, int money, int night)
{
    App *app = driver->app;
    Story *story = &app->session.profile.story;
    app->session.profile.has_story = true;
    *story = story_starting(&app->content.rulebook, DIFFICULTY_NORMAL);
    story->wallet.money = money;
    for (int won = 0; won < night - 1; won++) {
        story->nights[won].stars = 1;
    }
    app->request = request_for(MODE_STORY, night - 1);
    return &story->wallet;
}

static Wallet *enter_shop(Driver *driver, int money, int night, Next *then)
{
    Wallet *wallet = stock_story(driver, money, night);
    driver->app->request.mode = MODE_STORY;
    flow_shop_then(driver->app, "", then);
    driver_settle(driver);
    return wallet;
}

static const Item *item_named(const Driver *driver, const char *id)
{
    const Item *item = driver->app->content.rulebook.shop.items;
    while (strcmp(item->id, id) != 0) {
        item++;
        assert_true(item < driver->app->content.rulebook.shop.items + MAX_ITEMS);
    }
    return item;
}

static void open_sheet(Driver *driver, const Item *item)
{
    driver_choose(driver, art_name("shop.%s", SHELF_NAMES[item->shelf]).text);
    driver_wait(driver, 0.4);
    driver_choose(driver, art_name("shop.%s", item->id).text);
    assert_scene(driver, "shop_sheet");
    driver_wait(driver, PAUSE_FOR_THOUGHT);
}

static void buy(Driver *driver, const Item *item, const Wallet *wallet)
{
    driver_choose(driver,
                  say_number(&driver->app->frontend, "shop.buy", shop_price(item, wallet)).text);
}

static void each_device_buys_equips_and_leaves(void **state)
{
    (void)state;
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        driver_start(&driver, "shop_devices");
        driver.device = (Device)device;
        Wallet *wallet = enter_shop(&driver, 5000, 2, flow_title);
        const Item *pirate = item_named(&driver, "chef_pirate");
        open_sheet(&driver, pirate);
        buy(&driver, pirate, wallet);
        assert_int_equal(wallet->money, 5000 - pirate->prices[0]);
        assert_int_equal(wallet->gear.of[GEAR_CHEF_COSTUME], pirate->choice);
        driver_choose(&driver, "common.back");
        open_sheet(&driver, item_named(&driver, "chef_classic"));
        driver_choose(&driver, "shop.equip");
        assert_int_equal(wallet->gear.of[GEAR_CHEF_COSTUME], 0);
        driver_choose(&driver, "common.back");
        driver_wait(&driver, 0.4);
        driver_photograph(&driver, art_name("shop_device_%d", device).text);
        assert_true(driver_shows(&driver, "shop.owned"));
        driver_choose(&driver, "ui/button_exit");
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

static void mash(Driver *driver, double gap)
{
    for (int i = 0; i < 12; i++) {
        driver_act(driver, ACTION_CONFIRM);
        driver_wait(driver, gap);
    }
}

static void mashing_confirm_buys_at_most_once(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_mashing");
    driver.device = DEVICE_KEYBOARD;
    Wallet *wallet = enter_shop(&driver, MAX_MONEY, 2, flow_title);
    mash(&driver, 0.1);
    assert_scene(&driver, "shop_sheet");
    assert_int_equal(wallet->money, MAX_MONEY);
    mash(&driver, 0.6);
    assert_int_equal(wallet->gear.of[GEAR_TIP_JAR], 1);
    driver_wait(&driver, PAUSE_FOR_THOUGHT);
    mash(&driver, 0.1);
    assert_int_equal(wallet->gear.of[GEAR_TIP_JAR], 2);
    driver_close(&driver);
}

static void one_press_buys_as_many_as_fit_and_can_be_paid_for(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_fill");
    const Item *shells = item_named(&driver, "shells");
    int cost = 3 * shells->prices[0];
    Wallet *wallet = enter_shop(&driver, cost + 1, 2, flow_title);
    wallet->gear.of[GEAR_CAPACITY] = MAX_GEAR_LEVEL;
    wallet->gear.of[GEAR_SHELLS] = 0;
    open_sheet(&driver, shells);
    driver_choose(&driver, phrase_fill(say(&driver.app->frontend, "shop.fill"), "3",
                                       say_figure(&driver.app->frontend, cost).text)
                               .text);
    driver_wait(&driver, 0.3);
    driver_photograph(&driver, "shop_sold");
    assert_int_equal(wallet->gear.of[GEAR_SHELLS], 3);
    assert_int_equal(wallet->money, 1);
    driver_close(&driver);
}

static void what_is_locked_or_too_expensive_says_why_and_is_not_sold(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_refusals");
    const Frontend *frontend = &driver.app->frontend;
    const Item *jar = item_named(&driver, "tip_jar");
    const Item *revolver = item_named(&driver, "revolver");
    Wallet *wallet = enter_shop(&driver, jar->prices[0] - 7, 2, flow_title);
    Wallet before = *wallet;
    open_sheet(&driver, jar);
    driver_choose(&driver, say_count(frontend, "shop.short", 7).text);
    driver_photograph(&driver, "shop_too_expensive");
    driver_choose(&driver, "common.back");
    open_sheet(&driver, revolver);
    driver_choose(&driver, say_number(frontend, "shop.locked", revolver->night).text);
    driver_photograph(&driver, "shop_locked");
    assert_memory_equal(wallet, &before, sizeof before);
    driver_close(&driver);
}

static void the_exit_names_the_night_that_it_begins(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_exit");
    driver.device = DEVICE_PAD;
    Wallet *wallet = stock_story(&driver, 620, 14);
    driver.app->result = (GameResult){{.outcome = OUTCOME_WON}, .earned = true, .rank = -1};
    driver.app->result.kitchen.setup =
        rulebook_night(&driver.app->content.rulebook, 13, DIFFICULTY_NORMAL, &wallet->gear);
    flow_results(driver.app);
    driver_choose(&driver, "common.shop");
    wallet->gear.of[GEAR_TIP_JAR] = MAX_GEAR_LEVEL;
    wallet->gear.of[GEAR_SHELL_BOX] = 1;
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        driver_wait(&driver, 0.5);
        driver_photograph(&driver, art_name("shop_shelf_%d", shelf).text);
        driver_act(&driver, ACTION_NEXT);
    }
    assert_true(driver_shows(&driver, "shop.tip_jar"));
    assert_true(
        driver_shows(&driver, say_number(&driver.app->frontend, "shop.next_night", 14).text));
    driver_act(&driver, ACTION_BACK);
    driver_settle(&driver);
    assert_int_equal(driver_kitchen(&driver)->setup.night.number, 14);
    driver_close(&driver);
}

/* Closing the driver fails on any text that is missing or overflows. */
static void every_item_is_shown_and_sold(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_items");
    const Rulebook *rulebook = &driver.app->content.rulebook;
    Wallet *wallet = enter_shop(&driver, MAX_MONEY, rulebook->night_count, flow_title);
    wallet->gear.of[GEAR_SHELLS] = 0;
    for (int i = 0; i < rulebook->shop.count; i++) {
        const Item *item = &rulebook->shop.items[i];
        open_sheet(&driver, item);
        driver_wait(&driver, 0.2);
        driver_photograph(&driver, art_name("shop_item_%02d", i).text);
        int left = wallet->money - shop_price(item, wallet);
        if (left < wallet->money) {
            buy(&driver, item, wallet);
        }
        assert_int_equal(wallet->money, left);
        driver_choose(&driver, "common.back");
    }
    driver_close(&driver);
}

static bool skit_has(const Rulebook *rulebook, const Item *item, int weapon, EventType wanted)
{
    Kitchen kitchen;
    Gear owned = {.of[GEAR_WEAPON] = weapon};
    bool seen = false;
    assert_true(skit_start(&kitchen, rulebook, item, &owned, 1));
    for (int tick = 0; tick < SKIT_TICKS; tick++) {
        EventList events;
        events.count = 0;
        kitchen_tick(&kitchen, skit_command(&kitchen, item, tick), &events);
        for (int i = 0; i < events.count; i++) {
            seen |= events.items[i].type == wanted;
        }
    }
    return seen && kitchen.outcome == OUTCOME_PLAYING;
}

static EventType point_of(const Item *item)
{
    switch (item->slot) {
    case GEAR_BARRICADE:
        return EVENT_BARRICADE_HIT;
    case GEAR_GREASE:
        return EVENT_SLIPPED;
    case GEAR_BEAR_TRAP:
        return EVENT_TRAPPED;
    case GEAR_JUKEBOX:
        return EVENT_STALLED;
    case GEAR_BANDOLIER:
    case GEAR_SHELL_BOX:
        return EVENT_SHELL;
    case GEAR_HOT_PLATE:
        return EVENT_UNPLATED;
    case GEAR_FREEZER:
        return EVENT_BOOST_USED;
    case GEAR_TILT:
        return EVENT_TURNED;
    case GEAR_ZOMBIE_COSTUME:
        return EVENT_ARRIVED;
    default:
        return item->shelf == SHELF_WEAPONS ? EVENT_FIRED : EVENT_PAID;
    }
}

static void every_preview_shows_its_item_at_work_with_any_weapon(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_skits");
    const Rulebook *rulebook = &driver.app->content.rulebook;
    for (int i = 0; i < rulebook->shop.count; i++) {
        const Item *item = &rulebook->shop.items[i];
        for (int weapon = 0; weapon < rulebook->tuning.weapon_count; weapon++) {
            if (!skit_has(rulebook, item, weapon, point_of(item))) {
                fail_msg("%s with weapon %d", item->id, weapon);
            }
        }
    }
    driver_close(&driver);
}

static void the_raccoon_never_repeats_himself_or_outgrows_his_bubble(void **state)
{
    (void)state;
    static const char *const topics[] = {"hello",   "kitchen", "weapons", "defences",
                                         "outfits", "pitch",   "thanks",  "changed",
                                         "broke",   "not_yet", "enough"};
    Driver driver;
    driver_start(&driver, "shop_patter");
    Stall stall = stall_open(&driver.app->frontend, &driver.app->content.rulebook,
                             &driver.app->session.profile.arcade, ANY_NIGHT, (Vec){0, 0});
    for (int i = 0; i < 20 * COUNT_OF(topics); i++) {
        ArtName last = stall.line;
        stall_say(&stall, topics[i / 20]);
        assert_string_not_equal(stall.line.text, last.text);
        canvas_begin(driver.app->frontend.canvas);
        stall_draw(&stall, false);
        canvas_present(driver.app->frontend.canvas);
    }
    driver_close(&driver);
}

static void arcade_locks_nothing_and_spends_its_own_wallet(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_arcade");
    const Wallet *story = stock_story(&driver, 50, 1);
    const Item *hook = item_named(&driver, "meat_hook");
    driver.app->session.profile.arcade.money = hook->prices[0];
    driver.app->request.mode = MODE_ARCADE;
    flow_shop_over(driver.app);
    driver_settle(&driver);
    open_sheet(&driver, hook);
    buy(&driver, hook, &driver.app->session.profile.arcade);
    assert_int_equal(story->money, 50);
    driver_close(&driver);
    driver_open(&driver);
    assert_int_equal(driver.app->session.profile.arcade.money, 0);
    assert_int_equal(driver.app->session.profile.arcade.gear.of[GEAR_WEAPON],
                     item_named(&driver, "meat_hook")->choice);
    driver_close(&driver);
}

static void the_shop_comes_to_rest(void **state)
{
    (void)state;
    Driver driver;
    driver_start(&driver, "shop_rest");
    enter_shop(&driver, 0, 2, flow_title);
    driver_wait(&driver, 14);
    assert_false(driver.app->frontend.moving);
    open_sheet(&driver, item_named(&driver, "barricade"));
    assert_true(driver.app->frontend.moving);
    driver_wait(&driver, 18);
    assert_false(driver.app->frontend.moving);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_device_buys_equips_and_leaves),
        cmocka_unit_test(mashing_confirm_buys_at_most_once),
        cmocka_unit_test(one_press_buys_as_many_as_fit_and_can_be_paid_for),
        cmocka_unit_test(what_is_locked_or_too_expensive_says_why_and_is_not_sold),
        cmocka_unit_test(the_exit_names_the_night_that_it_begins),
        cmocka_unit_test(every_item_is_shown_and_sold),
        cmocka_unit_test(every_preview_shows_its_item_at_work_with_any_weapon),
        cmocka_unit_test(the_raccoon_never_repeats_himself_or_outgrows_his_bubble),
        cmocka_unit_test(arcade_locks_nothing_and_spends_its_own_wallet),
        cmocka_unit_test(the_shop_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
