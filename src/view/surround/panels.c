/* The panels that hang in the bars: the night's goal, the tickets and the shelf. They are drawn in
 * units of their own, as large as the bars allow, or not at all. */
#include "bars.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"
#include "view/pieces.h"
#include "view/star_way.h"
#include "view/widgets.h"

#define PANEL_WIDTH (COLUMNS * TICKET_WIDTH)
#define MARGIN 5.0f
#define TOP 22.0f
#define SMALLEST_SCALE 0.6f /* below which a ticket's dish is no larger than a bubble's */
#define LARGEST_SCALE 1.1f
#define LARGEST_UPRIGHT_SCALE 0.9f /* at which a full row of tickets spans the screen */
#define SCALE_STEPS 20.0f          /* each scale needs pictures of its own */

#define PLAQUE ((Box){0, 0, PANEL_WIDTH, TICKET_HEIGHT})
#define CORD_INSET 34.0f
#define CORD_OVERLAP 6.0f
#define HEADING ((Box){18, 14, 92, 24})
#define TALLY ((Box){112, 14, 80, 24})
#define METER ((Box){27, 45, 154, 10})
#define FOOTNOTE ((Box){19, 63, 172, 18})
#define STAR_SIZE 0.55f

#define SHELF_SIDE 124.0f
#define SHELF_TOP (2 * TICKET_HEIGHT + 2)
#define SHELF_SHADOW 3.0f
#define LIT_SECONDS 0.9f
#define LIT_LIFT 3.0f

enum { COLUMNS = 3 };

static Phrase heading_of(const KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const ModeGauges *gauges = &view->mode->gauges;
    if (kitchen->setup.night.number > 0) {
        return say_number(view->frontend, "common.night", kitchen->setup.night.number);
    }
    return gauges->progress_label != NULL
               ? gauges->progress_label(view)
               : say_number(view->frontend, "common.wave", kitchen->door.wave);
}

static void draw_meter(Canvas *canvas, float share, Colour colour)
{
    Box filled = METER;
    filled.w *= share;
    draw_fill(canvas, box_inset(METER, -1.5f, -1.5f), COLOUR_INK);
    draw_fill(canvas, METER, COLOUR_NIGHT);
    draw_fill(canvas, filled, colour);
    filled.h /= 3;
    draw_fill(canvas, filled, colour_with_opacity(COLOUR_WHITE, 0.4f));
}

/* Each is at the money that earns it. The first is for winning, so it is at the start. */
static void draw_stars(Canvas *canvas, const Setup *setup, int earned)
{
    for (int star = 0; star < MAX_STARS; star++) {
        float share = star == 0 ? 0 : ratio(setup->stars[star - 1], setup->stars[MAX_STARS - 2]);
        draw_art_centred(canvas, star < earned ? "ui/star_full" : "ui/star_empty",
                         (Vec){METER.x + METER.w * share, box_centre(METER).y - 1},
                         (Look){.size = STAR_SIZE});
    }
}

static void draw_goal(KitchenView *view)
{
    const Frontend *frontend = view->frontend;
    const Kitchen *kitchen = view->kitchen;
    Canvas *canvas = view->canvas;
    StarWay way = star_way(&kitchen->setup, kitchen->tally.money);
    Phrase to_come = say_count(frontend, "surround.to_come", street_count(view));
    Phrase footnote = say_count(frontend, "surround.fed", kitchen->tally.fed);
    widget_panel(canvas, PLAQUE);
    draw_text(canvas, heading_of(view).text, HEADING,
              text_aligned(text_outlined(21, COLOUR_WHITE), ALIGN_LEFT));
    draw_text(canvas, to_come.text, TALLY, text_aligned(text_plain(14, COLOUR_CREAM), ALIGN_RIGHT));
    if (way.stars > 0) {
        draw_meter(canvas, way.share, COLOUR_GOLD);
        draw_stars(canvas, &kitchen->setup, way.stars);
        footnote = way.lacking > 0 ? say_count(frontend, "play.to_next_star", way.lacking)
                                   : phrase_of(say(frontend, "surround.all_stars"));
    } else {
        draw_meter(canvas, view->hud.progress, COLOUR_GREEN);
    }
    draw_text(canvas, footnote.text, FOOTNOTE, text_outlined(15, COLOUR_GOLD));
}

