/* Where the kitchens of a Cook-off go, in a window of any shape. Those that are played here are as
 * large as can be, and the others take what is left: the same size, half of it, or a strip. */
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "platform/viewport.h"
#include "rules/cookoff.h"

#define QUEUE_HEIGHT 34.0f

/* One seat's place: a marquee, and under it the kitchen. */
typedef struct Booth {
    Viewport kitchen;
    bool is_strip; /* only its WALK_BOX is shown */
    /* It has a scale of its own, to stay legible, and in it these boxes. */
    Viewport marquee;
    Box plate;
    Box queue; /* over the plate, or beside it where height is short */
} Booth;

typedef struct Stage {
    Booth booths[MAX_SEATS];
    bool one_row; /* no leading kitchen is over another */
} Stage;

/* `leads` has a bit for each seat that comes first, and at least one. */
Stage stage_arrange(Box room, int seat_count, int leads);

/* The narrowest room in which the leads stand side by side at their full size. */
Vec stage_least_room(int seat_count, int leads);

/* The marquee and the kitchen together. */
Box booth_box(const Booth *booth);

#endif
