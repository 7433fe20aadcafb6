#include "options_language.h"

#include "common/menu.h"

#include <string.h>

#define SYSTEM_ROW ((Box){MENU_LEFT, 64, MENU_WIDTH, 53})
#define AREA ((Box){MENU_LEFT, 117, MENU_WIDTH, 295})
#define DONE_BUTTON ((Box){MENU_LEFT, 421, MENU_WIDTH, BUTTON_HEIGHT})
#define TALLEST_ROW 64.0f
#define GAP 3.0f

enum { DONE = MENU_OWN, SYSTEM, FIRST_LANGUAGE, COLUMNS = 2 };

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

static const char *code_of(const Preferences *preferences, int id)
{
    return id == SYSTEM ? SYSTEM_LANGUAGE
                        : texts_languages(preferences->texts)->of[id - FIRST_LANGUAGE].code;
}

static int chosen_id(const Preferences *preferences)
{
    int id = FIRST_LANGUAGE + texts_languages(preferences->texts)->count - 1;
    while (id > SYSTEM &&
           strcmp(code_of(preferences, id), preferences_chosen_language(preferences)) != 0) {
        id--;
    }
    return id;
}

static void draw_language(Scene *scene, int id, const char *name, Box box)
{
    bool in_use = id == chosen_id(((LanguageList *)scene)->preferences);
    ControlState state = ui_control(&scene->ui, (Control){.id = id, .box = box});
    menu_draw_plate(scene->canvas, box, in_use ? "marked" : "card");
    draw_text(scene->canvas, name, box_inset(box, 8, 2),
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
    const Language *system = preferences_system_language(((LanguageList *)scene)->preferences);
    draw_language(scene, SYSTEM,
                  phrase_fill(say(frontend, "options.language_system"), system->name, NULL).text,
                  box_inset(SYSTEM_ROW, GAP, GAP));
    for (int i = 0; i < languages->count; i++) {
        draw_language(scene, FIRST_LANGUAGE + i, languages->of[i].name,
                      place_of(i, languages->count));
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
    Preferences *preferences = ((LanguageList *)scene)->preferences;
    if (preferences_choose_language(preferences, code_of(preferences, choice.id), &(Problem){""})) {
        scene->out.changed = true;
    } else {
        scene->out.toast = phrase_of(say(frontend, "options.language_failed"));
    }
}

Scene *language_scene(Preferences *preferences)
{
    static const SceneType type = {.name = "languages", .draw = draw, .choose = choose};
    LanguageList *self = scene_new(preferences->frontend, &type, sizeof *self);
    self->preferences = preferences;
    self->scene.ui.focus = chosen_id(preferences);
    return &self->scene;
}
