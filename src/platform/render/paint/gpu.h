/* Painting through SDL's renderer, which also turns and zooms. */
#ifndef PLATFORM_GPU_H
#define PLATFORM_GPU_H

#include "render/frame.h"
#include "stretch.h"

typedef struct Gpu {
    SDL_Renderer *renderer;
    Stretch stretch;
} Gpu;

/* NULL on failure, with the cause in SDL_GetError. */
SDL_Texture *gpu_texture_of(SDL_Renderer *renderer, const Picture *picture);

/* Covers the whole window with an opaque colour. */
void gpu_clear(const Gpu *gpu, Colour colour);

/* `part` lies within the item's bounds. */
void gpu_paint(const Gpu *gpu, const DrawItem *item, SDL_Rect part);

#endif
