/* Proves the book of puzzles, or checks and solves a player's own. */
#include "base/numbers.h"
#include "bots/solver.h"
#include "commands.h"
#include "progress.h"
#include "puzzles_proof.h"
#include "store/content.h"
#include "store/puzzle_file.h"

#include <stdlib.h>

/* Enough for any puzzle of the book's size, and it stops a hopeless search within a minute. */
enum { OWN_PUZZLE_EFFORT = 100 * 1000 * 1000 };

static int prove_book(const Content *content, Problem *problem)
{
    const PuzzleBook *book = &content->puzzles;
    Progress progress = progress_start();
    int failures = 0;
    for (int i = 0; i < book->count; i++) {
        const PuzzleSheet *sheet = &book->sheets[i];
        progress_show(&progress, "proving puzzle %d of %d", i + 1, book->count);
        bool holds = puzzles_prove(&content->rulebook, sheet, i, problem);
        progress_clear(&progress);
        printf("%2d  %-20s  %2d tiles  par %d  ", i + 1, sheet->title,
               cells_count(board_filled(&sheet->puzzle.board)), sheet->puzzle.par);
        if (holds) {
            printf("is the minimum, needs %s, wins\n", puzzles_idea(i));
        } else {
            printf("FAILED (%s.txt): %s\n", sheet->id, problem->text);
            failures++;
        }
    }
    if (failures > 0) {
        problem_set(problem, "%d of %d puzzles failed", failures, book->count);
        return EXIT_CHECK_FAILED;
    }
    printf("All %d puzzles hold.\n", book->count);
    return EXIT_SUCCESS;
}

static bool show_search(void *progress, int moves, long effort_left)
{
    progress_show(progress, "trying %d moves: %.1f of at most %.0f million positions", moves,
                  (double)(OWN_PUZZLE_EFFORT - effort_left) / 1e6, OWN_PUZZLE_EFFORT / 1e6);
    return true;
}

static bool solve_own(const Rulebook *rulebook, const Puzzle *puzzle, Problem *problem)
{
    Solution best;
    Progress progress = progress_start();
    Solvable answer = solver_solve_watched(puzzle, MAX_PUZZLE_MOVES, OWN_PUZZLE_EFFORT,
                                           (SolverWatcher){show_search, &progress}, &best);
    progress_clear(&progress);
    if (answer == UNSOLVABLE) {
        return problem_set(problem, "the board can't be emptied with the moves allowed");
    }
    if (answer == SOLVABLE_UNKNOWN) {
        return problem_set(problem, "no solution in the first %d positions; try fewer tiles",
                           OWN_PUZZLE_EFFORT);
    }
    char moves[SOLUTION_TEXT_SIZE];
    puzzle_file_write_solution(&best, moves);
    printf("par: %d\nsolution: %s\n", best.count, moves);
    if (puzzle->par != 0 && puzzle->par != best.count) {
        return problem_set(problem, "par should be %d, not %d", best.count, puzzle->par);
    }
    return puzzles_win(rulebook, puzzle, &best, problem);
}

static int check_own(const Rulebook *rulebook, const char *path, Problem *problem)
{
    PuzzleSheet sheet;
    if (!puzzle_file_load(&sheet, path, problem)) {
        return EXIT_BAD_INPUT;
    }
    bool solved = solve_own(rulebook, &sheet.puzzle, problem) || problem_within(problem, path);
    return solved ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}

int lab_puzzles(int count, char *const *arguments, Problem *problem)
{
    const char *path = NULL;
    const Flag flags[] = {{.text = &path}};
    Content *content = flags_read(flags, COUNT_OF(flags), count, arguments, problem)
                           ? lab_load_content(problem)
                           : NULL;
    if (content == NULL) {
        return EXIT_BAD_INPUT;
    }
    int status =
        path != NULL ? check_own(&content->rulebook, path, problem) : prove_book(content, problem);
    free(content);
    return status;
}
