/* Buying, and what a night pays. */
#include "rules/story.h"
#include "support/testing.h"

static const Rulebook RULEBOOK = {
    .tuning = {.weapons = {{.capacity = 2}, {.capacity = 5}}, .weapon_count = 2},
    .nights = {{"one", .stars = {100, 200}, .shift = {.pace = {100, 120}, .gap = {200, 400}}},
               {"two", .stars = {300, 400}}},
    .night_count = 2,
    .difficulties = {{.pace = 50, .gap = 150}},
};
static const Tuning *const TUNING = &RULEBOOK.tuning;

static const Item GREASE = {.slot = GEAR_GREASE, .prices = {10, 30}, .levels = 2, .night = 3};
static const Item SHELLS = {.slot = GEAR_SHELLS, .prices = {5}, .levels = 1};
static const Item SHOTGUN = {.slot = GEAR_WEAPON, .levels = 1};
static const Item REVOLVER = {.slot = GEAR_WEAPON, .choice = 1, .prices = {50}, .levels = 1};

static Wallet wallet_with(int money)
{
    Wallet wallet = wallet_starting(TUNING);
    wallet_earn(&wallet, money);
    return wallet;
}

static void assert_refused(const Item *item, Wallet wallet, int night, Offer offer)
{
    Wallet before = wallet;
    assert_int_equal(shop_offer(item, &wallet, TUNING, night), offer);
    assert_false(shop_take(item, &wallet, TUNING, night));
    assert_memory_equal(&wallet, &before, sizeof wallet);
}

TEST(levels_cost_more_and_run_out)
{
    Wallet wallet = wallet_with(39);
    assert_refused(&GREASE, wallet, 2, OFFER_LOCKED);
    assert_true(shop_take(&GREASE, &wallet, TUNING, 3));
    assert_int_equal(shop_price(&GREASE, &wallet), 30);
    assert_refused(&GREASE, wallet, 3, OFFER_TOO_EXPENSIVE);
    wallet_earn(&wallet, 1);
    assert_true(shop_take(&GREASE, &wallet, TUNING, 3));
    assert_int_equal(wallet.money, 0);
    assert_int_equal(wallet.gear.of[GEAR_GREASE], 2);
    assert_refused(&GREASE, wallet, 3, OFFER_FULL);
}

TEST(shells_are_sold_while_they_fit)
{
    Wallet wallet = wallet_with(100);
    assert_refused(&SHELLS, wallet, 1, OFFER_FULL);
    wallet.gear.of[GEAR_CAPACITY] = 2;
    while (shop_take(&SHELLS, &wallet, TUNING, 1)) {
    }
    assert_int_equal(wallet.gear.of[GEAR_SHELLS], 4);
    assert_int_equal(wallet.money, 90);
}

TEST(a_weapon_is_paid_for_and_loaded_only_once)
{
    Wallet wallet = wallet_with(100);
    assert_refused(&SHOTGUN, wallet, 1, OFFER_EQUIPPED);
    assert_true(shop_take(&REVOLVER, &wallet, TUNING, 1));
    assert_int_equal(wallet.gear.of[GEAR_SHELLS], 5);
    assert_int_equal(shop_offer(&SHOTGUN, &wallet, TUNING, 1), OFFER_OWNED);
    assert_true(shop_take(&SHOTGUN, &wallet, TUNING, 1));
    assert_true(shop_take(&REVOLVER, &wallet, TUNING, 1));
    assert_int_equal(wallet.gear.of[GEAR_WEAPON], 1);
    assert_int_equal(wallet.gear.of[GEAR_SHELLS], 5);
    assert_int_equal(wallet.money, 50);
}

TEST(a_wallet_stops_at_its_limit)
{
    Wallet wallet = wallet_with(MAX_MONEY - 1);
    wallet_earn(&wallet, INT32_MAX);
    assert_int_equal(wallet.money, MAX_MONEY);
}

static Payout win(Story *story, int night, int money)
{
    Kitchen kitchen = {.tally.money = money};
    kitchen.setup = rulebook_night(&RULEBOOK, night, DIFFICULTY_EASY, &kitchen.gear);
    kitchen.gear.of[GEAR_SHELLS] = 1;
    kitchen.gear.of[GEAR_TILT] = 2;
    return story_enter_win(story, &RULEBOOK, &kitchen);
}

