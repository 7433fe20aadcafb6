#include "options_controls.h"

#include <string.h>

#define HEADER_HEIGHT 18.0f
#define KEY_WIDTH 88.0f
#define KEY_PITCH 92.0f
#define CAPTURE_PANEL ((Box){34, 132, 252, 214})
#define CAPTURE_TIMER ((Box){80, 248, 160, 14})
/* Any button of a pad might be the one that is wanted, so its way to cancel is to wait. */
#define CAPTURE_SECONDS 6.0f

enum { COLUMNS = 2 };

static const Device DEVICES[COLUMNS] = {DEVICE_KEYBOARD, DEVICE_PAD};
static const char *const DEVICE_NAMES[COLUMNS] = {"key", "button"};

typedef struct Capture {
    Scene scene;
    Preferences *preferences;
    Action action;
    int column;
} Capture;

const char *controls_action_name(const Frontend *frontend, Action action)
{
    static const char *const names[PLAY_ACTION_COUNT] = {
        [ACTION_UP] = "up",       [ACTION_DOWN] = "down",   [ACTION_LEFT] = "left",
        [ACTION_RIGHT] = "right", [ACTION_PICK] = "pick",   [ACTION_DROP] = "drop",
        [ACTION_FIRE] = "fire",   [ACTION_NEXT] = "next",   [ACTION_PREVIOUS] = "previous",
        [ACTION_BOOST] = "boost", [ACTION_PAUSE] = "pause",
    };
    return text_of(frontend->texts, "options.action_%s", names[action]);
}

static Box key_box(Box row, int column)
{
    float x = row.x + row.w - KEY_PITCH * (float)(COLUMNS - column);
    return (Box){x + KEY_PITCH - KEY_WIDTH - 1, row.y + 1, KEY_WIDTH, row.h - 2};
}

void controls_draw(Scene *scene, Box area, int first_id)
{
    const Frontend *frontend = scene->frontend;
    Box header = {area.x, area.y - 2, area.w, HEADER_HEIGHT};
    for (int column = 0; column < COLUMNS; column++) {
        draw_text(scene->canvas, text_of(frontend->texts, "options.%s", DEVICE_NAMES[column]),
                  key_box(header, column), text_plain(12, COLOUR_LILAC));
    }
    float pitch = floorf((area.h - HEADER_HEIGHT) / PLAY_ACTION_COUNT);
    for (int action = 0; action < PLAY_ACTION_COUNT; action++) {
        Box row = {area.x, area.y + HEADER_HEIGHT + pitch * (float)action, area.w, pitch};
        if (action % 2 == 0) {
            menu_draw_plate(scene->canvas, row, "card");
        }
        draw_text(scene->canvas, controls_action_name(frontend, (Action)action),
                  (Box){row.x + 8, row.y, row.w - COLUMNS * KEY_PITCH - 8, row.h},
                  text_aligned(text_outlined(13, COLOUR_CREAM), ALIGN_LEFT));
        for (int column = 0; column < COLUMNS; column++) {
            menu_key(&scene->ui, first_id + action * COLUMNS + column, key_box(row, column),
                     frontend_label_for(frontend, DEVICES[column], (Action)action).text);
        }
    }
}

static void draw_capture(Scene *scene)
{
    const Capture *self = (Capture *)scene;
    Frontend *frontend = scene->frontend;
    const Insets ends = {8, 0, 8, 0};
    widget_sheet(frontend, CAPTURE_PANEL, controls_action_name(frontend, self->action), scene->age);
    draw_text(scene->canvas,
              text_of(frontend->texts, "options.press_%s", DEVICE_NAMES[self->column]),
              (Box){50, 168, 220, 26}, text_outlined(18, COLOUR_GOLD));
    menu_draw_keycap(scene->canvas, (Box){100, 202, 120, 34},
                     frontend_label_for(frontend, DEVICES[self->column], self->action).text,
                     (ControlState){0});
    Box left = CAPTURE_TIMER;
    left.w = mix(left.w, ends.left + ends.right + 1,
                 frontend_progress(frontend, scene->age, 0, CAPTURE_SECONDS));
    draw_art_sliced(scene->canvas, "ui/slider_track#track", CAPTURE_TIMER, ends);
    left.w = roundf(left.w);
    draw_art_sliced(scene->canvas, "ui/slider_track#fill", left, ends);
    draw_text(scene->canvas, say(frontend, "options.or_wait"), (Box){50, 266, 220, 16},
              text_plain(12, COLOUR_LILAC));
    widget_button(&scene->ui, MENU_BACK, (Box){105, 289, 110, 38}, say(frontend, "options.cancel"),
                  BUTTON_PLAIN);
}

static void update_capture(Scene *scene, float seconds)
{
    (void)seconds;
    if (scene->age >= CAPTURE_SECONDS) {
        menu_leave(scene, (Choice){.type = CHOICE_BACK});
    }
}

/* If another action had the key, the player is told what that one has in its place. */
static void assign(Capture *self, Device device, int code)
{
    const Frontend *frontend = self->scene.frontend;
    Action action = self->action;
    Bindings bindings = preferences_bindings(self->preferences);
    const Bindings before = bindings;
    const int *old = device == DEVICE_PAD ? before.buttons : before.keys;
    bindings_assign(&bindings, device, action, code);
    preferences_set_bindings(self->preferences, &bindings);
    self->scene.out.changed = true;
    for (Action other = 0; (int)other < PLAY_ACTION_COUNT; other++) {
        if (other != action && old[other] == code) {
            self->scene.out.toast =
                phrase_fill(say(frontend, "options.moved"), controls_action_name(frontend, other),
                            frontend_label_for(frontend, device, other).text);
        }
    }
}

static bool hear_capture(Scene *scene, const InputEvent *event)
{
    Capture *self = (Capture *)scene;
    bool captured = event->type == INPUT_CAPTURED;
    if (captured && event->device == DEVICES[self->column]) {
        assign(self, event->device, event->code);
        sound_play(&scene->frontend->speaker, SOUND_TOGGLE);
        scene_done(scene);
        return true;
    }
    return (captured || event->type == INPUT_INTERRUPTED) &&
           menu_leave(scene, (Choice){.type = CHOICE_BACK});
}

Scene *controls_capture_scene(Preferences *preferences, int cell)
{
    static const SceneType type = {.name = "capture",
                                   .map = MAP_CAPTURE,
                                   .see_through = true,
                                   .update = update_capture,
                                   .draw = draw_capture,
                                   .input = hear_capture,
                                   .choose = menu_only_leave};
    Capture *self = scene_new(preferences->frontend, &type, sizeof *self);
    self->preferences = preferences;
    self->action = (Action)(cell / COLUMNS);
    self->column = cell % COLUMNS;
    return &self->scene;
}

bool controls_are_default(const Preferences *preferences)
{
    Bindings bindings = preferences_bindings(preferences);
    Bindings defaults = bindings_default();
    return memcmp(&bindings, &defaults, sizeof bindings) == 0;
}
