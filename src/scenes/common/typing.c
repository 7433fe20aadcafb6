#include "typing.h"

#include "name_text.h"
#include "platform/host.h"

#include <string.h>

#define FIELD ((Box){MENU_LEFT + 12, 92, MENU_WIDTH - 24, 44})
#define FIELD_TEXT 24.0f
#define SMALLEST_FIELD_TEXT 14.0f
#define TABS_TOP 153.0f
#define KEYS_TOP 194.0f
#define PLAIN_KEYS_TOP 168.0f /* with no tabs over them */
#define KEY_PITCH_X (MENU_WIDTH / COLUMNS)
#define KEY_PITCH_Y 37.0f
#define DONE_BOX ((Box){85, 421, 150, BUTTON_HEIGHT})
#define COLOUR_SELECTED 0xffd84ab0U

enum { COLUMNS = 8, ROWS = 5, ALPHABETS = 3 };
enum { DONE = MENU_OWN, SHIFT, SPACE, PASTE, ERASE, FIRST_KEY };

static const struct {
    const char *keys;
    size_t longest;
} PLAIN_SCRIPTS[] = {
    [SCRIPT_ADDRESS] = {"1234567890.:-_abcdefghijklmnopqrstuvwxyz", ADDRESS_LENGTH},
    [SCRIPT_CODE] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-", CODE_LENGTH},
};

static Name as_name(const Phrase *text)
{
    Name name = {0};
    memcpy(name.text, text->text, NAME_SIZE - 1);
    return name;
}

static int length_of_name(const Typing *self)
{
    Name name = as_name(&self->text);
    return name_length(&name);
}

/* The character on a key, which is empty past the end of the alphabet. */
static Name key_character(const Typing *self, int key)
{
    const char *rest = self->script != SCRIPT_NAME
                           ? PLAIN_SCRIPTS[self->script].keys
                           : text_of(self->scene.frontend->texts, "name.%s_%d",
                                     self->capitals ? "upper" : "lower", self->alphabet + 1);
    for (int i = 0; i < key; i++) {
        name_take(&rest);
    }
    return name_take(&rest);
}

static Box key_box(const Typing *self, int row, int column, int span)
{
    float top = self->script == SCRIPT_NAME ? KEYS_TOP : PLAIN_KEYS_TOP;
    Box cell = {MENU_LEFT + KEY_PITCH_X * (float)column, top + KEY_PITCH_Y * (float)row,
                KEY_PITCH_X * (float)span, KEY_PITCH_Y};
    return box_inset(cell, 1.25f, 1.5f);
}

static void draw_tabs_and_count(Typing *self)
{
    const Frontend *frontend = self->scene.frontend;
    const char *tabs[ALPHABETS];
    for (int i = 0; i < ALPHABETS; i++) {
        tabs[i] = text_of(frontend->texts, "name.tab_%d", i + 1);
    }
    menu_draw_tabs(&self->scene, TABS_TOP, tabs, ALPHABETS, self->alphabet);
    Phrase count =
        phrase_fill(say(frontend, "common.out_of"), say_figure(frontend, length_of_name(self)).text,
                    say_figure(frontend, NAME_LENGTH).text);
    draw_text(frontend->canvas, count.text, (Box){FIELD.x, FIELD.y + FIELD.h + 1, FIELD.w - 6, 14},
              text_aligned(text_plain(11, COLOUR_LILAC), ALIGN_RIGHT));
}

static void draw_keys(Typing *self)
{
    Ui *ui = &self->scene.ui;
    const Frontend *frontend = self->scene.frontend;
    for (int key = 0; key < ROWS * COLUMNS; key++) {
        Name character = key_character(self, key);
        if (character.text[0] != '\0') {
            menu_key(ui, FIRST_KEY + key, key_box(self, key / COLUMNS, key % COLUMNS, 1),
                     character.text);
        }
    }
    if (self->script != SCRIPT_NAME) {
        menu_key(ui, PASTE, key_box(self, ROWS, 0, 4), say(frontend, "name.paste"));
        menu_key(ui, ERASE, key_box(self, ROWS, 4, 4), say(frontend, "name.erase"));
        return;
    }
    menu_key(ui, SHIFT, key_box(self, ROWS, 0, 2),
             say(frontend, self->capitals ? "name.to_lower" : "name.to_upper"));
    menu_key(ui, SPACE, key_box(self, ROWS, 2, 4), say(frontend, "name.space"));
    menu_key(ui, ERASE, key_box(self, ROWS, 6, 2), say(frontend, "name.erase"));
}

Phrase typing_tail(Canvas *canvas, const char *text, float size, float width)
{
    Phrase shown = phrase_of(text);
    while (draw_text_width(canvas, shown.text, size) > width && *text != '\0') {
        shown = phrase_fill("…{1}", ++text, NULL);
    }
    return shown;
}

