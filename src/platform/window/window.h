/* The window, and the renderer that suits the machine. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "platform/canvas.h"
#include "support.h"

/* Room that a window has been lent. */
typedef struct Loan {
    bool asked, granted;
    SDL_Point shift; /* of its corner */
} Loan;

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;  /* a GPU's; with none, frames are painted on the window's surface */
    SDL_Point windowed_size; /* when last neither full screen nor maximised; zero in a page */
    Loan loan;
    bool started; /* SDL's video */
} Window;

/* `window` must be zeroed first, and closed even if this fails. Unless it is full screen, it starts
 * hidden. */
bool window_open(Window *window, const CanvasOptions *options, Problem *problem);
void window_close(Window *window);

/* Brings `windowed_size` up to date. */
void window_note_size(Window *window);

/* See canvas_make_room. */
void window_make_room(Window *window, SDL_Point least);

SDL_Point window_pixels(const Window *window);

/* The largest rectangle of the logical screen's shape in the middle of so many pixels. */
SDL_Rect window_fit_screen(SDL_Point pixels);

/* The logical screen in the window's own coordinates, which on a dense display are not pixels. */
Box window_screen_box(const Window *window);

#endif
