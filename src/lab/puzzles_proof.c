#include "puzzles_proof.h"

#include "bots/solver.h"

#include <stddef.h>

enum { LONGEST_MOVE = 60 * TICKS_PER_SECOND };

typedef struct Room {
    Handicap handicap;
    const char *idea;
} Room;

static const Room ROOMS[MAX_PUZZLES / PUZZLES_PER_ROOM] = {
    {HANDICAP_NO_FALLING, "falling"},
    {HANDICAP_NO_WILDS, "wild shells"},
    {HANDICAP_NO_TILTS, "tilting"},
    {HANDICAP_NO_FREEZES, "freezing"},
};

const char *puzzles_idea(int index)
{
    return ROOMS[index / PUZZLES_PER_ROOM].idea;
}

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

bool puzzles_win(const Rulebook *rulebook, const Puzzle *puzzle, const Solution *solution,
                 Problem *problem)
{
    Setup setup = rulebook_puzzle(rulebook, puzzle, (ContentRef){0});
    if (!setup_check(&setup, problem)) {
        return false;
    }
    Kitchen kitchen;
    kitchen_start(&kitchen, &setup, 0);
    for (int i = 0; i < solution->count; i++) {
        if (!puzzles_play_move(&kitchen, solution->moves[i])) {
            return problem_set(problem, "the kitchen never comes to rest after move %d", i + 1);
        }
    }
    return kitchen.outcome == OUTCOME_WON ||
           problem_set(problem, "the solution does not win in the kitchen");
}

bool puzzles_prove(const Rulebook *rulebook, const PuzzleSheet *sheet, int index, Problem *problem)
{
    const Puzzle *puzzle = &sheet->puzzle;
    const Room *room = &ROOMS[index / PUZZLES_PER_ROOM];
    if (sheet->solution.count != puzzle->par) {
        return problem_set(problem, "its solution takes %d", sheet->solution.count);
    }
    Solution shorter;
    if (solver_solve(puzzle, puzzle->par - 1, UNLIMITED_EFFORT, &shorter) == SOLVABLE) {
        char moves[SOLUTION_TEXT_SIZE];
        puzzle_file_write_solution(&shorter, moves);
        return problem_set(problem, "it can be done in %d: %s", shorter.count, moves);
    }
    if (solver_manages(puzzle, puzzle->par, room->handicap)) {
        return problem_set(problem, "par can be met without %s", room->idea);
    }
    return puzzles_win(rulebook, puzzle, &sheet->solution, problem);
}
