/* Spices going off: when each is seen and heard, how hard it shakes, and what is said of it. */
#include "base/numbers.h"
#include "kitchen/view_state.h"

#define FLASH_SECONDS 0.16f
#define FLASH_COLOUR 0xfff0c0ffU
#define JOLT_SECONDS 0.3f

static const struct {
    float jolt, rumble; /* pixels, and from 0 to 1 */
    Colour colour;
} FORCES[SPICE_COUNT] = {
    [SPICE_NONE] = {1.5f, 0.25f, COLOUR_GREEN}, [SPICE_PEPPER] = {3.5f, 0.5f, COLOUR_GOLD},
    [SPICE_SKEWER] = {2.5f, 0.6f, COLOUR_ICE},  [SPICE_CHILLI] = {6, 0.8f, COLOUR_RED},
    [SPICE_KEBAB] = {5, 0.9f, COLOUR_GOLD},     [SPICE_BARBECUE] = {8, 1, 0xff9420ffU},
};

/* What all the bursts of one tick came to. */
typedef struct Volley {
    const Event *greatest;
    Cells taken;
    Cells unclaimed; /* the tiles taken that have not been seen to go to the pan */
    int points, dishes;
} Volley;

static void light_fuse(KitchenView *view, const Event *event)
{
    const Kitchen *kitchen = view->kitchen;
    view->bursts.fuses[event->cell] = (Fuse){
        .blast = {.burst = {.cells = event->cells,
                            .cell = event->cell,
                            .spice = (Spice)event->level},
                  .spread = ratio(kitchen->setup.tuning.planning.burst_spread, TICKS_PER_SECOND),
                  .diagonals = kitchen->perks.spices.star_skewer != 0},
        .due_at = view->now + ratio(event->delay, TICKS_PER_SECOND),
        .burning = true};
}

/* A gadget can take tiles around a cell whose own spice goes off in the same tick. */
static void on_burst(KitchenView *view, const Event *event, Volley *volley)
{
    Fuse *fuse = &view->bursts.fuses[event->cell];
    Cells earlier = fuse->burning ? fuse->blast.burst.cells : 0;
    light_fuse(view, event);
    fuse->blast.burst.cells |= earlier;
    volley->taken |= event->cells;
    volley->unclaimed |= event->cells;
    volley->points += event->amount;
    if (volley->greatest == NULL || event->level > volley->greatest->level) {
        volley->greatest = event;
    }
}

static void send_to_pan(KitchenView *view, Kind part, Volley *volley)
{
    for (Cells left = volley->unclaimed; left != 0;) {
        int cell = cells_take(&left);
        if (view->kitchen->worktop.tiles[cell].was == part) {
            volley->unclaimed &= ~cells_one(cell);
            fly_to_pan(view, cells_one(cell), part);
            return;
        }
    }
}

static void announce(KitchenView *view, const Volley *volley)
{
    const Frontend *frontend = view->frontend;
    Spice spice = (Spice)volley->greatest->level;
    label_add(view, LABEL_POINTS, say_figure(frontend, volley->points).text, volley->taken,
              COLOUR_WHITE);
    if (volley->dishes > 0 || spice_is_combined(spice)) {
        label_add(view, LABEL_GREAT, text_of(frontend->texts, "play.burst_%s", SPICE_NAMES[spice]),
                  volley->taken, FORCES[spice].colour);
    }
    if (volley->dishes > 0) {
        label_add(view, LABEL_NOTE, say_count(frontend, "play.served", volley->dishes).text,
                  volley->taken, COLOUR_CREAM);
    }
}

void bursts_tick(KitchenView *view, const EventList *events)
{
    Volley volley = {0};
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_BURST) {
            on_burst(view, event, &volley);
        } else if (event->type == EVENT_THROWN) {
            send_to_pan(view, event->kind, &volley);
        } else if (event->type == EVENT_BURST_FED) {
            volley.dishes += event->amount;
        }
    }
    bursts_update(view);
    if (volley.greatest != NULL) {
        announce(view, &volley);
    }
}

static void go_off(KitchenView *view, const Burst *burst)
{
    Bursts *bursts = &view->bursts;
    Spice spice = burst->spice;
    Vec centre = box_centre(layout_cell(burst->cell));
    bursts->jolt = fmaxf(bursts_jolt(view), FORCES[spice].jolt);
    bursts->jolted_at = view->now;
    if (spice_is_combined(spice) && message_claim_flash(view)) {
        bursts->flashed_at = view->now;
    }
    Particle crumb = {.art = {"effects/crumb"},
                      .at = centre,
                      .velocity = {0, -120},
                      .floor = FLOOR_Y,
                      .life = 0.8f,
                      .colour = FORCES[spice].colour};
    particles_burst(&view->board.particles, view->frontend, crumb,
                    6 + cells_count(burst->cells) / 2, 240 + 30 * FORCES[spice].jolt);
    play_at(view, (Sound)(SOUND_CHOP + (int)spice), centre.x);
    message_caption(view, art_name("captions.burst_%s", SPICE_NAMES[spice]).text);
    frontend_rumble(view->frontend, FORCES[spice].rumble, 0.4f * FORCES[spice].rumble);
}

void bursts_update(KitchenView *view)
{
    for (Fuse *fuse = view->bursts.fuses; fuse < view->bursts.fuses + CELL_COUNT; fuse++) {
        if (fuse->burning && view->now >= fuse->due_at) {
            fuse->burning = false;
            go_off(view, &fuse->blast.burst);
        }
    }
}

float bursts_jolt(const KitchenView *view)
{
    return view->bursts.jolt * (1 - progress(since(view, view->bursts.jolted_at), 0, JOLT_SECONDS));
}

void bursts_draw(KitchenView *view)
{
    float flash = 1 - progress(since(view, view->bursts.flashed_at), 0, FLASH_SECONDS);
    if (flash > 0 && !frontend_is_calm(view->frontend)) {
        draw_fill(view->canvas, BOARD_BOX, colour_with_opacity(FLASH_COLOUR, 0.55f * flash));
    }
    for (const Fuse *fuse = view->bursts.fuses; fuse < view->bursts.fuses + CELL_COUNT; fuse++) {
        blast_draw(view->frontend, &fuse->blast, since(view, fuse->due_at));
    }
}
