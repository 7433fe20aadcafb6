#include "board/board_text.h"

#include <string.h>

enum { MARK_LENGTH = 3 };

static const unsigned char BYTE_ORDER_MARK[MARK_LENGTH] = {0xef, 0xbb, 0xbf};
static const char LETTERS[] = "BHIALES*?.";

/* The Kind for each byte, plus one, so that 0 is left for the bytes that are no cell. */
#define EITHER_CASE(letter, kind) [letter] = (kind) + 1, [(letter) - 'A' + 'a'] = (kind) + 1
static const unsigned char KIND_OF[256] = {
    EITHER_CASE('B', KIND_BRAIN),   EITHER_CASE('H', KIND_HEART), EITHER_CASE('I', KIND_INTESTINES),
    EITHER_CASE('A', KIND_ARM),     EITHER_CASE('L', KIND_LEG),   EITHER_CASE('E', KIND_EYE),
    EITHER_CASE('S', KIND_STOMACH), ['*'] = KIND_SHELL + 1,       ['.'] = KIND_EMPTY + 1,
};

char board_letter(Kind kind)
{
    return LETTERS[kind];
}

static BoardRead refuse_byte(const BoardReader *reader, int byte, Problem *problem)
{
    static const char cells[] = "is not a cell (one of B H I A L E S * .)";
    if (byte > ' ' && byte <= '~') {
        problem_set(problem, "line %lld: '%c' %s", reader->lines + 1, byte, cells);
    } else {
        problem_set(problem, "line %lld: byte 0x%02X %s; is the file plain UTF-8 text?",
                    reader->lines + 1, (unsigned)byte, cells);
    }
    return BOARD_READ_BAD;
}

static BoardRead take_cell(BoardReader *reader, int byte, Problem *problem)
{
    int kind = KIND_OF[(unsigned char)byte] - 1;
    if (kind < 0) {
        return refuse_byte(reader, byte, problem);
    }
    if (reader->column == BOARD_SIZE) {
        problem_set(problem, "line %lld: the row has more than %d cells", reader->lines + 1,
                    BOARD_SIZE);
        return BOARD_READ_BAD;
    }
    int cell = cell_at(reader->row, reader->column++);
    if (cell == 0) {
        reader->board = (Board){0};
        reader->first_line = reader->lines + 1;
    }
    if (kind != KIND_EMPTY) {
        reader->board.of[kind] |= cells_one(cell);
    }
    return BOARD_READ_MORE;
}

static BoardRead end_line(BoardReader *reader, Problem *problem)
{
    int cells = reader->column;
    reader->lines++;
    reader->column = 0;
    reader->in_comment = false;
    if (cells == 0) {
        return BOARD_READ_MORE;
    }
    if (cells < BOARD_SIZE) {
        problem_set(problem, "line %lld: the row has only %d of its %d cells", reader->lines, cells,
                    BOARD_SIZE);
        return BOARD_READ_BAD;
    }
    reader->row = (reader->row + 1) % BOARD_SIZE;
    return reader->row == 0 ? BOARD_READ_WHOLE : BOARD_READ_MORE;
}

static BoardRead end_text(BoardReader *reader, Problem *problem)
{
    BoardRead result = end_line(reader, problem);
    if (result == BOARD_READ_MORE && reader->row > 0) {
        problem_set(problem, "line %lld: the board that starts here has only %d of its %d rows",
                    reader->first_line, reader->row, BOARD_SIZE);
        return BOARD_READ_BAD;
    }
    return result;
}

BoardRead board_read(BoardReader *reader, int byte, Problem *problem)
{
    if (reader->bytes++ == reader->mark && reader->mark < MARK_LENGTH) {
        if (byte == BYTE_ORDER_MARK[reader->mark]) {
            reader->mark++;
            return BOARD_READ_MORE;
        }
        if (reader->mark > 0) {
            return refuse_byte(reader, BYTE_ORDER_MARK[0], problem);
        }
    }
    bool ends_pair = reader->after_return && byte == '\n';
    reader->after_return = byte == '\r';
    if (byte == END_OF_TEXT) {
        return end_text(reader, problem);
    }
    if (byte == '\r' || byte == '\n') {
        return ends_pair ? BOARD_READ_MORE : end_line(reader, problem);
    }
    reader->in_comment |= byte == '#' && reader->column == 0;
    if (reader->in_comment || byte == ' ' || byte == '\t') {
        return BOARD_READ_MORE;
    }
    return take_cell(reader, byte, problem);
}

void board_write(const Board *board, char text[BOARD_TEXT_LENGTH])
{
    memset(text, LETTERS[KIND_EMPTY], BOARD_TEXT_LENGTH);
    for (int row = 1; row <= BOARD_SIZE; row++) {
        text[row * (BOARD_SIZE + 1) - 1] = '\n';
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (Cells cells = board->of[kind]; cells != 0;) {
            int cell = cells_take(&cells);
            text[cell + cell_row(cell)] = LETTERS[kind];
        }
    }
}
