/* The card before a night or a Special: its name, its goal, and whatever it brings that is new. */
#include "modes/mode_screens.h"

#define PANEL ((Box){28, 64, 264, 348})
#define LEAVE_BOX ((Box){46, 350, 76, 42})
#define BEGIN_BOX ((Box){126, 350, 148, 42})
#define FOOT_HEIGHT 20.0f

enum { BEGIN, LEAVE };

static void draw(Scene *scene)
{
    Briefing *self = (Briefing *)scene;
    const Frontend *frontend = scene->frontend;
    Canvas *canvas = scene->canvas;
    const ModeScreens *screens = mode_screens(self->kitchen->setup.mode);
    Brief brief = screens->brief(self);
    widget_sheet(scene->frontend, PANEL, brief.heading.text, scene->age);
    draw_text(canvas, brief.title.text, (Box){46, 96, 228, 28}, text_outlined(20, COLOUR_GOLD));
    draw_art_centred(canvas, "effects/burst", BRIEFING_MIDDLE, (Look){.fade = 0.55f});
    if (screens->draw_brief != NULL) {
        screens->draw_brief(self);
    }
    float spare = brief.has_foot ? 0 : FOOT_HEIGHT;
    draw_text(canvas, brief.note.text, (Box){46, 238, 228, 58 + spare},
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    draw_text(canvas, brief.goal.text, (Box){46, 297 + spare, 228, 18},
              text_plain(13, COLOUR_GREEN));
    widget_button(&scene->ui, LEAVE, LEAVE_BOX,
                  say(frontend, brief.leave != NULL ? brief.leave : "common.back"), BUTTON_PLAIN);
    widget_button(&scene->ui, BEGIN, BEGIN_BOX,
                  say(frontend, brief.begin != NULL ? brief.begin : "briefing.begin"),
                  BUTTON_PRIMARY);
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL && choice.id == BEGIN) {
        scene_done(scene);
    } else if (choice.type != CHOICE_PAGE) {
        scene_report(scene, BRIEFING_LEAVE, 0);
    }
}

Scene *briefing_scene(Frontend *frontend, const Game *game)
{
    static const SceneType type = {
        .name = "briefing", .music = "menu", .see_through = true, .draw = draw, .choose = choose};
    Briefing *self = scene_new(frontend, &type, sizeof *self);
    self->rulebook = &game->content->rulebook;
    self->kitchen = &game->kitchen;
    self->profile = game->profile;
    return &self->scene;
}
