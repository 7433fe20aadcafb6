/* Playing by keyboard or pad. Any two tiles can swap, so walking a cursor between them would be
 * slow: it wraps round the edges, and can jump between the few cells that matter. */
#include "hand_moves.h"

static void walk(Hand *hand, int across, int down)
{
    int row = (cell_row(hand->cursor) + down + BOARD_SIZE) % BOARD_SIZE;
    int column = (cell_column(hand->cursor) + across + BOARD_SIZE) % BOARD_SIZE;
    if (hand->aiming == BOOST_TILT) { /* straight to the edge that is meant */
        row = BOARD_SIZE / 2 * (1 + down);
        column = BOARD_SIZE / 2 * (1 + across);
    }
    hand->cursor = cell_at(row, column);
    sound_play(&hand->frontend->speaker, SOUND_HOVER);
}

/* With a tile in hand, the cells where it would touch two or more of its kind, or else one. */
static Cells places_to_put(const Board *board, int held)
{
    Kind kind = board_at(board, held);
    Cells others = (board->of[kind] | board->of[KIND_SHELL]) & ~cells_one(held);
    Cells touching = cells_beside(others) & board_movable(board) & ~others & ~cells_one(held);
    Cells joining = 0;
    for (Cells left = touching; left != 0;) {
        Cells cell = cells_one(cells_take(&left));
        joining |= cells_count(chains_flood(cell, others | cell)) > 2 ? cell : 0;
    }
    return joining != 0 ? joining : touching;
}

/* With an empty hand, the tiles that the front zombie wants. */
static Cells tiles_to_take(const Kitchen *kitchen)
{
    const Zombie *front = lane_front(&kitchen->lane);
    Cells cells = 0;
    for (int dish = 0; front != NULL && dish < zombie_open_dishes(front); dish++) {
        cells |= kitchen->worktop.board.of[front->order[dish]];
    }
    return cells & ~kitchen->worktop.board.frozen;
}

static Cells jump_stops(const Hand *hand)
{
    const Kitchen *kitchen = hand->kitchen;
    if (controls_of(hand)->jump_stops != NULL) {
        return controls_of(hand)->jump_stops(kitchen);
    }
    int held = worktop_find(&kitchen->worktop, hand->held);
    if (held == NO_CELL) {
        return tiles_to_take(kitchen);
    }
    return kitchen->door.shift.short_arms ? kitchen_reach(kitchen, held)
                                          : places_to_put(&kitchen->worktop.board, held);
}

static void jump(Hand *hand, int direction)
{
    Cells stops = jump_stops(hand);
    for (int step = 1; step <= CELL_COUNT; step++) {
        int cell = (hand->cursor + direction * step + CELL_COUNT) % CELL_COUNT;
        if (cells_has(stops, cell)) {
            hand->cursor = cell;
            sound_play(&hand->frontend->speaker, SOUND_HOVER);
            return;
        }
    }
}

/* Each press takes the next of the extra control and the boosts that are held, and after the last,
 * none. */
static void cycle_tools(Hand *hand)
{
    if (!hand_has_tool(hand) && controls_of(hand)->extra != NULL) {
        hand_take_extra_control(hand);
        return;
    }
    for (int boost = hand->aiming + 1; boost < BOOST_COUNT; boost++) {
        if (hand->kitchen->gear.of[gear_boost_slot((Boost)boost)] > 0) {
            hand_take_boost(hand, boost);
            return;
        }
    }
    if (hand_has_tool(hand)) {
        hand_take_boost(hand, NO_BOOST);
    }
}

void hand_act(Hand *hand, Action action)
{
    switch (action) {
    case ACTION_UP:
    case ACTION_DOWN:
        walk(hand, 0, action == ACTION_UP ? -1 : 1);
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        walk(hand, action == ACTION_LEFT ? -1 : 1, 0);
        break;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        jump(hand, action == ACTION_NEXT ? 1 : -1);
        break;
    case ACTION_PICK:
        if (hand_has_tool(hand)) {
            hand_use_tool(hand, hand->cursor);
        } else {
            hand_pick(hand, hand->cursor);
        }
        break;
    case ACTION_DROP:
        hand_drop(hand);
        break;
    case ACTION_FIRE:
        hand_fire(hand, true);
        break;
    case ACTION_BOOST:
        cycle_tools(hand);
        break;
    default:
        break;
    }
}
