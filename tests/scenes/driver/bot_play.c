/* A bot's commands, carried out with the pointer. */
#include "driver_parts.h"

static void queue_click(Driver *driver, Box box)
{
    driver_queue_press(driver, box_centre(box), true);
    driver_queue_press(driver, box_centre(box), false);
}

static int cell_to_aim_at(const Kitchen *kitchen, Command command)
{
    switch (command.a) {
    case BOOST_TONGS:
        return cells_first(kitchen->worktop.board.of[command.b]);
    case BOOST_CLEAVER:
        return cell_at(command.b, 0);
    case BOOST_TILT:
        return gravity_cell((Gravity)command.b, BOARD_SIZE / 2, 0);
    default:
        return NO_CELL;
    }
}

static void carry_out(Driver *driver, Command command)
{
    const Kitchen *kitchen = driver_kitchen(driver);
    const Worktop *worktop = &kitchen->worktop;
    if (command.type == COMMAND_SWAP) {
        int a = worktop_find(worktop, command.a);
        int b = worktop_find(worktop, command.b);
        if (kitchen_can_swap(kitchen, a, b) && worktop->held == NO_TILE) {
            driver_queue_press(driver, box_centre(layout_cell(a)),
                               true); /* a drag swaps like parts too */
            driver_queue_press(driver, box_centre(layout_cell(b)), false);
        } else if (worktop_find(worktop, worktop->held) != NO_CELL) {
            queue_click(driver, layout_cell(worktop_find(worktop, worktop->held)));
        }
    } else if (command.type == COMMAND_FIRE || command.type == COMMAND_RELEASE) {
        driver_queue_press(driver, box_centre(CHEF_BOX), command.type == COMMAND_FIRE);
        if (kitchen_weapon(kitchen)->charge == 0) {
            driver_queue_press(driver, box_centre(CHEF_BOX), false);
        }
    } else if (command.type == COMMAND_REFUEL) {
        queue_click(driver, EXTRA_CONTROL_BOX);
    } else if (command.type == COMMAND_BOOST) {
        queue_click(driver, layout_boost(&kitchen->gear, (Boost)command.a));
        if (cell_to_aim_at(kitchen, command) != NO_CELL) {
            queue_click(driver, layout_cell(cell_to_aim_at(kitchen, command)));
        }
    }
}

void driver_draft(Driver *driver)
{
    const Kitchen *kitchen = driver_kitchen(driver);
    driver_choose(
        driver,
        art_name("gadgets.%s_note", kitchen->setup.gadgets[kitchen->shelf.offers[0]].id).text);
    driver_choose(driver, "flow.next_wave");
    if (driver_shows(driver, "shelf.skip")) { /* it had no room */
        driver_choose(driver, "shelf.skip");
    } else if (driver_shows(driver, "shelf.throw_it_out")) {
        driver_choose(driver, "shelf.throw_it_out");
    }
}

void driver_play_through(Driver *driver, BotKind kind, int last_tick)
{
    driver_play(driver, kind, last_tick);
    while (SDL_strcmp(driver_scene(driver), "shelf") == 0) {
        driver_draft(driver);
        driver_play(driver, kind, last_tick);
    }
}

void driver_play(Driver *driver, BotKind kind, int last_tick)
{
    Bot bot = bot_start(kind, driver_kitchen(driver)->seed);
    /* Counted here, since the kitchen's own clock stops while it waits for the player. */
    for (int tick = driver_kitchen(driver)->tick;
         tick < last_tick && SDL_strcmp(driver_scene(driver), "play") == 0; tick++) {
        carry_out(driver, bot_think(&bot, driver_kitchen(driver)));
        driver_tick(driver);
        if (tick % (driver->hurried ? 20 * TICKS_PER_SECOND : 3 * TICKS_PER_SECOND) == 0) {
            driver_frame(driver, 0);
        }
    }
    driver_settle(driver);
}
