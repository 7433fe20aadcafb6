/* The game's window, which a canvas keeps to itself. */
#ifndef TESTS_SUPPORT_ONLY_WINDOW_H
#define TESTS_SUPPORT_ONLY_WINDOW_H

#include <SDL.h>

/* One must be open. */
static inline SDL_Window *only_window(void)
{
    Uint32 id = 1;
    while (SDL_GetWindowFromID(id) == NULL) {
        id++;
    }
    return SDL_GetWindowFromID(id);
}

#endif
