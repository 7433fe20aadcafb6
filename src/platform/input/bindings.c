#include "bindings.h"

#include "base/numbers.h"
#include "key_caps.h"

/* A set of maps. */
enum {
    PLAY = 1 << MAP_PLAY,
    MENU = 1 << MAP_MENU,
    MENUS = MENU | 1 << MAP_TYPING,
    CAPTURE = 1 << MAP_CAPTURE,
    ALL = PLAY | MENUS | CAPTURE,
};

/* A meaning that holds unless the player has bound the key to something else. */
typedef struct Fixed {
    Device device;
    int code;
    Action action;
    int maps;
} Fixed;

#define KEY(name) DEVICE_KEYBOARD, SDL_SCANCODE_##name
#define PAD(name) DEVICE_PAD, SDL_CONTROLLER_BUTTON_##name

/* The first row for an action is the one that prompts show. */
static const Fixed FIXED[] = {
    {KEY(UP), ACTION_UP, MENUS},
    {KEY(DOWN), ACTION_DOWN, MENUS},
    {KEY(LEFT), ACTION_LEFT, MENUS},
    {KEY(RIGHT), ACTION_RIGHT, MENUS},
    {KEY(W), ACTION_UP, MENU | PLAY},
    {KEY(S), ACTION_DOWN, MENU | PLAY},
    {KEY(A), ACTION_LEFT, MENU | PLAY},
    {KEY(D), ACTION_RIGHT, MENU | PLAY},
    {KEY(RETURN), ACTION_CONFIRM, MENUS},
    {KEY(KP_ENTER), ACTION_CONFIRM, MENUS},
    {KEY(SPACE), ACTION_CONFIRM, MENU},
    {KEY(RETURN), ACTION_PICK, PLAY},
    {KEY(KP_ENTER), ACTION_PICK, PLAY},
    {KEY(ESCAPE), ACTION_BACK, MENUS | CAPTURE},
    {KEY(ESCAPE), ACTION_PAUSE, PLAY},
    {KEY(TAB), ACTION_NEXT, MENUS},
    {KEY(PAGEDOWN), ACTION_NEXT, MENUS},
    {KEY(PAGEUP), ACTION_PREVIOUS, MENUS},
    {KEY(E), ACTION_NEXT, MENU},
    {KEY(Q), ACTION_PREVIOUS, MENU},
    {KEY(F11), ACTION_FULLSCREEN, ALL},
    {KEY(F3), ACTION_FRAME_TIMES, ALL},
    {PAD(DPAD_UP), ACTION_UP, MENUS},
    {PAD(DPAD_DOWN), ACTION_DOWN, MENUS},
    {PAD(DPAD_LEFT), ACTION_LEFT, MENUS},
    {PAD(DPAD_RIGHT), ACTION_RIGHT, MENUS},
    {PAD(A), ACTION_CONFIRM, MENUS},
    {PAD(B), ACTION_BACK, MENUS},
    {PAD(START), ACTION_BACK, MENUS},
    {PAD(RIGHTSHOULDER), ACTION_NEXT, MENUS},
    {PAD(LEFTSHOULDER), ACTION_PREVIOUS, MENUS},
    {DEVICE_PAD, BUTTON_STICK_UP, ACTION_UP, MENUS | PLAY},
    {DEVICE_PAD, BUTTON_STICK_DOWN, ACTION_DOWN, MENUS | PLAY},
    {DEVICE_PAD, BUTTON_STICK_LEFT, ACTION_LEFT, MENUS | PLAY},
    {DEVICE_PAD, BUTTON_STICK_RIGHT, ACTION_RIGHT, MENUS | PLAY},
    {DEVICE_PAD, BUTTON_RIGHT_TRIGGER, ACTION_FIRE, PLAY},
};

