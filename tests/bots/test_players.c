/* Bots, hints and the campaign, on the game's own data. */
#include "base/numbers.h"
#include "bots/bot.h"
#include "bots/hint.h"
#include "bots/moves.h"
#include "bots/shopper.h"
#include "store/content.h"
#include "support/testing.h"

#include <string.h>

static Rulebook load_rulebook(void)
{
    Rulebook rulebook;
    Problem problem;
    if (!content_load_rulebook(&rulebook, TEST_ASSETS, &problem)) {
        fail_msg("%s", problem.text);
    }
    return rulebook;
}

/* A night that goes on and on, with customers too slow to be any danger. */
static Setup calm_night(int night)
{
    Rulebook rulebook = load_rulebook();
    Gear gear = gear_starting(&rulebook.tuning);
    Setup setup = rulebook_night(&rulebook, night, DIFFICULTY_NORMAL, &gear);
    setup.shift.customers = 100000;
    setup.shift.pace = (Range){5, 5};
    setup.shift.gap = (Range){1, 1};
    setup.shift.warm_up = 0;
    return setup;
}

typedef struct Habits {
    int swaps, held_first;
    int easy, wasted; /* swaps that could have cooked the front order, and those with no chain */
    int quickest, slowest;
} Habits;

static bool front_order_is_one_swap(const Kitchen *kitchen)
{
    const Zombie *front = lane_front(&kitchen->lane);
    Move move;
    return front != NULL && worktop_is_still(&kitchen->worktop) &&
           moves_best(&kitchen->worktop.board, (Goal){front->order[0], front->chain, false}, &move);
}

static Habits watch(BotKind kind, int ticks)
{
    Setup setup = calm_night(1);
    setup.shift.pace = (Range){20, 20};
    setup.tuning.serving.strict = false; /* so that a dry swap is one with no chain */
    Kitchen kitchen;
    kitchen_start(&kitchen, &setup, 7);
    Bot bot = bot_start(kind, 7);
    Habits habits = {.quickest = ticks};
    for (int last = 0; kitchen.tick < ticks;) {
        Command command = bot_think(&bot, &kitchen);
        bool held = kitchen.worktop.held == command.a;
        bool easy = command.type == COMMAND_SWAP && front_order_is_one_swap(&kitchen);
        kitchen_tick(&kitchen, command, NULL);
        assert_int_equal(kitchen.outcome, OUTCOME_PLAYING);
        if (command.type == COMMAND_SWAP) {
            int took = kitchen.tick - last;
            last = kitchen.tick;
            habits.swaps++;
            habits.held_first += held;
            habits.easy += easy;
            habits.wasted += easy && kitchen.chef.dry_swaps > 0;
            habits.quickest = min_int(took, habits.quickest);
            habits.slowest = max_int(took, habits.slowest);
        }
    }
    return habits;
}

static void check_habits(BotKind kind, int pace, int waste)
{
    enum { SWAPS = 2000 };
    Habits habits = watch(kind, SWAPS * pace);
    assert_in_range(habits.swaps, SWAPS * 95 / 100, SWAPS * 105 / 100);
    assert_int_equal(habits.held_first, habits.swaps);
    assert_in_range(habits.quickest, pace / 3, pace * 3 / 4);
    assert_in_range(habits.slowest, pace * 5 / 4, pace * 3);
    assert_in_range(100 * habits.wasted / max_int(habits.easy, 1), waste / 2, waste + 3);
}

TEST(bots_keep_their_pace_and_waste)
{
    check_habits(BOT_NOVICE, 5 * TICKS_PER_SECOND, 15);
    check_habits(BOT_REGULAR, 3 * TICKS_PER_SECOND, 7);
    check_habits(BOT_HASTY, 3 * TICKS_PER_SECOND, 7);
    check_habits(BOT_EXPERT, 3 * TICKS_PER_SECOND / 2, 2);
}

TEST(bots_ignore_what_a_player_cannot_see)
{
    Setup setup = calm_night(MAX_NIGHTS);
    setup.shift.boss_after = 0;
    setup.shift.pace = (Range){100, 100};
    for (int kind = BOT_MASHER; kind < BOT_KIND_COUNT; kind++) {
        Kitchen kitchen;
        kitchen_start(&kitchen, &setup, 3);
        Bot bot = bot_start((BotKind)kind, 3);
        Bot twin = bot;
        while (kitchen.outcome == OUTCOME_PLAYING && kitchen.tick < 60 * TICKS_PER_SECOND) {
            Kitchen other = kitchen;
            other.seed = other.random.state = other.worktop.random.state = 0;
            other.door.next_in = other.door.due = 0;
            for (int i = 0; i < other.lane.count; i++) {
                Zombie *zombie = &other.lane.zombies[i];
                memset(&zombie->order[zombie->open], 0, (MAX_ORDER - zombie->open) * sizeof(Kind));
            }
            for (Cells moving = ALL_CELLS & ~worktop_resting(&other.worktop); moving != 0;) {
                board_put(&other.worktop.board, cells_take(&moving), KIND_SHELL);
            }
            Command command = bot_think(&bot, &kitchen);
            Command same = bot_think(&twin, &other);
            assert_memory_equal(&command, &same, sizeof command);
            kitchen_tick(&kitchen, command, NULL);
        }
    }
}

