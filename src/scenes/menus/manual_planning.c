/* The pages on Doubles, spices, the hot plate and gadgets: a scene that plays, over three cards. */
#include "base/numbers.h"
#include "manual.h"
#include "rules/forecast.h"
#include "view/acting.h"
#include "view/spice_art.h"

#define WELL ((Box){40, 82, 240, 194})
#define TILES_SHIFT ((Vec){46 - BOARD_BOX.x, 88 - BOARD_BOX.y})
#define CARDS_TOP 281.0f
#define CLEAR_SECONDS 0.3f
#define RESET_TIME 5.0f
#define SLOW_MOTION 0.5f
#define SPREAD 0.035f
#define SLOT_PITCH 30.0f

enum { ROWS = 4 };

#define AT(row, column) ((row)*BOARD_SIZE + (column))

/* One swap. What comes of it is worked out by the rules. */
typedef struct Demonstration {
    const char *rows[ROWS];
    int from, to;
    Spice carried, met;
} Demonstration;

static Vec centre_of(int cell)
{
    return box_centre(layout_cell(cell));
}

static void draw_tile(const Frontend *frontend, Kind kind, Spice spice, Vec at, Look look,
                      float time)
{
    Canvas *canvas = frontend->canvas;
    draw_art_centred(canvas, tile_plate_art(kind).text, at, look);
    spice_draw_under_part(frontend, spice, at, look, time);
    draw_art_centred(canvas, tile_part_art(kind).text, at, look);
    spice_draw_over_part(canvas, spice, at, look);
}

static void draw_before(const Frontend *frontend, const Demonstration *show, const Board *board,
                        float time, Look look)
{
    float way = ease_in_out(progress(time, PUT_TIME, CHAIN_TIME));
    Vec from = centre_of(show->from);
    Vec to = centre_of(show->to);
    for (Cells left = board_filled(board) & ~cells_one(show->from) & ~cells_one(show->to);
         left != 0;) {
        int cell = cells_take(&left);
        manual_draw_tile(frontend->canvas, board_at(board, cell), centre_of(cell), look);
    }
    draw_tile(frontend, board_at(board, show->to), show->met, vec_mix(to, from, way), look, time);
    draw_tile(frontend, board_at(board, show->from), show->carried, vec_mix(from, to, way), look,
              time);
}

static void draw_after(const Frontend *frontend, const Demonstration *show, Board board,
                       const Forecast *forecast, float time)
{
    Cells gone = forecast->taken;
    board_swap(&board, show->from, show->to);
    gone |= chains_cells(&board);
    for (Cells left = board_filled(&board); left != 0;) {
        int cell = cells_take(&left);
        float fuse =
            cells_has(forecast->taken, cell) ? SPREAD * (float)cell_distance(cell, show->to) : 0;
        float t = cells_has(gone, cell) ? progress(time, fuse, fuse + CLEAR_SECONDS) : 0;
        if (t < 1) {
            manual_draw_tile(frontend->canvas, board_at(&board, cell), centre_of(cell),
                             (Look){.zoom = zoomed(roundf(10 * (1 - ease_in(t))) / 10)});
        }
    }
    if (forecast->spent != 0) {
        Spice spice = forecast->combined != SPICE_NONE ? forecast->combined : show->carried;
        Blast blast = {{.cells = forecast->taken, .cell = show->to, .spice = spice},
                       .spread = SPREAD};
        blast_draw(frontend, &blast, time);
    }
    if (forecast->chain_count > 1) {
        link_draw(frontend, forecast->chains[0].chain.cells, forecast->chains[1].chain.cells, time);
    }
    for (int i = 0; i < forecast->chain_count; i++) {
        const Cleared *chain = &forecast->chains[i];
        if (chain->earns != SPICE_NONE && time > CLEAR_SECONDS) {
            spice_draw_loose(frontend->canvas, chain->earns, centre_of(chain->origin),
                             1.2f * ease_pop(time / CLEAR_SECONDS - 1));
        }
    }
}

