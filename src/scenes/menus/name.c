/* Signing a high score, by typing or with a keyboard on the screen. */
#include "common/menu.h"
#include "common/name_text.h"
#include "scenes/menus.h"

#include <string.h>

#define FIELD ((Box){MENU_LEFT + 12, 92, MENU_WIDTH - 24, 44})
#define FIELD_TEXT 24.0f
#define TABS_TOP 153.0f
#define KEYS_TOP 194.0f
#define KEY_PITCH_X (MENU_WIDTH / COLUMNS)
#define KEY_PITCH_Y 37.0f
#define COLOUR_SELECTED 0xffd84ab0U

enum { COLUMNS = 8, ROWS = 5, ALPHABETS = 3 };
enum { DONE = MENU_OWN, SHIFT, SPACE, ERASE, FIRST_KEY };

typedef struct Signing {
    Scene scene;
    Score *entry;
    char *last_name;
    int rank;
    Name name;
    bool selected; /* the name is the one offered, which the first change replaces */
    bool capitals;
    bool steering; /* arrows have been used since the last typing, so Enter presses a key */
    int alphabet;
} Signing;

/* The character on a key, which is empty past the end of the alphabet. */
static Name key_character(const Signing *self, int key)
{
    const char *rest = text_of(self->scene.frontend->texts, "name.%s_%d",
                               self->capitals ? "upper" : "lower", self->alphabet + 1);
    for (int i = 0; i < key; i++) {
        name_take(&rest);
    }
    return name_take(&rest);
}

static Box key_box(int row, int column, int span)
{
    Box cell = {MENU_LEFT + KEY_PITCH_X * (float)column, KEYS_TOP + KEY_PITCH_Y * (float)row,
                KEY_PITCH_X * (float)span, KEY_PITCH_Y};
    return box_inset(cell, 1.25f, 1.5f);
}

static void draw_keyboard(Signing *self)
{
    Ui *ui = &self->scene.ui;
    const Frontend *frontend = self->scene.frontend;
    const char *tabs[ALPHABETS];
    for (int i = 0; i < ALPHABETS; i++) {
        tabs[i] = text_of(frontend->texts, "name.tab_%d", i + 1);
    }
    menu_draw_tabs(&self->scene, TABS_TOP, tabs, ALPHABETS, self->alphabet);
    for (int key = 0; key < ROWS * COLUMNS; key++) {
        menu_key(ui, FIRST_KEY + key, key_box(key / COLUMNS, key % COLUMNS, 1),
                 key_character(self, key).text);
    }
    menu_key(ui, SHIFT, key_box(ROWS, 0, 2),
             say(frontend, self->capitals ? "name.to_lower" : "name.to_upper"));
    menu_key(ui, SPACE, key_box(ROWS, 2, 4), say(frontend, "name.space"));
    menu_key(ui, ERASE, key_box(ROWS, 6, 2), say(frontend, "name.erase"));
}

static void draw_field(const Signing *self)
{
    Canvas *canvas = self->scene.canvas;
    const Frontend *frontend = self->scene.frontend;
    Box room = box_inset(FIELD, 12, 4);
    bool empty = self->name.text[0] == '\0';
    const char *words = empty ? say(frontend, "scores.unnamed") : self->name.text;
    Box written =
        box_around(box_centre(room), fminf(draw_text_width(canvas, words, FIELD_TEXT), room.w), 28);
    menu_draw_plate(canvas, FIELD, "paper");
    if (self->selected && !empty) {
        draw_fill(canvas, box_inset(written, -3, 0), COLOUR_SELECTED);
    } else {
        float caret = empty ? written.x - 4 : written.x + written.w + 2;
        draw_fill(canvas, (Box){caret, written.y, 2, written.h}, COLOUR_DEEP_RED);
    }
    draw_text(canvas, words, room,
              text_plain(FIELD_TEXT, empty ? colour_with_opacity(COLOUR_FADED, 0.5f) : COLOUR_INK));
    Phrase count =
        phrase_fill(say(frontend, "common.out_of"), phrase_number(name_length(&self->name)).text,
                    phrase_number(NAME_LENGTH).text);
    draw_text(canvas, count.text, (Box){FIELD.x, FIELD.y + FIELD.h + 1, FIELD.w - 6, 14},
              text_aligned(text_plain(11, COLOUR_LILAC), ALIGN_RIGHT));
}