static void draw_field(const Typing *self)
{
    Canvas *canvas = self->scene.canvas;
    Box room = box_inset(FIELD, 12, 4);
    bool empty = self->text.text[0] == '\0';
    Phrase words = empty ? self->placeholder : self->text;
    if (self->script != SCRIPT_NAME) {
        words = typing_tail(canvas, words.text, SMALLEST_FIELD_TEXT, room.w);
    }
    float width = fminf(draw_text_width(canvas, words.text, FIELD_TEXT), room.w);
    Box written = box_around(box_centre(room), width, 28);
    menu_draw_plate(canvas, FIELD, "paper");
    if (self->selected && !empty) {
        draw_fill(canvas, box_inset(written, -3, 0), COLOUR_SELECTED);
    } else {
        float caret = empty ? written.x - 4 : written.x + written.w + 2;
        draw_fill(canvas, (Box){caret, written.y, 2, written.h}, COLOUR_DEEP_RED);
    }
    draw_text(canvas, words.text, room,
              text_plain(FIELD_TEXT, empty ? colour_with_opacity(COLOUR_FADED, 0.5f) : COLOUR_INK));
}

void typing_draw(Typing *self)
{
    draw_field(self);
    if (self->script == SCRIPT_NAME) {
        draw_tabs_and_count(self);
    }
    draw_keys(self);
    widget_button(&self->scene.ui, DONE, DONE_BOX, say(self->scene.frontend, "name.done"),
                  BUTTON_PRIMARY);
}

/* Anything else that is printable is let in, so that a wrong paste is seen and refused, and not
 * quietly made into another address. */
static bool append_plain(Phrase *line, Script script, const char *text)
{
    size_t before = strlen(line->text);
    size_t size = before;
    for (; *text != '\0' && size < PLAIN_SCRIPTS[script].longest; text++) {
        unsigned char byte = (unsigned char)*text;
        if (script == SCRIPT_CODE && byte >= 'a' && byte <= 'z') {
            line->text[size++] = (char)(byte - 'a' + 'A');
        } else if (byte > ' ') {
            line->text[size++] = (char)(byte <= '~' ? byte : '?');
        }
    }
    line->text[size] = '\0';
    return size > before;
}

static bool append(const Typing *self, Phrase *line, const char *text)
{
    if (self->script != SCRIPT_NAME) {
        return append_plain(line, self->script, text);
    }
    Name name = as_name(line);
    bool added = name_append(&name, self->scene.canvas, text);
    *line = phrase_of(name.text);
    return added;
}

static bool add_text(Typing *self, const char *text)
{
    Phrase line = self->selected ? (Phrase){0} : self->text;
    if (!append(self, &line, text)) {
        sound_play(&self->scene.frontend->speaker, SOUND_DENY);
        return false;
    }
    self->text = line;
    self->selected = false;
    return true;
}

/* It takes the place of whatever was there. */
static void paste(Typing *self)
{
    Phrase pasted;
    host_paste(pasted.text, sizeof pasted.text);
    self->selected = true;
    add_text(self, pasted.text);
}

static void erase(Typing *self)
{
    if (self->selected) {
        self->text = (Phrase){0};
    }
    name_erase(self->text.text);
    self->selected = false;
    self->capitals |= self->text.text[0] == '\0';
}

bool typing_input(Scene *scene, const InputEvent *event)
{
    Typing *self = (Typing *)scene;
    bool pressed = event->type == INPUT_ACTION_DOWN;
    bool can_type =
        self->typist != DEVICE_ID_NONE && input_is_connected(scene->frontend->input, self->typist);
    if (can_type && event->device == DEVICE_PAD && event->device_id != self->typist) {
        return true;
    }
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

void typing_choose(Scene *scene, Choice choice)
{
    Typing *self = (Typing *)scene;
    if (menu_leave(scene, choice)) {
        return;
    }
    self->alphabet = menu_turn(scene, choice, self->alphabet, ALPHABETS);
    int id = choice.type == CHOICE_CONTROL ? choice.id : NO_CONTROL;
    if (id >= FIRST_KEY) {
        bool written = add_text(self, key_character(self, id - FIRST_KEY).text);
        self->capitals &= !written || length_of_name(self) > 1; /* one capital, to begin */
    } else if (id == SHIFT) {
        self->capitals = !self->capitals;
    } else if (id == SPACE) {
        add_text(self, " ");
    } else if (id == PASTE) {
        paste(self);
    } else if (id == ERASE) {
        erase(self);
    } else if (id == DONE) {
        name_trim(self->text.text);
        self->finish(self);
    }
}

void typing_start(Typing *self, Script script, const char *offered, void (*finish)(Typing *self))
{
    self->script = script;
    self->finish = finish;
    self->typist = DEVICE_ID_NONE;
    self->capitals = true;
    self->selected = append(self, &self->text, offered);
    if (!self->selected && input_device(self->scene.frontend->input) == DEVICE_PAD) {
        self->scene.ui.focus = FIRST_KEY;
    }
}
