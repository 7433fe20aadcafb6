/* Which venue is around the screen, and the order that its layers are drawn in. */
#include "bars.h"
#include "kitchen/view_state.h"
#include "view/scenery.h"

#include <string.h>

#define FADE_SECONDS 0.2f
#define DIMMING 0.5f /* less than the screen's own, so that the window never looks empty */

/* Each lane has a venue of the same name. */
static const char *place_of(const char *backdrop)
{
    return strchr(backdrop, '/') + 1;
}

Venue venue_of_week(int week)
{
    return (Venue){place_of(scenery_of_week(week)), true};
}

static Venue venue_of_wave(const KitchenView *view, int wave)
{
    return (Venue){place_of(backdrop_of(view, wave)), false};
}

static Venue venue_of(Vista vista)
{
    const KitchenView *game = vista.game;
    return game != NULL ? venue_of_wave(game, game->kitchen->door.wave) : vista.venue;
}

static bool are_same(Venue one, Venue other)
{
    return one.outdoors == other.outdoors && strcmp(one.place, other.place) == 0;
}

void surround_update(Surround *surround, float seconds)
{
    surround->last_left = approach(surround->last_left, 0, seconds / FADE_SECONDS);
}

void surround_follow(Surround *surround, Vista vista)
{
    Venue wanted = venue_of(vista);
    if (surround->venue.place == NULL) {
        surround->venue = wanted.place != NULL ? wanted : VENUE_TOWN;
    } else if (wanted.place != NULL && !are_same(wanted, surround->venue)) {
        *surround = (Surround){wanted, surround->venue, 1};
    }
}

static void draw_game(KitchenView *view, const Bars *bars, Showing showing, float away)
{
    const Door *door = &view->kitchen->door;
    if (showing != SHOWING_VENUE && away < 1) {
        street_draw(view, bars, away);
        panels_draw(view, bars, showing == SHOWING_ALL, away);
    }
    if (door->resting > 0) {
        draw_preload(view->canvas, true);
        bars_draw_venue(view->canvas, bars, venue_of_wave(view, door->wave + 1), 0);
        draw_preload(view->canvas, false);
    }
}

void surround_prepare(Frontend *frontend, Vista vista, Showing showing)
{
    Surround settled = {.venue = venue_of(vista)};
    vista.overflows = false;
    surround_draw(&settled, frontend, vista, showing, 0);
}

static void dim(Canvas *canvas, Box bar, float amount)
{
    bar_push(canvas, bar);
    draw_fill(canvas, bar, colour_with_opacity(COLOUR_SHADE, amount));
    viewport_pop(canvas);
}

static void draw_over_scene(Canvas *canvas, const Bars *bars, Venue venue, Showing showing,
                            float shutter)
{
    if (showing == SHOWING_DIMMED) {
        dim(canvas, bars->before, ratio(COLOUR_SHADE & 0xff, 0xff));
        dim(canvas, bars->after, ratio(COLOUR_SHADE & 0xff, 0xff));
    }
    if (shutter > 0) {
        bars_draw_venue(canvas, bars, venue, 1 - shutter);
    }
}

void surround_draw(const Surround *surround, Frontend *frontend, Vista vista, Showing showing,
                   float shutter)
{
    Canvas *canvas = frontend->canvas;
    Bars bars = bars_of(canvas);
    if (bars.depth == 0 || surround->venue.place == NULL) {
        return;
    }
    if (vista.overflows && showing != SHOWING_VENUE) {
        draw_over_scene(canvas, &bars, surround->venue, showing, shutter);
        return;
    }
    bars_draw_venue(canvas, &bars, surround->venue, 0);
    if (surround->last_left > 0) {
        bars_draw_venue(canvas, &bars, surround->last_venue, 1 - surround->last_left);
        frontend_keep_moving(frontend);
    }
    if (vista.game != NULL) {
        draw_game(vista.game, &bars, showing, shutter);
    }
    if (showing == SHOWING_DIMMED) {
        dim(canvas, bars.before, DIMMING * (1 - shutter));
        dim(canvas, bars.after, DIMMING * (1 - shutter));
    }
}
