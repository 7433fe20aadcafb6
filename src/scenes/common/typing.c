#include "typing.h"

#include "key_pages.h"
#include "platform/host.h"
#include "store/unicode.h"
#include "view/legible.h"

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

enum { COLUMNS = 8, ROWS = KEYS_ON_A_PAGE / COLUMNS };
enum { DONE = MENU_OWN, SHIFT, SPACE, PASTE, ERASE, IN_FIELD, FIRST_KEY };

static const struct {
    const char *keys;
    size_t longest;
} PLAIN_SCRIPTS[] = {
    [SCRIPT_ADDRESS] = {"1234567890.:-_abcdefghijklmnopqrstuvwxyz", ADDRESS_LENGTH},
    [SCRIPT_CODE] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-", CODE_LENGTH},
};

static Phrase keys_of(const Typing *self)
{
    return self->script == SCRIPT_NAME ? key_page(self->scene.frontend, self->page, self->capitals)
                                       : phrase_of(PLAIN_SCRIPTS[self->script].keys);
}

/* The character on a key, which is empty past the last. */
static Phrase key_character(const Phrase *keys, int key)
{
    Phrase character = phrase_of(keys->text + unicode_size_of(keys->text, key));
    character.text[unicode_size_of(character.text, 1)] = '\0';
    return character;
}

/* Anything else that is printable is let in, so that a wrong paste is seen and refused, and not
 * quietly made into another address. */
static void append_plain(Phrase *line, Script script, const char *text)
{
    size_t size = strlen(line->text);
    while (*text != '\0' && size < PLAIN_SCRIPTS[script].longest) {
        int character = unicode_take(&text);
        if (script == SCRIPT_CODE && character >= 'a' && character <= 'z') {
            line->text[size++] = (char)(character - 'a' + 'A');
        } else if (character > ' ' || character == NOT_UTF8) {
            line->text[size++] = (char)(character > ' ' && character <= '~' ? character : '?');
        }
    }
    line->text[size] = '\0';
}

/* Makes `line` what the field would hold after typing `text`. */
static Refusal try_text(const Typing *self, const char *text, Phrase *line)
{
    Refusal refusal = REFUSAL_NONE;
    *line = self->selected ? (Phrase){0} : self->text;
    if (self->script == SCRIPT_NAME) {
        refusal = name_append(line, self->scene.canvas, text);
    } else {
        append_plain(line, self->script, text);
    }
    return refusal;
}

static Phrase text_so_far(const Typing *self)
{
    Phrase line;
    try_text(self, self->composing.text, &line);
    return line.text[0] != '\0' ? line : self->text;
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
    const char *tabs[MOST_KEY_PAGES];
    menu_draw_tabs(&self->scene, TABS_TOP, tabs, key_pages_list(frontend, tabs), self->page);
    int length = unicode_length(text_so_far(self).text);
    Phrase count = say_numbers(frontend, "common.out_of", length, NAME_LENGTH);
    draw_text(frontend->canvas, count.text, (Box){FIELD.x, FIELD.y + FIELD.h + 1, FIELD.w - 6, 14},
              text_aligned(text_plain(11, COLOUR_LILAC), ALIGN_RIGHT));
}

static void draw_keys(Typing *self)
{
    Ui *ui = &self->scene.ui;
    const Frontend *frontend = self->scene.frontend;
    Phrase keys = keys_of(self);
    for (int key = 0; key < KEYS_ON_A_PAGE; key++) {
        Phrase character = key_character(&keys, key);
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
        unicode_take(&text);
        shown = phrase_fill("…{1}", text, NULL);
    }
    return shown;
}

static void draw_field(Typing *self)
{
    Canvas *canvas = self->scene.canvas;
    Box room = box_inset(FIELD, 12, 4);
    Phrase line = text_so_far(self);
    bool empty = line.text[0] == '\0';
    Phrase words = empty ? self->placeholder : legible(canvas, line.text);
    if (self->script != SCRIPT_NAME) {
        words = typing_tail(canvas, words.text, SMALLEST_FIELD_TEXT, room.w);
    }
    float width = fminf(draw_text_width(canvas, words.text, FIELD_TEXT), room.w);
    Box written = box_around(box_centre(room), width, 28);
    ui_control(&self->scene.ui, (Control){.id = IN_FIELD, .box = FIELD, .pointer_only = true});
    menu_draw_plate(canvas, FIELD, "paper");
    if (self->selected && !empty && self->composing.text[0] == '\0') {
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
    if (self->refusal != REFUSAL_NONE) {
        const char *key = self->refusal == REFUSAL_NO_ROOM ? "name.no_room" : "name.undrawable";
        draw_text(self->scene.canvas, say(self->scene.frontend, key), TYPING_CAPTION,
                  text_wrapped(text_plain(13, COLOUR_GOLD)));
    }
    draw_field(self);
    if (self->script == SCRIPT_NAME) {
        draw_tabs_and_count(self);
    }
    draw_keys(self);
    widget_button(&self->scene.ui, DONE, DONE_BOX, say(self->scene.frontend, "name.done"),
                  BUTTON_PRIMARY);
}

static bool starts_with_mark(const char *text)
{
    return unicode_is_mark(unicode_take(&text));
}

/* Returns whether it changed the text. */
static bool add_text(Typing *self, const char *text)
{
    Phrase line = {0};
    /* The accent of a letter that was refused doesn't belong on the one before. */
    Refusal refusal =
        self->just_refused && starts_with_mark(text) ? self->refusal : try_text(self, text, &line);
    self->just_refused = refusal != REFUSAL_NONE;
    self->refusal = self->just_refused ? refusal : self->refusal;
    self->composing = (Phrase){0};
    bool changed =
        line.text[0] != '\0' && (self->selected || strcmp(line.text, self->text.text) != 0);
    if (changed) {
        self->text = line;
        self->selected = false;
    }
    if (!changed || self->just_refused) {
        sound_play(&self->scene.frontend->speaker, SOUND_DENY);
    }
    return changed;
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
    *unicode_last_letter(self->text.text) = '\0';
    self->refusal = REFUSAL_NONE;
    self->just_refused = false;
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
    if (event->type == INPUT_COMPOSING) {
        self->composing = phrase_of(event->text);
        return false;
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
    const char *tabs[MOST_KEY_PAGES];
    self->page = menu_turn(scene, choice, self->page, key_pages_list(scene->frontend, tabs));
    int id = choice.type == CHOICE_CONTROL ? choice.id : NO_CONTROL;
    if (id >= FIRST_KEY) {
        Phrase keys = keys_of(self);
        bool written = add_text(self, key_character(&keys, id - FIRST_KEY).text);
        self->capitals &=
            !written || unicode_length(self->text.text) > 1; /* one capital, to begin */
    } else if (id == SHIFT) {
        self->capitals = !self->capitals;
    } else if (id == SPACE) {
        add_text(self, " ");
    } else if (id == PASTE) {
        paste(self);
    } else if (id == ERASE) {
        erase(self);
    } else if (id == IN_FIELD) {
        self->selected = false;
        input_show_keyboard(scene->frontend->input);
    } else if (id == DONE) {
        self->text = text_so_far(self);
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
    if (script == SCRIPT_NAME) {
        self->text = phrase_of(offered); /* whole, whatever the font lacks of it */
    } else {
        append_plain(&self->text, script, offered);
    }
    self->selected = self->text.text[0] != '\0';
    if (!self->selected && input_device(self->scene.frontend->input) == DEVICE_PAD) {
        self->scene.ui.focus = FIRST_KEY;
    }
}
