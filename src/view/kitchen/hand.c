#include "view/hand.h"

#include "base/numbers.h"
#include "hand_moves.h"
#include "view/layout.h"

#include <string.h>

#define DRAG_THRESHOLD 9.0f
#define NOWHERE ((Vec){-1, -1})

enum { DOUBLE_CLICK = TICKS_PER_SECOND / 3 };

Hand hand_start(Frontend *frontend, const Kitchen *kitchen)
{
    return (Hand){.frontend = frontend,
                  .kitchen = kitchen,
                  .cursor = CELL_COUNT / 2,
                  .aiming = NO_BOOST,
                  .pointer = NOWHERE,
                  .firing = kitchen->weapon.charge > 0};
}

static bool is_puzzle(const Hand *hand)
{
    return hand->kitchen->setup.mode == MODE_PUZZLE;
}

static void send(Hand *hand, Command command)
{
    if (hand->queued < HAND_QUEUE) {
        hand->queue[hand->queued++] = command;
    }
}

static void let_go(Hand *hand)
{
    hand->held = NO_TILE;
    hand->pressing = false;
    hand->dragging = false;
}

void hand_drop(Hand *hand)
{
    if (hand->held != NO_TILE || hand->aiming != NO_BOOST) {
        sound_play(&hand->frontend->speaker, SOUND_DROP);
    }
    let_go(hand);
    hand->aiming = NO_BOOST;
}

static void refuse(Hand *hand, int cell)
{
    hand->refused |= cells_one(cell);
    sound_play(&hand->frontend->speaker, SOUND_DENY);
}

static bool is_in_reach(const Hand *hand, int from, int to)
{
    return !hand->kitchen->door.shift.short_arms || cells_has(cells_beside(cells_one(from)), to);
}

void hand_pick(Hand *hand, int cell)
{
    const Worktop *worktop = &hand->kitchen->worktop;
    int held_cell = worktop_find(worktop, hand->held);
    int id = worktop->tiles[cell].id;
    if (id == NO_TILE) {
        return;
    }
    /* In a puzzle it would spend a move on nothing. */
    bool pointless = is_puzzle(hand) && held_cell != NO_CELL && cell != held_cell &&
                     board_at(&worktop->board, cell) == board_at(&worktop->board, held_cell);
    if (cells_has(worktop->board.frozen, cell) || pointless) {
        refuse(hand, cell);
    } else if (cell == held_cell) {
        hand_drop(hand);
    } else if (held_cell != NO_CELL && is_in_reach(hand, held_cell, cell)) {
        send(hand, (Command){COMMAND_SWAP, hand->held, id});
        let_go(hand);
    } else {
        hand->held = id;
        sound_play_at(&hand->frontend->speaker, SOUND_PICK, layout_cell(cell).x);
    }
}

void hand_fire(Hand *hand, bool down)
{
    if (down && !is_puzzle(hand)) {
        send(hand, (Command){.type = COMMAND_FIRE});
    } else if (hand->firing && kitchen_weapon(hand->kitchen)->charge > 0) {
        send(hand, (Command){.type = COMMAND_RELEASE});
    }
    hand->firing = down;
}

static int aim_at(const Hand *hand, int cell)
{
    switch (hand->aiming) {
    case BOOST_TONGS:
        return (int)board_at(&hand->kitchen->worktop.board, cell);
    case BOOST_CLEAVER:
        return cell_row(cell);
    case BOOST_FREEZER:
        return is_puzzle(hand) ? cell : 0;
    case BOOST_TILT:
        return (int)layout_nearest_edge(cell);
    default:
        return 0;
    }
}

Cells hand_aimed_cells(const Hand *hand)
{
    int cell = hand_target(hand);
    int aim = cell == NO_CELL ? -1 : aim_at(hand, cell);
    switch (aim < 0 ? NO_BOOST : hand->aiming) {
    case BOOST_TONGS:
        return aim < PART_COUNT ? hand->kitchen->worktop.board.of[aim] : 0;
    case BOOST_CLEAVER:
        return cells_row(aim);
    case BOOST_FREEZER:
        return is_puzzle(hand) ? cells_one(cell) : 0;
    case BOOST_TILT:
        return gravity_floor((Gravity)aim);
    default:
        return 0;
    }
}

static bool is_badly_aimed(const Hand *hand, int cell)
{
    const Worktop *worktop = &hand->kitchen->worktop;
    switch (hand->aiming) {
    case BOOST_TONGS:
        return aim_at(hand, cell) >= PART_COUNT;
    case BOOST_FREEZER:
        return is_puzzle(hand) && !cells_has(board_movable(&worktop->board), cell);
    case BOOST_TILT:
        return is_puzzle(hand) && aim_at(hand, cell) == (int)worktop->gravity;
    default:
        return false;
    }
}

void hand_use_boost(Hand *hand, int cell)
{
    if (is_badly_aimed(hand, cell)) {
        refuse(hand, cell);
        return;
    }
    send(hand, hand->aiming == THE_PUMP
                   ? (Command){.type = COMMAND_REFUEL}
                   : (Command){COMMAND_BOOST, hand->aiming, aim_at(hand, cell)});
    hand->aiming = NO_BOOST;
}

void hand_take_boost(Hand *hand, int boost)
{
    let_go(hand);
    hand->aiming = boost;
    sound_play(&hand->frontend->speaker, boost == NO_BOOST ? SOUND_DROP : SOUND_CLICK);
}

static int boost_under(const Hand *hand)
{
    const Gear *gear = &hand->kitchen->gear;
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        if (gear->of[gear_boost_slot((Boost)boost)] > 0 &&
            box_contains(box_inset(layout_boost(gear, (Boost)boost), -1, -4), hand->pointer)) {
            return boost;
        }
    }
    return NO_BOOST;
}

