/* Where tiles come from: the first deal, refills, and restocking so that orders can be cooked. */
#ifndef BOARD_PANTRY_H
#define BOARD_PANTRY_H

#include "board/board.h"
#include "board/random.h"

enum { PANTRY_FEWEST_PARTS = 5 };

/* How likely each kind is to drop in. At least PANTRY_FEWEST_PARTS parts have some weight: a cell
 * has four neighbours, so one of five parts always fits there without making a chain. */
typedef struct Pantry {
    int weights[KIND_COUNT];
} Pantry;

/* How many parts could be taken off its menu; less than 0 if it has too few. */
int pantry_spare_parts(const Pantry *pantry);

/* Takes a part off the menu, unless there is none to spare. */
void pantry_take_off(Pantry *pantry, Kind part);

/* The next tile to drop in. It may make a chain. */
Kind pantry_draw(const Pantry *pantry, Random *random);

/* Replaces the board with a full one that has no chain. */
void pantry_deal(const Pantry *pantry, Board *board, Random *random);

/* How many tiles of a part are there to cook with: not frozen, and not already in a chain. */
int pantry_stock(const Board *board, Kind part);

/* Brings the stock of each part up to `needs`, by changing tiles among `allowed`. It takes from
 * the part with most to spare, never makes or joins a chain, and takes a tile that touches its own
 * kind only when no lone one will do. Returns the cells that it changed. */
Cells pantry_restock(Board *board, const int needs[PART_COUNT], Cells allowed, Random *random);

#endif
