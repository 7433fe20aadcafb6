/* The definition of a chain, followed slowly and with no bit tricks, to check the real search. */
#ifndef TESTS_BOARD_NAIVE_CHAINS_H
#define TESTS_BOARD_NAIVE_CHAINS_H

#include "board/chains.h"

void naive_chains(const Board *board, ChainList *chains);

#endif
