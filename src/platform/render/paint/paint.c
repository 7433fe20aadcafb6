#include "paint.h"

#include "render/pixels/blend.h"

enum { MOST_COVERS = 8, COVER_SHARE = 8 };

/* Opaque rectangles, each of which hides the items below its own. */
typedef struct Covers {
    SDL_Rect rects[MOST_COVERS];
    int depths[MOST_COVERS];
    int count;
} Covers;

static bool is_opaque(Colour colour)
{
    return (colour & 0xff) == 0xff;
}

static SDL_Rect solid_part(const DrawItem *item)
{
    if (!is_opaque(item->colour)) {
        return (SDL_Rect){0};
    }
    if (item->picture == NULL) {
        return item->bounds;
    }
    return rect_overlap(item->bounds,
                        rect_moved(item->picture->solid, item->origin.x, item->origin.y));
}

static void paint_picture(const Raster *target, const DrawItem *item, SDL_Rect part)
{
    Raster placed = {item->picture->raster.pixels, item_reach(item)};
    SDL_Rect solid = rect_overlap(solid_part(item), part);
    if (solid.w == 0 || item->colour != OPAQUE_WHITE) {
        blend_over(target, part, &placed, pixel_of_colour(item->colour));
        return;
    }
    blend_copy(target, solid, &placed);
    SDL_Rect rim[4];
    rect_strips_around(part, solid, rim);
    for (int i = 0; i < 4; i++) {
        blend_over(target, rim[i], &placed, NO_TINT);
    }
}

static void paint_item(const Painter *painter, const DrawItem *item, SDL_Rect part)
{
    if (painter->gpu.renderer != NULL) {
        gpu_paint(&painter->gpu, item, part);
    } else if (item->picture == NULL) {
        blend_fill(&painter->target, part, pixel_of_colour(item->colour));
    } else {
        paint_picture(&painter->target, item, part);
    }
}

/* The topmost opaque rectangles that hide a fair share of the region. */
static Covers find_covers(const Frame *frame, SDL_Rect region)
{
    Covers covers = {0};
    for (int i = frame->count - 1; i >= 0 && covers.count < MOST_COVERS; i--) {
        SDL_Rect cover = rect_overlap(solid_part(&frame->items[i]), region);
        if (rect_area(cover) > rect_area(region) / COVER_SHARE) {
            covers.rects[covers.count] = cover;
            covers.depths[covers.count++] = i;
        }
    }
    return covers;
}

/* Cuts off any band of `part` that a cover hides from side to side. */
static SDL_Rect uncovered(const Covers *covers, int depth, SDL_Rect part)
{
    for (int i = 0; i < covers->count && covers->depths[i] > depth && part.h > 0; i++) {
        SDL_Rect hidden = rect_overlap(covers->rects[i], part);
        if (hidden.w == part.w && hidden.y == part.y) {
            part.y += hidden.h;
            part.h -= hidden.h;
        } else if (hidden.w == part.w && hidden.y + hidden.h == part.y + part.h) {
            part.h -= hidden.h;
        }
    }
    return part;
}

void paint_region(const Painter *painter, const Frame *frame, SDL_Rect region)
{
    Covers covers = find_covers(frame, region);
    paint_item(painter, &(DrawItem){.colour = BAR_COLOUR}, uncovered(&covers, -1, region));
    for (int i = 0; i < frame->count; i++) {
        SDL_Rect part = uncovered(&covers, i, rect_overlap(frame->items[i].bounds, region));
        if (part.h > 0) {
            paint_item(painter, &frame->items[i], part);
        }
    }
}
