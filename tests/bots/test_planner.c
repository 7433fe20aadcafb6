/* Drafting, and what becomes of hints and long runs once there are gadgets. */
#include "balance.h"
#include "bots/hint.h"
#include "store/content.h"
#include "support/testing.h"

static Study start_study(Rulebook *rulebook)
{
    Problem problem;
    if (!content_load_rulebook(rulebook, TEST_ASSETS, &problem)) {
        fail_msg("%s", problem.text);
    }
    return (Study){.rulebook = rulebook, .seed = 1};
}

static Setup with_every_gadget(const Study *study)
{
    Setup setup = study_bare_arcade(study);
    rulebook_stock_gadgets(study->rulebook, NULL, &setup);
    return setup;
}

TEST(a_planner_fills_his_shelf_with_his_build)
{
    Rulebook rulebook;
    Study study = start_study(&rulebook);
    Setup setup = with_every_gadget(&study);
    StudiedPlayer player = study_player(BOT_PLANNER);
    StudiedGame game;
    int held = 0;
    int belonging = 0;
    for (player.build = 0; player.build < FAMILY_COUNT; player.build++) {
        study_play(&study, &setup, player, player.build, &game);
        const GadgetShelf *shelf = &game.kitchen.shelf;
        for (int i = 0; i < shelf->count; i++) {
            held++;
            belonging += (int)setup.gadgets[shelf->items[i].gadget].family == player.build;
        }
    }
    assert_true(2 * belonging > held);
    player.drafting = DRAFT_NOTHING;
    study_play(&study, &setup, player, 0, &game);
    assert_int_equal(game.kitchen.shelf.count, 0);
}

TEST(overtime_ends_a_run_that_nothing_else_would)
{
    Rulebook rulebook;
    Study study = start_study(&rulebook);
    Setup setup = study_bare_arcade(&study);
    setup.waves = (Waves){.pace = 100, .gap = 100, .overtime = 1};
    setup.shift.customers = 1;
    StudiedGame game;
    study_play(&study, &setup, study_player(BOT_EXPERT), 0, &game);
    assert_int_equal(game.kitchen.outcome, OUTCOME_BITTEN);
    assert_true(game.kitchen.lane.zombies[0].speed > LANE_LENGTH / FASTEST_CROSSING);
}

TEST(hints_lead_to_chains_when_parts_join_at_the_corners)
{
    enum { HINTS = 200, LONGEST_PLAN = 4 };
    Rulebook rulebook;
    Study study = start_study(&rulebook);
    Setup setup = study_bare_arcade(&study);
    setup.shift.customers = HINTS * LANE_CAPACITY;
    setup.shift.pace = (Range){5, 5};
    Kitchen kitchen;
    kitchen_start(&kitchen, &setup, 1);
    worktop_join_corners(&kitchen.worktop, 1 << KIND_EYE | 1 << KIND_BRAIN);
    while (kitchen.worktop.swaps < HINTS && kitchen.outcome == OUTCOME_PLAYING) {
        Hint hint;
        bool found = hint_find(&kitchen, &hint);
        assert_int_equal(found, worktop_is_still(&kitchen.worktop));
        kitchen_tick(&kitchen,
                     found ? (Command){COMMAND_SWAP, hint.first, hint.second} : NO_COMMAND, NULL);
        assert_in_range(kitchen.chef.dry_swaps, 0, LONGEST_PLAN);
    }
    assert_int_equal(kitchen.worktop.swaps, HINTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planner_fills_his_shelf_with_his_build),
        cmocka_unit_test(overtime_ends_a_run_that_nothing_else_would),
        cmocka_unit_test(hints_lead_to_chains_when_parts_join_at_the_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
