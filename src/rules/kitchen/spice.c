#include "rules/spice.h"

#include <stddef.h>

const char *const SPICE_NAMES[SPICE_COUNT + 1] = {"none",  "pepper",   "skewer", "chilli",
                                                  "kebab", "barbecue", NULL};

Spice spice_combine(Spice a, Spice b)
{
    if (a == SPICE_NONE || b == SPICE_NONE) {
        return SPICE_NONE;
    }
    if (a != b) {
        return SPICE_KEBAB;
    }
    return a == SPICE_PEPPER ? SPICE_CHILLI : SPICE_BARBECUE;
}

Spice spice_at(const SpiceMap *map, int cell)
{
    for (int spice = SPICE_PEPPER; spice < SPICE_COUNT; spice++) {
        if (cells_has(map->of[spice], cell)) {
            return (Spice)spice;
        }
    }
    return SPICE_NONE;
}

Cells spice_cells(const SpiceMap *map)
{
    Cells cells = 0;
    for (int spice = SPICE_PEPPER; spice < SPICE_COUNT; spice++) {
        cells |= map->of[spice];
    }
    return cells;
}

static Cells diagonals_through(int centre)
{
    Cells cells = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (abs(cell_row(cell) - cell_row(centre)) ==
            abs(cell_column(cell) - cell_column(centre))) {
            cells |= cells_one(cell);
        }
    }
    return cells;
}

Cells spice_reach(Spice spice, int cell, SpicePerks perks)
{
    Cells centre = cells_one(cell);
    Cells cross = cells_row(cell_row(cell)) | cells_column(cell_column(cell));
    switch (spice) {
    case SPICE_PEPPER:
        return cells_around(centre) | (perks.wide_pepper ? cells_beside(cells_beside(centre)) : 0);
    case SPICE_SKEWER:
        return cross | (perks.star_skewer ? diagonals_through(cell) : 0);
    case SPICE_CHILLI:
        return cells_around(cells_around(centre));
    case SPICE_KEBAB:
        return cells_around(cross);
    case SPICE_BARBECUE:
        return ALL_CELLS;
    default:
        return 0;
    }
}

Cells spice_set_off(const SpiceMap *map, Cells sparks, Cells within, SpicePerks perks,
                    BurstList *bursts)
{
    Cells unlit = spice_cells(map);
    Cells taken = 0;
    bursts->count = 0;
    sparks &= unlit;
    for (int round = 0; sparks != 0; round++) {
        unlit &= ~sparks;
        while (sparks != 0) {
            int cell = cells_take(&sparks);
            Spice spice = spice_at(map, cell);
            Cells cells = spice_reach(spice, cell, perks) & within & ~taken;
            bursts->items[bursts->count++] = (Burst){cells, cell, spice, round};
            taken |= cells;
        }
        sparks = taken & unlit;
    }
    return taken;
}
