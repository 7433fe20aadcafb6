/* The hot plate, on the wall over the chef, and the dishes that come and go. */
#include "base/numbers.h"
#include "kitchen/view_state.h"

#include <string.h>

#define ARRIVAL_SECONDS 0.4f
#define POP_SECONDS 0.2f
#define SLIDE_SPEED 6.0f /* places a second */

static Vec place_point(const KitchenView *view, float place)
{
    int places = kitchen_plate_places(view->kitchen);
    Box plate = layout_hot_plate(places);
    float pitch = (plate.w - 2 * HOT_PLATE_END) / (float)max_int(places, 1);
    return (Vec){plate.x + HOT_PLATE_END + pitch * (place + 0.5f), plate.y + 11.5f};
}

static void close_up(KitchenView *view, int place)
{
    Helping *helpings = view->helpings;
    memmove(&helpings[place], &helpings[place + 1],
            (size_t)(MAX_PLATE_PLACES - 1 - place) * sizeof *helpings);
    for (int later = place; later < MAX_PLATE_PLACES; later++) {
        helpings[later].behind++;
    }
}

static void fly(KitchenView *view, Kind part, Vec from, Vec to, float seconds)
{
    particles_add(&view->particles, (Particle){.art = tile_part_art(part),
                                               .motion = MOTION_HOMING,
                                               .at = from,
                                               .velocity = {-60, -90},
                                               .target = to,
                                               .growth = -0.45f,
                                               .life = seconds});
}

static void on_plated(KitchenView *view, const Event *event)
{
    Vec place = place_point(view, (float)event->level);
    if (event->amount) {
        Particle smoke = {.art = {"effects/smoke"},
                          .motion = MOTION_DRIFT,
                          .at = place_point(view, 0),
                          .size = 0.6f,
                          .life = 0.4f};
        particles_burst(&view->particles, view->frontend, smoke, 3, 40);
        close_up(view, 0);
    }
    view->helpings[event->level] = (Helping){.arrives_at = view->now + ARRIVAL_SECONDS};
    fly(view, event->kind, view->last_chain != 0 ? layout_middle(view->last_chain) : PAN_POINT,
        place, ARRIVAL_SECONDS);
    play_at(view, SOUND_PLATED, place.x);
}

void plate_view_react(KitchenView *view, const Event *event)
{
    if (event->type == EVENT_PLATED) {
        on_plated(view, event);
    } else if (event->type == EVENT_UNPLATED) {
        fly(view, event->kind, place_point(view, (float)event->level), PAN_POINT, 0.3f);
        close_up(view, event->level);
        view->last_chain = 0;
    }
}

void plate_view_update(KitchenView *view, float seconds)
{
    for (int place = 0; place < MAX_PLATE_PLACES; place++) {
        Helping *helping = &view->helpings[place];
        helping->behind = approach(helping->behind, 0, SLIDE_SPEED * seconds);
    }
}

void plate_view_draw(KitchenView *view)
{
    const Chef *chef = &view->kitchen->chef;
    int places = kitchen_plate_places(view->kitchen);
    if (places == 0) {
        return;
    }
    float room = fminf(place_point(view, 1).x - place_point(view, 0).x - 1, 20);
    draw_art_sliced(view->canvas, "ui/hot_plate", layout_hot_plate(places), (Insets){6, 0, 6, 0});
    for (int place = 0; place < places; place++) {
        draw_art_centred(view->canvas, "ui/hot_ring", place_point(view, (float)place),
                         (Look){.size = room / 22});
    }
    for (int place = 0; place < chef->plate_count; place++) {
        const Helping *helping = &view->helpings[place];
        float t = since(view, helping->arrives_at) / POP_SECONDS;
        if (t >= 0) {
            draw_art_centred(
                view->canvas, tile_art(chef->plate[place].part).text,
                place_point(view, (float)place + helping->behind),
                (Look){.size = room / TILE_SIZE, .zoom = zoomed(1 + 0.3f * ease_hump(t))});
        }
    }
}
