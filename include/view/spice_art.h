/* How spices, their bursts and Doubles look, for the play screen and for How to Play. Cells are
 * where layout_cell puts them, and times are in seconds. */
#ifndef VIEW_SPICE_ART_H
#define VIEW_SPICE_ART_H

#include "view/frontend.h"
#include "view/layout.h"

#define LINK_SECONDS 0.7f

/* A burst as it is seen. */
typedef struct Blast {
    Burst burst;    /* with SPICE_NONE for a gadget's */
    float spread;   /* the time that it takes to go a cell further */
    bool diagonals; /* see SpicePerks.star_skewer */
} Blast;

static inline ArtName spice_icon(Spice spice)
{
    return art_name("spices/%s", SPICE_NAMES[spice]);
}

/* A seasoned tile is its plate, the first of these, its part, and the second. `time` makes it
 * flicker. */
void spice_draw_under_part(const Frontend *frontend, Spice spice, Vec centre, Look look,
                           float time);
void spice_draw_over_part(Canvas *canvas, Spice spice, Vec centre, Look look);

/* A spice that is on no tile. */
void spice_draw_loose(Canvas *canvas, Spice spice, Vec centre, float zoom);

/* It reaches beyond the board, so the caller clips it. */
void blast_draw(const Frontend *frontend, const Blast *blast, float time);

/* Outlines the two chains of a Double, and strings sausages between them, for LINK_SECONDS. */
void link_draw(const Frontend *frontend, Cells first, Cells second, float time);

/* Draws each of these pictures, to be called within draw_preload. */
void spice_art_preload(const Frontend *frontend, Spice spice);

#endif
