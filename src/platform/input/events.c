#include "input_state.h"

#include "platform/host.h"
#include "window/canvas_state.h"

#define FIRST_REPEAT_SECONDS 0.22
#define REPEAT_SECONDS 0.075
#define OFF_SCREEN ((Vec){-SCREEN_WIDTH, -SCREEN_HEIGHT})

static void emit(Input *input, InputEvent event)
{
    event.at = input->pointer;
    if (input->queued < QUEUE_SIZE) {
        input->queue[input->queued++] = event;
    }
}

static void emit_plain(Input *input, InputType type)
{
    emit(input, (InputEvent){.type = type, .device = input->device});
}

static void emit_action(Input *input, InputType type, Action action)
{
    emit(input,
         (InputEvent){.type = type, .device = input->holds[action].device, .action = action});
}

static void emit_text(Input *input, InputType type, const char *text)
{
    emit(input, (InputEvent){.type = type, .device = input->device, .text = text});
}

void events_repeat(Input *input)
{
    input->repeat_at = host_seconds() + REPEAT_SECONDS;
    emit_action(input, INPUT_ACTION_DOWN, input->repeating);
}

static void hold(Input *input, Action action, Device device, int code)
{
    input->device = device;
    input->holds[action] = (Hold){true, device, code};
    if (action <= ACTION_RIGHT) {
        input->repeating = action;
        input->repeat_at = host_seconds() + FIRST_REPEAT_SECONDS;
    }
    emit_action(input, INPUT_ACTION_DOWN, action);
}

static void press(Input *input, Device device, int code)
{
    int action = bindings_action(&input->bindings, input->map, device, code);
    if (action != NO_ACTION) {
        hold(input, (Action)action, device, code);
    } else if (input->map == MAP_CAPTURE && bindings_allow(device, code)) {
        input->device = device;
        emit(input, (InputEvent){.type = INPUT_CAPTURED, .device = device, .code = code});
    }
}

static void let_go(Input *input, Action action)
{
    if (input->holds[action].held) {
        input->holds[action].held = false;
        emit_action(input, INPUT_ACTION_UP, action);
    }
}

static void release(Input *input, Device device, int code)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (input->holds[action].device == device && input->holds[action].code == code) {
            let_go(input, (Action)action);
        }
    }
}

static void interrupt(Input *input)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        let_go(input, (Action)action);
    }
    input->touching = false;
    emit_plain(input, INPUT_INTERRUPTED);
}

static void on_key_down(Input *input, const SDL_KeyboardEvent *key)
{
    int code = key->keysym.scancode;
    bool alt = (key->keysym.mod & KMOD_ALT) != 0;
    if (input->map == MAP_TYPING && code == SDL_SCANCODE_BACKSPACE) {
        input->device = DEVICE_KEYBOARD;
        emit_plain(input, INPUT_ERASE);
    } else if (key->repeat || (alt && code == SDL_SCANCODE_TAB)) {
        /* Directions repeat at the game's own pace, and Alt+Tab is the desktop's. */
    } else if (alt && code == SDL_SCANCODE_RETURN) {
        hold(input, ACTION_FULLSCREEN, DEVICE_KEYBOARD, code);
    } else {
        press(input, DEVICE_KEYBOARD, code);
    }
}

static void on_pad(Input *input, const SDL_Event *event)
{
    Buttons before = pads_down(&input->pads);
    pads_notice(&input->pads, event);
    Buttons after = pads_down(&input->pads);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (((before & ~after) >> button & 1) != 0) {
            release(input, DEVICE_PAD, button);
        }
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (((after & ~before) >> button & 1) != 0) {
            press(input, DEVICE_PAD, button);
        }
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        interrupt(input);
    }
}

static void point(Input *input, InputType type, Device device, Vec in_window)
{
    input->device = device;
    input->pointer = canvas_from_window(input->canvas, in_window);
    emit_plain(input, type);
}

static void on_mouse_button(Input *input, const SDL_MouseButtonEvent *button)
{
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    Vec at = {(float)button->x, (float)button->y};
    if (button->button == SDL_BUTTON_LEFT) {
        point(input, down ? INPUT_POINTER_DOWN : INPUT_POINTER_UP, DEVICE_MOUSE, at);
    } else if (button->button == SDL_BUTTON_RIGHT && down) {
        input->pointer = canvas_from_window(input->canvas, at);
        hold(input, ACTION_DROP, DEVICE_MOUSE, SDL_BUTTON_RIGHT);
    } else if (!down) {
        release(input, DEVICE_MOUSE, button->button);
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
    point(input, down ? INPUT_POINTER_DOWN : later, DEVICE_TOUCH,
          (Vec){finger->x * (float)size.x, finger->y * (float)size.y});
}

static void on_window(Input *input, const SDL_Event *event)
{
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED) {
        interrupt(input);
    } else if (change == SDL_WINDOWEVENT_LEAVE && input->device == DEVICE_MOUSE) {
        input->pointer = OFF_SCREEN;
        emit_plain(input, INPUT_POINTER_MOVE);
    } else if (canvas_notice(input->canvas, event)) {
        emit_plain(input, INPUT_WINDOW);
    }
}

void events_translate(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID) {
            point(input, INPUT_POINTER_MOVE, DEVICE_MOUSE,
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
        release(input, DEVICE_KEYBOARD, event->key.keysym.scancode);
        break;
    case SDL_TEXTINPUT:
        if (input->map == MAP_TYPING) {
            input->device = DEVICE_KEYBOARD;
            SDL_strlcpy(input->typed, event->text.text, sizeof input->typed);
            emit_text(input, INPUT_TEXT, input->typed);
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
        emit_text(input, INPUT_FILE_DROPPED, input->dropped_path);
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
        emit_plain(input, INPUT_QUIT);
        break;
    default:
        break;
    }
}
