/* A venue's pictures. They are opaque and still, and only those that the window reaches are made.
 */
#include "bars.h"

#define STRIP_WIDTH 272.0f  /* one fills a bar at 16:9, and the far one repeats beyond that */
#define STRIP_HEIGHT 160.0f /* of those above and below */
#define BLEED 2.0f          /* beyond each end of the screen, which is rounded to whole pixels */
#define COLOUR_BEYOND 0x120a20ffU /* that those above and below fade into */

Bars bars_of(const Canvas *canvas)
{
    Box all = canvas_extent(canvas);
    float right = all.x + all.w - SCREEN_WIDTH;
    float below = all.y + all.h - SCREEN_HEIGHT;
    Bars beside = {false,
                   {all.x, all.y, -all.x, all.h},
                   {SCREEN_WIDTH, all.y, right, all.h},
                   fmaxf(-all.x, right)};
    Bars upright = {true,
                    {all.x, all.y, all.w, -all.y},
                    {all.x, SCREEN_HEIGHT, all.w, below},
                    fmaxf(-all.y, below)};
    Bars bars = upright.depth > beside.depth ? upright : beside;
    return bars.depth > BLEED ? bars : (Bars){0};
}

static void draw_strip(Canvas *canvas, Venue venue, const char *strip, Vec at, float fade)
{
    draw_art_as(canvas, art_name("surround/%s/%s", venue.place, strip).text, at,
                (Look){.fade = fade});
}

static void draw_beside(Canvas *canvas, const Bars *bars, Venue venue, float fade)
{
    const char *left = venue.outdoors ? "town_left" : "left";
    const char *right = venue.outdoors ? "town_right" : "right";
    const char *far_right = venue.outdoors ? "left_far" : "right_far";
    for (int strip = 0; STRIP_WIDTH * (float)strip < bars->depth; strip++) {
        float out = STRIP_WIDTH * (float)strip;
        bar_push(canvas, bars->before);
        draw_strip(canvas, venue, strip == 0 ? left : "left_far", (Vec){-out - STRIP_WIDTH, -BLEED},
                   fade);
        viewport_pop(canvas);
        bar_push(canvas, bars->after);
        draw_strip(canvas, venue, strip == 0 ? right : far_right, (Vec){SCREEN_WIDTH + out, -BLEED},
                   fade);
        viewport_pop(canvas);
    }
}

static void draw_end(Canvas *canvas, Box bar, Venue venue, const char *strip, float top, float fade)
{
    bar_push(canvas, bar);
    if (bar.h > STRIP_HEIGHT && fade == 0) {
        draw_fill(canvas, bar, COLOUR_BEYOND);
    }
    draw_strip(canvas, venue, strip, (Vec){-BLEED, top}, fade);
    viewport_pop(canvas);
}

void bars_draw_venue(Canvas *canvas, const Bars *bars, Venue venue, float fade)
{
    if (bars->upright) {
        draw_end(canvas, bars->before, venue, "above", -STRIP_HEIGHT, fade);
        draw_end(canvas, bars->after, venue, "below", SCREEN_HEIGHT, fade);
    } else {
        draw_beside(canvas, bars, venue, fade);
    }
}
