/* The pictures of a tile: whole, or as a plate and the part that lifts off it. */
#ifndef VIEW_TILE_ART_H
#define VIEW_TILE_ART_H

#include "board/board.h"
#include "view/frontend.h"

static inline ArtName tile_art(Kind kind)
{
    return art_name("tiles/%s", KIND_NAMES[kind]);
}

static inline ArtName tile_plate_art(Kind kind)
{
    return art_name("tiles/%s#plate+shadow", KIND_NAMES[kind]);
}

static inline ArtName tile_part_art(Kind kind)
{
    return art_name("tiles/%s#part", KIND_NAMES[kind]);
}

#endif
