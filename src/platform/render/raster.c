#include "raster.h"

#include <string.h>

#define ALPHA 0xff000000U

/* Copying the solid part apart from its rim has a cost of its own, which a speck won't repay. */
enum { SMALLEST_SOLID_PART = 1024 };

Raster raster_blank(SDL_Rect area)
{
    if (SDL_RectEmpty(&area)) {
        return (Raster){0};
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, RASTER_FORMAT);
    if (surface == NULL) {
        SDL_Log("can't make a %dx%d picture: %s", area.w, area.h, SDL_GetError());
        return (Raster){0};
    }
    return (Raster){surface, area};
}

void raster_free(Raster *raster)
{
    SDL_FreeSurface(raster->surface);
    raster->surface = NULL;
}

static SDL_Rect visible_part(const SDL_Surface *surface, SDL_Point size)
{
    uint32_t alpha = surface->format->Amask;
    SDL_Rect visible = {0};
    for (int y = 0; y < SDL_min(surface->h, size.y); y++) {
        const uint32_t *row = surface_row(surface, y);
        int left = 0;
        int right = SDL_min(surface->w, size.x);
        while (left < right && (row[left] & alpha) == 0) {
            left++;
        }
        while (left < right && (row[right - 1] & alpha) == 0) {
            right--;
        }
        SDL_UnionRect(&visible, &(SDL_Rect){left, y, right - left, 1}, &visible);
    }
    return visible;
}

/* SDL_ConvertPixels gives the same, but takes several times as long over a backdrop. */
Raster raster_from_rgba(const SDL_Surface *surface, SDL_Point size)
{
    Raster raster = raster_blank(visible_part(surface, size));
    SDL_Rect area = raster.area;
    for (int y = 0; y < area.h; y++) {
        const uint32_t *from = surface_row(surface, area.y + y) + area.x;
        uint32_t *to = surface_row(raster.surface, y);
        for (int x = 0; x < area.w; x++) {
            uint32_t abgr = SDL_SwapLE32(from[x]);
            to[x] = (abgr & 0xff00ff00U) | (abgr & 0xff) << 16 | (abgr >> 16 & 0xff);
        }
    }
    return raster;
}

void raster_trim(Raster *raster)
{
    if (raster->surface == NULL) {
        return;
    }
    SDL_Rect visible = visible_part(raster->surface, (SDL_Point){raster->area.w, raster->area.h});
    if (rect_area(visible) == rect_area(raster->area)) {
        return;
    }
    Raster trimmed = raster_blank(rect_moved(visible, raster->area.x, raster->area.y));
    for (int y = 0; y < trimmed.area.h; y++) {
        memcpy(surface_row(trimmed.surface, y),
               surface_row(raster->surface, visible.y + y) + visible.x,
               trimmed.area.w * sizeof(uint32_t));
    }
    raster_free(raster);
    *raster = trimmed;
}

/* Narrows the columns from `left` up to `right` to the opaque run through the row's middle. */
static void narrow_to_run(const SDL_Surface *surface, int y, int *left, int *right)
{
    const uint32_t *row = surface_row(surface, y);
    int from = surface->w / 2;
    int to = from;
    while (from > *left && row[from - 1] >= ALPHA) {
        from--;
    }
    while (to < *right && row[to] >= ALPHA) {
        to++;
    }
    *left = from;
    *right = to;
}

/* Grows outward from the middle row, which suits backdrops, tiles and panels alike. */
SDL_Rect raster_solid_part(const Raster *raster)
{
    SDL_Rect best = {0};
    int left = 0;
    int right = raster->area.w;
    for (int inset = (raster->area.h + 1) / 2 - 1; inset >= 0 && left < right; inset--) {
        narrow_to_run(raster->surface, inset, &left, &right);
        narrow_to_run(raster->surface, raster->area.h - 1 - inset, &left, &right);
        SDL_Rect grown = {left, inset, right - left, raster->area.h - 2 * inset};
        if (rect_area(grown) > rect_area(best)) {
            best = grown;
        }
    }
    if (rect_area(best) < SDL_max(SMALLEST_SOLID_PART, rect_area(raster->area) / 2)) {
        return (SDL_Rect){0};
    }
    return rect_moved(best, raster->area.x, raster->area.y);
}

Raster raster_disc(float radius, uint32_t rgb)
{
    int reach = (int)ceilf(radius);
    Raster disc = raster_blank((SDL_Rect){-reach, -reach, 2 * reach, 2 * reach});
    for (int y = 0; y < disc.area.h; y++) {
        uint32_t *row = surface_row(disc.surface, y);
        float dy = (float)(y - reach) + 0.5f;
        for (int x = 0; x < disc.area.w; x++) {
            float dx = (float)(x - reach) + 0.5f;
            float cover = clamp_unit(radius + 0.5f - sqrtf(dx * dx + dy * dy));
            row[x] = (uint32_t)nearest(cover * 255) << 24 | rgb;
        }
    }
    return disc;
}

typedef struct Cuts {
    int at[4];
} Cuts;

/* Edges too thick for the length share it between them. */
static Cuts cuts_along(int length, int before, int after)
{
    if (before + after > length) {
        before = length * before / (before + after);
        after = length - before;
    }
    return (Cuts){{0, before, length - after, length}};
}

static SDL_Rect slice(Cuts across, Cuts down, int index)
{
    int column = index % 3;
    int row = index / 3;
    return (SDL_Rect){across.at[column], down.at[row], across.at[column + 1] - across.at[column],
                      down.at[row + 1] - down.at[row]};
}

Raster raster_sliced(const Raster *art, SDL_Point from, SDL_Point to, Edges edges)
{
    if (art->surface == NULL || to.x <= 0 || to.y <= 0) {
        return (Raster){0};
    }
    Raster whole = raster_blank((SDL_Rect){0, 0, from.x, from.y});
    SDL_Rect place = art->area;
    SDL_SetSurfaceBlendMode(art->surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(art->surface, NULL, whole.surface, &place);

    /* At least one pixel of the art is left to stretch. */
    Cuts from_across = cuts_along(from.x - 1, edges.left, edges.right);
    Cuts from_down = cuts_along(from.y - 1, edges.top, edges.bottom);
    for (int i = 2; i < 4; i++) {
        from_across.at[i]++;
        from_down.at[i]++;
    }
    Cuts to_across = cuts_along(to.x, edges.left, edges.right);
    Cuts to_down = cuts_along(to.y, edges.top, edges.bottom);

    Raster sliced = raster_blank((SDL_Rect){0, 0, to.x, to.y});
    for (int i = 0; i < 9 && whole.surface != NULL && sliced.surface != NULL; i++) {
        SDL_Rect source = slice(from_across, from_down, i);
        SDL_Rect target = slice(to_across, to_down, i);
        if (rect_area(source) > 0 && rect_area(target) > 0) {
            SDL_SoftStretchLinear(whole.surface, &source, sliced.surface, &target);
        }
    }
    raster_free(&whole);
    return sliced;
}
