#include "raster.h"

#include "blend.h"

/* Copying the solid part apart from its rim has a cost of its own, which a speck won't repay. */
enum { SMALLEST_SOLID_PART = 1024 };

Raster raster_blank(SDL_Rect area)
{
    if (SDL_RectEmpty(&area)) {
        return (Raster){0};
    }
    uint32_t *pixels = calloc((size_t)area.w * (size_t)area.h, sizeof *pixels);
    if (pixels == NULL) {
        SDL_Log("there is no memory for a %dx%d picture", area.w, area.h);
        return (Raster){0};
    }
    return (Raster){pixels, area};
}

void raster_free(Raster *raster)
{
    free(raster->pixels);
    raster->pixels = NULL;
}

static SDL_Rect visible_part(const Raster *raster, SDL_Rect within)
{
    SDL_Rect visible = {0};
    for (int y = within.y; y < within.y + within.h; y++) {
        const uint32_t *row = raster_at(raster, within.x, y);
        int left = 0;
        int right = within.w;
        while (left < right && (row[left] & PIXEL_ALPHA) == 0) {
            left++;
        }
        while (left < right && (row[right - 1] & PIXEL_ALPHA) == 0) {
            right--;
        }
        if (left < right) {
            SDL_Rect run = {within.x + left, y, right - left, 1};
            visible = visible.h > 0 ? rect_enclosing(visible, run) : run;
        }
    }
    return visible;
}

static uint32_t red_for_blue(uint32_t pixel)
{
    return (pixel & ~EVEN_BYTES) | (pixel & 0xff) << 16 | (pixel >> 16 & 0xff);
}

/* SDL_ConvertPixels and SDL_PremultiplyAlpha take several times as long over a backdrop. */
Raster raster_from_surface(const SDL_Surface *surface, SDL_Point size)
{
    Raster plain = {surface->pixels, {0, 0, surface->pitch / 4, surface->h}};
    bool swapped = surface->format->format != RASTER_FORMAT;
    Raster raster = raster_blank(visible_part(
        &plain, (SDL_Rect){0, 0, SDL_min(surface->w, size.x), SDL_min(surface->h, size.y)}));
    SDL_Rect area = raster.area;
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *from = raster_at(&plain, area.x, y);
        uint32_t *to = raster_at(&raster, area.x, y);
        for (int x = 0; x < area.w; x++) {
            to[x] = pixel_premultiplied(swapped ? red_for_blue(from[x]) : from[x]);
        }
    }
    return raster;
}

/* A copy with another area, which is transparent where the raster doesn't reach. */
static Raster recut(const Raster *raster, SDL_Rect area)
{
    Raster copy = raster_blank(area);
    blend_copy(&copy, rect_overlap(copy.area, raster->area), raster);
    return copy;
}

static void give_area(Raster *raster, SDL_Rect area)
{
    Raster copy = recut(raster, area);
    raster_free(raster);
    *raster = copy;
}

void raster_trim(Raster *raster)
{
    SDL_Rect visible = visible_part(raster, raster->area);
    if (rect_area(visible) < rect_area(raster->area)) {
        give_area(raster, visible);
    }
}

void raster_add_rim(Raster *raster)
{
    SDL_Rect area = raster->area;
    if (raster->pixels != NULL) {
        give_area(raster, (SDL_Rect){area.x - 1, area.y - 1, area.w + 2, area.h + 2});
    }
}

/* Narrows the columns from `left` up to `right` to the opaque run through the row's middle. */
static void narrow_to_run(const Raster *raster, int y, int *left, int *right)
{
    const uint32_t *row = raster_at(raster, raster->area.x, raster->area.y + y);
    int from = raster->area.w / 2;
    int to = from;
    while (from > *left && row[from - 1] >= PIXEL_ALPHA) {
        from--;
    }
    while (to < *right && row[to] >= PIXEL_ALPHA) {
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
        narrow_to_run(raster, inset, &left, &right);
        narrow_to_run(raster, raster->area.h - 1 - inset, &left, &right);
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
        uint32_t *row = raster_at(&disc, -reach, y - reach);
        float dy = (float)(y - reach) + 0.5f;
        for (int x = 0; x < disc.area.w; x++) {
            float dx = (float)(x - reach) + 0.5f;
            float cover = clamp_unit(radius + 0.5f - sqrtf(dx * dx + dy * dy));
            row[x] = pixel_premultiplied((uint32_t)nearest(cover * 255) << 24 | rgb);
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

/* It shares the raster's pixels. NULL if there are none. */
static SDL_Surface *surface_over(const Raster *raster)
{
    SDL_Rect area = raster->area;
    return raster->pixels == NULL
               ? NULL
               : SDL_CreateRGBSurfaceWithFormatFrom(raster->pixels, area.w, area.h, 32, 4 * area.w,
                                                    RASTER_FORMAT);
}

Raster raster_sliced(const Raster *art, SDL_Point from, SDL_Point to, Edges edges)
{
    if (art->pixels == NULL || to.x <= 0 || to.y <= 0) {
        return (Raster){0};
    }
    /* At least one pixel of the art is left to stretch. */
    Cuts from_across = cuts_along(from.x - 1, edges.left, edges.right);
    Cuts from_down = cuts_along(from.y - 1, edges.top, edges.bottom);
    for (int i = 2; i < 4; i++) {
        from_across.at[i]++;
        from_down.at[i]++;
    }
    Cuts to_across = cuts_along(to.x, edges.left, edges.right);
    Cuts to_down = cuts_along(to.y, edges.top, edges.bottom);

    Raster whole = recut(art, (SDL_Rect){0, 0, from.x, from.y});
    Raster sliced = raster_blank((SDL_Rect){0, 0, to.x, to.y});
    SDL_Surface *unstretched = surface_over(&whole);
    SDL_Surface *stretched = surface_over(&sliced);
    for (int i = 0; i < 9 && unstretched != NULL && stretched != NULL; i++) {
        SDL_Rect source = slice(from_across, from_down, i);
        SDL_Rect target = slice(to_across, to_down, i);
        if (rect_area(source) > 0 && rect_area(target) > 0) {
            SDL_SoftStretchLinear(unstretched, &source, stretched, &target);
        }
    }
    SDL_FreeSurface(unstretched);
    SDL_FreeSurface(stretched);
    raster_free(&whole);
    raster_trim(&sliced);
    return sliced;
}
