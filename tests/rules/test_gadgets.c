/* Triggers, effects and perks, and the shelf. */
#include "support/planning.h"

#include <stdio.h>

#define AT cell_at
#define FIRST_SLOT shelf_spot(0, 0)

static Triggers triggers_of(const char *chain, int steps, ChainContext context)
{
    Cleared cleared = {
        .chain = {picture_cells(chain), KIND_HEART}, .depth = 1, .swap = 1, .steps = steps};
    return gadget_triggers_of(&cleared, context) & ~trigger_bit(TRIGGER_CHAIN);
}

TEST(a_chain_triggers_by_its_shape_its_place_and_its_swap)
{
    const ChainContext ordered = {.ordered = true};
    assert_int_equal(triggers_of(".HHH ..H", 3, ordered), 0);
    assert_int_equal(triggers_of(".HH .HH", 3, ordered), trigger_bit(TRIGGER_SQUARE));
    assert_int_equal(triggers_of(". ......H H.....H H", 3, ordered), 0); /* rows don't wrap */
    assert_int_equal(triggers_of(".HHHH", 3, ordered), trigger_bit(TRIGGER_STRAIGHT));
    assert_int_equal(triggers_of("....HHH ....H", 3, ordered), trigger_bit(TRIGGER_CORNER));
    assert_int_equal(triggers_of(". . ..HHH ...H", 3, ordered), trigger_bit(TRIGGER_CENTRE));
    assert_int_equal(triggers_of(".HHHH ..H", 3, ordered), trigger_bit(TRIGGER_BIG));
    assert_int_equal(triggers_of(".HHH ..H", 1, ordered), trigger_bit(TRIGGER_NEAR));
    assert_int_equal(triggers_of(".HHH ..H", FAR_SWAP, ordered), trigger_bit(TRIGGER_FAR));
    assert_int_equal(
        triggers_of(".HHH ..H", 3, (ChainContext){cells_one(1), 1 << KIND_HEART, true, false}),
        trigger_bit(TRIGGER_SHELL) | trigger_bit(TRIGGER_REPEAT) | trigger_bit(TRIGGER_SET_UP) |
            trigger_bit(TRIGGER_UNORDERED));
}

static void cook_brains(Trial *trial)
{
    trial_lay(trial, "BBBHILB ALESALS");
    trial->kitchen.worktop.marks_swaps = 1;
    trial->kitchen.worktop.gravity = GRAVITY_UP;
    trial_swap(trial, AT(0, 6), AT(0, 3));
    trial_until(trial, EVENT_CHAIN);
}

static Trial cook_with(Effect effect, int amount)
{
    Trial trial = planning_trial("");
    trial.kitchen.gear.of[GEAR_SHELLS] = 0;
    planning_shelve(&trial, (Gadget){.when = TRIGGER_CHAIN, .effect = effect, .amount = amount},
                    FIRST_SLOT);
    trial_stand(&trial, TRUCKER, 50, "ELH");
    cook_brains(&trial);
    assert_int_equal(trial.seen[EVENT_GADGET], 1);
    return trial;
}

TEST(each_effect_acts)
{
    assert_int_equal(cook_with(EFFECT_PEPPER, 2).seen[EVENT_SPICE_EARNED], 2);
    assert_int_equal(cook_with(EFFECT_SKEWER, 1).last[EVENT_SPICE_EARNED].level, SPICE_SKEWER);
    assert_int_equal(cook_with(EFFECT_SHELL, 1).kitchen.gear.of[GEAR_SHELLS], 1);
    assert_int_equal(cook_with(EFFECT_SERVE, 2).kitchen.lane.zombies[0].wanted, 1);
    assert_true(cook_with(EFFECT_PUSH, 10).kitchen.lane.zombies[0].place < 50 * LANE_PERCENT);
    assert_true(cook_with(EFFECT_STOP, 50).kitchen.lane.zombies[0].halted > 4 * TICKS_PER_SECOND);
    assert_int_equal(cook_with(EFFECT_SURROUND, 1).last[EVENT_BURST].cells,
                     picture_cells("....I ALES"));
    assert_int_equal(cook_with(EFFECT_SLICE, 1).last[EVENT_BURST].cells,
                     picture_cells("....ILH ALESALS"));
}

