/* Mouse, touch, keyboard and gamepads, turned into one stream of pointer moves and actions. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "platform/canvas.h"

typedef enum Action {
    /* In play. A player can rebind these. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PICK,
    ACTION_DROP,
    ACTION_FIRE,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_BOOST,
    ACTION_PAUSE,
    /* In menus, with the four directions, next and previous. Their keys are fixed. */
    ACTION_CONFIRM,
    ACTION_BACK,
    /* Everywhere. */
    ACTION_FULLSCREEN,
    ACTION_FRAME_TIMES,
} Action;

enum { PLAY_ACTION_COUNT = ACTION_CONFIRM };

/* Which set of actions keys and buttons stand for. */
typedef enum ActionMap {
    MAP_MENU,
    MAP_PLAY,
    MAP_TYPING,  /* a menu where letters and the space bar are text, not actions */
    MAP_CAPTURE, /* the next fresh key or button arrives as INPUT_CAPTURED; Esc is ACTION_BACK */
} ActionMap;

typedef enum Device { DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_KEYBOARD, DEVICE_PAD } Device;

/* Which device. The mouse, the touch screen and the keyboard have one each. Pads take those from
 * DEVICE_ID_FIRST_PAD on as they arrive, and one that is plugged in again gets its own back. Of
 * pads that can't be told apart, the last unplugged is taken to be the one that has returned. */
typedef int DeviceId;

enum {
    MOST_PADS = 8,
    DEVICE_ID_NONE = -1, /* for what happens to the window */
    DEVICE_ID_MOUSE = DEVICE_MOUSE,
    DEVICE_ID_TOUCH = DEVICE_TOUCH,
    DEVICE_ID_KEYBOARD = DEVICE_KEYBOARD,
    DEVICE_ID_LEFT_KEYS, /* see input_split_keyboard */
    DEVICE_ID_RIGHT_KEYS,
    DEVICE_ID_FIRST_PAD,
    DEVICE_ID_COUNT = DEVICE_ID_FIRST_PAD + MOST_PADS,
};

static inline Device device_kind(DeviceId id)
{
    return id >= DEVICE_ID_FIRST_PAD  ? DEVICE_PAD
           : id >= DEVICE_ID_KEYBOARD ? DEVICE_KEYBOARD
                                      : (Device)id;
}

typedef enum InputType {
    INPUT_POINTER_MOVE,
    INPUT_POINTER_DOWN, /* the left button or the first finger; the right button is ACTION_DROP */
    INPUT_POINTER_UP,
    INPUT_ACTION_DOWN, /* directions repeat while held, on each device by itself */
    INPUT_ACTION_UP,
    INPUT_TEXT,      /* typed or pasted */
    INPUT_COMPOSING, /* all that an input method has so far, which INPUT_TEXT will replace */
    INPUT_ERASE,
    INPUT_CAPTURED,
    INPUT_FILE_DROPPED,
    INPUT_INTERRUPTED, /* a pad was unplugged or, with no device id, the window lost focus */
    INPUT_WINDOW,      /* the window changed, and wants a frame */
    INPUT_QUIT,
} InputType;

typedef struct InputEvent {
    InputType type;
    Device device; /* with no device id, the kind last used */
    DeviceId device_id;
    Vec at;           /* the pointer; off the logical screen in the bars or outside the window */
    Action action;    /* for the two action types */
    int code;         /* for INPUT_CAPTURED or a fresh press: a value as in Bindings */
    const char *text; /* typed UTF-8 or a dropped path, valid until the next event */
} InputEvent;

/* Keys are SDL scancodes. Buttons are SDL controller buttons, with the two triggers after them. */
typedef struct Bindings {
    int keys[PLAY_ACTION_COUNT];
    int buttons[PLAY_ACTION_COUNT];
} Bindings;

Bindings bindings_default(void);

/* Bindings in which every action has a real key and button of its own, as like these as can be. An
 * action whose code is unreal or shared gets its usual one, or a spare if that is taken. All zeros
 * give the defaults. */
Bindings bindings_mended(Bindings bindings);

/* Binds a key or button. An action that already had it takes this action's old one in exchange. Esc
 * stays with Pause, and F3 and F11 are refused. */
void bindings_assign(Bindings *bindings, Device device, Action action, int code);

typedef struct Input Input;

/* Window events go on to the canvas, which must outlive the input. */
Input *input_open(Canvas *canvas);
void input_close(Input *input);

/* Takes the next event, sleeping for up to `seconds` until there is one. False if there is none. */
bool input_next(Input *input, double seconds, InputEvent *event);

/* Changing the map forgets what is held, so no key acts in two maps with one press. */
void input_set_map(Input *input, ActionMap map);

/* Brings up a phone's own keyboard, during MAP_TYPING. It must be in answer to a touch. */
void input_show_keyboard(const Input *input);

/* While it is split, the keyboard is two devices in MAP_MENU and MAP_PLAY, each with fixed keys for
 * every action but Pause. Esc and the keys that work everywhere stay with DEVICE_ID_KEYBOARD. A
 * scene asks for it with its `splits_keyboard`. */
void input_split_keyboard(Input *input, bool split);

void input_set_bindings(Input *input, const Bindings *bindings);
const Bindings *input_bindings(const Input *input);

/* The device that the player last used. */
Device input_device(const Input *input);

/* What to press for an action on a keyboard or pad, as it is printed on the player's own. */
const char *input_label(const Input *input, Device device, Action action);

/* The same for one device, such as a half of the keyboard. It lasts until the next call for that
 * device and action. */
const char *input_label_on(const Input *input, DeviceId id, Action action);

/* False only for a pad that is not plugged in. */
bool input_is_connected(const Input *input, DeviceId id);

/* Shakes the pad in use, if the player is using one. `strength` is from 0 to 1. */
void input_rumble(Input *input, float strength, float seconds);

/* The same for one device, if it is a pad. */
void input_rumble_on(Input *input, DeviceId id, float strength, float seconds);

#endif
