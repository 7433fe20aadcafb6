#include "looking.h"

#include "window/canvas_state.h"

#include <SDL_image.h>
#include <string.h>

bool canvas_find(const Canvas *canvas, const char *text_or_art, Box *box)
{
    for (int i = canvas->shown.count - 1; i >= 0; i--) {
        const DrawItem *item = &canvas->shown.items[i];
        if (item->picture == NULL || strcmp(item->picture->name, text_or_art) != 0) {
            continue;
        }
        if (box != NULL) {
            *box = canvas_logical_box(canvas, item->bounds);
        }
        return true;
    }
    return false;
}

const char *canvas_next_shown(const Canvas *canvas, int *index, Box *box)
{
    while (*index < canvas->shown.count) {
        const DrawItem *item = &canvas->shown.items[(*index)++];
        if (item->picture != NULL) {
            *box = canvas_logical_box(canvas, item->bounds);
            return item->picture->name;
        }
    }
    return NULL;
}

Vec canvas_to_window(const Canvas *canvas, Vec point)
{
    Box screen = window_screen_box(&canvas->window);
    return vec_add(box_corner(screen), vec_scale(point, screen.w / SCREEN_WIDTH));
}

bool canvas_save_png(Canvas *canvas, const char *path, Problem *problem)
{
    SDL_Surface *shown = SDL_GetWindowSurface(canvas->window.handle);
    SDL_Surface *copy =
        shown != NULL ? SDL_ConvertSurfaceFormat(shown, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    bool saved = copy != NULL && IMG_SavePNG(copy, path) == 0;
    SDL_FreeSurface(copy);
    return saved || problem_set(problem, "can't write %s: %s", path, SDL_GetError());
}