Bindings bindings_default(void)
{
    return (Bindings){
        .keys = {[ACTION_UP] = SDL_SCANCODE_UP,
                 [ACTION_DOWN] = SDL_SCANCODE_DOWN,
                 [ACTION_LEFT] = SDL_SCANCODE_LEFT,
                 [ACTION_RIGHT] = SDL_SCANCODE_RIGHT,
                 [ACTION_PICK] = SDL_SCANCODE_SPACE,
                 [ACTION_DROP] = SDL_SCANCODE_BACKSPACE,
                 [ACTION_FIRE] = SDL_SCANCODE_F,
                 [ACTION_NEXT] = SDL_SCANCODE_E,
                 [ACTION_PREVIOUS] = SDL_SCANCODE_Q,
                 [ACTION_BOOST] = SDL_SCANCODE_TAB,
                 [ACTION_PAUSE] = SDL_SCANCODE_ESCAPE},
        .buttons = {[ACTION_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
                    [ACTION_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                    [ACTION_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                    [ACTION_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                    [ACTION_PICK] = SDL_CONTROLLER_BUTTON_A,
                    [ACTION_DROP] = SDL_CONTROLLER_BUTTON_B,
                    [ACTION_FIRE] = SDL_CONTROLLER_BUTTON_X,
                    [ACTION_NEXT] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                    [ACTION_PREVIOUS] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                    [ACTION_BOOST] = SDL_CONTROLLER_BUTTON_Y,
                    [ACTION_PAUSE] = SDL_CONTROLLER_BUTTON_START},
    };
}

static const int *codes_of(const Bindings *bindings, Device device)
{
    return device == DEVICE_PAD ? bindings->buttons : bindings->keys;
}

static int bound_action(const int *codes, int code)
{
    for (int action = 0; action < PLAY_ACTION_COUNT; action++) {
        if (codes[action] == code) {
            return action;
        }
    }
    return NO_ACTION;
}

static int fixed_action(ActionMap map, Device device, int code)
{
    for (const Fixed *fixed = FIXED; fixed < FIXED + COUNT_OF(FIXED); fixed++) {
        if (fixed->device == device && fixed->code == code && (fixed->maps & 1 << map) != 0) {
            return (int)fixed->action;
        }
    }
    return NO_ACTION;
}

bool bindings_allow(Device device, int code)
{
    if (device == DEVICE_PAD) {
        return code >= 0 && code < BUTTON_STICK_UP;
    }
    return code > 0 && code < SDL_NUM_SCANCODES && key_place_name((SDL_Scancode)code)[0] != '\0' &&
           fixed_action(MAP_CAPTURE, device, code) == NO_ACTION;
}

/* Esc always pauses, so it can belong to nothing else. */
static bool suits(Device device, int action, int code)
{
    return bindings_allow(device, code) ||
           (device != DEVICE_PAD && action == ACTION_PAUSE && code == SDL_SCANCODE_ESCAPE);
}

/* Whether an action has a real key or button of its own. */
static bool is_sound(const int *codes, Device device, int action)
{
    int owners = 0;
    for (int other = 0; other < PLAY_ACTION_COUNT; other++) {
        owners += codes[other] == codes[action];
    }
    return owners == 1 && suits(device, action, codes[action]);
}

/* A key that means nothing in play. P comes first, being where Pause would have been. */
static int spare_key(const Bindings *bindings)
{
    int key = SDL_SCANCODE_P;
    while (bindings_action(bindings, MAP_PLAY, DEVICE_KEYBOARD, key) != NO_ACTION) {
        key++;
    }
    return key;
}

static void offer(int *codes, Device device, int action, int code)
{
    if (!is_sound(codes, device, action) && suits(device, action, code) &&
        bound_action(codes, code) == NO_ACTION) {
        codes[action] = code;
    }
}

/* Every action is offered its own usual code before any is offered another's. One of those is
 * always free, so only Esc, which suits Pause alone, can leave an action wanting. */
static void mend(int *codes, Device device, const int *usual)
{
    for (int shift = 0; shift < PLAY_ACTION_COUNT; shift++) {
        for (int action = 0; action < PLAY_ACTION_COUNT; action++) {
            offer(codes, device, action, usual[(action + shift) % PLAY_ACTION_COUNT]);
        }
    }
}

Bindings bindings_mended(Bindings bindings)
{
    Bindings usual = bindings_default();
    mend(bindings.buttons, DEVICE_PAD, usual.buttons);
    mend(bindings.keys, DEVICE_KEYBOARD, usual.keys);
    for (int action = 0; action < PLAY_ACTION_COUNT; action++) {
        offer(bindings.keys, DEVICE_KEYBOARD, action, spare_key(&bindings));
    }
    return bindings;
}

void bindings_assign(Bindings *bindings, Device device, Action action, int code)
{
    if ((int)action >= PLAY_ACTION_COUNT || !suits(device, (int)action, code)) {
        return;
    }
    int *codes = device == DEVICE_PAD ? bindings->buttons : bindings->keys;
    int owner = bound_action(codes, code);
    int old = codes[action];
    codes[action] = code;
    if (owner != NO_ACTION) {
        codes[owner] = suits(device, owner, old) ? old : spare_key(bindings);
    }
}

int bindings_action(const Bindings *bindings, ActionMap map, Device device, int code)
{
    int action = map == MAP_PLAY ? bound_action(codes_of(bindings, device), code) : NO_ACTION;
    return action != NO_ACTION ? action : fixed_action(map, device, code);
}

int bindings_code(const Bindings *bindings, Device device, Action action)
{
    if ((int)action < PLAY_ACTION_COUNT) {
        return codes_of(bindings, device)[action];
    }
    for (const Fixed *fixed = FIXED; fixed < FIXED + COUNT_OF(FIXED); fixed++) {
        if (fixed->device == device && fixed->action == action) {
            return fixed->code;
        }
    }
    return -1;
}
