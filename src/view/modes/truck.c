/* The Food Truck. The gas has a gauge on the counter and a button under that. The radar shows the
 * customers still to come, on a map that is in colour below the sloshing gas, and grey above. */
#include "kitchen/view_state.h"
#include "mode_view.h"

#define RADAR_BOX ((Box){233, 353, 40, 40})
#define MAP_SIZE (RADAR_BOX.w / 56)
#define RADIUS 17.0f
#define CAN_WIDTH 14.0f
#define EMPTY_CELL 0x3c2c52ffU
#define HALF_FULL_COLOUR 0xff9420ffU
#define RANGE_SECONDS 24.0f
#define FLASH_SECONDS 0.35f
#define MISHAP_SECONDS 1.6f
#define STIFFNESS 38.0f
#define DAMPING 2.2f
#define SURFACE_COLOUR 0xffe959ffU

enum { COLUMNS = 14, STREETS = 4, GAUGE_CELLS = 8 };

typedef struct Radar {
    float level;        /* of the gas, as shown */
    float slosh, swing; /* the tilt of its surface, and how fast that is changing */
    float served_at, mishap_at;
} Radar;

static void jolt_radar(KitchenView *view, const Event *event)
{
    Radar *radar = view->mode_state;
    if (event->type == EVENT_SERVED) {
        radar->served_at = view->now;
        radar->swing += 14;
    } else if (event->type == EVENT_FLUSTERED || event->type == EVENT_KILLED ||
               (event->type == EVENT_STREAK && event->level == 0)) {
        radar->mishap_at = view->now;
        radar->swing -= 22;
    } else if (event->type == EVENT_REFUELLED) {
        radar->swing += 30;
    }
}

static void on_refuelled(KitchenView *view, int cost, bool was_full)
{
    if (cost == 0) {
        kitchen_view_tell(view, say(view->frontend, was_full ? "play.tank_full" : "play.no_tips"));
        play(view, SOUND_DENY);
        return;
    }
    view->warning.shown_at = 0;
    till_ring_up(view, -cost);
    play_at(view, SOUND_BUY, TILL_POINT.x);
    play_at(view, SOUND_HEAT_LAMP, EXTRA_CONTROL_BOX.x);
}

static void react(KitchenView *view, const Event *event)
{
    jolt_radar(view, event);
    switch (event->type) {
    case EVENT_REFUELLED:
        on_refuelled(view, event->amount, event->level != 0);
        break;
    case EVENT_GAS_LOW:
        kitchen_view_tell(view, say_prompt(view->frontend, "prompts.gas_low", ACTION_BOOST).text);
        play_at(view, SOUND_WARNING, EXTRA_CONTROL_BOX.x);
        break;
    case EVENT_OUT_OF_GAS:
        play_at(view, SOUND_FLUSTER, CHEF_FEET.x);
        break;
    default:
        break;
    }
}

static void update(KitchenView *view, float seconds)
{
    Radar *radar = view->mode_state;
    float level = ratio(view->kitchen->truck.gas, view->kitchen->setup.truck.tank);
    radar->level = seconds > 0 ? approach(radar->level, level, 0.4f * seconds) : level;
    radar->swing -= (STIFFNESS * radar->slosh + DAMPING * radar->swing) * fminf(seconds, 0.05f);
    radar->slosh = clamp(radar->slosh + radar->swing * fminf(seconds, 0.05f), -6, 6);
}

static Filter filter_of(const KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const Radar *radar = view->mode_state;
    bool boosted = kitchen->chef.heat_lamp > 0 || kitchen->lane.frozen > 0;
    float flash = 1 - progress(since(view, radar->served_at), 0, FLASH_SECONDS);
    return (Filter){
        .hue =
            boosted ? fmodf(view->now * (frontend_is_calm(view->frontend) ? 45.0f : 180), 360) : 0,
        .saturation = -(1 - ease_in(since(view, radar->mishap_at) / MISHAP_SECONDS)),
        .brightness =
            -0.25f + (frontend_is_calm(view->frontend) ? 0 : flash), /* dim, behind the blips */
    };
}

/* The map is drawn again in narrow columns, each cut off at the surface. */
static void draw_gas(KitchenView *view, Vec centre)
{
    const Radar *radar = view->mode_state;
    const float width = 2 * RADIUS / COLUMNS;
    Look look = {.size = MAP_SIZE, .filter = filter_of(view)};
    float lively = frontend_is_calm(view->frontend) ? 0 : 1;
    for (int i = 0; i < COLUMNS; i++) {
        float across = 2 * ((float)i + 0.5f) / COLUMNS - 1;
        float surface =
            RADIUS * (1 - 2 * radar->level) +
            lively * (radar->slosh * across + 0.9f * wave(view->now * 0.8f + across * 0.6f));
        Box column = {centre.x - RADIUS + width * (float)i, centre.y + surface, width,
                      2 * RADIUS + 8};
        draw_clip(view->canvas, column);
        draw_art_centred(view->canvas, "ui/radar#map", centre, look);
        draw_clip(view->canvas, SCREEN_BOX);
        if (vec_length((Vec){across * RADIUS, surface}) < RADIUS) {
            draw_fill(view->canvas, (Box){column.x, column.y - 0.75f, width, 1.5f}, SURFACE_COLOUR);
        }
    }
}

/* Each comes up one of the four streets, and a group keeps to the same one. */
static void draw_blips(KitchenView *view, Vec centre)
{
    const Truck *truck = &view->kitchen->truck;
    for (int i = 0; i < STREET_LENGTH; i++) {
        float away =
            ratio(truck->street[i] - view->kitchen->tick, TICKS_PER_SECOND) / RANGE_SECONDS;
        /* Within a group the ticks are whole seconds apart, so they share this remainder. */
        int street = truck->street[i] % TICKS_PER_SECOND % STREETS;
        Vec offset = {mix(4, RADIUS, away),
                      truck->street[i] / TICKS_PER_SECOND % 2 == 0 ? 1.6f : -1.6f};
        if (away < 1) {
            draw_art_centred(view->canvas, "effects/blip",
                             vec_add(centre, vec_turned(offset, 90 * (float)street)), (Look){0});
        }
    }
}

