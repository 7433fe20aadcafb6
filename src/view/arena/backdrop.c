/* The street that the booths stand in. It is opaque and still. */
#include "arena_state.h"

#define STRIP ((Vec){272, 484})
#define BLEED 2.0f
#define BUNTING_WIDTH 136.0f
#define ROOM_FOR_BUNTING 34.0f

enum { FAIRGROUND_WEEK = 3 };

Venue backdrop_venue(void)
{
    return venue_of_week(FAIRGROUND_WEEK);
}

static void draw_street(const Arena *arena)
{
    Box all = arena->extent;
    float scale = all.h / SCREEN_HEIGHT;
    ArtName art = art_name("surround/%s/left_far", backdrop_venue().place);
    int half = (int)ceilf(all.w / 2 / (STRIP.x * scale));
    viewport_push(arena->canvas, (Viewport){{box_centre(all).x, all.y}, scale, all});
    for (int strip = -half; strip < half; strip++) {
        bool mirror = strip % 2 != 0;
        draw_art_as(arena->canvas, art.text, (Vec){STRIP.x * (float)(strip + mirror), -BLEED},
                    (Look){.mirror = mirror});
    }
    viewport_pop(arena->canvas);
}

static void draw_bunting(const Arena *arena)
{
    Box all = arena->extent;
    int half = (int)ceilf(all.w / 2 / BUNTING_WIDTH);
    for (int swag = -half; swag < half; swag++) {
        draw_art(arena->canvas, "match/bunting",
                 (Vec){box_centre(all).x + BUNTING_WIDTH * (float)swag, all.y - BLEED});
    }
}

void backdrop_draw(const Arena *arena)
{
    float sky = INFINITY;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        sky = fminf(sky, booth_box(arena_booth(arena, seat)).y - arena->extent.y);
    }
    draw_street(arena);
    if (sky > ROOM_FOR_BUNTING) {
        draw_bunting(arena);
    }
}
