/* The commands that the hand makes of the same input, under each mode's controls. */
#include "screen.h"

#include "view/layout.h"

static void press(Screen *screen, Action action)
{
    hand_input(&screen->hand, &(InputEvent){.type = INPUT_ACTION_DOWN, .action = action});
    hand_input(&screen->hand, &(InputEvent){.type = INPUT_ACTION_UP, .action = action});
}

static void click(Screen *screen, Box box)
{
    hand_input(&screen->hand, &(InputEvent){.type = INPUT_POINTER_DOWN, .at = box_centre(box)});
    hand_input(&screen->hand, &(InputEvent){.type = INPUT_POINTER_UP, .at = box_centre(box)});
}

static CommandType next_command(Screen *screen)
{
    return hand_next_command(&screen->hand).type;
}

static void drag(Screen *screen, int from, int to)
{
    Hand *hand = &screen->hand;
    hand_input(hand,
               &(InputEvent){.type = INPUT_POINTER_DOWN, .at = box_centre(layout_cell(from))});
    hand_input(hand, &(InputEvent){.type = INPUT_POINTER_UP, .at = box_centre(layout_cell(to))});
}

typedef struct Pair {
    int first, second;
} Pair;

/* Two tiles of the commonest part. */
static Pair like_tiles(const Screen *screen)
{
    Cells alike = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        Cells cells = screen->kitchen.worktop.board.of[part];
        alike = cells_count(cells) > cells_count(alike) ? cells : alike;
    }
    int first = cells_take(&alike);
    return (Pair){first, cells_first(alike)};
}

static void swap_like_tiles(Screen *screen)
{
    drag(screen, like_tiles(screen).first, like_tiles(screen).second);
}

TEST(keys_reach_the_pump_and_then_each_boost_held)
{
    Screen *screen = screen_open();
    Hand *hand = &screen->hand;
    Setup setup = rulebook_truck(&screen->rulebook);
    setup.gear.of[GEAR_TONGS] = setup.gear.of[GEAR_TILT] = 1;
    screen_begin(screen, setup);
    press(screen, ACTION_BOOST);
    assert_true(hand->on_extra_control);
    assert_int_equal(hand->aiming, NO_BOOST);
    assert_true(screen_shows(screen, say_prompt(hand->frontend, "prompts.pump", ACTION_PICK).text));
    press(screen, ACTION_BOOST);
    assert_false(hand->on_extra_control);
    assert_int_equal(hand->aiming, BOOST_TONGS);
    press(screen, ACTION_BOOST);
    assert_int_equal(hand->aiming, BOOST_TILT);
    press(screen, ACTION_BOOST);
    assert_false(hand_has_tool(hand));
    screen_close(screen);
}

TEST(the_pump_is_worked_by_keys_or_a_click_and_can_be_put_down)
{
    Screen *screen = screen_open();
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    press(screen, ACTION_BOOST);
    press(screen, ACTION_PICK);
    assert_int_equal(next_command(screen), COMMAND_REFUEL);
    assert_false(hand_has_tool(&screen->hand));

    press(screen, ACTION_BOOST);
    press(screen, ACTION_DROP);
    assert_false(hand_has_tool(&screen->hand));
    assert_int_equal(next_command(screen), COMMAND_NONE);

    click(screen, EXTRA_CONTROL_BOX);
    assert_int_equal(next_command(screen), COMMAND_REFUEL);
    screen_close(screen);
}

TEST(a_mode_with_no_extra_control_offers_none)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    press(screen, ACTION_BOOST);
    click(screen, EXTRA_CONTROL_BOX);
    assert_false(hand_has_tool(&screen->hand));
    assert_int_equal(next_command(screen), COMMAND_NONE);
    screen_close(screen);
}

TEST(a_puzzle_takes_no_shot_hold_or_swap_of_like_tiles_that_arcade_would)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    press(screen, ACTION_FIRE);
    assert_int_equal(next_command(screen), COMMAND_FIRE);
    swap_like_tiles(screen);
    assert_int_equal(next_command(screen), COMMAND_SWAP);
    press(screen, ACTION_PICK);
    assert_int_equal(next_command(screen), COMMAND_HOLD);

    screen_begin_puzzle(screen, 1);
    press(screen, ACTION_FIRE);
    swap_like_tiles(screen);
    assert_int_not_equal(screen->hand.refused, 0);
    assert_int_equal(next_command(screen), COMMAND_NONE);
    screen_close(screen);
}

