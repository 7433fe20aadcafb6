#include "options_language.h"

#include "common/menu.h"

#define AREA ((Box){MENU_LEFT, 64, MENU_WIDTH, 348})
#define DONE_BUTTON ((Box){MENU_LEFT, 421, MENU_WIDTH, BUTTON_HEIGHT})
#define TALLEST_ROW 64.0f
#define GAP 3.0f

enum { DONE = MENU_OWN, FIRST_LANGUAGE, COLUMNS = 2 };

typedef struct LanguageList {
    Scene scene;
    Preferences *preferences;
} LanguageList;

static Box place_of(int index, int count)
{
    int row = index / COLUMNS;
    int rows = (count + COLUMNS - 1) / COLUMNS;
    Vec size = {AREA.w / COLUMNS, fminf(floorf(AREA.h / (float)rows), TALLEST_ROW)};
    Box cell = {AREA.x + size.x * (float)(index % COLUMNS), AREA.y + size.y * (float)row, size.x,
                size.y};
    return box_inset(cell, GAP, GAP);
}

static void draw_language(Scene *scene, int id, const Language *language, Box box)
{
    bool in_use = language == texts_language(scene->frontend->texts);
    ControlState state = ui_control(&scene->ui, (Control){.id = id, .box = box});
    menu_draw_plate(scene->canvas, box, in_use ? "marked" : "card");
    draw_text(scene->canvas, language->name, box_inset(box, 8, 2),
              text_wrapped(text_plain(16, COLOUR_CREAM)));
    if (in_use) {
        draw_art_centred(scene->canvas, "ui/check", (Vec){box.x + box.w - 12, box.y + 10},
                         (Look){0});
    }
    if (state.lit) {
        widget_highlight(scene->canvas, box);
    }
}

static void draw(Scene *scene)
{
    const Frontend *frontend = scene->frontend;
    const Languages *languages = texts_languages(frontend->texts);
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "options.language"));
    for (int i = 0; i < languages->count; i++) {
        draw_language(scene, FIRST_LANGUAGE + i, &languages->of[i], place_of(i, languages->count));
    }
    widget_button(&scene->ui, DONE, DONE_BUTTON, say(frontend, "options.done"), BUTTON_PRIMARY);
}

static void choose(Scene *scene, Choice choice)
{
    const Frontend *frontend = scene->frontend;
    if (menu_leave(scene, choice) || choice.type != CHOICE_CONTROL) {
        return;
    }
    if (choice.id == DONE) {
        scene_done(scene);
        return;
    }
    const Language *language = &texts_languages(frontend->texts)->of[choice.id - FIRST_LANGUAGE];
    if (preferences_choose_language(((LanguageList *)scene)->preferences, language->code,
                                    &(Problem){""})) {
        scene->out.changed = true;
    } else {
        scene->out.toast = phrase_of(say(frontend, "options.language_failed"));
    }
}

Scene *language_scene(Preferences *preferences)
{
    static const SceneType type = {.name = "languages", .draw = draw, .choose = choose};
    const Texts *texts = preferences->texts;
    LanguageList *self = scene_new(preferences->frontend, &type, sizeof *self);
    self->preferences = preferences;
    self->scene.ui.focus =
        FIRST_LANGUAGE + (int)(texts_language(texts) - texts_languages(texts)->of);
    return &self->scene;
}