static void follow_hints(const Setup *setup, uint64_t seed)
{
    enum { LONGEST_PLAN = 20, HINTS = 80 };
    Kitchen kitchen;
    kitchen_start(&kitchen, setup, seed);
    int idle = 0;
    int dishes = 0;
    while (kitchen.worktop.swaps < HINTS) {
        Hint hint;
        bool found = hint_find(&kitchen, &hint);
        assert_int_equal(found, worktop_is_still(&kitchen.worktop));
        int chains = kitchen.tally.chains;
        int swaps = kitchen.worktop.swaps;
        kitchen_tick(&kitchen,
                     found ? (Command){COMMAND_SWAP, hint.first, hint.second} : NO_COMMAND, NULL);
        assert_int_equal(kitchen.outcome, OUTCOME_PLAYING);
        assert_int_equal(kitchen.worktop.swaps, swaps + found);
        dishes += kitchen.chef.dish_count > 0 && kitchen.chef.dishes[0].age == 1;
        idle = kitchen.tally.chains > chains ? 0 : idle + found;
        assert_in_range(idle, 0, LONGEST_PLAN);
    }
    assert_true(dishes >= HINTS / 10);
}

TEST(following_only_hints_always_leads_to_a_chain)
{
    for (int night = 1; night <= MAX_NIGHTS; night++) {
        Setup setup = calm_night(night);
        setup.shift.boss_after = 1;
        setup.tuning.serving.fluster = 0; /* at this speed it would never wear off */
        for (int seed = 0; seed < 4; seed++) {
            setup.shift.short_arms = seed % 2;
            follow_hints(&setup, seed);
        }
    }
}

TEST(a_bot_in_danger_uses_each_weapon)
{
    Setup setup = calm_night(1);
    setup.shift.pace = (Range){300, 300};
    for (int weapon = 0; weapon < setup.tuning.weapon_count; weapon++) {
        setup.gear = (Gear){.of = {[GEAR_WEAPON] = weapon, [GEAR_SHELLS] = 1}};
        Kitchen kitchen;
        kitchen_start(&kitchen, &setup, 1);
        Bot bot = bot_start(BOT_REGULAR, 1);
        while (kitchen.outcome == OUTCOME_PLAYING && kitchen.gear.of[GEAR_SHELLS] > 0) {
            kitchen_tick(&kitchen, bot_think(&bot, &kitchen), NULL);
        }
        assert_int_equal(kitchen.outcome, OUTCOME_PLAYING);
        assert_true(kitchen.tick > FASTEST_CROSSING / 2);
    }
}

TEST(a_rich_shopper_buys_everything_but_costumes)
{
    Rulebook rulebook = load_rulebook();
    Wallet wallet = wallet_starting(&rulebook.tuning);
    wallet_earn(&wallet, MAX_MONEY);
    shopper_visit(&rulebook, &wallet, 2);
    assert_true(shopper_upgrades_left(&rulebook, &wallet) > 0);
    shopper_visit(&rulebook, &wallet, MAX_NIGHTS);
    assert_int_equal(shopper_upgrades_left(&rulebook, &wallet), 0);
    assert_int_equal(wallet.gear.of[GEAR_SHELLS],
                     gear_limit(&wallet.gear, &rulebook.tuning, GEAR_SHELLS));
    assert_int_equal(wallet.owned[GEAR_CHEF_COSTUME] | wallet.owned[GEAR_ZOMBIE_COSTUME], 0);
}

static const char *const TWISTS[] = {"gravity", "turning", "frost", "short_arms", "box", "shell"};

static bool has_twist(const Shift *shift, int twist)
{
    const bool present[] = {
        shift->gravity != GRAVITY_DOWN,
        shift->turn_gap > 0,
        shift->frost_gap > 0,
        shift->short_arms,
        shift->pantry.weights[KIND_BOX] > 0,
        shift->pantry.weights[KIND_SHELL] > 0,
    };
    return present[twist];
}

TEST(whatever_a_night_brings_first_is_its_lesson)
{
    Rulebook rulebook = load_rulebook();
    bool met_type[MAX_ZOMBIE_TYPES] = {false};
    bool met_twist[COUNT_OF(TWISTS)] = {false};
    for (int i = 0; i < rulebook.night_count; i++) {
        const Night *night = &rulebook.nights[i];
        for (int type = 0; type < rulebook.tuning.zombie_count; type++) {
            if (!met_type[type] && (night->shift.cast[type] > 0 || night->shift.boss == type)) {
                assert_string_equal(night->lesson, rulebook.tuning.zombies[type].id);
                assert_true(night->shift.debut == type || night->shift.boss == type);
                met_type[type] = true;
            }
        }
        for (int twist = 0; twist < COUNT_OF(TWISTS); twist++) {
            if (!met_twist[twist] && has_twist(&night->shift, twist)) {
                assert_string_equal(night->lesson, TWISTS[twist]);
                met_twist[twist] = true;
            }
        }
        assert_int_equal(night->shift.boss != NO_TYPE, (i + 1) % NIGHTS_PER_WEEK == 0);
    }
    assert_null(memchr(met_type, false, rulebook.tuning.zombie_count));
    assert_null(memchr(met_twist, false, sizeof met_twist));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_keep_their_pace_and_waste),
        cmocka_unit_test(bots_ignore_what_a_player_cannot_see),
        cmocka_unit_test(following_only_hints_always_leads_to_a_chain),
        cmocka_unit_test(a_bot_in_danger_uses_each_weapon),
        cmocka_unit_test(a_rich_shopper_buys_everything_but_costumes),
        cmocka_unit_test(whatever_a_night_brings_first_is_its_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
