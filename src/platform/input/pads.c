#include "pads.h"

#include "base/numbers.h"

/* Of 32767. Letting go takes less than pressing, so that a wavering thumb doesn't chatter. */
enum { PRESS_AT = 16000, RELEASE_AT = 11000 };

#define STICK_BUTTONS (0xfU << BUTTON_STICK_UP)

_Static_assert(BUTTON_COUNT <= 32, "every button needs a bit");

typedef enum Maker { MAKER_XBOX, MAKER_PLAYSTATION, MAKER_NINTENDO, MAKER_COUNT } Maker;

static const char *const LABELS[BUTTON_STICK_UP][MAKER_COUNT] = {
    [SDL_CONTROLLER_BUTTON_A] = {"A", "Cross", "A"},
    [SDL_CONTROLLER_BUTTON_B] = {"B", "Circle", "B"},
    [SDL_CONTROLLER_BUTTON_X] = {"X", "Square", "X"},
    [SDL_CONTROLLER_BUTTON_Y] = {"Y", "Triangle", "Y"},
    [SDL_CONTROLLER_BUTTON_BACK] = {"Back", "Share", "-"},
    [SDL_CONTROLLER_BUTTON_GUIDE] = {"Guide", "PS", "Home"},
    [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "+"},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"LS", "L3", "LS"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"RS", "R3", "RS"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"Up", "Up", "Up"},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"Down", "Down", "Down"},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"Left", "Left", "Left"},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"Right", "Right", "Right"},
    [BUTTON_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [BUTTON_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
};

void pads_start(Pads *pads)
{
    if (pads->tried) {
        return;
    }
    pads->tried = true;
    pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!pads->started) {
        SDL_Log("gamepads are not available: %s", SDL_GetError());
    }
}

static void unplug(Pads *pads, Pad *pad)
{
    if (pads->in_use == pad->controller) {
        pads->in_use = NULL;
    }
    if (pad->controller != NULL) {
        SDL_GameControllerClose(pad->controller);
    }
    *pad = (Pad){.identity = pad->identity, .unplugged_at = ++pads->unpluggings};
}

