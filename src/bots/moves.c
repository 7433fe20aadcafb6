/* Chains that take one swap. */
#include "bots/moves.h"

Cells moves_reach(const Board *board, int cell, bool short_arms)
{
    return cells_within_reach(cell, short_arms) & board_movable(board);
}

/* The chain at `to` once the part or shell in `from` has been swapped there, or none. */
static Cells chain_after(const Board *board, Kind part, int from, int to)
{
    Cells both = cells_one(from) | cells_one(to);
    Cells parts = board->of[part];
    Cells joinable = parts | board->of[KIND_SHELL];
    parts ^= cells_has(parts, from) ? both : 0;
    joinable ^= cells_has(joinable, to) ? 0 : both;
    Cells group = chains_flood_as(board, part, cells_one(to), joinable);
    return (group & parts) != 0 ? group : 0;
}

static Move best_into(const Board *board, Goal goal, int to)
{
    int most = cells_count(chains_group_at(board, goal.part, to));
    Move best = {.from = NO_CELL, .to = to, .swaps = 1};
    if (most < goal.size) {
        return best;
    }
    /* Parts before shells, so that a shell is moved only when that makes the chain bigger. */
    const Kind kinds[] = {goal.part, KIND_SHELL};
    Cells reach = moves_reach(board, to, goal.short_arms);
    for (int i = 0; i < 2; i++) {
        for (Cells left = board->of[kinds[i]] & reach;
             left != 0 && cells_count(best.chain) < most;) {
            int from = cells_take(&left);
            Cells chain = chain_after(board, goal.part, from, to);
            if (cells_count(chain) > cells_count(best.chain)) {
                best.from = from;
                best.chain = chain;
            }
        }
    }
    return best;
}

Cells moves_targets(const Board *board, Kind part)
{
    Cells joinable = board->of[part] | board->of[KIND_SHELL];
    return chains_touching(board, part, joinable) & board_movable(board) & ~board->of[part];
}

void moves_list(const Board *board, Goal goal, MoveList *moves)
{
    Cells targets = moves_targets(board, goal.part);
    moves->count = 0;
    while (targets != 0) {
        Move move = best_into(board, goal, cells_take(&targets));
        if (cells_count(move.chain) >= goal.size) {
            moves->items[moves->count++] = move;
        }
    }
}

bool moves_best(const Board *board, Goal goal, Move *move)
{
    MoveList moves;
    moves_list(board, goal, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (i == 0 || cells_count(moves.items[i].chain) > cells_count(move->chain)) {
            *move = moves.items[i];
        }
    }
    return moves.count > 0;
}