TEST(a_round_serves_everyone_once_for_each_of_its_family)
{
    Trial trial = planning_trial("");
    planning_shelve(&trial, (Gadget){.when = TRIGGER_CHAIN, .effect = EFFECT_ROUND, .by_family = 1},
                    FIRST_SLOT);
    planning_shelve(&trial, (Gadget){.effect = EFFECT_PLACES}, shelf_spot(2, 0));
    planning_shelve(&trial, (Gadget){.effect = EFFECT_PLACES, .family = FAMILY_PLATE},
                    shelf_spot(3, 0));
    trial_stand(&trial, TRUCKER, 50, "ELH");
    trial_stand(&trial, TRUCKER, 30, "SALE");
    cook_brains(&trial);
    assert_int_equal(trial.kitchen.lane.zombies[0].wanted, 1);
    assert_int_equal(trial.kitchen.lane.zombies[1].wanted, 2);
}

TEST(a_customer_takes_one_helping_of_a_burst_and_a_gadget_can_add_to_it)
{
    for (int more = 0; more <= 1; more++) {
        Trial trial = planning_trial("BBBHILB ALESALS");
        trial.kitchen.setup.tuning.planning.helping = 1;
        planning_shelve(&trial, (Gadget){.effect = EFFECT_PLACES, .helping = more}, FIRST_SLOT);
        planning_season(&trial, 1, SPICE_PEPPER);
        Zombie *zombie = trial_stand(&trial, TRUCKER, 50, "ALE");
        trial_swap(&trial, AT(0, 6), AT(0, 3));
        trial_until(&trial, EVENT_BURST);
        assert_int_equal(zombie->wanted, 2 - more);
    }
}

TEST(pushes_wear_off)
{
    Trial trial = cook_with(EFFECT_PUSH, 5);
    for (int i = 0; i < 8; i++) {
        trial.kitchen.chef.junk_swaps = 0;
        trial_wait(&trial, 30);
        cook_brains(&trial);
    }
    assert_int_equal(trial.seen[EVENT_GADGET], 9);
    assert_int_equal(trial.kitchen.lane.zombies[0].push, 0);
}

TEST(gadgets_count_their_triggers_and_work_only_on_their_neighbours)
{
    for (int apart = 0; apart <= 1; apart++) {
        Trial trial = planning_trial("");
        planning_shelve(&trial,
                        (Gadget){.when = TRIGGER_CHAIN, .every = 2, .effect = EFFECT_PEPPER},
                        FIRST_SLOT);
        planning_shelve(&trial, (Gadget){.effect = EFFECT_AMPLIFY}, shelf_spot(1 + apart, 0));
        planning_shelve(&trial, (Gadget){.when = TRIGGER_NEIGHBOUR, .effect = EFFECT_SHELL},
                        shelf_spot(4 + apart * 4, 0));
        cook_brains(&trial);
        assert_int_equal(trial.seen[EVENT_GADGET], 0);
        cook_brains(&trial);
        assert_int_equal(trial.seen[EVENT_SPICE_EARNED], apart ? 1 : 2);
        assert_int_equal(trial.seen[EVENT_SHELL], !apart);
    }
}

TEST(a_part_that_joins_at_the_corners_clears_as_soon_as_it_does)
{
    Trial trial = planning_trial("EHEBA HEHEB");
    trial_wait(&trial, 1);
    assert_int_equal(trial.seen[EVENT_CHAIN], 0);
    planning_shelve(&trial, (Gadget){.effect = EFFECT_CORNERS, .part = KIND_EYE}, FIRST_SLOT);
    trial_wait(&trial, 1);
    assert_int_equal(trial.last[EVENT_CHAIN].cells, picture_cells("E.E .E.E"));
    assert_int_equal(trial.seen[EVENT_GADGET], 1);
}

