#include "overlaps.h"

#include "base/memory.h"
#include "window/canvas_state.h"

#include <stdlib.h>

#define SMALLEST_BANNER 48.0f /* words of this size are meant to lie across a whole kitchen */
#define TOUCH 0.5f            /* taken off each edge, since places are rounded to pixels */

struct Overlaps {
    SDL_Rect *letters; /* by place in the frame; those that aren't a text's mean nothing */
    int capacity;
};

Overlaps *overlaps_new(void)
{
    return memory_new(sizeof(Overlaps));
}

void overlaps_free(Overlaps *overlaps)
{
    free(overlaps->letters);
    free(overlaps);
}

static Box letters_of(Canvas *canvas, const char *text, Box box, TextStyle style)
{
    static const float SPARE_BEFORE[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    TextMeasure measure = draw_text_measure(canvas, text, (Vec){box.w, box.h}, style);
    return (Box){box.x + (box.w - measure.width) * SPARE_BEFORE[style.align],
                 box.y + (box.h - measure.height) / 2, measure.width, measure.height};
}

void overlaps_note(Overlaps *overlaps, Canvas *canvas, const char *text, Box box, TextStyle style)
{
    int place = canvas->drawing.count;
    while (place >= overlaps->capacity) {
        overlaps->letters = memory_make_room(overlaps->letters, sizeof(SDL_Rect),
                                             overlaps->capacity, &overlaps->capacity);
    }
    Box letters = box_inset(letters_of(canvas, text, box, style), TOUCH, TOUCH);
    SDL_Rect shown =
        rect_overlap(placement_rect(&canvas->placement, letters), canvas->placement.clip);
    overlaps->letters[place] = style.size < SMALLEST_BANNER ? shown : (SDL_Rect){0};
}

static bool is_text(const DrawItem *item)
{
    return item->picture != NULL && item->picture->key.kind == PICTURE_TEXT;
}

/* By a fill or a plate, among the items from `first` to just before `end`. */
static bool is_covered(const SDL_Rect *area, const DrawItem *first, const DrawItem *end)
{
    for (const DrawItem *item = first; item < end; item++) {
        bool is_panel = item->picture == NULL || item->picture->key.kind == PICTURE_SLICED;
        SDL_Rect covered = rect_overlap(*area, item->bounds);
        if (is_panel && SDL_RectEquals(&covered, area)) {
            return true;
        }
    }
    return false;
}

void overlaps_find(const Overlaps *overlaps, const Canvas *canvas, OverlapReport *report,
                   void *data)
{
    const DrawItem *items = canvas->shown.items;
    for (int over = 0; over < canvas->shown.count; over++) {
        for (int under = 0; is_text(&items[over]) && under < over; under++) {
            SDL_Rect both;
            if (is_text(&items[under]) &&
                SDL_IntersectRect(&overlaps->letters[under], &overlaps->letters[over], &both) &&
                !is_covered(&both, &items[under], &items[over])) {
                report(data, items[under].picture->name, items[over].picture->name);
            }
        }
    }
}