static void demonstrate(const Frontend *frontend, const Demonstration *show, float time)
{
    Canvas *canvas = frontend->canvas;
    Outlook outlook = {.board = manual_board(show->rows, ROWS), .earns_spices = true};
    Forecast forecast;
    outlook.spices.of[show->carried] |= cells_one(show->from);
    outlook.spices.of[show->met] |= cells_one(show->to);
    outlook.spices.of[SPICE_NONE] = 0;
    forecast_swap(&outlook, show->from, show->to, &forecast);

    widget_strip(canvas, WELL);
    draw_clip(canvas, box_inset(WELL, 2, 2));
    draw_shift(canvas, TILES_SHIFT);
    if (time < CHAIN_TIME) {
        draw_before(frontend, show, &outlook.board, time, (Look){0});
        for (Cells left = time > PICK_TIME && time < PUT_TIME ? forecast.taken : 0; left != 0;) {
            draw_art(canvas, "spices/reach#maybe", box_corner(layout_cell(cells_take(&left))));
        }
        manual_draw_hand(canvas, centre_of(show->from), centre_of(show->to), time);
    } else {
        draw_after(frontend, show, outlook.board, &forecast, (time - CHAIN_TIME) * SLOW_MOTION);
    }
    if (time > RESET_TIME) {
        draw_before(frontend, show, &outlook.board, 0,
                    (Look){.fade = 1 - progress(time, RESET_TIME, IDLE_LOOP)});
    }
    draw_shift(canvas, (Vec){0, 0});
    draw_clip(canvas, SCREEN_BOX);
}

void manual_draw_doubles(const Frontend *frontend, float time)
{
    static const Demonstration show = {
        {"EELAS", "EHSIL", "ALIEH", "BSAHH"}, .from = AT(1, 1), .to = AT(2, 3)};
    static const Point points[] = {{"two_chains", "effects/sausage", 1.5f},
                                   {"earn_pepper", "spices/pepper", 0.85f},
                                   {"earn_skewer", "spices/skewer", 0.85f}};
    demonstrate(frontend, &show, time);
    manual_draw_points(frontend, points, COUNT_OF(points), CARDS_TOP);
}

void manual_draw_spices(const Frontend *frontend, float time)
{
    static const Demonstration show = {
        {"EHLAS", "SAIHL", "BBLEI", "BSEAB"}, AT(3, 4), AT(2, 2), .carried = SPICE_PEPPER};
    static const Point points[] = {{"pepper", "spices/pepper", 0.85f},
                                   {"skewer", "spices/skewer", 0.85f},
                                   {"helpings", "ui/order_plates", 2}};
    demonstrate(frontend, &show, time);
    manual_draw_points(frontend, points, COUNT_OF(points), CARDS_TOP);
}

void manual_draw_combining(const Frontend *frontend, float time)
{
    static const Demonstration show = {
        {"EHLAB", "SBIHL", "ALSEI", "HIEAB"}, AT(3, 4), AT(1, 1), SPICE_PEPPER, SPICE_SKEWER};
    static const Point points[] = {{"chilli", "spices/chilli", 0.85f},
                                   {"kebab", "spices/kebab", 0.85f},
                                   {"barbecue", "spices/barbecue", 0.85f}};
    demonstrate(frontend, &show, time);
    manual_draw_points(frontend, points, COUNT_OF(points), CARDS_TOP);
}

/* A customer walks in wanting what is on the hot plate, and it flies to him. */
static void draw_latecomer(const Frontend *frontend, Vec dish, float time)
{
    const float arrived = 2;
    const float served = 3;
    const Role *role = cast_role(&frontend->cast, "trucker");
    Canvas *canvas = frontend->canvas;
    float walked = 40 * progress(time, 0, arrived);
    Vec feet = {WELL.x + 40 + walked, WELL.y + WELL.h - 12};
    Puppet puppet = puppet_zombie(role, 0);
    Pose pose = time < served ? act_walk(&role->gait, walked) : act_eat(time - served);
    puppet.look.size = 1.4f;
    puppet_draw_shadow(canvas, &puppet, feet);
    puppet_draw(canvas, &puppet, &pose, feet);
    if (time < served) {
        Vec bubble = {feet.x + 18, WELL.y + 48};
        float way = progress(time, arrived + 0.3f, served);
        Vec at = vec_mix(dish, puppet_spot(canvas, &puppet, &pose, feet, SPOT_MOUTH), way);
        draw_art_centred(canvas, "ui/bubble", bubble, (Look){.size = 1.4f, .anchor.y = -3.5f});
        manual_draw_tile(canvas, KIND_HEART, bubble, (Look){.size = 0.75f});
        manual_draw_tile(canvas, KIND_HEART, (Vec){at.x, at.y - 30 * ease_hump(way)},
                         (Look){.size = 0.75f});
    }
}

