#include "display.h"

#include "base/numbers.h"
#include "platform/geometry.h"

#define WIDE_SHAPE (16.0f / 10.0f)
#define SCALE_STEP 0.125f /* gives whole pixels for the screen and for a window of that shape */
#define LARGEST_DEFAULT_SCALE 3.0f
#define MAXIMISED_SHARE 0.9f /* of the usable height, at least; the rest is title bar */

Display display_get(int index)
{
    Display display = {0};
    SDL_GetDisplayBounds(index, &display.whole);
    SDL_GetDisplayUsableBounds(index, &display.usable);
    return display;
}

static SDL_Point room_on(Display display)
{
    return (SDL_Point){display.usable.w - 2 * WINDOW_BORDER,
                       display.usable.h - TITLE_BAR - WINDOW_BORDER};
}

static SDL_Point at_least_the_screen(int width, int height)
{
    return (SDL_Point){max_int(width, (int)SCREEN_WIDTH), max_int(height, (int)SCREEN_HEIGHT)};
}

SDL_Point display_default_size(Display display)
{
    SDL_Point room = room_on(display);
    float most = fminf((float)room.x / SCREEN_WIDTH, (float)room.y / SCREEN_HEIGHT);
    float scale = fminf(floorf(most / SCALE_STEP) * SCALE_STEP, LARGEST_DEFAULT_SCALE);
    float height = SCREEN_HEIGHT * scale;
    return at_least_the_screen(min_int(nearest(height * WIDE_SHAPE), room.x), nearest(height));
}

SDL_Point display_fit(Display display, SDL_Point size)
{
    SDL_Point room = room_on(display);
    float scale = fminf(1, fminf((float)room.x / (float)size.x, (float)room.y / (float)size.y));
    return at_least_the_screen(nearest((float)size.x * scale), nearest((float)size.y * scale));
}

SDL_Point display_centre(Display display, SDL_Point size)
{
    SDL_Point room = room_on(display);
    return (SDL_Point){display.usable.x + max_int(room.x - size.x, 0) / 2,
                       display.usable.y + max_int(room.y - size.y, 0) / 2};
}

/* Along one axis: where a span starts once it has grown, and been pushed back into its room. */
static int grown_start(int start, int growth, int first, int last)
{
    return growth == 0 ? start : max_int(min_int(start - growth / 2, last), first);
}

SDL_Rect display_grow(Display display, SDL_Rect window, SDL_Point least)
{
    SDL_Point room = room_on(display);
    SDL_Point first = {display.usable.x + WINDOW_BORDER, display.usable.y + TITLE_BAR};
    int height = max_int(window.h, min_int(least.y, room.y));
    int width = max_int(window.w, min_int(height * least.x / least.y, room.x));
    return (SDL_Rect){grown_start(window.x, width - window.w, first.x, first.x + room.x - width),
                      grown_start(window.y, height - window.h, first.y, first.y + room.y - height),
                      width, height};
}

bool display_is_filled(Display display, SDL_Point size)
{
    return size.x >= display.usable.w && size.x <= display.whole.w &&
           (float)size.y >= MAXIMISED_SHARE * (float)display.usable.h && size.y <= display.whole.h;
}
