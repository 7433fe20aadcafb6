/* What lies over the tiles: the selection, the chain that a swap would make, a boss's targets, the
 * way gravity points, and the warning of danger below. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"
#include "view/widgets.h"

#define TURN_SECONDS 1.2f
#define READY_BAND 2.0f
#define ALARM_BAND 3.5f
#define SIGNPOST_HEIGHT 14.0f
#define ALARM_RED 0xff2038ffU

enum { ALARM_BANDS = 4 };

static void mark_cells(KitchenView *view, Cells cells, const char *art, Look look)
{
    while (cells != 0) {
        Box box = layout_tile(&view->kitchen->worktop, cells_take(&cells), view->between);
        draw_art_centred(view->canvas, art, box_centre(box), look);
    }
}

static Cells chain_of_swap(const Kitchen *kitchen, int a, int b)
{
    Board board = kitchen->worktop.board;
    if (!kitchen_can_swap(kitchen, a, b) || !board_swap(&board, a, b)) {
        return 0;
    }
    return chains_cells(&board) & ~chains_cells(&kitchen->worktop.board);
}

static void draw_selection(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const Hand *hand = view->hand;
    int held = worktop_find(&kitchen->worktop, hand != NULL ? hand->held : kitchen->worktop.held);
    if (held == NO_CELL) {
        return;
    }
    if (kitchen->door.shift.short_arms) {
        mark_cells(view, kitchen_reach(kitchen, held) & board_movable(&kitchen->worktop.board),
                   "ui/glow", (Look){.fade = 0.5f});
    }
    if (hand != NULL) {
        Cells chain = chain_of_swap(kitchen, held, hand_target(hand));
        mark_cells(view, chain, "ui/glow", (Look){.tint = COLOUR_GREEN});
        mark_cells(view, chain, "effects/sparkle", (Look){.anchor = {-15, 15}});
    }
    if (hand == NULL || !hand->dragging) {
        Box tile = layout_tile(&kitchen->worktop, held, view->between);
        mark_cells(view, cells_one(held), "ui/select", (Look){0});
        spice_draw_over_part(view->canvas, spices_on_show(view, held), box_centre(tile), (Look){0});
    }
}

/* Names a jump's key at the foot of the cell that it leads to, unless the name is a long one. */
static void draw_signpost(KitchenView *view, Action jump)
{
    Phrase key = frontend_label(view->frontend, jump);
    Box cell = layout_cell(hand_jump_landing(view->hand, jump));
    float width =
        fmaxf(draw_text_width(view->canvas, key.text, SMALLEST_TEXT) + 8, SIGNPOST_HEIGHT + 2);
    Box sign = box_around((Vec){box_centre(cell).x, cell.y + cell.h - SIGNPOST_HEIGHT / 2}, width,
                          SIGNPOST_HEIGHT);
    if (width <= cell.w) {
        widget_strip(view->canvas, sign);
        draw_text(view->canvas, key.text, sign, text_plain(SMALLEST_TEXT, COLOUR_GOLD));
    }
}

static void draw_aim(KitchenView *view)
{
    const Hand *hand = view->hand;
    mark_cells(view, hand_aimed_cells(hand), "ui/glow", (Look){.tint = COLOUR_GOLD});
    if (frontend_uses_keys(view->frontend)) {
        draw_signpost(view, ACTION_NEXT);
        draw_signpost(view, ACTION_PREVIOUS);
        draw_art_centred(view->canvas, "ui/cursor", box_centre(layout_cell(hand->cursor)),
                         (Look){0});
    }
}

static void draw_targets(KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    for (int i = 0; i < lane->count; i++) {
        float closing = ease_in(ratio(lane->zombies[i].trick_in, TRICK_WARNING));
        mark_cells(view, lane->zombies[i].trick_cells, "ui/target",
                   (Look){.zoom = zoomed(1 + roundf(5 * closing) / 10)});
    }
}

/* Four arrows along the edge that tiles fall toward, in the gaps between tiles. */
static void draw_arrows(KitchenView *view, Gravity gravity, Look look, float travel)
{
    static const float angles[GRAVITY_COUNT] = {0, 180, 90, -90};
    Step step = gravity_step(gravity);
    Vec along = {(float)step.across, (float)step.down};
    Vec edge = vec_add(box_centre(BOARD_BOX), vec_scale(along, BOARD_BOX.w / 2 - 7 - travel));
    look.angle = angles[gravity];
    for (int i = 0; i < 4; i++) {
        float offset = ((float)i - 1.5f) * TILE_PITCH + (float)((i == 3) - (i == 0)) * TILE_PITCH;
        draw_art_centred(view->canvas, "ui/arrow",
                         vec_add(edge, vec_scale((Vec){along.y, along.x}, offset)), look);
    }
}