void pads_stop(Pads *pads)
{
    for (int i = 0; i < MOST_PADS; i++) {
        unplug(pads, &pads->all[i]);
    }
    if (pads->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool pads_poll(Pads *pads)
{
    SDL_GameControllerUpdate();
    for (int i = 0; i < MOST_PADS; i++) {
        if (pads->all[i].controller != NULL) {
            return true;
        }
    }
    return false;
}

static uint32_t identity_of(SDL_GameController *controller)
{
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    const char *serial = SDL_GameControllerGetSerial(controller);
    uint32_t hash = hash_bytes(0, &model, sizeof model);
    return serial != NULL ? hash_bytes(hash, serial, SDL_strlen(serial)) : hash;
}

/* The place that such a pad left last; failing that an unused one, or the one left longest ago.
 * NULL if all are taken. */
static Pad *place_for(Pads *pads, uint32_t identity)
{
    Pad *own = NULL;
    Pad *stalest = NULL;
    for (Pad *pad = pads->all; pad < pads->all + MOST_PADS; pad++) {
        if (pad->controller != NULL) {
            continue;
        }
        if (pad->identity == identity &&
            pad->unplugged_at > (own != NULL ? own->unplugged_at : 0)) {
            own = pad;
        }
        if (stalest == NULL || pad->unplugged_at < stalest->unplugged_at) {
            stalest = pad;
        }
    }
    return own != NULL ? own : stalest;
}

static Pad *find(Pads *pads, SDL_JoystickID instance)
{
    for (Pad *pad = pads->all; pad < pads->all + MOST_PADS; pad++) {
        if (pad->controller != NULL && pad->instance == instance) {
            return pad;
        }
    }
    return NULL;
}

/* NULL if it can't be opened or there is no place for it. */
static Pad *plug_in(Pads *pads, int index)
{
    SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(index);
    Pad *pad = find(pads, instance);
    SDL_GameController *controller = pad == NULL ? SDL_GameControllerOpen(index) : NULL;
    if (controller == NULL) {
        return pad;
    }
    uint32_t identity = identity_of(controller);
    pad = place_for(pads, identity);
    if (pad == NULL) {
        SDL_GameControllerClose(controller);
        return NULL;
    }
    *pad = (Pad){.instance = instance, .identity = identity, .controller = controller};
    return pad;
}

static bool is_down(const Pad *pad, int button)
{
    return (pad->down >> button & 1) != 0;
}

static void set_button(Pad *pad, int button, bool down)
{
    pad->down = down ? pad->down | 1U << button : pad->down & ~(1U << button);
}

/* A stick points one way at a time, and keeps to it until another is clearly stronger. */
static void point_stick(Pad *pad)
{
    const int pushes[] = {-pad->stick_y, pad->stick_y, -pad->stick_x, pad->stick_x};
    Buttons pointing = 0;
    int strongest = PRESS_AT;
    for (int i = 0; i < COUNT_OF(pushes); i++) {
        int push = pushes[i] + (is_down(pad, BUTTON_STICK_UP + i) ? PRESS_AT - RELEASE_AT : 0);
        if (push > strongest) {
            strongest = push;
            pointing = 1U << (BUTTON_STICK_UP + i);
        }
    }
    pad->down = (pad->down & ~STICK_BUTTONS) | pointing;
}

static void move_axis(Pad *pad, int axis, int value)
{
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        *(axis == SDL_CONTROLLER_AXIS_LEFTX ? &pad->stick_x : &pad->stick_y) = value;
        point_stick(pad);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ||
               axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        int button = BUTTON_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        set_button(pad, button, value > (is_down(pad, button) ? RELEASE_AT : PRESS_AT));
    }
}

PadChange pads_notice(Pads *pads, const SDL_Event *event)
{
    /* Every controller event has `which` in the same place, but in ADDED it is an index. */
    int which = event->cdevice.which;
    Pad *pad = event->type == SDL_CONTROLLERDEVICEADDED ? plug_in(pads, which) : find(pads, which);
    if (pad == NULL) {
        return (PadChange){.id = DEVICE_ID_NONE};
    }
    Buttons before = pad->down;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(pads, pad);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        move_axis(pad, event->caxis.axis, event->caxis.value);
    } else if (event->type != SDL_CONTROLLERDEVICEADDED &&
               event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        set_button(pad, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
    }
    PadChange change = {.id = DEVICE_ID_FIRST_PAD + (int)(pad - pads->all),
                        .pressed = pad->down & ~before,
                        .released = before & ~pad->down};
    if (change.pressed != 0 || pads->in_use == NULL) {
        pads->in_use = pad->controller;
    }
    return change;
}

static Maker maker_by_vendor(SDL_GameController *controller)
{
    enum { USB_SONY = 0x054c, USB_NINTENDO = 0x057e };
    Uint16 vendor = SDL_GameControllerGetVendor(controller);
    return vendor == USB_SONY       ? MAKER_PLAYSTATION
           : vendor == USB_NINTENDO ? MAKER_NINTENDO
                                    : MAKER_XBOX;
}

/* SDL's type knows other firms' copies, but sdl2-compat's for a virtual pad names no maker. */
static Maker maker_of(SDL_GameController *controller)
{
    if (controller == NULL) {
        return MAKER_XBOX;
    }
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKER_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return MAKER_NINTENDO;
    default:
        return maker_by_vendor(controller);
    }
}

SDL_GameController *pads_controller(const Pads *pads, DeviceId id)
{
    return id >= DEVICE_ID_FIRST_PAD ? pads->all[id - DEVICE_ID_FIRST_PAD].controller : NULL;
}

const char *pads_label(SDL_GameController *controller, int button)
{
    const char *label = LABELS[button][maker_of(controller)];
    return label != NULL ? label
                         : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
}
