#include "input_state.h"

#include "halves.h"
#include "platform/host.h"
#include "window/canvas_state.h"

#define FIRST_REPEAT_SECONDS 0.22
#define REPEAT_SECONDS 0.075
#define OFF_SCREEN ((Vec){-SCREEN_WIDTH, -SCREEN_HEIGHT})

static void emit(Input *input, DeviceId id, InputEvent event)
{
    event.device = id != DEVICE_ID_NONE ? device_kind(id) : input->device;
    event.device_id = id;
    event.at = input->pointer;
    if (input->queued < QUEUE_SIZE) {
        input->queue[input->queued++] = event;
    }
}

/* For what the player has just done, which makes that device the one in use. */
static void emit_use(Input *input, DeviceId id, InputEvent event)
{
    input->device = device_kind(id);
    emit(input, id, event);
}

DeviceId events_next_to_repeat(const Input *input)
{
    DeviceId next = DEVICE_ID_NONE;
    for (DeviceId id = 0; id < DEVICE_ID_COUNT; id++) {
        const Holds *holds = &input->holds[id];
        if (holds->of[holds->repeating].held &&
            (next == DEVICE_ID_NONE || holds->repeat_at < input->holds[next].repeat_at)) {
            next = id;
        }
    }
    return next;
}

void events_repeat(Input *input, DeviceId id)
{
    Holds *holds = &input->holds[id];
    holds->repeat_at = host_seconds() + REPEAT_SECONDS;
    emit(input, id, (InputEvent){.type = INPUT_ACTION_DOWN, .action = holds->repeating});
}

static void hold(Input *input, DeviceId id, Action action, int code)
{
    Holds *holds = &input->holds[id];
    holds->of[action] = (Hold){true, code};
    if (action <= ACTION_RIGHT) {
        holds->repeating = action;
        holds->repeat_at = host_seconds() + FIRST_REPEAT_SECONDS;
    }
    emit_use(input, id, (InputEvent){.type = INPUT_ACTION_DOWN, .action = action, .code = code});
}

static void press(Input *input, DeviceId id, int code)
{
    int action = bindings_action(&input->bindings, input->map, device_kind(id), code);
    if (action != NO_ACTION) {
        hold(input, id, (Action)action, code);
    } else if (input->map == MAP_CAPTURE && bindings_allow(device_kind(id), code)) {
        emit_use(input, id, (InputEvent){.type = INPUT_CAPTURED, .code = code});
    }
}

static void let_go(Input *input, DeviceId id, Action action)
{
    if (input->holds[id].of[action].held) {
        input->holds[id].of[action].held = false;
        emit(input, id, (InputEvent){.type = INPUT_ACTION_UP, .action = action});
    }
}

static void release(Input *input, DeviceId id, int code)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (input->holds[id].of[action].code == code) {
            let_go(input, id, (Action)action);
        }
    }
}

static void lose_focus(Input *input)
{
    for (DeviceId id = 0; id < DEVICE_ID_COUNT; id++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            let_go(input, id, (Action)action);
        }
    }
    input->touching = false;
    emit(input, DEVICE_ID_NONE, (InputEvent){.type = INPUT_INTERRUPTED});
}

static void press_split(Input *input, int code)
{
    HalfKey key = halves_key(input->map, code);
    if (key.action != NO_ACTION) {
        hold(input, key.device, (Action)key.action, code);
    }
}

static void on_key_up(Input *input, int code)
{
    for (DeviceId id = DEVICE_ID_KEYBOARD; id < DEVICE_ID_FIRST_PAD; id++) {
        release(input, id, code);
    }
}

/* AltGr, which types letters, comes as Ctrl with Alt on Windows. A Russian or Greek layout has no
 * V, and pastes with the key in its place. */