void manual_draw_hot_plate(const Frontend *frontend, float time)
{
    static const Point points[] = {{"keep", "icons/hot_plate", 0.85f},
                                   {"cook_ahead", "ui/clock", 1.6f},
                                   {"places", "effects/coin", 2}};
    Canvas *canvas = frontend->canvas;
    Vec plate = {WELL.x + 182, WELL.y + 138};
    widget_strip(canvas, WELL);
    draw_art_centred(canvas, "ui/hot_plate", plate, (Look){.size = 2.4f});
    for (int side = -1; side <= 1; side += 2) {
        draw_art_centred(canvas, "ui/hot_ring", vec_add(plate, (Vec){21 * (float)side, -3}),
                         (Look){.size = 1.5f});
    }
    manual_draw_tile(canvas, KIND_EYE, vec_add(plate, (Vec){21, -3}), (Look){.size = 0.75f});
    draw_latecomer(frontend, vec_add(plate, (Vec){-21, -3}), time);
    manual_draw_points(frontend, points, COUNT_OF(points), CARDS_TOP);
}

static Vec slot_point(int slot)
{
    int row = slot / SHELF_SIZE;
    return (Vec){box_centre(WELL).x + SLOT_PITCH * ((float)(slot % SHELF_SIZE) - 1.5f),
                 WELL.y + 81 + SLOT_PITCH * (float)row};
}

void manual_draw_gadgets(const Frontend *frontend, float time)
{
    static const struct {
        const char *art;
        Shape shape;
        int slot;
        Colour colour;
    } offers[OFFER_COUNT] = {{"gadgets/dinner_bell", SHAPE_BEND, 0, COLOUR_TEAL},
                             {"gadgets/rolling_pin", SHAPE_FOUR, 3 * SHELF_SIZE, COLOUR_DEEP_RED},
                             {"gadgets/pepper_mill", SHAPE_TWO, 2, 0x50229affU}};
    static const Point points[] = {{"pick", "ui/hand", 1},
                                   {"pack", "gadgets/spice_rack", 0.85f},
                                   {"build", "gadgets/thinking_cap", 0.85f}};
    Canvas *canvas = frontend->canvas;
    widget_strip(canvas, WELL);
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        menu_draw_plate(canvas, box_around(slot_point(slot), SLOT_PITCH - 2, SLOT_PITCH - 2),
                        "quiet");
    }
    for (int i = 0; i < OFFER_COUNT; i++) {
        Vec offered = {box_centre(WELL).x + 66 * (float)(i - 1), WELL.y + 33};
        float way = ease_in_out(progress(time - 1.4f * (float)i, PICK_TIME, PICK_TIME + 0.6f));
        Slots slots = way < 1 ? 0 : shape_slots(offers[i].shape, shelf_spot(offers[i].slot, 0));
        menu_draw_plate(canvas, box_around(offered, 58, 52), "card");
        for (int slot = 0; slot < SHELF_SLOTS; slot++) {
            if ((slots >> slot & 1) != 0) {
                draw_fill(canvas, box_around(slot_point(slot), SLOT_PITCH, SLOT_PITCH),
                          offers[i].colour);
            }
        }
        draw_art_centred(canvas, offers[i].art, vec_mix(offered, slot_point(offers[i].slot), way),
                         (Look){.zoom = zoomed(mix(1, 0.7f, way))});
    }
    manual_draw_points(frontend, points, COUNT_OF(points), CARDS_TOP);
}
