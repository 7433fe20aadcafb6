/* How a Cook-off ended, and the ways on. */
#include "common/menu.h"
#include "scenes/match.h"

typedef struct MatchResults {
    Scene scene;
    MatchButtons buttons;
    Phrase note;
} MatchResults;

static void draw(Scene *scene)
{
    MatchResults *self = (MatchResults *)scene;
    const char *keys[] = {self->buttons.rematch, self->buttons.lobby, self->buttons.watch};
    menu_draw_frame(scene, MENU_PANEL, say(scene->frontend, "match.results"));
    draw_text(scene->canvas, self->note.text, (Box){20, 260, 280, 30},
              text_plain(12, COLOUR_CREAM));
    for (int i = 0; i < 3; i++) {
        if (keys[i] != NULL) {
            widget_button(&scene->ui, MENU_OWN + i, (Box){60, 300 + 48 * (float)i, 200, 42},
                          say(scene->frontend, keys[i]), i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN);
        }
    }
}

static void choose(Scene *scene, Choice choice)
{
    if (!menu_leave(scene, choice) && choice.type == CHOICE_CONTROL) {
        scene_report(scene, MATCH_REMATCH + choice.id - MENU_OWN, 0);
    }
}

Scene *match_results_scene(Frontend *frontend, const Bout *bout, MatchButtons buttons)
{
    static const SceneType type = {.name = "match_results", .draw = draw, .choose = choose};
    (void)bout;
    MatchResults *self = scene_new(frontend, &type, sizeof *self);
    self->buttons = buttons;
    return &self->scene;
}

void match_results_note(Scene *results, const char *words)
{
    ((MatchResults *)results)->note = phrase_of(words);
}
