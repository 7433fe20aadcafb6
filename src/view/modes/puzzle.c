/* Cold Storage: no customers, points or clock, and every move counts. */
#include "kitchen/view_state.h"
#include "mode_view.h"

static const char *music(const Kitchen *kitchen)
{
    (void)kitchen;
    return "story";
}

static bool has_tilts(const Kitchen *kitchen)
{
    return kitchen->setup.puzzle.tilts > 0;
}

static void show_chain(KitchenView *view, const Event *chain)
{
    fly_to_pan(view, chain->cells, chain->kind);
}

static void draw_moves(KitchenView *view)
{
    Canvas *canvas = view->canvas;
    const Frontend *frontend = view->frontend;
    const Setup *setup = &view->kitchen->setup;
    Puzzle now = kitchen_puzzle(view->kitchen);
    /* Swaps, unless it is a puzzle with none. */
    bool swapping = setup->puzzle.swaps > 0;
    int left = swapping ? now.swaps : puzzle_moves_left(&now);
    draw_art_centred(canvas, swapping ? "icons/swap" : "icons/tilt",
                     (Vec){AMMO_BOX.x + 13, box_centre(AMMO_BOX).y}, (Look){.size = 0.45f});
    draw_text(canvas, say_count(frontend, "play.swaps_left", left).text,
              (Box){AMMO_BOX.x + 25, AMMO_BOX.y, AMMO_BOX.w - 28, AMMO_BOX.h},
              text_plain(14, left > 0 ? COLOUR_CREAM : COLOUR_RED));
    draw_text(
        canvas,
        say_number(frontend, "play.moves_made", kitchen_puzzle_moves_made(view->kitchen)).text,
        box_inset(PROGRESS_BOX, 2, 0), text_plain(14, COLOUR_CREAM));
    if (setup->puzzle.par > 0) {
        draw_art_centred(canvas, "ui/score_star", (Vec){SCORE_BOX.x + 12, box_centre(SCORE_BOX).y},
                         (Look){0});
        draw_text(canvas, say_number(frontend, "play.par", setup->puzzle.par).text,
                  box_moved(box_inset(SCORE_BOX, 12, 0), 9, 0), text_plain(15, COLOUR_GOLD));
    }
}

static bool is_still(const Kitchen *kitchen)
{
    return worktop_is_still(&kitchen->worktop);
}

/* These would change nothing, and a swap would spend a move all the same. */
static bool is_wasted(const Kitchen *kitchen, Command command)
{
    const Worktop *worktop = &kitchen->worktop;
    if (command.type == COMMAND_SWAP) {
        return board_at(&worktop->board, worktop_find(worktop, command.a)) ==
               board_at(&worktop->board, worktop_find(worktop, command.b));
    }
    return command.a == BOOST_TILT ? command.b == (int)worktop->gravity
                                   : !cells_has(board_movable(&worktop->board), command.b);
}

static Particle snowflake(void)
{
    return (Particle){.art = {"effects/snowflake"}, .motion = MOTION_DRIFT, .life = 1};
}

const ModeView PUZZLE_VIEW = {
    .backdrop = "lanes/cold",
    .music = music,
    .no_flies = true,
    .rests_when_idle = true,
    .marks_gravity = has_tilts,
    .show_chain = show_chain,
    .gauges = {.draw = draw_moves, .counts_last_boost = true},
    .controls = {.unarmed = true,
                 .freezer_is_aimed = true,
                 .sends_no_holds = true,
                 .is_ready = is_still,
                 .is_wasted = is_wasted},
    .won_words = "play.solved",
    .confetti = snowflake,
};