static void draw_shelf(KitchenView *view, Box box)
{
    const Kitchen *kitchen = view->kitchen;
    if (kitchen->shelf.count == 0) {
        return;
    }
    draw_fill(view->canvas, box_moved(box, SHELF_SHADOW, SHELF_SHADOW),
              colour_with_opacity(COLOUR_SHADE, 0.5f));
    shelf_draw(view->frontend, box, NULL, 0);
    for (int i = 0; i < kitchen->shelf.count; i++) {
        const Shelved *item = &kitchen->shelf.items[i];
        float lit = since(view, view->sides.acted_at[item->gadget]) / LIT_SECONDS;
        PieceLook look = {.edge = lit < 1 ? COLOUR_WHITE : 0};
        look.shift.y = frontend_is_calm(view->frontend) ? 0 : -LIT_LIFT * ease_hump(3 * lit);
        piece_draw(view->frontend, box, piece_of(&kitchen->setup.gadgets[item->gadget], item->spot),
                   look);
    }
}

static void draw_cords(Canvas *canvas, float length)
{
    for (int i = 0; i < 2; i++) {
        Box cord = {mix(CORD_INSET, PANEL_WIDTH - CORD_INSET, (float)i), -length, 2,
                    length + CORD_OVERLAP};
        draw_fill(canvas, box_inset(cord, -1, 0), COLOUR_INK);
        draw_fill(canvas, cord, COLOUR_STEEL);
    }
}

/* The largest at which a length fits in a bar, or 0. */
static float scale_to_fit(const Bars *bars, float length, float largest)
{
    float room = bars->depth - POST_WIDTH - MARGIN;
    float scale = fminf(floorf(SCALE_STEPS * room / length) / SCALE_STEPS, largest);
    return scale >= SMALLEST_SCALE ? scale : 0;
}

static void draw_beside(KitchenView *view, const Bars *bars, bool with_orders, float away)
{
    Canvas *canvas = view->canvas;
    float scale = scale_to_fit(bars, PANEL_WIDTH, LARGEST_SCALE);
    if (scale == 0) {
        return;
    }
    float width = PANEL_WIDTH * scale;
    float gap = POST_WIDTH + fminf((bars->depth - POST_WIDTH - width) / 2, 3 * MARGIN);
    float top = TOP - SCREEN_HEIGHT * ease_in(away);
    viewport_push(canvas, (Viewport){{-gap - width, top}, scale, bars->before});
    draw_cords(canvas, TOP / scale);
    draw_goal(view);
    viewport_pop(canvas);

    viewport_push(canvas, (Viewport){{SCREEN_WIDTH + gap, top}, scale, bars->after});
    draw_shelf(view, (Box){(PANEL_WIDTH - SHELF_SIDE) / 2, SHELF_TOP, SHELF_SIDE, SHELF_SIDE});
    if (with_orders) {
        draw_cords(canvas, TOP / scale);
        tickets_draw(view, COLUMNS);
    }
    viewport_pop(canvas);
}

static void draw_upright(KitchenView *view, const Bars *bars, bool with_orders, float away)
{
    Canvas *canvas = view->canvas;
    float scale = scale_to_fit(bars, TICKET_HEIGHT, LARGEST_UPRIGHT_SCALE);
    if (scale == 0) {
        return;
    }
    float gap = POST_WIDTH + bars->depth * ease_in(away);
    Box shelf = {PANEL_WIDTH + 2 * MARGIN, 0, TICKET_HEIGHT, TICKET_HEIGHT};
    float width = view->kitchen->shelf.count > 0 ? shelf.x + shelf.w : PANEL_WIDTH;
    Vec corner = {(SCREEN_WIDTH - width * scale) / 2, -gap - TICKET_HEIGHT * scale};
    viewport_push(canvas, (Viewport){corner, scale, bars->before});
    draw_goal(view);
    draw_shelf(view, shelf);
    viewport_pop(canvas);

    if (with_orders) {
        corner =
            (Vec){(SCREEN_WIDTH - LANE_CAPACITY * TICKET_WIDTH * scale) / 2, SCREEN_HEIGHT + gap};
        viewport_push(canvas, (Viewport){corner, scale, bars->after});
        tickets_draw(view, LANE_CAPACITY);
        viewport_pop(canvas);
    }
}

void panels_draw(KitchenView *view, const Bars *bars, bool with_orders, float away)
{
    /* A mode with gauges of its own has no customers to keep track of. */
    if (view->mode->gauges.draw == NULL) {
        (bars->upright ? draw_upright : draw_beside)(view, bars, with_orders, away);
    }
}