TEST(with_short_arms_a_tile_out_of_reach_is_picked_and_not_swapped)
{
    Screen *screen = screen_open();
    Setup setup = rulebook_truck(&screen->rulebook);
    setup.shift.short_arms = true;
    screen_begin(screen, setup);
    click(screen, layout_cell(cell_at(0, 0)));
    click(screen, layout_cell(cell_at(1, 1)));
    assert_int_equal(screen->hand.held, screen->kitchen.worktop.tiles[cell_at(1, 1)].id);
    board_put(&screen->kitchen.worktop.board, cell_at(1, 2), KIND_SHELL);
    press(screen, ACTION_RIGHT);
    press(screen, ACTION_PICK);
    assert_int_equal(next_command(screen), COMMAND_SWAP);
    screen_close(screen);
}

TEST(a_second_tile_of_the_same_part_takes_the_selection_and_is_the_one_that_moves)
{
    Screen *screen = screen_open();
    const Worktop *worktop = &screen->kitchen.worktop;
    for (int puzzle = 0; puzzle <= 1; puzzle++) {
        puzzle ? screen_begin_puzzle(screen, 2) : screen_begin_arcade(screen);
        Pair like = like_tiles(screen);
        Cells unlike = board_movable(&worktop->board) &
                       ~worktop->board.of[board_at(&worktop->board, like.first)];
        click(screen, layout_cell(like.first));
        click(screen, layout_cell(like.second));
        assert_int_equal(screen->hand.queued, 0);
        click(screen, layout_cell(cells_first(unlike)));
        Command swap = hand_next_command(&screen->hand);
        assert_int_equal(swap.type, COMMAND_SWAP);
        assert_int_equal(swap.a, worktop->tiles[like.second].id);
    }
    screen_close(screen);
}

TEST(on_one_part_two_spices_combine_by_clicks_and_one_is_carried_by_a_drag)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    Tile *tiles = screen->kitchen.worktop.tiles;
    Pair like = like_tiles(screen);
    tiles[like.first].seasoning.spice = SPICE_PEPPER;
    swap_like_tiles(screen);
    assert_int_equal(next_command(screen), COMMAND_SWAP);

    click(screen, layout_cell(like.first));
    assert_false(hand_would_swap(&screen->hand, like.second));
    tiles[like.second].seasoning.spice = SPICE_SKEWER;
    click(screen, layout_cell(like.second));
    assert_int_equal(next_command(screen), COMMAND_SWAP);
    screen_close(screen);
}

TEST(the_hook_is_cast_only_by_letting_go_of_what_charged_it)
{
    Screen *screen = screen_open();
    Setup setup = rulebook_truck(&screen->rulebook);
    while (setup.tuning.weapons[setup.gear.of[GEAR_WEAPON]].charge == 0) {
        setup.gear.of[GEAR_WEAPON]++;
    }
    screen_begin(screen, setup);
    hand_input(&screen->hand, &(InputEvent){.type = INPUT_ACTION_DOWN, .action = ACTION_FIRE});
    assert_int_equal(next_command(screen), COMMAND_FIRE);
    click(screen, layout_cell(0));
    assert_int_equal(next_command(screen), COMMAND_HOLD);
    hand_input(&screen->hand, &(InputEvent){.type = INPUT_ACTION_UP, .action = ACTION_FIRE});
    assert_int_equal(next_command(screen), COMMAND_RELEASE);

    click(screen, CHEF_BOX);
    assert_int_equal(next_command(screen), COMMAND_FIRE);
    assert_int_equal(next_command(screen), COMMAND_RELEASE);
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_reach_the_pump_and_then_each_boost_held),
        cmocka_unit_test(the_pump_is_worked_by_keys_or_a_click_and_can_be_put_down),
        cmocka_unit_test(a_mode_with_no_extra_control_offers_none),
        cmocka_unit_test(a_puzzle_takes_no_shot_hold_or_swap_of_like_tiles_that_arcade_would),
        cmocka_unit_test(with_short_arms_a_tile_out_of_reach_is_picked_and_not_swapped),
        cmocka_unit_test(
            a_second_tile_of_the_same_part_takes_the_selection_and_is_the_one_that_moves),
        cmocka_unit_test(on_one_part_two_spices_combine_by_clicks_and_one_is_carried_by_a_drag),
        cmocka_unit_test(the_hook_is_cast_only_by_letting_go_of_what_charged_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
