#include "base/memory.h"
#include "base/numbers.h"
#include "os/files.h"
#include "store/puzzle_file.h"
#include "store/scratch.h"
#include "support/pictures.h"

#include <stdlib.h>
#include <string.h>

#define TOP ".......\n.......\n.......\n.......\n"
#define BOARD TOP "...B...\n...B...\nEEEB.*.\n"
#define MOVES "swaps: 1\ntilts: 1\nfreezes: 1\n"
#define CLEAN "title: Freeze!\n" MOVES BOARD "par: 2\nsolution: freeze f7, tilt right\n"
#define TEN "0123456789"

static PuzzleSheet read_text(const char *text)
{
    PuzzleSheet sheet;
    Problem problem;
    if (!puzzle_file_read(&sheet, text, strlen(text), &problem)) {
        fail_msg("%s", problem.text);
    }
    return sheet;
}

static void assert_same_puzzle(const Puzzle *a, const Puzzle *b)
{
    assert_boards_equal(&a->board, &b->board);
    assert_true(a->gravity == b->gravity && a->swaps == b->swaps && a->tilts == b->tilts &&
                a->freezes == b->freezes && a->par == b->par);
}

TEST(a_file_gives_its_puzzle)
{
    PuzzleSheet sheet = read_text(CLEAN);
    assert_string_equal(sheet.id, "");
    assert_string_equal(sheet.title, "Freeze!");
    Puzzle expected = {picture_board(". . . . ...B ...B EEEB.*"), GRAVITY_DOWN, 1, 1, 1, 2};
    assert_same_puzzle(&sheet.puzzle, &expected);
    char text[SOLUTION_TEXT_SIZE];
    puzzle_file_write_solution(&sheet.solution, text);
    assert_string_equal(text, "freeze f7, tilt right");
    assert_int_equal(read_text("swaps: 1\n" BOARD).solution.count, 0);
}

TEST(how_it_is_typed_makes_no_difference)
{
    static const char *const typed[] = {
        "\xef\xbb\xbfTITLE = Freeze! \r\nSwap=1\r\n\tTilt : 1.0\r\nFREEZE 01 # enough\r\n" BOARD
        "Gravity: Down\rPar:2\rSolution: Freeze F7; Tilt RIGHT.",
        "\xef\xbb\xbf" TOP "\n# towers: one\n. . . b . . .\n\t...b...\ne e e b . * . \n\n"
        "solution freeze f7 tilt right\npar\u00a02\n" MOVES "title Freeze!\n\n",
    };
    PuzzleSheet clean = read_text(CLEAN);
    for (int i = 0; i < COUNT_OF(typed); i++) {
        PuzzleSheet sheet = read_text(typed[i]);
        assert_string_equal(sheet.title, clean.title);
        assert_same_puzzle(&sheet.puzzle, &clean.puzzle);
        assert_memory_equal(&sheet.solution, &clean.solution, sizeof clean.solution);
    }
    assert_string_equal(read_text("title: %s #1: Cr\xc3\xa8me\n" MOVES BOARD).title,
                        "%s #1: Cr\xc3\xa8me");
}

