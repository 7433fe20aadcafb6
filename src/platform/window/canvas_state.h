/* What the rest of the layer knows about a canvas. */
#ifndef PLATFORM_CANVAS_STATE_H
#define PLATFORM_CANVAS_STATE_H

#include "render/frame.h"
#include "render/pictures.h"
#include "render/placement.h"
#include "window.h"

/* From a window's changing size to frames of that size. All the while, they are stretched. */
typedef enum Settling {
    SETTLED,
    SETTLING_DRAGGED,   /* the size may not be the last */
    SETTLING_HELD,      /* no picture of that size has been asked for yet */
    SETTLING_PREPARING, /* some are missing */
    SETTLING_PREPARED,
} Settling;

struct Canvas {
    char assets[PATH_SIZE];
    Window window;
    Pictures pictures;

    SDL_Point pixels; /* the window's size when this frame began */
    SDL_Rect screen;  /* the logical screen in the pixels of frames */
    SDL_Rect extent;  /* and the whole window */
    double resized_at;
    Settling settling;
    SDL_Rect stretched_screen, stretched_extent; /* put aside while the next size is prepared */
    bool caught_up; /* all the art that earlier frames asked for at that size has come */

    SDL_Surface *backing; /* painted on if the window's surface has another size or format */
    bool pixels_lost;     /* all of the window must be painted */
    bool textures_lost;   /* all pictures must be made again */
    bool has_shown;

    Frame drawing, shown;
    Placement placement;
    Placement *outer_placements; /* the one from before each viewport that is pushed */
    int viewport_depth, outer_room;
    int preloading;       /* how many preloads, one inside another, are under way */
    double prepare_until; /* on the host's clock; 0 unless preparing */
    bool unprepared;
    TextWatcher watcher;
};

/* Takes note of an event about the window or the renderer. True if a frame is wanted. */
bool canvas_notice(Canvas *canvas, const SDL_Event *event);

/* Pixels of the frame, in the logical screen's coordinates. */
Box canvas_logical_box(const Canvas *canvas, SDL_Rect pixels);

/* Where a point in the window's own coordinates is on the logical screen. */
Vec canvas_from_window(const Canvas *canvas, Vec point);

#endif