TEST(a_stand_in_serves_the_other_part)
{
    Trial trial = planning_trial("");
    planning_shelve(&trial,
                    (Gadget){.effect = EFFECT_STAND_IN, .part = KIND_LEG, .other_part = KIND_BRAIN},
                    FIRST_SLOT);
    Zombie *zombie = trial_stand(&trial, TRUCKER, 50, "L");
    cook_brains(&trial);
    assert_int_equal(zombie->wanted, 0);
}

TEST(a_lasting_spice_comes_back_once_and_leftovers_are_kept)
{
    for (int reused = 0; reused <= 1; reused++) {
        Trial trial = planning_trial("BBBHILB ALESALS");
        planning_shelve(&trial, (Gadget){.effect = EFFECT_LASTING}, FIRST_SLOT);
        planning_shelve(&trial, (Gadget){.effect = EFFECT_LEFTOVERS, .places = 3},
                        shelf_spot(1, 0));
        trial.kitchen.worktop.tiles[0].seasoning = (Seasoning){SPICE_PEPPER, reused};
        trial_swap(&trial, AT(0, 6), AT(0, 3));
        trial_until(&trial, EVENT_BURST);
        assert_int_equal(trial.seen[EVENT_SPICE_EARNED], !reused);
        assert_int_equal(trial.kitchen.chef.plate_count, 3);
    }
}

TEST(a_shape_keeps_its_size_however_it_is_turned_and_never_wraps)
{
    static const int placings[SHAPE_COUNT] = {64, 48, 32, 36, 16, 36, 24, 24, 24};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        int size = cells_count((Cells)shape_slots((Shape)shape, FIRST_SLOT));
        int count = 0;
        for (ShelfSpot spot = -3; spot <= LAST_SPOT + 3; spot++) {
            Slots slots = shape_slots((Shape)shape, spot);
            assert_true(slots == 0 || cells_count((Cells)slots) == size);
            count += slots != 0;
        }
        assert_int_equal(count, placings[shape]);
    }
}

static Trial in_first_break(uint64_t seed, Shape shape)
{
    Setup setup = sample_arcade();
    for (int i = 0; i < 9; i++) {
        setup.gadgets[setup.gadget_count] =
            (Gadget){.shape = shape, .effect = EFFECT_OFF_MENU, .part = i % PART_COUNT};
        snprintf(setup.gadgets[setup.gadget_count++].id, ID_SIZE, "gadget_%d", i);
    }
    Trial trial = trial_start(setup, seed);
    trial.kitchen.door.finished = trial.kitchen.door.due = trial.kitchen.door.admitted =
        trial.kitchen.door.shift.customers;
    trial_until(&trial, EVENT_WAVE_CLEARED);
    return trial;
}

TEST(one_offer_of_three_is_taken_and_counts_from_the_next_wave)
{
    Trial trial = in_first_break(1, SHAPE_TWO);
    const Kitchen *kitchen = &trial.kitchen;
    const GadgetShelf offered = kitchen->shelf;
    int resting = kitchen->door.resting;
    assert_int_equal(offered.offer_count, OFFER_COUNT);
    trial_do(&trial, COMMAND_SHELVE, offered.offers[0], FIRST_SLOT);
    trial_do(&trial, COMMAND_SHELVE, offered.offers[1], FIRST_SLOT);
    assert_int_equal(kitchen->door.resting, resting);
    trial_do(&trial, COMMAND_SHELVE, offered.offers[2], shelf_spot(3, 0)); /* it sticks out */
    assert_int_equal(kitchen->shelf.count, 1);
    assert_int_equal(shelf_taken(&kitchen->shelf), offered.offers[1]);

    trial_until(&trial, EVENT_WAVE_BEGAN);
    assert_int_equal(kitchen->worktop.pantry.weights[offered.offers[1] % PART_COUNT], 0);
    trial_do(&trial, COMMAND_SHELVE, offered.offers[1], OFF_SHELF);
    assert_int_equal(kitchen->shelf.items[0].spot, FIRST_SLOT);
}

