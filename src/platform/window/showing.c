#include "showing.h"

#include "render/paint/paint.h"

static Stretch stretch_of(const Canvas *canvas)
{
    return (Stretch){canvas->screen, window_fit_screen(canvas->pixels)};
}

static void show_with_gpu(const Canvas *canvas)
{
    Painter painter = {.gpu = {canvas->window.renderer, stretch_of(canvas)}};
    gpu_clear(&painter.gpu, BAR_COLOUR);
    paint_region(&painter, &canvas->shown, canvas->extent);
    SDL_RenderPresent(canvas->window.renderer);
}

static bool can_take_frame(const Canvas *canvas, const SDL_Surface *surface)
{
    Uint32 format = surface->format->format;
    return (format == SDL_PIXELFORMAT_RGB888 || format == RASTER_FORMAT) &&
           surface->w == canvas->extent.w && surface->h == canvas->extent.h &&
           surface->pitch == 4 * surface->w;
}

static void paint_surface(const Canvas *canvas, const SDL_Surface *surface, const Damage *damage)
{
    Painter painter = {.target = {surface->pixels, canvas->extent}};
    for (int i = 0; i < damage->count; i++) {
        paint_region(&painter, &canvas->shown, rect_overlap(damage->rects[i], canvas->extent));
    }
}

static Damage everything(const Canvas *canvas)
{
    return (Damage){.rects = {canvas->extent}, .count = 1};
}

static void drop_backing(Canvas *canvas)
{
    SDL_FreeSurface(canvas->backing);
    canvas->backing = NULL;
}

/* Returns false if there is no memory for it. */
static bool paint_backing(Canvas *canvas, Damage damage)
{
    if (canvas->backing == NULL || !can_take_frame(canvas, canvas->backing)) {
        drop_backing(canvas);
        canvas->backing = SDL_CreateRGBSurfaceWithFormat(0, canvas->extent.w, canvas->extent.h, 32,
                                                         SDL_PIXELFORMAT_RGB888);
        damage = everything(canvas);
    }
    if (canvas->backing != NULL) {
        paint_surface(canvas, canvas->backing, &damage);
    }
    return canvas->backing != NULL;
}

static void stretch_backing(const Canvas *canvas, SDL_Surface *surface)
{
    Stretch stretch = stretch_of(canvas);
    SDL_Rect whole = {0, 0, surface->w, surface->h};
    SDL_Rect target = stretch_rect(&stretch, canvas->extent);
    SDL_Rect bars[4];
    rect_strips_around(whole, rect_overlap(whole, target), bars);
    SDL_Color bar = channels_of(BAR_COLOUR);
    SDL_FillRects(surface, bars, 4, SDL_MapRGB(surface->format, bar.r, bar.g, bar.b));
    SDL_BlitScaled(canvas->backing, NULL, surface, &target);
}

static void show_without_gpu(Canvas *canvas, const Damage *damage)
{
    SDL_Surface *surface = SDL_GetWindowSurface(canvas->window.handle);
    Damage painted = canvas->pixels_lost ? everything(canvas) : *damage;
    if (surface == NULL) {
        return;
    }
    if (can_take_frame(canvas, surface)) {
        drop_backing(canvas);
        paint_surface(canvas, surface, &painted);
        SDL_UpdateWindowSurfaceRects(canvas->window.handle, painted.rects, painted.count);
    } else if (paint_backing(canvas, painted)) {
        stretch_backing(canvas, surface);
        SDL_UpdateWindowSurface(canvas->window.handle);
    }
}

void show_frame(Canvas *canvas, const Damage *damage)
{
    if (canvas->window.renderer != NULL) {
        show_with_gpu(canvas);
    } else {
        show_without_gpu(canvas, damage);
    }
}
