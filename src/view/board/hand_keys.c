/* Playing by keyboard or pad. Any two tiles can swap, so walking a cursor between them would be
 * slow: it wraps round the edges, and jumps by a fixed stride. Where it goes never depends on the
 * tiles, so no key can choose a move. */
#include "hand_moves.h"

enum { JUMP_STRIDE = 3 }; /* puts every row, and every column, within two presses */

static int cell_beyond(int cell, int across, int down)
{
    return cell_at((cell_row(cell) + down + BOARD_SIZE) % BOARD_SIZE,
                   (cell_column(cell) + across + BOARD_SIZE) % BOARD_SIZE);
}

static void move_cursor(Hand *hand, int cell)
{
    hand->cursor = cell;
    sound_play(&hand->frontend->speaker, SOUND_HOVER);
}

static void walk(Hand *hand, int across, int down)
{
    const int half = BOARD_SIZE / 2;
    move_cursor(hand, hand->aiming == BOOST_TILT /* straight to the edge that is meant */
                          ? cell_at(half * (1 + down), half * (1 + across))
                          : cell_beyond(hand->cursor, across, down));
}

int hand_jump_landing(const Hand *hand, Action jump)
{
    return jump == ACTION_NEXT ? cell_beyond(hand->cursor, JUMP_STRIDE, 0)
                               : cell_beyond(hand->cursor, 0, JUMP_STRIDE);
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
        move_cursor(hand, hand_jump_landing(hand, action));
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
