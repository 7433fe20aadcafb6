/* What a window shows around the screen, where its shape leaves bars. It is scenery and a larger
 * copy of what the screen shows: nothing in it is needed, and nothing in it is a control. */
#ifndef VIEW_SURROUND_H
#define VIEW_SURROUND_H

#include "view/frontend.h"

typedef struct KitchenView KitchenView;

typedef struct Venue {
    const char *place; /* a folder of art/surround */
    bool outdoors;     /* the town takes the place of the kitchen; only a week has one */
} Venue;

#define VENUE_TOWN ((Venue){"diner", true})
#define VENUE_ALLEY ((Venue){"alley", false})
#define VENUE_CINEMA ((Venue){"cinema", false})
#define VENUE_COLD_STORAGE ((Venue){"cold", false})

/* The streets in a week of the story, counted from 0. */
Venue venue_of_week(int week);

/* What a screen would have around it. Zeroed, it leaves the venue as it is. */
typedef struct Vista {
    Venue venue;
    KitchenView *game; /* in place of that: its venue, its queue and its panels */
    bool overflows;    /* the scene fills the bars itself; the venue comes only with the shutter */
} Vista;

/* How much of a game is to be seen. */
typedef enum Showing {
    SHOWING_ALL,
    SHOWING_DIMMED, /* behind a dialogue, and with no orders to study */
    SHOWING_VENUE,  /* another screen has taken its place */
} Showing;

/* Zeroed, it is ready for use. */
typedef struct Surround {
    Venue venue, last_venue;
    float last_left; /* of the last venue as it fades away, from 1 to 0 */
} Surround;

/* Begins to fade to the vista's venue, if that is another. Its pictures should be ready. */
void surround_follow(Surround *surround, Vista vista);
void surround_update(Surround *surround, float seconds);

/* Draws the vista as it will be once it has settled, for draw_prepare. */
void surround_prepare(Frontend *frontend, Vista vista, Showing showing);

/* `shutter`, from 0 to 1, takes away the dimming and all that belongs to a game. */
void surround_draw(const Surround *surround, Frontend *frontend, Vista vista, Showing showing,
                   float shutter);

#endif
