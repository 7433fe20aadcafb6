/* A puzzle that is read passes the rules' checks, and its solution solves it. */
#include "fuzz.h"
#include "os/files.h"
#include "store/puzzle_file.h"

#include <stdlib.h>
#include <string.h>

static const char *const BOOK[] = {
#include "puzzle_files.inc"
    NULL};

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    PuzzleSheet sheet;
    if (!puzzle_file_read(&sheet, bytes, size, problem)) {
        return false;
    }
    Recording game = {.setup = rulebook_puzzle(fuzz_rulebook(), &sheet.puzzle, content_ref("", 0))};
    fuzz_require(setup_check(&game.setup, problem), problem);
    fuzz_play(&game);

    Problem unsolved;
    puzzle_file_write_solution(&sheet.solution, unsolved.text);
    problem_within(&unsolved, "this is no solution");
    for (int i = 0; i < sheet.solution.count; i++) {
        fuzz_require(puzzle_move(&sheet.puzzle, sheet.solution.moves[i]), &unsolved);
    }
    fuzz_require(sheet.solution.count == 0 || puzzle_is_solved(&sheet.puzzle), &unsolved);
    return true;
}

void fuzz_seeds(Sow *sow, void *context)
{
    static const char typed[] = "\xef\xbb\xbf# A comment\r\nTitle: Zo\xc3\xab\r\nswaps: 2.0\r\n"
                                "tilts: 1\r\nfreezes: 1\r\ngravity: down\r\npar: 1\r\n"
                                ".......\n.......\n.......\n.......\n.......\nH......\nHHBHBB*\n"
                                "solution: swap c7 d7";
    sow(typed, strlen(typed), context);
    for (int i = 0; BOOK[i] != NULL; i++) {
        char path[PATH_SIZE];
        size_t size = 0;
        snprintf(path, sizeof path, "%s/%s", TEST_ASSETS, BOOK[i]);
        char *bytes = fuzz_read_file(path, &size);
        sow(bytes, size, context);
        free(bytes);
    }
}
