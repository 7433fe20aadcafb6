/* The commands that answer a question about each board of a file. */
#include "base/numbers.h"
#include "board/board_text.h"
#include "board/chains.h"
#include "board/gravity.h"
#include "commands.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct BoardQuery {
    void (*answer)(Board *board, Gravity gravity);
    int gravity;
    const char *path; /* or NULL for standard input */
} BoardQuery;

/* By hand, because printf would take most of the time. */
static char *put_chain(char *end, Chain chain)
{
    *end++ = board_letter(chain.part);
    for (char before = ':'; chain.cells != 0; before = ',') {
        int cell = cells_take(&chain.cells);
        *end++ = before;
        if (cell >= 10) {
            *end++ = (char)('0' + cell / 10);
        }
        *end++ = (char)('0' + cell % 10);
    }
    return end;
}

static void print_chains(Board *board, Gravity gravity)
{
    (void)gravity;
    ChainList chains;
    chains_find(board, &chains);
    /* A cell is in at most one chain of each part, and each chain has several cells. */
    char line[PART_COUNT * CELL_COUNT * sizeof "B:48 "];
    char *end = line;
    for (int i = 0; i < chains.count; i++) {
        end = put_chain(end, chains.items[i]);
        *end++ = i + 1 < chains.count ? ' ' : '\n';
    }
    *end = '\0';
    fputs(chains.count > 0 ? line : "-\n", stdout);
}

static void print_settled(Board *board, Gravity gravity)
{
    char text[BOARD_TEXT_LENGTH + 1];
    gravity_settle(board, gravity);
    board_write(board, text);
    text[BOARD_TEXT_LENGTH] = '\n';
    fwrite(text, 1, sizeof text, stdout);
}

static bool take_byte(const BoardQuery *question, BoardReader *reader, int byte, Problem *problem)
{
    BoardRead result = board_read(reader, byte, problem);
    if (result == BOARD_READ_WHOLE) {
        question->answer(&reader->board, (Gravity)question->gravity);
    }
    return result != BOARD_READ_BAD;
}

static bool answer_each(const BoardQuery *question, FILE *file, Problem *problem)
{
    BoardReader reader = {0};
    unsigned char block[1 << 16];
    for (size_t size = sizeof block; size == sizeof block;) {
        size = fread(block, 1, sizeof block, file);
        for (size_t i = 0; i < size; i++) {
            if (!take_byte(question, &reader, block[i], problem)) {
                return false;
            }
        }
    }
    return ferror(file) ? problem_set(problem, "%s", strerror(errno))
                        : take_byte(question, &reader, END_OF_TEXT, problem);
}

static int ask(const BoardQuery *question, Problem *problem)
{
    bool piped = question->path == NULL || strcmp(question->path, "-") == 0;
    FILE *file = piped ? stdin : os_open(question->path, "rb", problem);
    if (file == NULL) {
        return EXIT_BAD_INPUT;
    }
    bool answered = answer_each(question, file, problem) ||
                    problem_within(problem, piped ? "standard input" : question->path);
    if (!piped) {
        fclose(file);
    }
    return answered ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int lab_chains(int count, char *const *arguments, Problem *problem)
{
    BoardQuery question = {.answer = print_chains};
    const Flag flags[] = {{.text = &question.path}};
    return flags_read(flags, COUNT_OF(flags), count, arguments, problem) ? ask(&question, problem)
                                                                         : EXIT_BAD_INPUT;
}

int lab_settle(int count, char *const *arguments, Problem *problem)
{
    BoardQuery question = {.answer = print_settled, .gravity = GRAVITY_DOWN};
    const Flag flags[] = {
        {.text = &question.path},
        {"--gravity", .number = &question.gravity, .words = GRAVITY_NAMES},
    };
    return flags_read(flags, COUNT_OF(flags), count, arguments, problem) ? ask(&question, problem)
                                                                         : EXIT_BAD_INPUT;
}
