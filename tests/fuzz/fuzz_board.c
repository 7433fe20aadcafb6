/* A board that is read can be settled, and reads the same once it is written. */
#include "board/board_text.h"
#include "board/chains.h"
#include "fuzz.h"

#include <string.h>

static void put_to_use(Board board)
{
    Problem problem = {"a board changed on being written and read"};
    char text[BOARD_TEXT_LENGTH];
    board_write(&board, text);
    BoardReader reader = {0};
    for (int i = 0; i < BOARD_TEXT_LENGTH; i++) {
        fuzz_require(board_read(&reader, text[i], &problem) != BOARD_READ_BAD, &problem);
    }
    fuzz_require(memcmp(&reader.board, &board, sizeof board) == 0, &problem);
    ChainList chains;
    fuzz_require(chains_find(&board, &chains) == chains_cells(&board),
                 &(Problem){"the two searches differ"});
    gravity_settle(&board, GRAVITY_DOWN);
    fuzz_require(chains_cells(&board) == 0, &(Problem){"a settled board has a chain"});
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    BoardReader reader = {0};
    for (size_t i = 0; i <= size; i++) {
        int byte = i < size ? (unsigned char)bytes[i] : END_OF_TEXT;
        BoardRead read = board_read(&reader, byte, problem);
        if (read == BOARD_READ_BAD) {
            return false;
        }
        if (read == BOARD_READ_WHOLE) {
            put_to_use(reader.board);
        }
    }
    return true;
}

void fuzz_seeds(Sow *sow, void *context)
{
    static const char typed[] = "\xef\xbb\xbf# A comment\r\nhh.....\r\nH * B B . . .\r\n..B....\r\n"
                                "\r\n.......\r\n....E..\r\n\t.......\r\nLLLL..A";
    sow(typed, strlen(typed), context);
    Board board;
    Random random = random_seeded(1, 0);
    char dealt[BOARD_TEXT_LENGTH];
    pantry_deal(&fuzz_rulebook()->first_wave.pantry, &board, &random);
    board_write(&board, dealt);
    sow(dealt, sizeof dealt, context);
}