static bool is_paste(SDL_Keysym key)
{
    bool is_v = key.sym == SDLK_v || (key.sym > SDL_MAX_SINT8 && key.scancode == SDL_SCANCODE_V);
    return is_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

static void on_key_down(Input *input, const SDL_KeyboardEvent *key)
{
    int code = key->keysym.scancode;
    bool alt = (key->keysym.mod & KMOD_ALT) != 0;
    if (input->map == MAP_TYPING && code == SDL_SCANCODE_BACKSPACE) {
        emit_use(input, DEVICE_ID_KEYBOARD, (InputEvent){.type = INPUT_ERASE});
    } else if (key->repeat || (alt && code == SDL_SCANCODE_TAB)) {
        /* Directions repeat at the game's own pace, and Alt+Tab is the desktop's. */
    } else if (input->map == MAP_TYPING && is_paste(key->keysym)) {
        host_paste(input->typed, sizeof input->typed);
        emit_use(input, DEVICE_ID_KEYBOARD, (InputEvent){.type = INPUT_TEXT, .text = input->typed});
    } else if (alt && code == SDL_SCANCODE_RETURN) {
        hold(input, DEVICE_ID_KEYBOARD, ACTION_FULLSCREEN, code);
    } else if (input->split && (input->map == MAP_MENU || input->map == MAP_PLAY)) {
        press_split(input, code);
    } else {
        press(input, DEVICE_ID_KEYBOARD, code);
    }
}

static void on_pad(Input *input, const SDL_Event *event)
{
    PadChange change = pads_notice(&input->pads, event);
    if (change.id == DEVICE_ID_NONE) {
        return;
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if ((change.released >> button & 1) != 0) {
            release(input, change.id, button);
        }
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if ((change.pressed >> button & 1) != 0) {
            press(input, change.id, button);
        }
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        emit(input, change.id, (InputEvent){.type = INPUT_INTERRUPTED});
    }
}

static void point(Input *input, InputType type, DeviceId id, Vec in_window)
{
    input->pointer = canvas_from_window(input->canvas, in_window);
    emit_use(input, id, (InputEvent){.type = type});
}

static void on_mouse_button(Input *input, const SDL_MouseButtonEvent *button)
{
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    Vec at = {(float)button->x, (float)button->y};
    if (button->button == SDL_BUTTON_LEFT) {
        point(input, down ? INPUT_POINTER_DOWN : INPUT_POINTER_UP, DEVICE_ID_MOUSE, at);
    } else if (button->button == SDL_BUTTON_RIGHT && down) {
        input->pointer = canvas_from_window(input->canvas, at);
        hold(input, DEVICE_ID_MOUSE, ACTION_DROP, SDL_BUTTON_RIGHT);
    } else if (!down) {
        release(input, DEVICE_ID_MOUSE, button->button);
    }
}

static void on_finger(Input *input, const SDL_TouchFingerEvent *finger)
{
    /* A laptop's touchpad reports fingers too, but they only move the mouse. */
    SDL_TouchDeviceType kind = SDL_GetTouchDeviceType(finger->touchId);
    bool on_screen = finger->touchId != SDL_MOUSE_TOUCHID &&
                     (kind == SDL_TOUCH_DEVICE_DIRECT || kind == SDL_TOUCH_DEVICE_INVALID);
    bool down = finger->type == SDL_FINGERDOWN;
    bool first = input->touching ? finger->fingerId == input->finger : down;
    if (!on_screen || !first) {
        return;
    }
    input->finger = finger->fingerId;
    input->touching = finger->type != SDL_FINGERUP;
    SDL_Point size = {0};
    SDL_GetWindowSize(input->canvas->window.handle, &size.x, &size.y);
    InputType later = input->touching ? INPUT_POINTER_MOVE : INPUT_POINTER_UP;
    point(input, down ? INPUT_POINTER_DOWN : later, DEVICE_ID_TOUCH,
          (Vec){finger->x * (float)size.x, finger->y * (float)size.y});
}

static void on_window(Input *input, const SDL_Event *event)
{
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED ||
        change == SDL_WINDOWEVENT_HIDDEN) {
        lose_focus(input);
    } else if (change == SDL_WINDOWEVENT_LEAVE && input->device == DEVICE_MOUSE) {
        input->pointer = OFF_SCREEN;
        emit(input, DEVICE_ID_MOUSE, (InputEvent){.type = INPUT_POINTER_MOVE});
    } else if (canvas_notice(input->canvas, event)) {
        emit(input, DEVICE_ID_NONE, (InputEvent){.type = INPUT_WINDOW});
    }
}

void events_translate(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID) {
            point(input, INPUT_POINTER_MOVE, DEVICE_ID_MOUSE,
                  (Vec){(float)event->motion.x, (float)event->motion.y});
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.which != SDL_TOUCH_MOUSEID) {
            on_mouse_button(input, &event->button);
        }
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        on_finger(input, &event->tfinger);
        break;
    case SDL_KEYDOWN:
        on_key_down(input, &event->key);
        break;
    case SDL_KEYUP:
        on_key_up(input, event->key.keysym.scancode);
        break;
    case SDL_TEXTINPUT:
        if (input->map == MAP_TYPING) {
            SDL_strlcpy(input->typed, event->text.text, sizeof input->typed);
            emit_use(input, DEVICE_ID_KEYBOARD,
                     (InputEvent){.type = INPUT_TEXT, .text = input->typed});
        }
        break;
    case SDL_TEXTEDITING:
        if (input->map == MAP_TYPING) {
            SDL_strlcpy(input->typed, event->edit.text, sizeof input->typed);
            /* An idle input method sends empty ones, which don't mean that keys are in use. */
            emit(input, DEVICE_ID_NONE,
                 (InputEvent){.type = INPUT_COMPOSING, .text = input->typed});
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        on_pad(input, event);
        break;
    case SDL_DROPFILE:
        SDL_free(input->dropped_path);
        input->dropped_path = event->drop.file;
        emit(input, DEVICE_ID_NONE,
             (InputEvent){.type = INPUT_FILE_DROPPED, .text = input->dropped_path});
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        on_window(input, event);
        break;
    case SDL_QUIT:
        emit(input, DEVICE_ID_NONE, (InputEvent){.type = INPUT_QUIT});
        break;
    default:
        break;
    }
}
