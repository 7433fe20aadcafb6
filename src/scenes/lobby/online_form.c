/* Online: whether to join a room or make one, and where. Nothing here touches the network. */
#include "base/numbers.h"
#include "prompt.h"
#include "scenes/lobby.h"

#include <stdio.h>

#define ABOUT ((Box){MENU_LEFT, 94, MENU_WIDTH, 88})
#define FIELDS ((Box){MENU_LEFT + 6, 188, MENU_WIDTH - 12, 44})
#define FIELD_PITCH 74.0f
#define LABEL_HEIGHT 20.0f
#define SMALL_PRINT ((Box){MENU_LEFT, 346, MENU_WIDTH, 60})
#define GO_BUTTON ((Box){70, 416, 180, 44})
#define SMALLEST_FIELD_TEXT 14.0f

enum { GO = MENU_OWN, ADDRESS, CODE, PORT };

static const struct {
    Approach approach;
    const char *key;
    int fields[2]; /* ending early with 0 */
} WAYS[] = {
    {APPROACH_JOIN, "lobby.way_join", {ADDRESS, CODE}},
    {APPROACH_HOST, "lobby.way_host", {PORT}},
    {APPROACH_OPEN, "lobby.way_open", {ADDRESS}},
};

enum { WAY_COUNT = COUNT_OF(WAYS), MOST_FIELDS = COUNT_OF(WAYS[0].fields) };

typedef struct OnlineForm {
    Scene scene;
    CookoffChoices *choices;
    int way;
} OnlineForm;

static bool is_address(const char *text)
{
    Address address;
    return address_read(text, &address);
}

static bool is_code(const char *text)
{
    char code[ROOM_CODE_SIZE];
    return room_code_read(text, code);
}

static bool accept_address(Scene *owner, const char *text)
{
    CookoffChoices *choices = ((OnlineForm *)owner)->choices;
    if (is_address(text)) {
        snprintf(choices->address, sizeof choices->address, "%s", text);
    }
    return is_address(text);
}

static bool accept_code(Scene *owner, const char *text)
{
    CookoffChoices *choices = ((OnlineForm *)owner)->choices;
    if (is_code(text)) {
        snprintf(choices->code, sizeof choices->code, "%s", text);
    }
    return is_code(text);
}

static bool accept_port(Scene *owner, const char *text)
{
    Address address = {.port = DEFAULT_PORT};
    bool good = text[0] == '\0' || address_read(phrase_fill("host:{1}", text, NULL).text, &address);
    if (good) {
        ((OnlineForm *)owner)->choices->port = address.port;
    }
    return good;
}

/* Empty if what is kept is of no use. */
static Phrase value_of(const OnlineForm *self, int field)
{
    const CookoffChoices *choices = self->choices;
    Phrase port;
    if (field == ADDRESS) {
        return phrase_of(is_address(choices->address) ? choices->address : "");
    }
    if (field == CODE) {
        return phrase_of(is_code(choices->code) ? choices->code : "");
    }
    snprintf(port.text, sizeof port.text, "%d", choices->port > 0 ? choices->port : DEFAULT_PORT);
    return port;
}

static Prompt prompt_for(int field)
{
    static const Prompt prompts[] = {
        {.key = "lobby.address", .script = SCRIPT_ADDRESS, .accept = accept_address},
        {.key = "lobby.code", .script = SCRIPT_CODE, .accept = accept_code},
        {.key = "lobby.port", .script = SCRIPT_ADDRESS, .accept = accept_port},
    };
    return prompts[field - ADDRESS];
}

static void ask(OnlineForm *self, int field)
{
    Phrase value = value_of(self, field);
    Prompt prompt = prompt_for(field);
    prompt.offered = value.text;
    prompt.typist = DEVICE_ID_NONE;
    prompt_open(&self->scene, &prompt);
}

static void draw_field(OnlineForm *self, int field, Box box)
{
    const Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    Box plate = box_moved(box, 0, LABEL_HEIGHT);
    Box room = box_inset(plate, 10, 4);
    Phrase value = typing_tail(canvas, value_of(self, field).text, SMALLEST_FIELD_TEXT, room.w);
    bool empty = value.text[0] == '\0';
    box.h = LABEL_HEIGHT;
    draw_text(canvas, say(frontend, prompt_for(field).key), box,
              text_aligned(text_outlined(14, COLOUR_GOLD), ALIGN_LEFT));
    if (ui_control(&self->scene.ui, (Control){.id = field, .box = plate}).lit) {
        widget_highlight(canvas, box_inset(plate, -3, -3));
    }
    menu_draw_plate(canvas, plate, "paper");
    draw_text(canvas, empty ? say(frontend, "lobby.fill_in") : value.text, room,
              empty ? text_plain(15, COLOUR_FADED) : text_plain(22, COLOUR_INK));
}

static void draw(Scene *scene)
{
    OnlineForm *self = (OnlineForm *)scene;
    const Frontend *frontend = scene->frontend;
    const int *fields = WAYS[self->way].fields;
    const char *tabs[WAY_COUNT];
    for (int way = 0; way < WAY_COUNT; way++) {
        tabs[way] = say(frontend, WAYS[way].key);
    }
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "lobby.online"));
    menu_draw_tabs(scene, MENU_TABS_TOP, tabs, WAY_COUNT, self->way);
    draw_text(scene->canvas, text_of(frontend->texts, "%s_note", WAYS[self->way].key), ABOUT,
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    for (int i = 0; i < MOST_FIELDS && fields[i] != 0; i++) {
        draw_field(self, fields[i], box_moved(FIELDS, 0, FIELD_PITCH * (float)i));
    }
    draw_text(scene->canvas, say(frontend, "lobby.privacy"), SMALL_PRINT,
              text_wrapped(text_plain(12, COLOUR_LILAC)));
    widget_button(&scene->ui, GO, GO_BUTTON, say(frontend, "lobby.next"), BUTTON_PRIMARY);
}

/* It asks for whatever is still missing. */
static void go(OnlineForm *self)
{
    const int *fields = WAYS[self->way].fields;
    for (int i = 0; i < MOST_FIELDS && fields[i] != 0; i++) {
        if (value_of(self, fields[i]).text[0] == '\0') {
            ask(self, fields[i]);
            return;
        }
    }
    scene_report(&self->scene, ONLINE_GO, (int)WAYS[self->way].approach);
}

static void choose(Scene *scene, Choice choice)
{
    OnlineForm *self = (OnlineForm *)scene;
    if (menu_leave(scene, choice)) {
        return;
    }
    self->way = menu_turn(scene, choice, self->way, WAY_COUNT);
    if (choice.type == CHOICE_PAGE) {
        scene->ui.focus = GO;
    } else if (choice.id == GO) {
        go(self);
    } else if (choice.id > GO) {
        ask(self, choice.id);
    }
}

Scene *online_scene(Frontend *frontend, CookoffChoices *choices, Approach last)
{
    static const SceneType type = {
        .name = "online", .music = "menu", .draw = draw, .choose = choose};
    OnlineForm *self = scene_new(frontend, &type, sizeof *self);
    self->scene.vista.venue = VENUE_TOWN;
    self->choices = choices;
    for (int way = 0; way < WAY_COUNT; way++) {
        self->way = WAYS[way].approach == last ? way : self->way;
    }
    return &self->scene;
}