TEST(offers_follow_from_the_seed_alone)
{
    int different = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        GadgetShelf first = in_first_break(seed, SHAPE_TWO).kitchen.shelf;
        GadgetShelf again = in_first_break(seed, SHAPE_ELL).kitchen.shelf;
        assert_memory_equal(first.offers, again.offers, sizeof first.offers);
        different += first.offers[0] != in_first_break(seed + 1, SHAPE_TWO).kitchen.shelf.offers[0];
    }
    assert_true(different >= 6);
}

static Slots assert_no_overlap(const GadgetShelf *shelf, const Gadget *gadgets)
{
    Slots filled = 0;
    for (int i = 0; i < shelf->count; i++) {
        Slots slots = shape_slots(gadgets[shelf->items[i].gadget].shape, shelf->items[i].spot);
        assert_true(slots != 0 && (slots & filled) == 0);
        filled |= slots;
    }
    return filled;
}

TEST(packing_loses_nothing_and_its_commands_arrive)
{
    Random random = random_seeded(3, 0);
    int repacked = 0;
    for (int round = 0; round < 200; round++) {
        Gadget gadgets[20];
        GadgetShelf shelf = {0};
        for (int gadget = 0; gadget < COUNT_OF(gadgets); gadget++) {
            gadgets[gadget] = planning_random_gadget(&random, 2 * gadget + (round + gadget) % 3);
            shelf.offers[shelf.offer_count++] = gadget;
            GadgetShelf goal = shelf;
            int count = shelf.count + shelf_pack(&goal, gadgets, gadget);
            int commands = 0;
            for (Command next; (next = shelf_next_command(&shelf, &goal)).type != COMMAND_NONE;
                 commands++) {
                assert_true(shelf_place(&shelf, gadgets, next.a, next.b));
            }
            repacked += commands > 1;
            shelf_close(&shelf);
            assert_int_equal(shelf.count, count);
            assert_int_equal(assert_no_overlap(&shelf, gadgets), assert_no_overlap(&goal, gadgets));
        }
    }
    assert_true(repacked > 10);
}

TEST(an_offer_left_off_the_shelf_is_taken_in_place_of_any_other)
{
    const Gadget gadgets[] = {{.shape = SHAPE_TWO}, {.shape = SHAPE_FOUR}};
    GadgetShelf shelf = {.offers = {0, 1}, .offer_count = 2};
    for (int gadget = 0; gadget < COUNT_OF(gadgets); gadget++) {
        GadgetShelf goal = shelf;
        assert_true(shelf_place(&goal, gadgets, gadget, OFF_SHELF));
        Command next = shelf_next_command(&shelf, &goal);
        assert_int_equal(next.type, COMMAND_SHELVE);
        assert_true(shelf_place(&shelf, gadgets, next.a, next.b));
        assert_memory_equal(&shelf, &goal, sizeof shelf);
        assert_int_equal(shelf_next_command(&shelf, &goal).type, COMMAND_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_triggers_by_its_shape_its_place_and_its_swap),
        cmocka_unit_test(each_effect_acts),
        cmocka_unit_test(a_round_serves_everyone_once_for_each_of_its_family),
        cmocka_unit_test(a_customer_takes_one_helping_of_a_burst_and_a_gadget_can_add_to_it),
        cmocka_unit_test(pushes_wear_off),
        cmocka_unit_test(gadgets_count_their_triggers_and_work_only_on_their_neighbours),
        cmocka_unit_test(a_part_that_joins_at_the_corners_clears_as_soon_as_it_does),
        cmocka_unit_test(a_stand_in_serves_the_other_part),
        cmocka_unit_test(a_lasting_spice_comes_back_once_and_leftovers_are_kept),
        cmocka_unit_test(a_shape_keeps_its_size_however_it_is_turned_and_never_wraps),
        cmocka_unit_test(one_offer_of_three_is_taken_and_counts_from_the_next_wave),
        cmocka_unit_test(offers_follow_from_the_seed_alone),
        cmocka_unit_test(packing_loses_nothing_and_its_commands_arrive),
        cmocka_unit_test(an_offer_left_off_the_shelf_is_taken_in_place_of_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
