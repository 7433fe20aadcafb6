/* Cold Storage's part of each screen. In play, that is its title, undo, restart and hints. */
#include "bots/solver.h"
#include "common/puzzle_title.h"
#include "mode_screens.h"
#include "play/puzzles.h"
#include "view/legible.h"

#define TITLE_BOX ((Box){8, 359, 222, 22})
#define PLATE_HEIGHT 86.0f
#define BUTTON_Y 412.0f
#define FIRST_BUTTON_X 52.0f
#define BUTTON_PITCH 66.0f
#define DOUBLE_CLICK_SECONDS 0.35f
#define PRICE_STANDS_SECONDS 8.0f

enum { UNDO_BUTTON = PLAY_OWN_BUTTON, RESTART_BUTTON, HINT_BUTTON };

static Postcard postcard(const Frontend *frontend, const Content *content, const Profile *profile)
{
    const PuzzleBook *book = &content->puzzles;
    Phrase all = say_figure(frontend, book->count);
    PuzzleTally tally = puzzles_tally(book, &profile->records, 1, book->count);
    return (Postcard){
        .title = say(frontend, "specials.cold"),
        .backdrop = "lanes/cold",
        .icon = "icons/cold_storage",
        .tool = "pan",
        .act = act_chef_tremble,
        .line = phrase_of(say(frontend, "specials.cold_line")),
        .left = {"ui/check", phrase_fill(say(frontend, "specials.solved"),
                                         say_figure(frontend, tally.solved).text, all.text)},
        .right = {"ui/score_star", phrase_fill(say(frontend, "specials.starred"),
                                               say_figure(frontend, tally.stars).text, all.text)}};
}

static int room_of(const Briefing *briefing)
{
    return (briefing->kitchen->setup.puzzle_ref.number - 1) / PUZZLES_PER_ROOM + 1;
}

static Brief brief(const Briefing *briefing)
{
    const Frontend *frontend = briefing->scene.frontend;
    int room = room_of(briefing);
    return (Brief){.heading = say_number(frontend, "specials.room", room),
                   .title = phrase_of(text_of(frontend->texts, "specials.room_%d", room)),
                   .note = phrase_of(text_of(frontend->texts, "specials.room_%d_note", room)),
                   .goal = phrase_of(say(frontend, "specials.room_goal")),
                   .begin = "specials.begin"};
}

static void draw_brief(Briefing *briefing)
{
    draw_art_centred(briefing->scene.canvas, art_name("icons/room_%d", room_of(briefing)).text,
                     BRIEFING_MIDDLE, (Look){.size = 2});
}

static const Kitchen *kitchen_of(const Play *play)
{
    return &play->game->kitchen;
}

static void draw_button(Play *play, int button, const char *name)
{
    Frontend *frontend = play->scene.frontend;
    Vec at = {FIRST_BUTTON_X + BUTTON_PITCH * (float)(button - UNDO_BUTTON), BUTTON_Y};
    widget_captioned(&play->scene.ui, (Control){.id = button, .pointer_only = true}, at,
                     art_name("ui/button_%s", name).text,
                     text_of(frontend->texts, "specials.%s", name));
    if (frontend_uses_keys(frontend) &&
        button != RESTART_BUTTON) { /* which keys find under Pause */
        Action action = button == UNDO_BUTTON ? ACTION_DROP : ACTION_FIRE;
        draw_text(frontend->canvas, frontend_label(frontend, action).text,
                  box_around((Vec){at.x, at.y - 23}, 1.5f * BUTTON_PITCH, 14),
                  text_outlined(11, COLOUR_GOLD));
    }
}

static void draw_controls(Play *play)
{
    const Frontend *frontend = play->scene.frontend;
    int number = kitchen_of(play)->setup.puzzle_ref.number;
    PuzzleSheet sheet = puzzles_sheet(play->game);
    const char *title = sheet.title;
    Phrase heading = say_puzzle_title(frontend, &sheet, number);
    if (sheet.id[0] == '\0') { /* a player's title may be in any script, or any length */
        heading = legible_or(frontend->canvas, title, say(frontend, "specials.own_puzzle"));
    }
    widget_strip(frontend->canvas, (Box){TITLE_BOX.x - 2, TITLE_BOX.y, TITLE_BOX.w + 4,
                                         !play->game->request.by_bot ? PLATE_HEIGHT : TITLE_BOX.h});
    legible_draw(frontend->canvas, heading, TITLE_BOX, text_outlined(16, COLOUR_ICE));
    if (!play->game->request.by_bot) {
        draw_button(play, UNDO_BUTTON, "undo");
        draw_button(play, RESTART_BUTTON, "restart");
        draw_button(play, HINT_BUTTON, "hint");
    }
}

static void rewind_to(Play *play, int moves)
{
    Frontend *frontend = play->scene.frontend;
    if (moves < 0) {
        sound_play(&frontend->speaker, SOUND_DENY);
        return;
    }
    puzzles_rewind(play->game, moves);
    play_reset_view(play);
    sound_play(&frontend->speaker, SOUND_BACK);
}

