/* The pause menu. It covers the board, so that a pause is no time to study it. */
#include "base/numbers.h"
#include "common/menu.h"
#include "play/mode_play.h"
#include "scenes/game.h"
#include "scenes/shelf.h"
#include "view/layout.h"

#define PANEL ((Box){34, 48, 252, 307})
#define RESUME ((Box){66, 84, 188, 46})
#define FIRST_SWITCH ((Box){58, 138, 204, ROW_HEIGHT})
#define SWITCH_PITCH 35.0f
#define FIRST_BUTTON ((Box){51, 251, 107, 38})
#define BUTTON_PITCH ((Vec){111, 43})
#define KEPT_LINE ((Box){20, 357, 280, 20})
#define BUILD ((Box){62, 381, 196, 92})
#define BUILD_SHELF ((Box){BUILD.x + 8, BUILD.y + 7, 76, 76})
#define BUILD_WORDS ((Box){BUILD.x + 90, BUILD.y, BUILD.w - 96, BUILD.h})

/* The buttons' ids are their reports. */
enum { FIRST_SWITCH_ID = PAUSE_EXIT + 1 };

static const struct {
    Setting setting;
    const char *label;
} SWITCHES[] = {
    {SETTING_MUSIC, "pause.music"},
    {SETTING_EFFECTS, "pause.effects"},
    {SETTING_TURNS, "pause.turns"},
};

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

static void draw_build(Pause *self)
{
    Scene *scene = &self->scene;
    const Frontend *frontend = scene->frontend;
    menu_draw_plate(scene->canvas, BUILD, "card");
    if (ui_control(&scene->ui, (Control){.id = PAUSE_BUILD, .box = BUILD}).lit) {
        widget_highlight(scene->canvas, BUILD);
    }
    shelf_draw_kitchen(frontend, BUILD_SHELF, &self->game->kitchen);
    menu_draw_caption(scene->canvas, BUILD_WORDS, say(frontend, "shelf.build"),
                      say(frontend, "pause.build_note"));
}

static void draw_buttons(Pause *self)
{
    Ui *ui = &self->scene.ui;
    const Frontend *frontend = ui->frontend;
    bool human = !self->game->request.by_bot;
    bool undoes = mode_play(self->game->request.mode)->undoes;
    Box lower = box_moved(FIRST_BUTTON, 0, BUTTON_PITCH.y);
    widget_button(ui, PAUSE_OPTIONS, FIRST_BUTTON, say(frontend, "title.options"), BUTTON_PLAIN);
    widget_button(ui, PAUSE_MANUAL, box_moved(FIRST_BUTTON, BUTTON_PITCH.x, 0),
                  say(frontend, "title.manual"), BUTTON_PLAIN);
    if (human) {
        widget_button(ui, undoes ? PAUSE_RESTART : PAUSE_GIVE_UP, lower,
                      say(frontend, undoes ? "specials.restart" : "pause.give_up"), BUTTON_PLAIN);
    }
    widget_button(ui, PAUSE_EXIT, box_moved(lower, BUTTON_PITCH.x / (human ? 1.0f : 2.0f), 0),
                  say(frontend, "pause.exit"), BUTTON_PLAIN);
}

/* Turn by turn, which is the last, means nothing to a bot's game or to one with no clock. */
static void draw_switches(Pause *self)
{
    const GameRequest *request = &self->game->request;
    int unused = request->by_bot || mode_play(request->mode)->undoes;
    for (int i = 0; i < COUNT_OF(SWITCHES) - unused; i++) {
        Box row = box_moved(FIRST_SWITCH, 0, SWITCH_PITCH * ((float)i + (float)unused / 2));
        widget_toggle(&self->scene.ui, FIRST_SWITCH_ID + i, row,
                      say(self->scene.frontend, SWITCHES[i].label),
                      preferences_get(self->preferences, SWITCHES[i].setting));
    }
}

static void draw(Scene *scene)
{
    const Frontend *frontend = scene->frontend;
    Pause *self = (Pause *)scene;
    if (!game_has_offers(self->game)) { /* or it is the draft that lies under this */
        draw_cover(scene->canvas);
    }
    widget_sheet(scene->frontend, PANEL, say(frontend, "pause.heading"), scene->age);
    widget_button(&scene->ui, SCENE_DONE, RESUME, say(frontend, "pause.resume"), BUTTON_PRIMARY);
    draw_switches(self);
    draw_buttons(self);
    if (self->game->profile != NULL) {
        draw_text(scene->canvas, say(frontend, *self->saving ? "pause.kept" : "pause.not_kept"),
                  KEPT_LINE, text_outlined(12, *self->saving ? COLOUR_LILAC : COLOUR_RED));
    }
    if (self->game->kitchen.shelf.count > 0) {
        draw_build(self);
    }
}

static void choose(Scene *scene, Choice choice)
{
    Preferences *preferences = ((Pause *)scene)->preferences;
    if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
        scene_done(scene);
    } else if (choice.type == CHOICE_CONTROL && choice.id >= FIRST_SWITCH_ID) {
        Setting setting = SWITCHES[choice.id - FIRST_SWITCH_ID].setting;
        preferences_set(preferences, setting, !preferences_get(preferences, setting));
        scene->out.changed = true;
        if (setting == SETTING_TURNS && preferences_get(preferences, setting)) {
            scene->out.toast = phrase_of(say(scene->frontend, "options.turns_note"));
        }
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
    self->scene.toast_top = TOAST_AT_FOOT;
    self->game = game;
    self->preferences = preferences;
    self->saving = saving;
    return &self->scene;
}