/* A rail along the edge that tiles fall toward. */
static void draw_floor(KitchenView *view, Gravity gravity)
{
    Step step = gravity_step(gravity);
    Vec along = {(float)step.across, (float)step.down};
    Vec middle = vec_add(box_centre(BOARD_BOX), vec_scale(along, BOARD_BOX.w / 2 - 1.5f));
    Box rail =
        step.down != 0 ? box_around(middle, BOARD_BOX.w, 3) : box_around(middle, 3, BOARD_BOX.h);
    draw_fill(view->canvas, box_moved(rail, -1.5f * along.x, -1.5f * along.y), COLOUR_INK);
    draw_fill(view->canvas, rail, COLOUR_ICE);
}

static bool gravity_is_worth_marking(const KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    return kitchen->worktop.gravity != GRAVITY_DOWN || kitchen->door.shift.turn_gap > 0 ||
           (view->mode->marks_gravity != NULL && view->mode->marks_gravity(kitchen));
}

static void draw_gravity(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    Gravity gravity = kitchen->worktop.gravity;
    float warned = since(view, view->board.turn_warned_at);
    float turned = since(view, view->board.turned_at) / TURN_SECONDS;
    if (warned < 1 && warned < since(view, view->board.turned_at)) {
        draw_arrows(view, kitchen_next_gravity(kitchen), (Look){.size = 1.5f, .fade = 0.25f},
                    40 * (1 - fmodf(warned * 2, 1)));
    }
    if (view->hand != NULL && view->hand->aiming == BOOST_TILT &&
        hand_target(view->hand) != NO_CELL) {
        draw_arrows(view, layout_nearest_edge(hand_target(view->hand)), (Look){.size = 1.5f}, 14);
    }
    if (turned < 1) {
        draw_arrows(view, gravity, (Look){.size = 1.5f}, 4 + 10 * fabsf(wave(turned * 1.5f)));
    } else if (gravity_is_worth_marking(view)) {
        draw_floor(view, gravity);
        draw_arrows(view, gravity, (Look){.size = 1.2f, .filter = {.hue = 180}}, 1);
    }
}

/* A red frame that creeps up the board, for eyes that aren't on the lane. */
static void draw_alarm(KitchenView *view)
{
    float beat = frontend_is_calm(view->frontend) ? 1 : 0.5f + 0.5f * wave(view->now * 1.5f);
    float height = roundf(progress(view->danger, 0.15f, 0.9f) * 8) / 8 * BOARD_BOX.h;
    if (height == 0) {
        return;
    }
    float bottom = BOARD_BOX.y + BOARD_BOX.h;
    for (int band = 0; band < ALARM_BANDS; band++) {
        float strength = (0.6f + 0.4f * roundf(beat * 3) / 3) / (float)(1 << band);
        Colour red = colour_with_opacity(ALARM_RED, strength);
        float in = ALARM_BAND * (float)band;
        draw_fill(view->canvas,
                  (Box){in, bottom - in - ALARM_BAND, BOARD_BOX.w - 2 * in, ALARM_BAND}, red);
        Box side = {in, bottom - height, ALARM_BAND, fmaxf(height - in - ALARM_BAND, 0)};
        draw_fill(view->canvas, side, red);
        draw_fill(view->canvas, box_moved(side, BOARD_BOX.w - 2 * in - ALARM_BAND, 0), red);
    }
}

/* A still frame around the board while the game waits for a move. */
static void draw_readiness(KitchenView *view)
{
    const Box board = BOARD_BOX;
    const Box edges[] = {{board.x, board.y, board.w, READY_BAND},
                         {board.x, board.y + board.h - READY_BAND, board.w, READY_BAND},
                         {board.x, board.y, READY_BAND, board.h},
                         {board.x + board.w - READY_BAND, board.y, READY_BAND, board.h}};
    for (int i = 0; i < COUNT_OF(edges) && view->waiting; i++) {
        draw_fill(view->canvas, edges[i], COLOUR_GREEN);
    }
}

void board_marks_draw(KitchenView *view)
{
    if (view->kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    draw_readiness(view);
    draw_alarm(view);
    draw_targets(view);
    prospect_draw(view);
    draw_selection(view);
    if (view->hand != NULL) {
        draw_aim(view);
    }
    draw_gravity(view);
}
