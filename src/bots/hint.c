#include "bots/hint.h"

#include "bots/sight.h"

/* Keeps whichever of the goal's plan and `best` is shorter, or at the same length bigger. */
static void try_goal(const Board *board, Goal goal, Move *best)
{
    Move move;
    if (moves_plan(board, goal, &move) &&
        (best->swaps == 0 || move.swaps < best->swaps ||
         (move.swaps == best->swaps && cells_count(move.chain) > cells_count(best->chain)))) {
        *best = move;
    }
}

bool hint_find(const Kitchen *kitchen, Hint *hint)
{
    if (!worktop_is_still(&kitchen->worktop)) {
        return false;
    }
    Sight sight;
    sight_take(&sight, kitchen);
    Move best = {0};
    for (int i = 0; i < sight.count && best.swaps == 0; i++) {
        for (int dish = 0; dish < sight.queue[i].bubble_count; dish++) {
            try_goal(&sight.board, sight_goal(&sight, &sight.queue[i], dish), &best);
        }
    }
    if (best.swaps == 0) {
        for (int part = 0; part < PART_COUNT; part++) {
            try_goal(&sight.board, (Goal){(Kind)part, CHAIN_MINIMUM, sight.short_arms}, &best);
        }
    }
    *hint = (Hint){sight.ids[best.from], sight.ids[best.to]};
    return best.swaps > 0;
}
