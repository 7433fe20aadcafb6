/* The board in time. Each tile has its own state and clock, so tiles at rest can be swapped while
 * others clear or fall.
 *
 * `board` always holds where the tiles are going. A chain there clears once all of its tiles have
 * settled, and tiles that start to fall together settle together, when the last of them lands. So
 * a swap on a resting board plays out exactly as gravity_settle says it will. */
#ifndef RULES_WORKTOP_H
#define RULES_WORKTOP_H

#include "board/gravity.h"
#include "board/pantry.h"
#include "rules/event.h"
#include "rules/harvest.h"
#include "rules/tuning.h"

enum { NO_TILE = 0, CELL_SPAN = 256, MAX_FROZEN = 8, MAX_BOXES = 3 };

typedef enum TileState {
    TILE_RESTING,
    TILE_SWAPPING,
    TILE_FALLING,
    TILE_ARRIVING, /* just put here by the pantry or a courier */
    TILE_CLEARING, /* already gone from `board`; the cell stays open until the time is up */
} TileState;

typedef struct Seasoning {
    Spice spice;
    int reused; /* flag: it has gone off once already */
} Seasoning;

typedef struct Tile {
    int id; /* never used again in this game; NO_TILE in an empty cell */
    TileState state;
    int age, duration;  /* of the state */
    int settles;        /* the age from which it can clear; never before `duration` */
    int from_x, from_y; /* where the move began, from its cell, in CELL_SPANs to a cell */
    int depth;          /* the cascade that it carries, or 0 */
    int thaw;           /* ticks until it thaws; 0 if it isn't frozen or never will */
    Kind was;           /* what a clearing tile looked like */
    int fuse;           /* the part of a clearing tile's duration before the burst reaches it */
    Seasoning seasoning;
    int swap, steps; /* see Cleared; 0 once it has fallen, or settled outside a chain */
} Tile;

typedef struct Worktop {
    Board board;
    Cells unsettled; /* cells whose clock is running */
    Cells gaps;      /* cells that their line has yet to fall into */
    Random random;
    Tile tiles[CELL_COUNT];
    Pantry pantry; /* with no weights at all, nothing refills */
    TileTuning timing;
    Gravity gravity;
    int last_id;
    int held; /* see COMMAND_HOLD */
    int swaps;
    int marks_swaps; /* flag: chains know which swap made them */
    int rejoined;    /* flag: what joins has changed, so there may be chains at rest */
    Cells sparks;    /* spices that are about to go off */
    Cells owing;     /* cells with a spice waiting for the tile that lands there */
    Seasoning owed[CELL_COUNT];
} Worktop;

/* Lays out a board, with every tile at rest. The caller sets `pantry` and `random` for refills. */
void worktop_start(Worktop *worktop, const Board *board, Gravity gravity, TileTuning timing);

/* Advances one tick. */
void worktop_tick(Worktop *worktop, Harvest *harvest, EventList *events);

/* The cell of the tile with that id, or NO_CELL. */
int worktop_find(const Worktop *worktop, int id);

/* The tiles that are at rest, frozen ones included. */
Cells worktop_resting(const Worktop *worktop);

/* Whether nothing is moving or about to. */
bool worktop_is_still(const Worktop *worktop);

/* Starts a swap. Returns false unless both tiles are at rest and not frozen. */
bool worktop_swap(Worktop *worktop, int a, int b);

/* Clears those of `cells` that are at rest, as if a chain had, and returns them. */
Cells worktop_clear(Worktop *worktop, Cells cells);

/* Freezes those of `cells` that are free (see below), up to MAX_FROZEN in all. */
void worktop_freeze(Worktop *worktop, Cells cells, EventList *events);

/* The tiles that can be changed behind the player's back: settled, unfrozen, unseasoned and not in
 * his hand. */
Cells worktop_free(const Worktop *worktop);

/* Makes sure of `needs` tiles of each part, once no chain or gap is about to change the count. */
void worktop_restock(Worktop *worktop, const int needs[PART_COUNT], EventList *events);

/* Puts a mystery box in place of a tile. Returns its cell, or NO_CELL if there is no room. */
int worktop_place_box(Worktop *worktop);

void worktop_turn(Worktop *worktop, Gravity gravity, EventList *events);

/* Changes Board.corner_parts. */
void worktop_join_corners(Worktop *worktop, int parts);

/* Every spice on a tile, also on one that is clearing. */
SpiceMap worktop_spices(const Worktop *worktop);

/* Has a spice wait over a cell, or the nearest without one, or with NO_CELL over any. It seasons
 * the first tile to rest there outside a chain; or the nearest, if that is no part or has one
 * already. Returns where it waits, or NO_CELL if there are MAX_SPICES. */
int worktop_owe(Worktop *worktop, Seasoning seasoning, int cell);

/* Clears a burst's tiles, which must be at rest. Each lasts until the burst has reached it. */
void worktop_burst(Worktop *worktop, const Burst *burst, int delay, int spread);

#endif
