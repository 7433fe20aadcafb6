/* What the files that make up the worktop share. */
#ifndef RULES_TILES_H
#define RULES_TILES_H

#include "rules/worktop.h"

/* Starts a state's clock for the tile in a cell. */
static inline Tile *tile_begin(Worktop *worktop, int cell, TileState state, int duration)
{
    Tile *tile = &worktop->tiles[cell];
    tile->state = state;
    tile->age = 0;
    tile->duration = duration;
    tile->settles = duration;
    worktop->unsettled |= cells_one(cell);
    return tile;
}

/* Gives a cell a tile that has not been seen before. */
static inline void tile_create(Worktop *worktop, int cell)
{
    worktop->tiles[cell] = (Tile){.id = ++worktop->last_id};
}

/* Drops and refills every line that has a gap and nothing swapping or clearing in it. */
void falling_begin(Worktop *worktop);

/* The tiles on the board that have a spice. */
Cells seasoned_cells(const Worktop *worktop);

/* Gives waiting spices their tiles. */
void seasoning_deliver(Worktop *worktop, EventList *events);

/* Clears tiles, and adds any spices among them to the sparks. */
void tiles_clear(Worktop *worktop, Cells cells, int depth);

#endif
