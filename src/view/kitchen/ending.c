/* The last two seconds of a game: the tiles burst into coins, or go grey and drop off the board,
 * and the verdict takes their place. */
#include "modes/mode_view.h"
#include "view_state.h"

#define SWEEP_BEGINS 0.25f
#define SWEEP_SECONDS 0.6f
#define POP_SECONDS 0.15f
#define DROP_GRAVITY 900.0f
#define WORDS_BEGIN 0.55f
#define CHOMP_POINT ((Vec){252, 370})
#define CHOMP_SECONDS 0.85f
#define CHOMP_POP 0.22f
#define CHOMP_GOING 0.18f
#define CHOMP_RISE 14.0f /* pixels a second */

bool ending_is_on(const KitchenView *view)
{
    Outcome outcome = view->kitchen->outcome;
    return outcome != OUTCOME_PLAYING && outcome != OUTCOME_OUT_OF_MOVES; /* which can be undone */
}

/* A win spreads out from the middle; a loss goes from the bottom up, raggedly. */
static float delay_of(const KitchenView *view, int cell)
{
    Vec offset = vec_sub(box_centre(layout_cell(cell)), box_centre(BOARD_BOX));
    float order = view->kitchen->outcome == OUTCOME_WON
                      ? vec_length(offset) / (0.6f * BOARD_BOX.w)
                      : 0.4f - 0.8f * offset.y / BOARD_BOX.h + 0.08f * (float)(cell * 5 % 3);
    return SWEEP_BEGINS + SWEEP_SECONDS * order;
}

static Particle coin(void)
{
    return (Particle){.art = {"effects/coin"},
                      .velocity = {0, -150},
                      .floor = FLOOR_Y,
                      .size = 1.4f,
                      .life = 1.4f};
}

void ending_begin(KitchenView *view)
{
    view->ended_at = view->now;
    bool won = view->kitchen->outcome == OUTCOME_WON;
    Particle confetti = view->mode->confetti != NULL ? view->mode->confetti() : coin();
    for (int cell = 0; won && cell < CELL_COUNT; cell += frontend_is_calm(view->frontend) ? 4 : 1) {
        confetti.at = box_centre(layout_cell(cell));
        confetti.age = -delay_of(view, cell);
        particles_burst(&view->particles, view->frontend, confetti, 1, 110);
    }
}

void ending_draw_tiles(KitchenView *view)
{
    const Board *board = &view->kitchen->worktop.board;
    for (Cells left = board_filled(board); left != 0;) {
        int cell = cells_take(&left);
        float time = fmaxf(since(view, view->ended_at) - delay_of(view, cell), 0);
        Vec at = box_centre(layout_cell(cell));
        Look look = {0};
        if (view->kitchen->outcome == OUTCOME_WON) {
            look.zoom = zoomed(1 - roundf(4 * time / POP_SECONDS) / 4);
        } else {
            look.filter.saturation = -0.875f;
            at.y += frontend_is_calm(view->frontend) ? 0 : DROP_GRAVITY * time * time;
        }
        if (view->kitchen->outcome != OUTCOME_WON || time < POP_SECONDS) {
            draw_art_centred(view->canvas, tile_art(board_at(board, cell)).text, at, look);
        }
    }
}

static const char *verdict_key(const KitchenView *view)
{
    const ModeView *mode = view->mode;
    Outcome outcome = view->kitchen->outcome;
    if (outcome == OUTCOME_WON) {
        return mode->won_words != NULL ? mode->won_words : "play.won";
    }
    return outcome != OUTCOME_BITTEN && mode->lost_words != NULL ? mode->lost_words : "play.lost";
}

/* Over the chef, it pops in, stays, and shrinks away. */
static void draw_chomp(KitchenView *view, float time)
{
    Vec at = {CHOMP_POINT.x, CHOMP_POINT.y - CHOMP_RISE * time};
    float going = ease_in(progress(time, CHOMP_SECONDS - CHOMP_GOING, CHOMP_SECONDS));
    Look look = {.zoom = zoomed(ease_pop(time / CHOMP_POP) * (1 - going)), .angle = -4};
    if (!frontend_is_calm(view->frontend)) {
        float fade = progress(since(view, view->burst_at), CHOMP_POP, CHOMP_SECONDS - CHOMP_GOING);
        draw_art_centred(view->canvas, "effects/burst", at, (Look){.fade = fade});
    }
    draw_art_centred(view->canvas, "effects/shout", at,
                     (Look){.zoom = look.zoom, .angle = look.angle, .size = SHOUT_SIZE});
    draw_text_as(view->canvas, say(view->frontend, "play.bitten"), box_around(at, 102, 36),
                 text_outlined(25, COLOUR_RED), look);
}

void ending_draw_words(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    float time = since(view, view->ended_at) - WORDS_BEGIN;
    bool won = kitchen->outcome == OUTCOME_WON;
    if (kitchen->outcome == OUTCOME_BITTEN && since(view, view->ended_at) < CHOMP_SECONDS) {
        draw_chomp(view, since(view, view->ended_at));
    }
    if (time < 0) {
        return;
    }
    const char *words = say(view->frontend, verdict_key(view));
    Vec centre = box_centre(BOARD_BOX);
    Look look = {.zoom = zoomed(roundf(8 * ease_pop(time / 0.25f)) / 8), .angle = -4};
    draw_text_as(view->canvas, words, box_around(centre, 280, 70),
                 text_outlined(46, won ? COLOUR_GOLD : COLOUR_RED), look);
}
