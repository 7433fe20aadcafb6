/* The room that a window has around the screen, and what is drawn in it. */
#ifndef VIEW_SURROUND_BARS_H
#define VIEW_SURROUND_BARS_H

#include "platform/viewport.h"
#include "view/surround.h"

#define POST_WIDTH 10.0f /* of the pillar or beam that each picture has beside the screen */

/* In the screen's coordinates. */
typedef struct Bars {
    bool upright;      /* they are above and below; otherwise at the left and right */
    Box before, after; /* the left or upper one, and the other */
    float depth;       /* from the screen to the window's edge; 0 if there are none */
} Bars;

Bars bars_of(const Canvas *canvas);

/* Lets what is drawn next, up to viewport_pop, go into a bar and nowhere else. */
static inline void bar_push(Canvas *canvas, Box bar)
{
    viewport_push(canvas, (Viewport){.scale = 1, .clip = bar});
}

/* scenery.c */
void bars_draw_venue(Canvas *canvas, const Bars *bars, Venue venue, float fade);

/* In the rest, `away` is how far it has gone with the shutter, from 0 to 1. */

/* street.c */
void street_draw(KitchenView *view, const Bars *bars, float away);

/* How many have still to come in, of those that the player knows of. */
int street_count(const KitchenView *view);

/* panels.c */
void panels_draw(KitchenView *view, const Bars *bars, bool with_orders, float away);

/* tickets.c: in rows from 0, 0. */
#define TICKET_WIDTH 70.0f
#define TICKET_HEIGHT 96.0f
void tickets_draw(KitchenView *view, int columns);

#endif
