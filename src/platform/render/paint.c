#include "paint.h"

#define BAR_COLOUR 0x0d0816ffU

enum { MOST_COVERS = 8, COVER_SHARE = 8 };

/* Opaque rectangles, each of which hides the items below its own. */
typedef struct Covers {
    SDL_Rect rects[MOST_COVERS];
    int depths[MOST_COVERS];
    int count;
} Covers;

static SDL_Rect to_window(const Painter *painter, SDL_Rect rect)
{
    SDL_Rect from = painter->from;
    SDL_Rect to = painter->to;
    if (SDL_RectEquals(&from, &to)) {
        return rect;
    }
    int left = (rect.x - from.x) * to.w / from.w;
    int top = (rect.y - from.y) * to.h / from.h;
    return (SDL_Rect){to.x + left, to.y + top, (rect.x + rect.w - from.x) * to.w / from.w - left,
                      (rect.y + rect.h - from.y) * to.h / from.h - top};
}

/* The four strips of `outer` that lie around `inner`. */
static void strips_around(SDL_Rect outer, SDL_Rect inner, SDL_Rect strips[4])
{
    int right = inner.x + inner.w;
    int bottom = inner.y + inner.h;
    strips[0] = (SDL_Rect){outer.x, outer.y, outer.w, inner.y - outer.y};
    strips[1] = (SDL_Rect){outer.x, bottom, outer.w, outer.y + outer.h - bottom};
    strips[2] = (SDL_Rect){outer.x, inner.y, inner.x - outer.x, inner.h};
    strips[3] = (SDL_Rect){right, inner.y, outer.x + outer.w - right, inner.h};
}

static bool is_opaque(Colour colour)
{
    return (colour & 0xff) == 0xff;
}

static void fill(SDL_Renderer *renderer, SDL_Rect rect, Colour colour)
{
    if (!SDL_RectEmpty(&rect)) {
        SDL_SetRenderDrawBlendMode(renderer,
                                   is_opaque(colour) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_Color paint = channels_of(colour);
        SDL_SetRenderDrawColor(renderer, paint.r, paint.g, paint.b, paint.a);
        SDL_RenderFillRect(renderer, &rect);
    }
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

static void copy(const Painter *painter, const DrawItem *item, SDL_Rect part, SDL_BlendMode mode)
{
    SDL_Rect target = to_window(painter, part);
    if (!SDL_RectEmpty(&target)) {
        SDL_Rect area = item->picture->raster.area;
        SDL_Rect source = rect_moved(part, -item->origin.x - area.x, -item->origin.y - area.y);
        SDL_SetTextureBlendMode(item->picture->texture, mode);
        SDL_RenderCopy(painter->renderer, item->picture->texture, &source, &target);
    }
}

static void paint_item(const Painter *painter, const DrawItem *item, SDL_Rect part)
{
    if (item->picture == NULL) {
        fill(painter->renderer, to_window(painter, part), item->colour);
        return;
    }
    SDL_Color tint = channels_of(item->colour);
    SDL_SetTextureColorMod(item->picture->texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(item->picture->texture, tint.a);
    SDL_Rect solid = rect_overlap(solid_part(item), part);
    if (solid.w == 0) {
        copy(painter, item, part, SDL_BLENDMODE_BLEND);
        return;
    }
    copy(painter, item, solid, SDL_BLENDMODE_NONE);
    SDL_Rect rim[4];
    strips_around(part, solid, rim);
    for (int i = 0; i < 4; i++) {
        copy(painter, item, rim[i], SDL_BLENDMODE_BLEND);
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
    fill(painter->renderer, to_window(painter, uncovered(&covers, -1, region)), BAR_COLOUR);
    for (int i = 0; i < frame->count; i++) {
        SDL_Rect part = uncovered(&covers, i, rect_overlap(frame->items[i].bounds, region));
        if (part.h > 0) {
            paint_item(painter, &frame->items[i], part);
        }
    }
}

void paint_bars(const Painter *painter, SDL_Point window)
{
    SDL_Rect bars[4];
    strips_around((SDL_Rect){0, 0, window.x, window.y}, painter->to, bars);
    for (int i = 0; i < 4; i++) {
        fill(painter->renderer, bars[i], BAR_COLOUR);
    }
}
