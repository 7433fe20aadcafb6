/* Where a window goes on a display, and how large. All is in the desktop's coordinates, and a
 * window's size leaves out its frame. */
#ifndef PLATFORM_DISPLAY_H
#define PLATFORM_DISPLAY_H

#include "support.h"

/* A frame can't be measured before its window is shown, so these allow for a generous one. */
enum { TITLE_BAR = 40, WINDOW_BORDER = 8 };

typedef struct Display {
    SDL_Rect whole;
    SDL_Rect usable; /* without the desktop's panels */
} Display;

Display display_get(int index);

/* For a first launch: nearly as tall as there is room for, and 16:10 unless that is too wide. */
SDL_Point display_default_size(Display display);

/* The size itself if it fits with its frame, or else the largest of its shape that does. */
SDL_Point display_fit(Display display, SDL_Point size);

/* The corner of the frame that centres a window. The title bar stays in reach, whatever its size.
 */
SDL_Point display_centre(Display display, SDL_Point size);

/* A window grown about its middle, as far as there is room, to at least a size and to as wide a
 * shape. If it can't grow or needn't, it is as it was. */
SDL_Rect display_grow(Display display, SDL_Rect window, SDL_Point least);

/* Whether this is the size of a window that is maximised or full screen. */
bool display_is_filled(Display display, SDL_Point size);

#endif
