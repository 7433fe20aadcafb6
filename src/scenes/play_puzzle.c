/* What the play scene adds for a puzzle: its title, undo, restart and hints. */
#include "bots/solver.h"
#include "play.h"

#define TITLE_BOX ((Box){8, 359, 222, 22})
#define PLATE_HEIGHT 86.0f
#define BUTTON_Y 412.0f
#define FIRST_BUTTON_X 52.0f
#define BUTTON_PITCH 66.0f

static const Kitchen *kitchen_of(const Play *play)
{
    return &play->game->kitchen;
}

bool puzzle_is_idle(const Play *play)
{
    const Kitchen *kitchen = kitchen_of(play);
    return play->game->player == PLAYER_HUMAN &&
           (kitchen->outcome != OUTCOME_PLAYING ||
            (play->hand.queued == 0 && worktop_is_still(&kitchen->worktop)));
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
        draw_text(frontend->canvas,
                  input_label(frontend->input, input_device(frontend->input), action),
                  box_around((Vec){at.x, at.y - 23}, 1.5f * BUTTON_PITCH, 14),
                  text_outlined(11, COLOUR_GOLD));
    }
}

void puzzle_draw_controls(Play *play)
{
    const Frontend *frontend = play->scene.frontend;
    int number = kitchen_of(play)->setup.puzzle_ref.number;
    const char *title = flow_sheet(play->scene.app, number)->title;
    Phrase heading =
        phrase_fill(say(frontend, "specials.numbered"), phrase_number(number).text, title);
    if (number == 0) { /* a player's title may be in any script, or any length */
        bool showable = title[0] != '\0' && draw_can_show(frontend->canvas, title) &&
                        draw_text_width(frontend->canvas, title, SMALLEST_TEXT) < TITLE_BOX.w - 8;
        heading = phrase_of(showable ? title : say(frontend, "specials.own_puzzle"));
    }
    widget_strip(frontend->canvas,
                 (Box){TITLE_BOX.x - 2, TITLE_BOX.y, TITLE_BOX.w + 4,
                       play->game->player == PLAYER_HUMAN ? PLATE_HEIGHT : TITLE_BOX.h});
    draw_text(frontend->canvas, heading.text, TITLE_BOX, text_outlined(16, COLOUR_ICE));
    if (play->game->player == PLAYER_HUMAN) {
        draw_button(play, UNDO_BUTTON, "undo");
        draw_button(play, RESTART_BUTTON, "restart");
        draw_button(play, HINT_BUTTON, "hint");
    }
}

static void rewind_to(Play *play, int moves)
{
    Frontend *frontend = play->scene.frontend;
    int cursor = play->hand.cursor;
    if (moves < 0) {
        sound_play(&frontend->speaker, SOUND_DENY);
        return;
    }
    game_rewind(play->game, moves);
    play->hand = hand_start(frontend, kitchen_of(play));
    play->hand.cursor = cursor;
    kitchen_view_close(play->view);
    play->view = kitchen_view_open(frontend, kitchen_of(play), &play->hand, false);
    sound_play(&frontend->speaker, SOUND_BACK);
}

static void give_hint(Play *play)
{
    const Kitchen *kitchen = kitchen_of(play);
    const PuzzleSheet *sheet = flow_sheet(play->scene.app, kitchen->setup.puzzle_ref.number);
    Puzzle position = kitchen_puzzle(kitchen);
    PuzzleMove move;
    if (!worktop_is_still(&kitchen->worktop)) {
        return;
    }
    Solvable answer = solver_hint(&sheet->puzzle, &sheet->solution, &position, &move);
    if (answer == SOLVABLE) {
        kitchen_view_suggest(play->view, move);
    } else if (kitchen_puzzle_moves_made(kitchen) > 0) {
        kitchen_view_tell(play->view,
                          say(play->scene.frontend,
                              answer == UNSOLVABLE ? "specials.dead_end" : "specials.better_undo"));
    } else {
        kitchen_view_tell(play->view,
                          say(play->scene.frontend,
                              answer == UNSOLVABLE ? "specials.impossible" : "specials.no_hint"));
    }
}

void puzzle_teach(Play *play)
{
    const Setup *setup = &kitchen_of(play)->setup;
    const PuzzleSheet *sheet = flow_sheet(play->scene.app, setup->puzzle_ref.number);
    if (setup->mode == MODE_PUZZLE &&
        records_puzzle_moves(&play->scene.app->profile.records, sheet->id) == 0) {
        give_hint(play);
    }
}

void puzzle_choose(Play *play, int button)
{
    if (button == HINT_BUTTON) {
        give_hint(play);
    } else {
        rewind_to(play,
                  button == UNDO_BUTTON ? kitchen_puzzle_moves_made(kitchen_of(play)) - 1 : 0);
    }
}

bool puzzle_act(Play *play, Action action)
{
    /* A right-click is too easily made to be an undo. */
    bool empty_handed = frontend_uses_keys(play->scene.frontend) && play->hand.held == NO_TILE &&
                        play->hand.aiming == NO_BOOST;
    if (kitchen_of(play)->setup.mode != MODE_PUZZLE ||
        !(action == ACTION_FIRE || (action == ACTION_DROP && empty_handed))) {
        return false;
    }
    puzzle_choose(play, action == ACTION_FIRE ? HINT_BUTTON : UNDO_BUTTON);
    return true;
}

void puzzle_restart(App *app)
{
    rewind_to((Play *)app->stack.scenes[0], 0);
}