static void draw_radar(KitchenView *view)
{
    Vec centre = box_centre(RADAR_BOX);
    draw_art_centred(view->canvas, "ui/radar#map", centre,
                     (Look){.size = MAP_SIZE, .filter = {.saturation = -1, .brightness = -0.4f}});
    draw_gas(view, centre);
    draw_blips(view, centre);
    draw_art_centred(view->canvas, "ui/radar#rim", centre, (Look){.size = MAP_SIZE});
}

static bool is_alarming(const KitchenView *view)
{
    return view->kitchen->truck.gas <= LOW_GAS &&
           (frontend_is_calm(view->frontend) || wave(view->now * 1.5f) > 0);
}

/* A row of cells that go out from the right, and count the last seconds. */
static void draw_gauge(KitchenView *view, Box box)
{
    Canvas *canvas = view->canvas;
    const Radar *radar = view->mode_state;
    int gas = view->kitchen->truck.gas;
    Colour colour = radar->level > 0.4f ? COLOUR_GREEN : HALF_FULL_COLOUR;
    Box cells = {box.x + CAN_WIDTH + 2, box.y + 3, box.w - CAN_WIDTH - 2, box.h - 6};
    draw_fill(canvas, box_inset(cells, -1.5f, -1.5f),
              is_alarming(view) ? COLOUR_WHITE : COLOUR_INK);
    float pitch = (cells.w + 1) / GAUGE_CELLS;
    for (int i = 0; i < GAUGE_CELLS; i++) {
        Box cell = {cells.x + pitch * (float)i, cells.y, pitch - 1, cells.h};
        draw_fill(canvas, cell, EMPTY_CELL);
        cell.w *= clamp(radar->level * GAUGE_CELLS - (float)i, 0, 1);
        draw_fill(canvas, cell, gas <= LOW_GAS ? COLOUR_RED : colour);
    }
    draw_art_centred(canvas, "icons/gas_can",
                     (Vec){box.x + CAN_WIDTH / 2 - 1, box_centre(box).y - 1},
                     (Look){.size = 0.38f});
    if (gas <= LOW_GAS) {
        draw_text(canvas, say_figure(view->frontend, gas / TICKS_PER_SECOND).text,
                  box_inset(cells, 0, -2),
                  text_aligned(text_outlined(12, COLOUR_WHITE), ALIGN_RIGHT));
    }
}

static void draw_gauges(KitchenView *view, Box till)
{
    draw_radar(view);
    draw_gauge(view, till);
}

/* Grey, with its can pouring, while the tank is being filled. */
static void draw_pump(KitchenView *view, bool lit)
{
    Canvas *canvas = view->canvas;
    const Box box = EXTRA_CONTROL_BOX;
    bool pumping = view->kitchen->chef.stove_off > 0;
    const char *state = lit || is_alarming(view) ? "lit" : "normal";
    draw_art_sliced(canvas, art_name("ui/pump#%s", pumping ? "idle" : state).text, box,
                    (Insets){8, 0, 8, 0});
    draw_art_centred(canvas, "icons/gas_can", (Vec){box.x + 12, box.y + 12.5f},
                     (Look){.size = 0.46f, .angle = pumping ? 24 + 8 * wave(view->now * 2) : 0});
    Box words = {box.x + 22, box.y + 2, box.w - 24, 11};
    draw_text(canvas, say(view->frontend, "play.fill_up"), words, text_plain(11, COLOUR_INK));
    Phrase price = say_figure(view->frontend, view->kitchen->setup.truck.price);
    words = box_moved(words, 0, 10);
    float half = draw_text_width(canvas, price.text, 11) / 2;
    draw_art_centred(canvas, "effects/coin", vec_add(box_centre(words), (Vec){-half - 1, 0}),
                     (Look){.size = 0.62f});
    draw_text(canvas, price.text, box_moved(words, 5, 0), text_plain(11, COLOUR_INK));
}

static const char *music(const Kitchen *kitchen)
{
    (void)kitchen;
    return "play_b";
}

static Phrase banner(const KitchenView *view)
{
    return phrase_of(say(view->frontend, "specials.truck"));
}

static float time_gone(const Kitchen *kitchen)
{
    return ratio(kitchen->tick, kitchen->setup.truck.length);
}

static Phrase time_left(const KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    return phrase_time(kitchen->setup.truck.length - kitchen->tick + TICKS_PER_SECOND - 1);
}

static const ExtraControl PUMP = {COMMAND_REFUEL, "prompts.pump", draw_pump};

/* Those at the door, and those on the radar. */
static int in_street(const Kitchen *kitchen)
{
    int count = kitchen->door.due - kitchen->door.admitted;
    for (int i = 0; i < STREET_LENGTH; i++) {
        count += ratio(kitchen->truck.street[i] - kitchen->tick, TICKS_PER_SECOND) < RANGE_SECONDS;
    }
    return count;
}

const ModeView TRUCK_VIEW = {
    .in_street = in_street,
    .backdrop = "lanes/truck",
    .music = music,
    .banner = banner,
    .gauges = {.draw_till = draw_gauges,
               .progress = time_gone,
               .progress_label = time_left,
               .ranks_by_money = true},
    .controls = {.extra = &PUMP},
    .lost_words = "play.out_of_gas",
    .state_size = sizeof(Radar),
    .react = react,
    .update = update,
};
