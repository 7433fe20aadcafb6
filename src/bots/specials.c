#include "bots/solver.h"
#include "choices.h"

enum {
    LAST_MOMENT = 5 * TICKS_PER_SECOND,
    WORTH_A_LULL = 18 * TICKS_PER_SECOND, /* of gas: with more left, too much would be wasted */
    LULL = 3 * TICKS_PER_SECOND,
    BURN_PERCENT = 125,   /* allowing for the gas that chains take */
    EFFORT_PER_EYE = 400, /* positions looked at */
};

bool specials_should_refuel(const Sight *sight, Refuelling refuelling)
{
    const Dashboard *dash = &sight->dashboard;
    if (!dash->can_refuel || refuelling == REFUEL_NEVER) {
        return false;
    }
    if (refuelling == REFUEL_CONSTANTLY) {
        return dash->gas < dash->tank * 3 / 4;
    }
    bool lull = sight->count == 0 && dash->next_customer > LULL;
    bool would_last = dash->gas > percent_of(dash->time_left, BURN_PERCENT);
    return !would_last && dash->gas < (lull ? WORTH_A_LULL : LAST_MOMENT);
}

static PuzzleMove any_move(const Puzzle *position, Random *random)
{
    Cells movable = board_movable(&position->board);
    int first = random_cell(random, movable);
    if (position->swaps > 0 && cells_count(movable) > 1) {
        return (PuzzleMove){PUZZLE_SWAP, first, random_cell(random, movable & ~cells_one(first))};
    }
    if (position->freezes > 0 && movable != 0) {
        return (PuzzleMove){PUZZLE_FREEZE, first, 0};
    }
    int turn = random_between(random, 1, GRAVITY_COUNT - 1);
    return (PuzzleMove){PUZZLE_TILT, ((int)position->gravity + turn) % GRAVITY_COUNT, 0};
}

PuzzleMove specials_choose_move(const Puzzle *position, const Skill *skill, Random *random)
{
    Solution solution;
    bool sees_it = skill->eye > 0 && !random_chance(random, skill->waste) &&
                   solver_solve(position, puzzle_moves_left(position),
                                (long)skill->eye * EFFORT_PER_EYE, &solution) == SOLVABLE;
    return sees_it && solution.count > 0 ? solution.moves[0] : any_move(position, random);
}
