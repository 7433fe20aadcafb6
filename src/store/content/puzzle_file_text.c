/* Sorts a puzzle's lines into settings and rows of the board, then checks the whole. */
#include "base/memory.h"
#include "base/words.h"
#include "board/board_text.h"
#include "board/chains.h"
#include "puzzle_file_moves.h"
#include "store/puzzle_file.h"
#include "store/unicode.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum Key {
    KEY_TITLE,
    KEY_SWAPS,
    KEY_TILTS,
    KEY_FREEZES,
    KEY_GRAVITY,
    KEY_PAR,
    KEY_SOLUTION,
    KEY_COUNT,
} Key;

static const char *const KEY_NAMES[KEY_COUNT + 1] = {"title",   "swaps", "tilts",    "freezes",
                                                     "gravity", "par",   "solution", NULL};
static const char NO_BREAK_SPACE[] = "\xc2\xa0";
static const char BLANKS[] = " \t";

typedef struct Reading {
    PuzzleSheet sheet;
    BoardReader reader;
    int line;                  /* in hand, from 1 */
    int key_lines[KEY_COUNT];  /* where each was given, or 0 */
    int row_lines[BOARD_SIZE]; /* likewise */
    bool has_board;
} Reading;

static bool at_line(int line, Problem *problem)
{
    char place[sizeof "line 2147483647"];
    snprintf(place, sizeof place, "line %d", line);
    return problem_within(problem, place);
}

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL) {
        text[--length] = '\0';
    }
    return text;
}

