#include "puzzle_file_moves.h"

#include "base/words.h"
#include "store/puzzle_file.h"

#include <stdio.h>
#include <string.h>

enum { WORD_SIZE = 16, MOVE_TEXT_SIZE = sizeof "swap a1 a2" };

static const char *const MOVE_NAMES[] = {"swap", "tilt", "freeze", NULL};
static const char SEPARATORS[] = " \t,;.-/";

/* Moves `*text` past its next word. A word too long to mean anything is cut short. */
static void take_word(const char **text, char word[WORD_SIZE])
{
    *text += strspn(*text, SEPARATORS);
    size_t length = strcspn(*text, SEPARATORS);
    snprintf(word, WORD_SIZE, "%.*s", (int)length, *text);
    *text += length;
}

static bool take_choice(const char **text, const char *const *choices, int *index, Problem *problem)
{
    char word[WORD_SIZE];
    take_word(text, word);
    return word_choose(word, choices, index, problem);
}

static bool take_cell(const char **text, int *cell, Problem *problem)
{
    char word[WORD_SIZE];
    take_word(text, word);
    if (strlen(word) != 2 || word[0] < 'a' || word[0] >= 'a' + BOARD_SIZE || word[1] < '1' ||
        word[1] >= '1' + BOARD_SIZE) {
        return problem_set(problem, "\"%s\" is not a cell from a1 (top left) to g7", word);
    }
    *cell = cell_at(word[1] - '1', word[0] - 'a');
    return true;
}

static bool take_move(const char **text, PuzzleMove *move, Problem *problem)
{
    int type = 0;
    if (!take_choice(text, MOVE_NAMES, &type, problem)) {
        return false;
    }
    *move = (PuzzleMove){.type = (PuzzleMoveType)type};
    if (type == PUZZLE_TILT) {
        return take_choice(text, GRAVITY_NAMES, &move->a, problem);
    }
    return take_cell(text, &move->a, problem) &&
           (type == PUZZLE_FREEZE || take_cell(text, &move->b, problem));
}

bool solution_read(Solution *solution, const char *text, Problem *problem)
{
    for (solution->count = 0; text[strspn(text, SEPARATORS)] != '\0'; solution->count++) {
        if (solution->count == MAX_PUZZLE_MOVES) {
            return problem_set(problem, "there are more than %d moves", MAX_PUZZLE_MOVES);
        }
        if (!take_move(&text, &solution->moves[solution->count], problem)) {
            return false;
        }
    }
    return true;
}

static void write_move(PuzzleMove move, char text[MOVE_TEXT_SIZE])
{
    const char *name = MOVE_NAMES[move.type];
    int column = 'a' + cell_column(move.a);
    int row = '1' + cell_row(move.a);
    if (move.type == PUZZLE_TILT) {
        snprintf(text, MOVE_TEXT_SIZE, "%s %s", name, GRAVITY_NAMES[move.a]);
    } else if (move.type == PUZZLE_FREEZE) {
        snprintf(text, MOVE_TEXT_SIZE, "%s %c%c", name, column, row);
    } else {
        snprintf(text, MOVE_TEXT_SIZE, "%s %c%c %c%c", name, column, row, 'a' + cell_column(move.b),
                 '1' + cell_row(move.b));
    }
}

void puzzle_file_write_solution(const Solution *solution, char text[SOLUTION_TEXT_SIZE])
{
    text[0] = '\0';
    for (int i = 0; i < solution->count; i++) {
        char move[MOVE_TEXT_SIZE];
        write_move(solution->moves[i], move);
        size_t used = strlen(text);
        snprintf(text + used, SOLUTION_TEXT_SIZE - used, "%s%s", i > 0 ? ", " : "", move);
    }
}

static const char *why_refused(const Puzzle *puzzle, PuzzleMove move)
{
    const int left[] = {puzzle->swaps, puzzle->tilts, puzzle->freezes};
    static const char *const needs[] = {"it needs two tiles that are not frozen",
                                        "gravity already points that way",
                                        "it needs a tile that is not frozen"};
    if (puzzle_is_solved(puzzle)) {
        return "the board is already empty";
    }
    return left[move.type] == 0 ? "no move of that kind is left" : needs[move.type];
}

bool solution_check(const Solution *solution, const Puzzle *puzzle, Problem *problem)
{
    Puzzle played = *puzzle;
    for (int i = 0; i < solution->count; i++) {
        if (puzzle_is_solved(&played) || !puzzle_move(&played, solution->moves[i])) {
            char move[MOVE_TEXT_SIZE];
            write_move(solution->moves[i], move);
            return problem_set(problem, "move %d of the solution, %s, can't be made: %s", i + 1,
                               move, why_refused(&played, solution->moves[i]));
        }
    }
    return puzzle_is_solved(&played) ||
           problem_set(problem, "the solution does not empty the board; correct it or remove it");
}
