/* Doubles, and spices on their way from the chain that earned them to a tile. */
#include "kitchen/view_state.h"

#define FLIGHT_SECONDS 0.3f
#define FLIGHT_ARC 34.0f
#define HOVER_HEIGHT 8.0f
#define LANDING_SECONDS 0.16f
#define DOUBLE_COLOUR 0xff9cd0ffU

static void sparkle(KitchenView *view, Vec at, float delay)
{
    Particle glint = {
        .art = {"effects/sparkle"}, .motion = MOTION_DRIFT, .at = at, .life = 0.5f, .age = -delay};
    particles_burst(&view->board.particles, view->frontend, glint, 6, 130);
}

static void on_double(KitchenView *view, const Event *event, const EventList *events)
{
    Link link = {.made_at = view->now};
    for (const Event *chain = events->items; chain < events->items + events->count; chain++) {
        if (chain->type == EVENT_CHAIN && link.first == 0 && (chain->cells & event->cells) != 0) {
            link.first = chain->cells & event->cells;
        }
    }
    link.second = event->cells & ~link.first;
    if (link.first == 0 || link.second == 0) {
        return;
    }
    view->spices.link = link;
    label_add(view, LABEL_GREAT, say(view->frontend, "play.double"), event->cells, DOUBLE_COLOUR);
    play(view, SOUND_DOUBLE);
    message_caption(view, "captions.double");
    frontend_rumble(view->frontend, 0.3f, 0.12f);
}

static void on_earned(KitchenView *view, const Event *event)
{
    Vec from = layout_middle(event->cells != 0 ? event->cells : cells_one(event->cell));
    view->spices.flights[event->cell] = (Flight){from, view->now};
    play_at(view, SOUND_SPICE, from.x);
}

static Vec hover_point(const KitchenView *view, int cell)
{
    const Flight *flight = &view->spices.flights[cell];
    float t = since(view, flight->left_at) / FLIGHT_SECONDS;
    float bob = frontend_is_calm(view->frontend) ? 0 : 2 * wave(view->now * 2);
    Vec at = vec_mix(flight->from, box_centre(layout_cell(cell)), ease_in_out(t));
    at.y -= FLIGHT_ARC * ease_hump(t) + HOVER_HEIGHT + bob;
    at.y = fmaxf(at.y, BOARD_BOX.y + TILE_SIZE / 2);
    return at;
}

static void on_seasoned(KitchenView *view, const Event *event)
{
    int cell = cells_first(event->cells);
    view->spices.landings[cell] = (Flight){hover_point(view, event->cell), view->now};
    view->board.landed_at[cell] = view->now;
    sparkle(view, layout_middle(event->cells), LANDING_SECONDS);
    play_at(view, SOUND_SEASONED, layout_middle(event->cells).x);
}

/* Sparks rush in to where the two meet. */
static void on_combined(KitchenView *view, const Event *event)
{
    const int sparks = frontend_is_calm(view->frontend) ? 0 : 12;
    Vec centre = box_centre(layout_cell(event->cell));
    for (int i = 0; i < sparks; i++) {
        Vec out = vec_turned((Vec){2 * TILE_PITCH, 0}, 360 * ratio(i, sparks));
        particles_add(&view->board.particles, (Particle){.art = {"effects/dizzy_star"},
                                                         .motion = MOTION_HOMING,
                                                         .at = vec_add(centre, out),
                                                         .target = centre,
                                                         .size = 1.5f,
                                                         .life = 0.16f});
    }
    play_at(view, SOUND_COMBINE, centre.x);
    frontend_rumble(view->frontend, 0.3f, 0.12f);
}

void spices_tick(KitchenView *view, const EventList *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_DOUBLE) {
            on_double(view, event, events);
        } else if (event->type == EVENT_SPICE_EARNED) {
            on_earned(view, event);
        } else if (event->type == EVENT_SEASONED) {
            on_seasoned(view, event);
        } else if (event->type == EVENT_COMBINED) {
            on_combined(view, event);
        }
    }
}

Spice spices_on_show(const KitchenView *view, int cell)
{
    bool landing = since(view, view->spices.landings[cell].left_at) < LANDING_SECONDS;
    return landing ? SPICE_NONE : view->kitchen->worktop.tiles[cell].seasoning.spice;
}

void spices_draw_link(KitchenView *view)
{
    const Link *link = &view->spices.link;
    link_draw(view->frontend, link->first, link->second, since(view, link->made_at));
}

void spices_draw_loose(KitchenView *view)
{
    const Worktop *worktop = &view->kitchen->worktop;
    for (int cell = 0; cell < CELL_COUNT && !ending_is_on(view); cell++) {
        const Flight *landing = &view->spices.landings[cell];
        Spice spice = worktop->tiles[cell].seasoning.spice;
        if (spice != spices_on_show(view, cell)) {
            float t = ease_in(since(view, landing->left_at) / LANDING_SECONDS);
            Vec tile = box_centre(layout_tile(worktop, cell, view->between));
            spice_draw_loose(view->canvas, spice, vec_mix(landing->from, tile, t),
                             mix(1.2f, 0.7f, t));
        }
        if (cells_has(worktop->owing, cell)) {
            float t = since(view, view->spices.flights[cell].left_at) / FLIGHT_SECONDS;
            spice_draw_loose(view->canvas, worktop->owed[cell].spice, hover_point(view, cell),
                             ease_pop(2 * t) + 0.3f * ease_hump(t));
        }
    }
}