/* Text that is copied from a web page often has no-break spaces in place of plain ones. */
static char *plain_spaces(char *text)
{
    char *to = text;
    for (const char *from = text; *from != '\0'; to++) {
        bool no_break = strncmp(from, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        *to = (char)(no_break ? ' ' : *from);
        from += no_break ? strlen(NO_BREAK_SPACE) : 1;
    }
    *to = '\0';
    return text;
}

/* Anything but printable ASCII becomes a question mark, so that a message can quote the result. */
static char *fold(char *text)
{
    for (char *at = text; *at != '\0'; at++) {
        int byte = *at == '\t' ? ' ' : (unsigned char)*at;
        *at = (char)(byte >= ' ' && byte <= '~' ? tolower(byte) : '?');
    }
    return trim(text);
}

static bool read_title(char title[PUZZLE_TITLE_SIZE], char *value, Problem *problem)
{
    for (const char *rest = value; *rest != '\0';) {
        if (unicode_take(&rest) == NOT_UTF8) {
            return problem_set(problem, "is not UTF-8 text; save the file as UTF-8");
        }
    }
    unicode_normalise(value);
    for (char *at = value; *at != '\0'; at++) {
        if (*at == '\t') {
            *at = ' ';
        } else if ((unsigned char)*at < ' ' || *at == '\x7f') {
            return problem_set(problem, "holds a control character");
        }
    }
    return snprintf(title, PUZZLE_TITLE_SIZE, "%s", value) < PUZZLE_TITLE_SIZE ||
           problem_set(problem, "is over %d bytes long", PUZZLE_TITLE_SIZE - 1);
}

static bool read_count(int *count, char *value, int most, Problem *problem)
{
    char *point = strchr(value, '.');
    if (point != NULL && point[1 + strspn(point + 1, "0")] == '\0') {
        *point = '\0';
    }
    return word_to_int(value, 0, most, count) ||
           problem_set(problem, "\"%.40s\" is not a whole number from 0 to %d", value, most);
}

static bool read_value(PuzzleSheet *sheet, Key key, char *value, Problem *problem)
{
    if (key == KEY_TITLE) {
        return read_title(sheet->title, trim(value), problem);
    }
    value[strcspn(value, "#")] = '\0';
    value = fold(value);
    Puzzle *puzzle = &sheet->puzzle;
    int gravity = GRAVITY_DOWN;
    switch (key) {
    case KEY_SWAPS:
        return read_count(&puzzle->swaps, value, MOST_SWAPS, problem);
    case KEY_TILTS:
        return read_count(&puzzle->tilts, value, MOST_TILTS, problem);
    case KEY_FREEZES:
        return read_count(&puzzle->freezes, value, MOST_FREEZES, problem);
    case KEY_PAR:
        return read_count(&puzzle->par, value, MAX_PUZZLE_MOVES, problem);
    case KEY_GRAVITY:
        if (!word_choose(value, GRAVITY_NAMES, &gravity, problem)) {
            return false;
        }
        puzzle->gravity = (Gravity)gravity;
        return true;
    default:
        return solution_read(&sheet->solution, value, problem);
    }
}

/* The key that the first `length` bytes of a line name, with or without its s, or KEY_COUNT. */
static Key find_key(const char *line, size_t length)
{
    char word[sizeof "solutions"];
    snprintf(word, sizeof word, "%.*s", (int)length, line);
    fold(word);
    int key = 0;
    for (; key < KEY_COUNT; key++) {
        const char *name = KEY_NAMES[key];
        if (strncmp(name, word, length) == 0 &&
            (name[length] == '\0' || strcmp(name + length, "s") == 0)) {
            break;
        }
    }
    return (Key)key;
}

static bool take_setting(Reading *reading, Key key, char *rest, Problem *problem)
{
    if (reading->key_lines[key] != 0) {
        return problem_set(problem, "%s was already given on line %d", KEY_NAMES[key],
                           reading->key_lines[key]);
    }
    reading->key_lines[key] = reading->line;
    rest += strspn(rest, BLANKS);
    rest += *rest == ':' || *rest == '=';
    return read_value(&reading->sheet, key, rest, problem) ||
           problem_within(problem, KEY_NAMES[key]);
}

static bool take_row(Reading *reading, const char *line, Problem *problem)
{
    if (reading->has_board) {
        problem_set(problem, "this is not a setting, and the board already has its %d rows",
                    BOARD_SIZE);
        return at_line(reading->line, problem);
    }
    BoardReader *reader = &reading->reader;
    reader->lines = reading->line - 1; /* it is not shown the other lines */
    reading->row_lines[reader->row] = reading->line;
    for (; *line != '\0'; line++) {
        if (board_read(reader, (unsigned char)*line, problem) == BOARD_READ_BAD) {
            return false;
        }
    }
    BoardRead result = board_read(reader, '\n', problem);
    reading->has_board = result == BOARD_READ_WHOLE;
    return result != BOARD_READ_BAD;
}

static bool take_line(Reading *reading, char *line, Problem *problem)
{
    line = trim(plain_spaces(line));
    if (*line == '\0' || *line == '#') {
        return true;
    }
    size_t length = strcspn(line, " \t:=");
    Key key = find_key(line, length);
    if (key != KEY_COUNT) {
        return take_setting(reading, key, line + length, problem) ||
               at_line(reading->line, problem);
    }
    char *separator = strpbrk(line, ":=");
    if (separator == NULL) {
        return take_row(reading, line, problem);
    }
    *separator = '\0';
    word_choose(fold(line), KEY_NAMES, &(int){0}, problem);
    return at_line(reading->line, problem);
}

/* `text` has `size` bytes and then a terminator. */
static bool take_lines(Reading *reading, char *text, size_t size, Problem *problem)
{
    const char *end = text + size;
    for (text += unicode_preamble_size(text, size); text < end;) {
        reading->line++;
        char *stop = text + strcspn(text, "\r\n");
        if (*stop == '\0' && stop < end) {
            problem_set(problem, "there is a zero byte; is the file plain UTF-8 text?");
            return at_line(reading->line, problem);
        }
        char *next = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
        *stop = '\0';
        if (!take_line(reading, text, problem)) {
            return false;
        }
        text = next;
    }
    if (reading->has_board) {
        return true;
    }
    if (board_read(&reading->reader, END_OF_TEXT, problem) != BOARD_READ_BAD) {
        problem_set(problem, "the file ends with no board: %d lines of %d cells", BOARD_SIZE,
                    BOARD_SIZE);
        at_line(reading->line + (reading->line == 0), problem);
    }
    return false;
}

/* Where to look for the fault that puzzle_check found. */
static int line_at_fault(const Reading *reading)
{
    const Puzzle *puzzle = &reading->sheet.puzzle;
    if (puzzle_moves_left(puzzle) == 0 && !puzzle_is_solved(puzzle)) {
        int swaps = reading->key_lines[KEY_SWAPS];
        return swaps != 0 ? swaps : reading->row_lines[0];
    }
    Board fallen = puzzle->board;
    gravity_drop(&fallen, puzzle->gravity);
    Cells floating = board_filled(&puzzle->board) & ~board_filled(&fallen);
    Cells faulty = floating != 0 ? floating : chains_cells(&fallen);
    return reading->row_lines[faulty != 0 ? cell_row(cells_first(faulty)) : 0];
}

static bool check_whole(const Reading *reading, Problem *problem)
{
    const Puzzle *puzzle = &reading->sheet.puzzle;
    const Solution *solution = &reading->sheet.solution;
    if (!puzzle_check(puzzle, problem)) {
        if (puzzle_moves_left(puzzle) == 0 && !puzzle_is_solved(puzzle)) {
            problem_set(problem, "no moves are allowed; give some with a line such as swaps: 3");
        }
        return at_line(line_at_fault(reading), problem);
    }
    if (solution->count > 0 && !solution_check(solution, puzzle, problem)) {
        return at_line(reading->key_lines[KEY_SOLUTION], problem);
    }
    int enough = solution->count > 0 ? solution->count : puzzle_moves_left(puzzle);
    if (puzzle->par > enough) {
        problem_set(problem, "par is %d, but %s only %d", puzzle->par,
                    solution->count > 0 ? "the solution takes" : "the moves allowed come to",
                    enough);
        return at_line(reading->key_lines[KEY_PAR], problem);
    }
    return true;
}

bool puzzle_file_read(PuzzleSheet *sheet, const char *bytes, size_t size, Problem *problem)
{
    if (size > PUZZLE_FILE_LIMIT) {
        return problem_set(problem, "is over the limit of %d KiB for a puzzle",
                           PUZZLE_FILE_LIMIT / 1024);
    }
    char *text = memory_new(size + 1);
    memcpy(text, bytes, size);
    Reading reading = {0};
    bool taken = take_lines(&reading, text, size, problem);
    free(text);
    reading.sheet.puzzle.board = reading.reader.board;
    if (!taken || !check_whole(&reading, problem)) {
        return false;
    }
    *sheet = reading.sheet;
    return true;
}
