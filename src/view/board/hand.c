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

static void put_tool_down(Hand *hand)
{
    hand->aiming = NO_BOOST;
    hand->on_extra_control = false;
}

void hand_drop(Hand *hand)
{
    if (hand->held != NO_TILE || hand_has_tool(hand)) {
        sound_play(&hand->frontend->speaker, SOUND_DROP);
    }
    let_go(hand);
    put_tool_down(hand);
}

static void refuse(Hand *hand, int cell)
{
    hand->refused |= cells_one(cell);
    sound_play(&hand->frontend->speaker, SOUND_DENY);
}

static bool is_in_reach(const Hand *hand, int from, int to)
{
    return cells_has(kitchen_reach(hand->kitchen, from), to);
}

static bool is_wasted(const Hand *hand, Command command)
{
    const ModeControls *controls = controls_of(hand);
    return controls->is_wasted != NULL && controls->is_wasted(hand->kitchen, command);
}

/* Picking a second tile of the same part is a change of mind, unless it is to combine two spices.
 * A spice is carried on to its own part by a drag, or by keys, which can't drag. */
static bool is_change_of_mind(const Hand *hand, int from, int to)
{
    const Worktop *worktop = &hand->kitchen->worktop;
    Spice spice = worktop->tiles[from].seasoning.spice;
    bool carrying = spice != SPICE_NONE && (frontend_uses_keys(hand->frontend) ||
                                            worktop->tiles[to].seasoning.spice != SPICE_NONE);
    return board_at(&worktop->board, from) == board_at(&worktop->board, to) && !hand->dragging &&
           !carrying;
}

bool hand_would_swap(const Hand *hand, int cell)
{
    int from = worktop_find(&hand->kitchen->worktop, hand->held);
    return from != NO_CELL && cell != NO_CELL && is_in_reach(hand, from, cell) &&
           !is_change_of_mind(hand, from, cell);
}

void hand_pick(Hand *hand, int cell)
{
    const Worktop *worktop = &hand->kitchen->worktop;
    int held_cell = worktop_find(worktop, hand->held);
    int id = worktop->tiles[cell].id;
    if (id == NO_TILE) {
        return;
    }
    Command swap = {COMMAND_SWAP, hand->held, id};
    bool swapping = hand_would_swap(hand, cell);
    if (cells_has(worktop->board.frozen, cell) || (swapping && is_wasted(hand, swap))) {
        refuse(hand, cell);
    } else if (cell == held_cell) {
        hand_drop(hand);
    } else if (swapping) {
        send(hand, swap);
        let_go(hand);
    } else {
        hand->held = id;
        sound_play_at(&hand->frontend->speaker, SOUND_PICK, layout_cell(cell).x);
    }
}

void hand_fire(Hand *hand, bool down)
{
    if (down && !controls_of(hand)->unarmed) {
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
        return controls_of(hand)->freezer_is_aimed ? cell : 0;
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
        return controls_of(hand)->freezer_is_aimed ? cells_one(cell) : 0;
    case BOOST_TILT:
        return gravity_floor((Gravity)aim);
    default:
        return 0;
    }
}

static void work_extra_control(Hand *hand)
{
    send(hand, (Command){.type = controls_of(hand)->extra->command});
}

void hand_use_tool(Hand *hand, int cell)
{
    Command boost = {COMMAND_BOOST, hand->aiming, aim_at(hand, cell)};
    if (hand->on_extra_control) {
        work_extra_control(hand);
    } else if ((hand->aiming == BOOST_TONGS && boost.b >= PART_COUNT) || is_wasted(hand, boost)) {
        refuse(hand, cell);
        return;
    } else {
        send(hand, boost);
    }
    put_tool_down(hand);
}

void hand_take_boost(Hand *hand, int boost)
{
    let_go(hand);
    put_tool_down(hand);
    hand->aiming = boost;
    sound_play(&hand->frontend->speaker, boost == NO_BOOST ? SOUND_DROP : SOUND_CLICK);
}

void hand_take_extra_control(Hand *hand)
{
    let_go(hand);
    put_tool_down(hand);
    hand->on_extra_control = true;
    sound_play(&hand->frontend->speaker, SOUND_CLICK);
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
    if (hand->aiming == BOOST_HEAT_LAMP ||
        (hand->aiming == BOOST_FREEZER && !controls_of(hand)->freezer_is_aimed)) {
        hand_use_tool(hand, hand->cursor); /* there is nothing to aim */
        hand->boosts_rest_until = hand->kitchen->tick + DOUBLE_CLICK;
    }
}

static void press(Hand *hand)
{
    int boost = boost_under(hand);
    int cell = layout_tile_at(&hand->kitchen->worktop, hand->pointer);
    if (boost != NO_BOOST) {
        press_boost(hand, boost);
    } else if (controls_of(hand)->extra != NULL && box_contains(EXTRA_CONTROL_BOX, hand->pointer)) {
        work_extra_control(hand);
    } else if (box_contains(CHEF_BOX, hand->pointer)) {
        hand->pressing_chef = true;
        hand_fire(hand, true);
    } else if (hand_has_tool(hand) && box_contains(BOARD_BOX, hand->pointer)) {
        hand_use_tool(hand, layout_cell_at(hand->pointer));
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

static void lift_pointer(Hand *hand)
{
    hand->pressing = false;
    hand->dragging = false;
    hand->pressing_chef = false;
}

static void release(Hand *hand)
{
    if (hand->dragging) {
        end_drag(hand);
    } else if (hand->pressing && hand->drops_on_release) {
        hand_drop(hand);
    } else if (hand->pressing_chef) {
        hand_fire(hand, false);
    }
    lift_pointer(hand);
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
    lift_pointer(hand);
    hand_fire(hand, false);
}

int hand_target(const Hand *hand)
{
    if (frontend_uses_keys(hand->frontend)) {
        return hand->cursor;
    }
    return hand_has_tool(hand) ? layout_cell_at(hand->pointer)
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
    const ModeControls *controls = controls_of(hand);
    if (controls->is_ready != NULL && !controls->is_ready(hand->kitchen)) {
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
    if (hand->held != worktop->held && !swap_is_waiting && !controls->sends_no_holds) {
        return (Command){COMMAND_HOLD, hand->held, 0};
    }
    return NO_COMMAND;
}
