/* The question before leaving an online match. It is no scene, since the match must go on, and the
 * other chefs at this screen with it. */
#include "match_parts.h"
#include "view/layout.h"

#define PANEL_WIDTH 232.0f
#define PANEL_HEIGHT 144.0f
#define MARGIN 16.0f
#define TIME_TO_NOTICE 0.6f /* without a press, or they are still meant for the board */
#define PATIENCE 8.0f

void leaving_ask(MatchScene *match, int seat)
{
    if (match->leaving.seat == NO_SEAT) {
        arena_relax(match->arena, 1 << seat);
        match->leaving = (Leaving){.seat = seat, .deaf_until = TIME_TO_NOTICE};
        match->scene.ui.focus = LEAVING_STAY;
    }
}

void leaving_update(MatchScene *match, float seconds)
{
    match->leaving.age += seconds;
    if (match->leaving.age > PATIENCE) {
        match->leaving.seat = NO_SEAT;
    }
}

void leaving_draw(MatchScene *match)
{
    Scene *scene = &match->scene;
    const Frontend *frontend = scene->frontend;
    Box all = canvas_extent(scene->canvas);
    Vec middle = viewport_to_outside(arena_booth(match->arena, match->leaving.seat)->kitchen,
                                     box_centre(BOARD_BOX));
    middle.x = clamp(middle.x, all.x + PANEL_WIDTH / 2, all.x + all.w - PANEL_WIDTH / 2);
    Box panel = box_around(middle, PANEL_WIDTH, PANEL_HEIGHT);
    Box inside = box_inset(panel, MARGIN, MARGIN);
    Box button = {inside.x, inside.y + inside.h - BUTTON_HEIGHT, inside.w / 2 - 2, BUTTON_HEIGHT};
    widget_panel(scene->canvas, panel);
    draw_text(scene->canvas, say(frontend, "match.leave_question"),
              (Box){inside.x, inside.y, inside.w, 26}, text_outlined(19, COLOUR_WHITE));
    draw_text(scene->canvas,
              say(frontend, match->hosting ? "match.leave_note_host" : "match.leave_note_online"),
              (Box){inside.x, inside.y + 26, inside.w, 42},
              text_wrapped(text_plain(13, COLOUR_CREAM)));
    widget_button(&scene->ui, LEAVING_LEAVE, button, say(frontend, "match.leave"), BUTTON_PLAIN);
    widget_button(&scene->ui, LEAVING_STAY, box_moved(button, inside.w - button.w, 0),
                  say(frontend, "match.stay"), BUTTON_PRIMARY);
}

/* The keys still have their meanings for play. */
static InputEvent as_in_menu(InputEvent event)
{
    if (event.action == ACTION_PICK) {
        event.action = ACTION_CONFIRM;
    } else if (event.action == ACTION_DROP || event.action == ACTION_PAUSE) {
        event.action = ACTION_BACK;
    }
    return event;
}

void leaving_input(MatchScene *match, const InputEvent *event)
{
    InputEvent meant = as_in_menu(*event);
    bool backing = meant.type == INPUT_ACTION_DOWN && meant.action == ACTION_BACK;
    Leaving *leaving = &match->leaving;
    if (leaving->age < leaving->deaf_until && !backing) {
        if (meant.type == INPUT_ACTION_DOWN || meant.type == INPUT_POINTER_DOWN) {
            leaving->deaf_until = leaving->age + TIME_TO_NOTICE;
        }
        return;
    }
    Choice choice = ui_input(&match->scene.ui, &meant);
    if (choice.type == CHOICE_CONTROL && choice.id == LEAVING_LEAVE) {
        scene_report(&match->scene, MATCH_LEAVE, 0);
    }
    if (choice.type == CHOICE_CONTROL || choice.type == CHOICE_BACK) {
        leaving->seat = NO_SEAT;
    }
}
