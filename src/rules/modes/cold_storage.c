/* A puzzle in a kitchen. Its tilts and freezes are held as boosts. */
#include "kitchen/tick_steps.h"

void cold_storage_start(Kitchen *kitchen)
{
    const Puzzle *puzzle = &kitchen->setup.puzzle;
    worktop_start(&kitchen->worktop, &puzzle->board, puzzle->gravity, kitchen->setup.tuning.tiles);
    kitchen->gear.of[GEAR_TILT] = puzzle->tilts;
    kitchen->gear.of[GEAR_FREEZER] = puzzle->freezes;
}

Puzzle kitchen_puzzle(const Kitchen *kitchen)
{
    return (Puzzle){.board = kitchen->worktop.board,
                    .gravity = kitchen->worktop.gravity,
                    .swaps = kitchen->setup.puzzle.swaps - kitchen->worktop.swaps,
                    .tilts = kitchen->gear.of[GEAR_TILT],
                    .freezes = kitchen->gear.of[GEAR_FREEZER],
                    .par = kitchen->setup.puzzle.par};
}

int kitchen_puzzle_moves_made(const Kitchen *kitchen)
{
    Puzzle now = kitchen_puzzle(kitchen);
    return puzzle_moves_left(&kitchen->setup.puzzle) - puzzle_moves_left(&now);
}

Command kitchen_puzzle_command(const Kitchen *kitchen, PuzzleMove move)
{
    const Tile *tiles = kitchen->worktop.tiles;
    if (move.type == PUZZLE_SWAP) {
        return (Command){COMMAND_SWAP, tiles[move.a].id, tiles[move.b].id};
    }
    return (Command){COMMAND_BOOST, move.type == PUZZLE_TILT ? BOOST_TILT : BOOST_FREEZER, move.a};
}

void cold_storage_use_boost(Kitchen *kitchen, int boost, int aim, EventList *events)
{
    Worktop *worktop = &kitchen->worktop;
    Puzzle trial = kitchen_puzzle(kitchen);
    if ((boost != BOOST_TILT && boost != BOOST_FREEZER) || !worktop_is_still(worktop) ||
        !puzzle_move(&trial,
                     (PuzzleMove){boost == BOOST_TILT ? PUZZLE_TILT : PUZZLE_FREEZE, aim, 0})) {
        return;
    }
    kitchen->gear.of[gear_boost_slot((Boost)boost)]--;
    if (boost == BOOST_TILT) {
        worktop_turn(worktop, (Gravity)aim, events);
    } else {
        worktop->board.frozen |= cells_one(aim);
        events_add(events, (Event){.type = EVENT_FROZEN, .cells = cells_one(aim)});
    }
}

static bool has_a_move(const Puzzle *puzzle)
{
    int movable = cells_count(board_movable(&puzzle->board));
    return puzzle->tilts > 0 || (puzzle->swaps > 0 && movable > 1) ||
           (puzzle->freezes > 0 && movable > 0);
}

void cold_storage_tick(Kitchen *kitchen, EventList *events)
{
    Harvest harvest;
    worktop_tick(&kitchen->worktop, &harvest, events);
    for (int i = 0; i < harvest.count; i++) {
        serving_cook(kitchen, harvest.chains[i], events);
    }
    Puzzle now = kitchen_puzzle(kitchen);
    if (!worktop_is_still(&kitchen->worktop)) {
        return;
    }
    if (puzzle_is_solved(&now)) {
        kitchen->outcome = OUTCOME_WON;
        events_add(events, (Event){.type = EVENT_WON});
    } else if (!has_a_move(&now)) {
        kitchen->outcome = OUTCOME_OUT_OF_MOVES;
    }
}
