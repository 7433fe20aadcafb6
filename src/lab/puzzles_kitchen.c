#include "puzzles_kitchen.h"

#include <stddef.h>

enum { LONGEST_MOVE = 60 * TICKS_PER_SECOND };

bool puzzles_play_move(Kitchen *kitchen, PuzzleMove move)
{
    Command command = kitchen_puzzle_command(kitchen, move);
    for (int tick = 0; tick < LONGEST_MOVE; tick++) {
        kitchen_tick(kitchen, command, NULL);
        if (kitchen->outcome != OUTCOME_PLAYING || worktop_is_still(&kitchen->worktop)) {
            return true;
        }
        command = NO_COMMAND;
    }
    return false;
}