/* The first time, he is only told the price; and a double click doesn't pay it. */
static bool pay_for_hint(Play *play)
{
    float since = play->scene.age - play->warned_at;
    bool agreed = play->warned && since >= DOUBLE_CLICK_SECONDS && since < PRICE_STANDS_SECONDS;
    bool costs = puzzles_hint_costs_star(play->game);
    if (costs && agreed) {
        kitchen_view_tell(play->view, say(play->scene.frontend, "specials.hint_paid"));
    }
    if (agreed || !costs) {
        play->scene.out.changed = !play->game->hinted;
        play->game->hinted = true;
        return true;
    }
    play->warned = true;
    play->warned_at = play->scene.age;
    kitchen_view_tell(play->view, say(play->scene.frontend, "specials.hint_price"));
    return false;
}

static void give_hint(Play *play, bool is_free)
{
    const Kitchen *kitchen = kitchen_of(play);
    PuzzleSheet sheet = puzzles_sheet(play->game);
    Puzzle position = kitchen_puzzle(kitchen);
    PuzzleMove move;
    if (!worktop_is_still(&kitchen->worktop)) {
        return;
    }
    /* To be told of a dead end is a hint too: with Undo, it would find the way. */
    bool begun = kitchen_puzzle_moves_made(kitchen) > 0;
    Solvable answer = solver_hint(&sheet.puzzle, &sheet.solution, &position, &move);
    if ((begun || answer == SOLVABLE) && !is_free && !pay_for_hint(play)) {
        return;
    }
    if (answer == SOLVABLE) {
        kitchen_view_suggest(play->view, move);
    } else if (begun) {
        kitchen_view_tell(play->view,
                          say(play->scene.frontend,
                              answer == UNSOLVABLE ? "specials.dead_end" : "specials.better_undo"));
    } else {
        kitchen_view_tell(play->view,
                          say(play->scene.frontend,
                              answer == UNSOLVABLE ? "specials.impossible" : "specials.no_hint"));
    }
}

static void choose(Play *play, int button)
{
    if (button == HINT_BUTTON) {
        hand_drop(&play->hand); /* or the first tile of the hint would be swapped with it */
        give_hint(play, false);
    } else {
        rewind_to(play,
                  button == UNDO_BUTTON ? kitchen_puzzle_moves_made(kitchen_of(play)) - 1 : 0);
    }
}

static bool act(Play *play, Action action)
{
    /* A right-click is too easily made to be an undo. */
    bool empty_handed = frontend_uses_keys(play->scene.frontend) && play->hand.held == NO_TILE &&
                        play->hand.aiming == NO_BOOST;
    if (action != ACTION_FIRE && !(action == ACTION_DROP && empty_handed)) {
        return false;
    }
    choose(play, action == ACTION_FIRE ? HINT_BUTTON : UNDO_BUTTON);
    return true;
}

static void restart(Play *play)
{
    rewind_to(play, 0);
}

/* He didn't ask for it, so it costs nothing. */
static void teach(Play *play)
{
    give_hint(play, true);
}

static const PlayControls CONTROLS = {draw_controls, act, choose, teach, restart};

/* Its clock runs only while tiles move. */
static bool waits(const Kitchen *kitchen)
{
    return worktop_is_still(&kitchen->worktop);
}

static Phrase name_game(const Frontend *frontend, const Setup *setup, int wave)
{
    (void)wave;
    int number = setup->puzzle_ref.number;
    return say_number(frontend, number > 0 ? "results.puzzle" : "specials.own_puzzle", number);
}

static void print(Printer *printer, const GameResult *result)
{
    int par = result->kitchen.setup.puzzle.par;
    const Frontend *frontend = printer->frontend;
    Phrase verdict = result->hinted             ? phrase_of(say(frontend, "results.hinted"))
                     : result->payout.stars > 0 ? phrase_of(say(frontend, "results.at_par"))
                                                : say_count(frontend, "results.over_par", par);
    receipt_row(printer, "ui/check", "results.moves",
                say_figure(frontend, kitchen_puzzle_moves_made(&result->kitchen)));
    if (par > 0) {
        receipt_row(printer, "ui/score_star", "results.par", say_figure(frontend, par));
    }
    receipt_rule(printer);
    receipt_stamp_star(printer, box_centre(receipt_line(printer, 92)), 1.75f, &result->payout, 0);
    receipt_centred(printer, verdict.text, 22, text_plain(14, COLOUR_INK));
    if (result->hinted && result->kitchen.setup.puzzle_ref.number > 0) {
        receipt_centred(printer, say(frontend, "results.come_back"), 18,
                        text_plain(12, COLOUR_FADED));
    }
}

const ModeScreens PUZZLE_SCREENS = {
    .postcard = postcard,
    .brief = brief,
    .draw_brief = draw_brief,
    .controls = &CONTROLS,
    .waits = waits,
    .name_game = name_game,
    .print = print,
};