TEST(a_replay_pays_only_what_beats_the_best_take)
{
    Story story = story_starting(&RULEBOOK, DIFFICULTY_NORMAL);
    Payout first = win(&story, 1, 100);
    assert_memory_equal(&first, (&(Payout){.paid = 100, .stars = 2, .next_star = 200}),
                        sizeof first);
    Payout worse = win(&story, 1, 99);
    assert_memory_equal(&worse, (&(Payout){.stars = 1, .next_star = 100}), sizeof worse);
    assert_int_equal(story.nights[0].stars, 2);
    Payout better = win(&story, 1, 230);
    assert_memory_equal(&better, (&(Payout){.paid = 130, .stars = 3}), sizeof better);
    assert_int_equal(story.wallet.money, 230);
}

TEST(a_win_opens_the_next_night_and_keeps_only_leftovers)
{
    Story story = story_starting(&RULEBOOK, DIFFICULTY_NORMAL);
    story.wallet.gear.of[GEAR_GREASE] = 1;
    assert_int_equal(story_open_night(&story, &RULEBOOK), 1);
    win(&story, 1, 0);
    assert_int_equal(story_open_night(&story, &RULEBOOK), 2);
    Gear expected = {.of = {[GEAR_SHELLS] = 1, [GEAR_GREASE] = 1, [GEAR_TILT] = 2}};
    assert_memory_equal(&story.wallet.gear, &expected, sizeof expected);
    win(&story, 2, 0);
    assert_int_equal(story_nights_won(&story), 2);
    assert_int_equal(story_open_night(&story, &RULEBOOK), 2);
}

TEST(difficulty_scales_pace_and_gaps)
{
    Gear gear = gear_starting(TUNING);
    Shift shift = rulebook_night(&RULEBOOK, 1, DIFFICULTY_EASY, &gear).shift;
    assert_memory_equal(&shift.pace, (&(Range){50, 60}), sizeof(Range));
    assert_memory_equal(&shift.gap, (&(Range){300, 600}), sizeof(Range));
}

TEST(changing_weapons_never_makes_or_loses_a_shell)
{
    Random random = random_seeded(1, 0);
    Wallet wallet = wallet_with(MAX_MONEY);
    shop_take(&REVOLVER, &wallet, TUNING, 1);
    int shells = wallet.gear.of[GEAR_SHELLS];
    for (int i = 0; i < 1000; i++) {
        Gear left = wallet.gear;
        int fired = random_between(&random, 0, left.of[GEAR_SHELLS]) / 2;
        left.of[GEAR_SHELLS] -= fired;
        wallet_keep_leftovers(&wallet, &left, TUNING);
        shop_take(random_chance(&random, 50) ? &REVOLVER : &SHOTGUN, &wallet, TUNING, 1);
        shells += shop_take(&SHELLS, &wallet, TUNING, 1) - fired;
        int room = gear_limit(&wallet.gear, TUNING, GEAR_SHELLS);
        assert_int_equal(wallet.gear.of[GEAR_SHELLS], min_int(shells, room));
        assert_int_equal(wallet.spare_shells, max_int(shells - room, 0));
    }
}

TEST(a_night_is_entered_by_its_id_and_still_pays_once_it_has_been_replaced)
{
    Story story = story_starting(&RULEBOOK, DIFFICULTY_NORMAL);
    Kitchen kitchen = {.setup = {.night = {"one", 2}, .stars = {5, 500}}, .tally.money = 10};
    assert_int_equal(story_enter_win(&story, &RULEBOOK, &kitchen).stars, 2);
    assert_int_equal(story.nights[0].best_take, 10);
    assert_int_equal(story_nights_won(&story), 1);
    kitchen.setup.night = content_ref("gone", 2);
    assert_int_equal(story_enter_win(&story, &RULEBOOK, &kitchen).paid, 10);
    assert_int_equal(story.wallet.money, 20);
    assert_int_equal(story.nights[1].stars, 0);
    assert_int_equal(story_nights_won(&story), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_cost_more_and_run_out),
        cmocka_unit_test(shells_are_sold_while_they_fit),
        cmocka_unit_test(a_weapon_is_paid_for_and_loaded_only_once),
        cmocka_unit_test(a_wallet_stops_at_its_limit),
        cmocka_unit_test(a_replay_pays_only_what_beats_the_best_take),
        cmocka_unit_test(a_win_opens_the_next_night_and_keeps_only_leftovers),
        cmocka_unit_test(difficulty_scales_pace_and_gaps),
        cmocka_unit_test(changing_weapons_never_makes_or_loses_a_shell),
        cmocka_unit_test(a_night_is_entered_by_its_id_and_still_pays_once_it_has_been_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