static void press_tile(Hand *hand, int cell)
{
    int id = hand->kitchen->worktop.tiles[cell].id;
    /* A second press on the held tile may be the start of a drag, so it drops only on release. */
    hand->drops_on_release = id == hand->held;
    if (!hand->drops_on_release) {
        hand_pick(hand, cell);
    }
    hand->pressing = id == hand->held;
    hand->pressed_at = hand->pointer;
    hand->cursor = cell;
}

static void press_boost(Hand *hand, int boost)
{
    if (hand->kitchen->tick < hand->boosts_rest_until) {
        return;
    }
    hand_take_boost(hand, boost == hand->aiming ? NO_BOOST : boost);
    if (hand->aiming == BOOST_HEAT_LAMP || (hand->aiming == BOOST_FREEZER && !is_puzzle(hand))) {
        hand_use_boost(hand, hand->cursor); /* there is nothing to aim */
        hand->boosts_rest_until = hand->kitchen->tick + DOUBLE_CLICK;
    }
}

static void press(Hand *hand)
{
    int boost = boost_under(hand);
    int cell = layout_tile_at(&hand->kitchen->worktop, hand->pointer);
    if (boost != NO_BOOST) {
        press_boost(hand, boost);
    } else if (hand->kitchen->setup.mode == MODE_TRUCK && box_contains(RADAR_BOX, hand->pointer)) {
        send(hand, (Command){.type = COMMAND_REFUEL});
    } else if (box_contains(CHEF_BOX, hand->pointer)) {
        hand_fire(hand, true);
    } else if (hand->aiming != NO_BOOST && box_contains(BOARD_BOX, hand->pointer)) {
        hand_use_boost(hand, layout_cell_at(hand->pointer));
    } else if (cell != NO_CELL) {
        press_tile(hand, cell);
    }
}

static void end_drag(Hand *hand)
{
    int from = worktop_find(&hand->kitchen->worktop, hand->held);
    int to = hand_target(hand);
    if (to == from && !hand->drops_on_release) {
        return; /* it was only an unsteady click */
    }
    if (from != NO_CELL && to != NO_CELL) {
        hand->dropped = hand->held;
        hand->dropped_at = hand->pointer;
        if (to == from || is_in_reach(hand, from, to)) {
            hand_pick(hand, to);
        } else {
            refuse(hand, to);
        }
    }
    hand_drop(hand);
}

static void release(Hand *hand)
{
    if (hand->dragging) {
        end_drag(hand);
    } else if (hand->pressing && hand->drops_on_release) {
        hand_drop(hand);
    }
    hand_relax(hand);
}

static void move_pointer(Hand *hand, Vec to)
{
    hand->pointer = to;
    hand->dragging |= hand->pressing && vec_length(vec_sub(to, hand->pressed_at)) > DRAG_THRESHOLD;
}

void hand_input(Hand *hand, const InputEvent *event)
{
    switch (event->type) {
    case INPUT_POINTER_MOVE:
        move_pointer(hand, event->at);
        break;
    case INPUT_POINTER_DOWN:
        hand->pointer = event->at;
        press(hand);
        break;
    case INPUT_POINTER_UP:
        move_pointer(hand, event->at);
        release(hand);
        hand->pointer = event->device == DEVICE_TOUCH ? NOWHERE : event->at;
        break;
    case INPUT_ACTION_DOWN:
        hand_act(hand, event->action);
        break;
    case INPUT_ACTION_UP:
        if (event->action == ACTION_FIRE) {
            hand_fire(hand, false);
        }
        break;
    default:
        break;
    }
}

void hand_relax(Hand *hand)
{
    hand->pressing = false;
    hand->dragging = false;
    hand_fire(hand, false);
}

int hand_target(const Hand *hand)
{
    if (frontend_uses_keys(hand->frontend)) {
        return hand->cursor;
    }
    return hand->aiming != NO_BOOST ? layout_cell_at(hand->pointer)
                                    : layout_tile_at(&hand->kitchen->worktop, hand->pointer);
}

static bool must_wait(const Worktop *worktop, Command command)
{
    if (command.type != COMMAND_SWAP) {
        return false;
    }
    int a = worktop_find(worktop, command.a);
    int b = worktop_find(worktop, command.b);
    return a != NO_CELL && b != NO_CELL &&
           ((cells_one(a) | cells_one(b)) & ~worktop_resting(worktop)) != 0;
}

Command hand_next_command(Hand *hand)
{
    const Worktop *worktop = &hand->kitchen->worktop;
    if (is_puzzle(hand) && !worktop_is_still(worktop)) {
        return NO_COMMAND;
    }
    if (hand->held != NO_TILE && worktop_find(worktop, hand->held) == NO_CELL) {
        let_go(hand);
    }
    /* Swaps keep their order, but a shot doesn't queue behind one that is waiting. */
    bool swap_is_waiting = false;
    for (int i = 0; i < hand->queued; i++) {
        Command command = hand->queue[i];
        swap_is_waiting |= must_wait(worktop, command);
        if (command.type != COMMAND_SWAP || !swap_is_waiting) {
            hand->queued--;
            memmove(&hand->queue[i], &hand->queue[i + 1], (hand->queued - i) * sizeof command);
            return command;
        }
    }
    if (hand->held != worktop->held && !swap_is_waiting && !is_puzzle(hand)) {
        return (Command){COMMAND_HOLD, hand->held, 0};
    }
    return NO_COMMAND;
}
