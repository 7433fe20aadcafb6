/* The pause menu. It covers the board, so that a pause is no time to study it. */
#include "play/mode_play.h"
#include "scenes/game.h"
#include "view/layout.h"

#define PANEL ((Box){34, 66, 252, 272})

/* The buttons' ids are their reports. */
enum { MUSIC = PAUSE_EXIT + 1, EFFECTS };

typedef struct Pause {
    Scene scene;
    const Game *game;
    Preferences *preferences;
    const bool *saving;
} Pause;

static void draw_cover(Canvas *canvas)
{
    draw_fill(canvas, BOARD_BOX, COLOUR_NIGHT);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        draw_art(canvas, "tiles/socket", box_corner(layout_cell(cell)));
    }
}

static void draw(Scene *scene)
{
    Ui *ui = &scene->ui;
    const Frontend *frontend = scene->frontend;
    const Pause *self = (Pause *)scene;
    bool human = !self->game->request.by_bot;
    bool undoes = mode_play(self->game->request.mode)->undoes;
    draw_cover(scene->canvas);
    widget_sheet(scene->frontend, PANEL, say(frontend, "pause.heading"), scene->age);
    widget_button(ui, SCENE_DONE, (Box){66, 102, 188, 46}, say(frontend, "pause.resume"),
                  BUTTON_PRIMARY);
    widget_toggle(ui, MUSIC, (Box){58, 156, 204, ROW_HEIGHT}, say(frontend, "pause.music"),
                  preferences_get(self->preferences, SETTING_MUSIC));
    widget_toggle(ui, EFFECTS, (Box){58, 191, 204, ROW_HEIGHT}, say(frontend, "pause.effects"),
                  preferences_get(self->preferences, SETTING_EFFECTS));
    widget_button(ui, PAUSE_OPTIONS, (Box){51, 234, 107, 38}, say(frontend, "title.options"),
                  BUTTON_PLAIN);
    widget_button(ui, PAUSE_MANUAL, (Box){162, 234, 107, 38}, say(frontend, "title.manual"),
                  BUTTON_PLAIN);
    if (human) {
        widget_button(ui, undoes ? PAUSE_RESTART : PAUSE_GIVE_UP, (Box){51, 277, 107, 38},
                      say(frontend, undoes ? "specials.restart" : "pause.give_up"), BUTTON_PLAIN);
    }
    widget_button(ui, PAUSE_EXIT, (Box){human ? 162 : 106.5f, 277, 107, 38},
                  say(frontend, "pause.exit"), BUTTON_PLAIN);
    if (self->game->profile != NULL) {
        draw_text(scene->canvas, say(frontend, *self->saving ? "pause.kept" : "pause.not_kept"),
                  (Box){20, 344, 280, 20},
                  text_outlined(12, *self->saving ? COLOUR_LILAC : COLOUR_RED));
    }
}

static void choose(Scene *scene, Choice choice)
{
    Preferences *preferences = ((Pause *)scene)->preferences;
    if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
        scene_done(scene);
    } else if (choice.type == CHOICE_CONTROL && choice.id >= MUSIC) {
        Setting setting = choice.id == MUSIC ? SETTING_MUSIC : SETTING_EFFECTS;
        preferences_set(preferences, setting, !preferences_get(preferences, setting));
        scene->out.changed = true;
    } else if (choice.type == CHOICE_CONTROL) {
        scene_report(scene, choice.id, 0);
    }
}

Scene *pause_scene(Frontend *frontend, const Game *game, Preferences *preferences,
                   const bool *saving)
{
    static const SceneType type = {
        .name = "pause", .see_through = true, .draw = draw, .choose = choose};
    Pause *self = scene_new(frontend, &type, sizeof *self);
    self->game = game;
    self->preferences = preferences;
    self->saving = saving;
    return &self->scene;
}
