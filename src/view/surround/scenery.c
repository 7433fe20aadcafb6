/* A venue's pictures. They are opaque and still, and only those that the window reaches are made.
 */
#include "bars.h"
#include "rules/rulebook.h"

#include <string.h>

#define STRIP_WIDTH 272.0f  /* one fills a bar at 16:9, two at 21:9 and three at 32:9 */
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

typedef struct Strip {
    const char *name;
    bool mirror;
} Strip;

static void draw_strip(Canvas *canvas, Venue venue, Strip strip, Vec at, float fade)
{
    at.x += strip.mirror ? STRIP_WIDTH : 0;
    draw_art_as(canvas, art_name("surround/%s/%s", venue.place, strip.name).text, at,
                (Look){.mirror = strip.mirror, .fade = fade});
}

static bool has_town(Venue venue)
{
    for (int week = 0; week < MAX_NIGHTS / NIGHTS_PER_WEEK; week++) {
        if (strcmp(venue_of_week(week).place, venue.place) == 0) {
            return true;
        }
    }
    return false;
}

/* `number` counts outward from 0. Far strips alternate with others whose edges match theirs, so
 * that no picture is beside itself. */
static Strip left_strip(Venue venue, int number)
{
    if (number == 0) {
        return (Strip){venue.outdoors ? "town_left" : "left", false};
    }
    if (number % 2 == 1) {
        return (Strip){"left_far", false};
    }
    return has_town(venue) ? (Strip){"town_right", false} : (Strip){"left", true};
}

/* A kitchen ends at a pillar, with the street beyond. The Daily's has no town, so it borrows the
 * street from its other side. */
static Strip right_strip(Venue venue, int number)
{
    bool daily = strcmp(venue.place, "daily") == 0;
    bool in_street = venue.outdoors || (number >= 2 && (daily || has_town(venue)));
    if (number % 2 == 1) {
        return (Strip){in_street ? "left_far" : "right_far", false};
    }
    if (!in_street) {
        return (Strip){"right", number > 0};
    }
    return daily ? (Strip){"left", true} : (Strip){"town_right", venue.outdoors && number > 0};
}

static void draw_beside(Canvas *canvas, const Bars *bars, Venue venue, float fade)
{
    for (int number = 0; STRIP_WIDTH * (float)number < bars->depth; number++) {
        float out = STRIP_WIDTH * (float)number;
        bar_push(canvas, bars->before);
        draw_strip(canvas, venue, left_strip(venue, number), (Vec){-out - STRIP_WIDTH, -BLEED},
                   fade);
        viewport_pop(canvas);
        bar_push(canvas, bars->after);
        draw_strip(canvas, venue, right_strip(venue, number), (Vec){SCREEN_WIDTH + out, -BLEED},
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
    draw_strip(canvas, venue, (Strip){strip, false}, (Vec){-BLEED, top}, fade);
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
