#include "paint.h"

#include "render/pixels/blend.h"

enum {
    MOST_COVERS = 128,
    SMALLEST_COVER = 1024, /* cutting round fewer pixels costs more than painting them */
    NARROWEST_CUT = 128,   /* and so does cutting a shorter piece out of a picture's rows */
};

/* An opaque rectangle, which hides the items below its own. */
typedef struct Cover {
    SDL_Rect rect;
    int depth;
} Cover;

/* Those in one region, from the top down. */
typedef struct Covers {
    Cover all[MOST_COVERS];
    int count;
} Covers;

static bool rects_touch(SDL_Rect a, SDL_Rect b)
{
    return a.y < b.y + b.h && b.y < a.y + a.h && a.x < b.x + b.w && b.x < a.x + a.w;
}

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

static bool is_worth_cutting(SDL_Rect piece, SDL_Rect part)
{
    return piece.w >= SDL_min(part.w, NARROWEST_CUT);
}

static void paint_picture(const Raster *target, const DrawItem *item, SDL_Rect part)
{
    Raster placed = {item->picture->raster.pixels, item_reach(item)};
    SDL_Rect solid = rect_overlap(solid_part(item), part);
    if (!is_worth_cutting(solid, part) || item->colour != OPAQUE_WHITE) {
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

static void find_covers(const Frame *frame, SDL_Rect region, Covers *covers)
{
    covers->count = 0;
    for (int i = frame->count - 1; i >= 0 && covers->count < MOST_COVERS; i--) {
        if (rects_touch(frame->items[i].bounds, region)) {
            SDL_Rect rect = rect_overlap(solid_part(&frame->items[i]), region);
            if (rect_area(rect) >= SMALLEST_COVER) {
                covers->all[covers->count++] = (Cover){rect, i};
            }
        }
    }
}

/* Paints what the first `count` covers leave of a part. It recurses at most MOST_COVERS deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static void paint_exposed(const Painter *painter, const DrawItem *item, SDL_Rect part,
                          const Covers *covers, int count)
{
    while (count > 0 && rect_area(part) >= SMALLEST_COVER) {
        SDL_Rect hidden = rect_overlap(covers->all[--count].rect, part);
        if (rect_area(hidden) >= SMALLEST_COVER &&
            (item->picture == NULL || is_worth_cutting(hidden, part))) {
            SDL_Rect rest[4];
            rect_strips_around(part, hidden, rest);
            for (int i = 0; i < 4; i++) {
                paint_exposed(painter, item, rest[i], covers, count);
            }
            return;
        }
    }
    if (rect_area(part) > 0) {
        paint_item(painter, item, part);
    }
}

void paint_region(const Painter *painter, const Frame *frame, SDL_Rect region)
{
    Covers covers;
    find_covers(frame, region, &covers);
    int above = covers.count;
    paint_exposed(painter, &(DrawItem){.colour = BAR_COLOUR}, region, &covers, above);
    for (int i = 0; i < frame->count; i++) {
        const DrawItem *item = &frame->items[i];
        if (above > 0 && covers.all[above - 1].depth == i) {
            above--;
        }
        if (rects_touch(item->bounds, region)) {
            paint_exposed(painter, item, rect_overlap(item->bounds, region), &covers, above);
        }
    }
}
