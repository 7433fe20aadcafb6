/* Small things that the whole layer needs. */
#ifndef PLATFORM_SUPPORT_H
#define PLATFORM_SUPPORT_H

#include "base/memory.h"
#include "os/files.h"
#include "os/worker.h"

#include <SDL.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* SDL keeps an error message for each thread, and frees it only for threads of its own making. A
 * worker whose jobs call SDL calls this when it runs out of them. */
void release_sdl_thread_data(const Worker *worker);

/* Mixes bytes into a hash, which may start at zero. */
uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size);

static inline int nearest(float value)
{
    return (int)(value < 0 ? value - 0.5f : value + 0.5f);
}

static inline float clamp_unit(float value)
{
    return SDL_clamp(value, 0.0f, 1.0f);
}

/* The channels of 0xRRGGBBAA. */
static inline SDL_Color channels_of(uint32_t colour)
{
    return (SDL_Color){(Uint8)(colour >> 24), (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                       (Uint8)colour};
}

static inline int rect_area(SDL_Rect rect)
{
    return rect.w * rect.h;
}

/* What two rectangles share; all zero if nothing. */
static inline SDL_Rect rect_overlap(SDL_Rect a, SDL_Rect b)
{
    int left = SDL_max(a.x, b.x);
    int top = SDL_max(a.y, b.y);
    int width = SDL_min(a.x + a.w, b.x + b.w) - left;
    int height = SDL_min(a.y + a.h, b.y + b.h) - top;
    return width > 0 && height > 0 ? (SDL_Rect){left, top, width, height} : (SDL_Rect){0};
}

/* The smallest rectangle round two that are not empty. */
static inline SDL_Rect rect_enclosing(SDL_Rect a, SDL_Rect b)
{
    int left = SDL_min(a.x, b.x);
    int top = SDL_min(a.y, b.y);
    return (SDL_Rect){left, top, SDL_max(a.x + a.w, b.x + b.w) - left,
                      SDL_max(a.y + a.h, b.y + b.h) - top};
}

/* The four strips of `outer` that lie around `inner`. Some may be empty. */
static inline void rect_strips_around(SDL_Rect outer, SDL_Rect inner, SDL_Rect strips[4])
{
    int right = inner.x + inner.w;
    int bottom = inner.y + inner.h;
    strips[0] = (SDL_Rect){outer.x, outer.y, outer.w, inner.y - outer.y};
    strips[1] = (SDL_Rect){outer.x, bottom, outer.w, outer.y + outer.h - bottom};
    strips[2] = (SDL_Rect){outer.x, inner.y, inner.x - outer.x, inner.h};
    strips[3] = (SDL_Rect){right, inner.y, outer.x + outer.w - right, inner.h};
}

static inline SDL_Rect rect_moved(SDL_Rect rect, int dx, int dy)
{
    return (SDL_Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

#endif