static void draw(Scene *scene)
{
    Signing *self = (Signing *)scene;
    const Frontend *frontend = scene->frontend;
    Phrase points = say_number(frontend, "name.points", self->entry->points);
    float width = fminf(draw_text_width(scene->canvas, points.text, 18), 220);
    Box words = box_around((Vec){178, 70}, width, 24);
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "name.heading"));
    menu_draw_award(scene->canvas, self->rank, (Vec){words.x - 22, 70});
    draw_text(scene->canvas, points.text, words, text_outlined(18, COLOUR_GOLD));
    draw_field(self);
    draw_keyboard(self);
    widget_button(&scene->ui, DONE, (Box){85, 421, 150, BUTTON_HEIGHT}, say(frontend, "name.done"),
                  BUTTON_PRIMARY);
}

static bool add_text(Signing *self, const char *text)
{
    Name name = self->selected ? (Name){0} : self->name;
    if (!name_append(&name, self->scene.canvas, text)) {
        sound_play(&self->scene.frontend->speaker, SOUND_DENY);
        return false;
    }
    self->name = name;
    self->selected = false;
    return true;
}

static void erase(Signing *self)
{
    if (self->selected) {
        self->name = (Name){0};
    }
    name_erase(&self->name);
    self->selected = false;
    self->capitals |= self->name.text[0] == '\0';
}

static void finish(Signing *self)
{
    name_trim(&self->name);
    memcpy(self->entry->name, self->name.text, NAME_SIZE);
    memcpy(self->last_name, self->name.text, NAME_SIZE);
    self->entry->needs_name = false;
    self->scene.out.changed = true;
    scene_report(&self->scene, NAME_SIGNED, 0);
}

static bool input(Scene *scene, const InputEvent *event)
{
    Signing *self = (Signing *)scene;
    bool pressed = event->type == INPUT_ACTION_DOWN;
    if (event->type == INPUT_TEXT || event->type == INPUT_ERASE) {
        if (event->type == INPUT_ERASE) {
            erase(self);
        } else if (add_text(self, event->text)) {
            sound_play(&scene->frontend->speaker, SOUND_TICK);
        }
        self->steering = false;
    } else if (pressed && event->action <= ACTION_RIGHT) {
        self->steering = true;
    } else if (!pressed) {
        return false;
    }
    /* A nudge of the mouse moves the focus, and must not change what Enter does. */
    if (event->device == DEVICE_KEYBOARD && !self->steering) {
        scene->ui.focus = DONE;
    }
    return false;
}

static void choose(Scene *scene, Choice choice)
{
    Signing *self = (Signing *)scene;
    if (menu_leave(scene, choice)) {
        return;
    }
    self->alphabet = menu_turn(scene, choice, self->alphabet, ALPHABETS);
    int id = choice.type == CHOICE_CONTROL ? choice.id : NO_CONTROL;
    if (id >= FIRST_KEY) {
        bool written = add_text(self, key_character(self, id - FIRST_KEY).text);
        self->capitals &= !written || name_length(&self->name) > 1; /* one capital, to begin */
    } else if (id == SHIFT) {
        self->capitals = !self->capitals;
    } else if (id == SPACE) {
        add_text(self, " ");
    } else if (id == ERASE) {
        erase(self);
    } else if (id == DONE) {
        finish(self);
    }
}

Scene *name_scene(Frontend *frontend, Score *entry, int rank, char last_name[NAME_SIZE])
{
    static const SceneType type = {
        .name = "name", .map = MAP_TYPING, .draw = draw, .input = input, .choose = choose};
    Signing *self = scene_new(frontend, &type, sizeof *self);
    self->entry = entry;
    self->last_name = last_name;
    self->rank = rank;
    self->capitals = true;
    const char *signed_as = self->entry->name;
    self->selected = name_append(&self->name, self->scene.canvas,
                                 signed_as[0] != '\0' ? signed_as : self->last_name);
    if (!self->selected && input_device(frontend->input) == DEVICE_PAD) {
        self->scene.ui.focus = FIRST_KEY;
    }
    return &self->scene;
}