TEST(each_mistake_names_its_line)
{
    static const char *const mistakes[][2] = {
        {"", "line 1: the file ends with no board"},
        {MOVES, "line 3: the file ends with no board"},
        {MOVES TOP, "line 4: the board that starts here has only 4"},
        {MOVES TOP "...X...", "line 8: 'X' is not a cell"},
        {"swaps: 1\r\n\r\n......\r\n", "line 3: the row has only 6"},
        {MOVES BOARD "EEEE...", "line 11: this is not a setting"},
        {"\nswops: 2", "line 2: \"swops\" is not one of: title, swaps"},
        {": 2", "line 1: \"\" is not one of"},
        {"swaps: 10", "line 1: swaps: \"10\" is not a whole number from 0 to 9"},
        {"tilts: 1.5", "line 1: tilts: \"1.5\""},
        {"par:", "line 1: par: \"\""},
        {MOVES "swap: 2", "line 4: swaps was already given on line 1"},
        {"gravity: sideways", "line 1: gravity: \"sideways\" is not one of: down"},
        {"title: Cr\xe8me", "line 1: title: is not UTF-8"},
        {"title: a\x1b[0m", "line 1: title: holds a control character"},
        {"title: " TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN, "line 1: title: is over 99 bytes"},
        {"\n" BOARD, "line 2: no moves are allowed"},
        {BOARD "swaps: 0", "line 8: no moves are allowed"},
        {MOVES TOP ".......\n.......\n.......", "line 4: the board is empty"},
        {MOVES TOP "B......\n.......\nBBB....", "line 8: a tile is in mid-air"},
        {MOVES BOARD "gravity: left", "line 8: a tile is in mid-air, and would fall left"},
        {MOVES TOP ".......\n\nB......\nBB*....", "line 10: the board already holds a chain"},
        {"solution: jump", "line 1: solution: \"jump\" is not one of: swap"},
        {"solution: swap a1 h1", "line 1: solution: \"h1\" is not a cell"},
        {MOVES BOARD "solution: freeze a1", "line 11: move 1 of the solution, freeze a1, can't"},
        {MOVES BOARD "solution: tilt up, tilt left", "no move of that kind is left"},
        {MOVES BOARD "solution: tilt up", "line 11: the solution does not empty the board"},
        {MOVES BOARD "par: 4", "line 11: par is 4, but the moves allowed come to only 3"},
        {MOVES BOARD "par: 3\nsolution: freeze f7 tilt right", "line 11: par is 3, but the sol"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        PuzzleSheet sheet = {.title = "kept"};
        Problem problem;
        assert_false(puzzle_file_read(&sheet, mistakes[i][0], strlen(mistakes[i][0]), &problem));
        assert_mentions(problem.text, mistakes[i][1]);
        assert_string_equal(sheet.title, "kept");
    }
}

TEST(the_longest_solution_is_written_whole)
{
    Solution solution = {.count = MAX_PUZZLE_MOVES};
    char text[SOLUTION_TEXT_SIZE];
    puzzle_file_write_solution(&solution, text);
    assert_int_equal(strlen(text), MAX_PUZZLE_MOVES * strlen("swap a1 a1, ") - strlen(", "));
}

TEST(damaged_text_is_either_sound_or_refused_by_line)
{
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 20000; i++) {
        char text[] = CLEAN;
        int size = (int)strlen(text);
        for (int damage = random_between(&random, 1, 3); damage > 0; damage--) {
            int byte = i % 2 == 0 ? random_below(&random, 256) : text[random_below(&random, size)];
            text[random_below(&random, size)] = (char)byte;
        }
        size = i % 5 == 0 ? random_below(&random, size) : size;
        PuzzleSheet sheet;
        Problem problem;
        if (puzzle_file_read(&sheet, text, size, &problem)) {
            assert_true(puzzle_check(&sheet.puzzle, &problem));
        } else {
            assert_memory_equal(problem.text, "line ", strlen("line "));
        }
    }
}

TEST(a_file_is_read_up_to_the_limit)
{
    char *text = memory_new(PUZZLE_FILE_LIMIT + 1);
    memset(text, '\n', PUZZLE_FILE_LIMIT + 1);
    memcpy(text, CLEAN, sizeof CLEAN - 1);
    PuzzleSheet sheet;
    Problem problem;
    scratch_write_bytes("mine.txt", text, PUZZLE_FILE_LIMIT);
    assert_true(puzzle_file_load(&sheet, "mine.txt", &problem));
    scratch_write_bytes("mine.txt", text, PUZZLE_FILE_LIMIT + 1);
    assert_false(puzzle_file_load(&sheet, "mine.txt", &problem));
    assert_mentions(problem.text, "mine.txt: is over the limit of 64 KiB");
    assert_false(puzzle_file_load(&sheet, "absent.txt", &problem));
    assert_mentions(problem.text, "absent.txt");
    free(text);
}

static void assert_book_refused(const char *index, const char *cause)
{
    PuzzleBook book;
    Problem problem;
    scratch_write("puzzles/book.json", index);
    assert_false(puzzle_book_load(&book, ".", &problem));
    assert_mentions(problem.text, cause);
}

TEST(a_faulty_book_is_refused)
{
    assert_true(os_make_folders("puzzles", &(Problem){0}));
    scratch_write("puzzles/good.txt", CLEAN);
    scratch_write("puzzles/bare.txt", MOVES BOARD);
    assert_book_refused("{}", "book.json: must be a list");
    assert_book_refused("[\"good\", \"../good\"]", "book.json: [1]: must be a name");
    assert_book_refused("[\"good\", \"good\"]", "used twice");
    assert_book_refused("[\"good\", \"lost\"]", "lost.txt");
    assert_book_refused("[\"bare\"]", "bare.txt: needs a title");
}

TEST(the_book_is_full_and_each_room_gets_no_easier)
{
    PuzzleBook book;
    assert_true(puzzle_book_load(&book, TEST_ASSETS, &(Problem){0}));
    assert_int_equal(book.count, MAX_PUZZLES);
    for (int i = 0; i < book.count; i++) {
        const Puzzle *puzzle = &book.sheets[i].puzzle;
        assert_in_range(strlen(book.sheets[i].title), 1, 20);
        assert_true(puzzle_moves_left(puzzle) > puzzle->par);
        assert_true(i % PUZZLES_PER_ROOM == 0 || puzzle->par >= book.sheets[i - 1].puzzle.par);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_its_puzzle),
        cmocka_unit_test(how_it_is_typed_makes_no_difference),
        cmocka_unit_test(each_mistake_names_its_line),
        cmocka_unit_test(the_longest_solution_is_written_whole),
        cmocka_unit_test(damaged_text_is_either_sound_or_refused_by_line),
        IN_SCRATCH(a_file_is_read_up_to_the_limit),
        IN_SCRATCH(a_faulty_book_is_refused),
        cmocka_unit_test(the_book_is_full_and_each_room_gets_no_easier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
