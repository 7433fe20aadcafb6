#include "input_state.h"

#include "halves.h"
#include "key_caps.h"
#include "platform/host.h"
#include "system/system.h"
#include "window/canvas_state.h"

#include <string.h>

/* Pads can't wake a sleeper, so they are read this often: while one is in use, while one is merely
 * plugged in, and to notice one arriving. Left to itself SDL would wake every millisecond. */
#define PLAYED_PAD_SECONDS 0.004
#define IDLE_PAD_SECONDS 0.03
#define NO_PAD_SECONDS 0.5

Input *input_open(Canvas *canvas)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_StopTextInput();
    Input *input = memory_new(sizeof *input);
    input->labels = memory_new((DEVICE_ID_FIRST_PAD - DEVICE_ID_KEYBOARD) * sizeof *input->labels);
    input->canvas = canvas;
    input->bindings = bindings_default();
    input->device = system_likely_device();
    return input;
}

void input_close(Input *input)
{
    if (input == NULL) {
        return;
    }
    pads_stop(&input->pads);
    free(input->labels);
    SDL_free(input->dropped_path);
    free(input);
}

/* Reads the pads, and says how long they can be left. */
static double poll_pads(Input *input)
{
    if (input->canvas->has_shown) {
        pads_start(&input->pads);
    }
    if (!pads_poll(&input->pads)) {
        return NO_PAD_SECONDS;
    }
    bool played = input->device == DEVICE_PAD && canvas_visible(input->canvas);
    return played ? PLAYED_PAD_SECONDS : IDLE_PAD_SECONDS;
}

static bool take_event(SDL_Event *event, double seconds)
{
    if (seconds > 0) {
        /* Rounding up wakes under a millisecond late; rounding down would spin through the rest. */
        return SDL_WaitEventTimeout(event, (int)ceil(seconds * 1000)) != 0;
    }
    /* SDL_PollEvent pauses between batches, reporting nothing while events are waiting. */
    SDL_PumpEvents();
    return SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
}

/* Handles at most one thing that happens before the deadline. False once there is no more. */
static bool wait_once(Input *input, double deadline)
{
    double nap = poll_pads(input);
    double now = host_seconds();
    DeviceId repeater = events_next_to_repeat(input);
    double repeat_at = repeater != DEVICE_ID_NONE ? input->holds[repeater].repeat_at : INFINITY;
    nap = fmin(nap, fmin(deadline, repeat_at) - now);

    SDL_Event event;
    if (take_event(&event, nap)) {
        events_translate(input, &event);
        return true;
    }
    now = host_seconds();
    if (now >= repeat_at) {
        events_repeat(input, repeater);
        return true;
    }
    return now < deadline;
}

bool input_next(Input *input, double seconds, InputEvent *event)
{
    double deadline = host_seconds() + seconds;
    while (input->taken == input->queued) {
        input->taken = input->queued = 0;
        if (!wait_once(input, deadline)) {
            return false;
        }
    }
    *event = input->queue[input->taken++];
    return true;
}

void input_set_map(Input *input, ActionMap map)
{
    if (map == input->map) {
        return;
    }
    if (map == MAP_TYPING) {
        SDL_StartTextInput();
        system_set_typing(TYPING_ON_KEYS);
    } else if (input->map == MAP_TYPING) {
        SDL_StopTextInput();
        system_set_typing(TYPING_OVER);
    }
    input->map = map;
    memset(input->holds, 0, sizeof input->holds);
}

void input_show_keyboard(const Input *input)
{
    if (input->map == MAP_TYPING) {
        system_set_typing(TYPING_ON_SCREEN);
    }
}

void input_split_keyboard(Input *input, bool split)
{
    if (split != input->split) {
        input->split = split;
        memset(input->holds, 0, sizeof input->holds);
    }
}

void input_set_bindings(Input *input, const Bindings *bindings)
{
    input->bindings = bindings_mended(*bindings);
}

Device input_device(const Input *input)
{
    return input->device;
}

const Bindings *input_bindings(const Input *input)
{
    return &input->bindings;
}

static const char *button_label(const Input *input, SDL_GameController *pad, Action action)
{
    int code = bindings_code(&input->bindings, DEVICE_PAD, action);
    return code >= 0 ? pads_label(pad, code) : "";
}

static void name_key(char label[LABEL_SIZE], Canvas *canvas, int code)
{
    KeyCap cap = code >= 0 ? key_cap_at((SDL_Scancode)code) : (KeyCap){0};
    const char *name = cap.text;
    if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_ESCAPE) {
        name = code == SDL_SCANCODE_RETURN ? "Enter" : "Esc"; /* not SDL's names for them */
    } else if (code >= 0 && (name[0] == '\0' ||
                             ((uint8_t)name[0] > SDL_MAX_SINT8 && !draw_can_show(canvas, name)))) {
        /* Keyboards for scripts that the font lacks have the Latin letters printed on them too. */
        name = key_place_name((SDL_Scancode)code);
    }
    SDL_utf8strlcpy(label, name, LABEL_SIZE);
}

const char *input_label_on(const Input *input, DeviceId id, Action action)
{
    if (id >= DEVICE_ID_FIRST_PAD) {
        return button_label(input, pads_controller(&input->pads, id), action);
    }
    id = SDL_max(id, DEVICE_ID_KEYBOARD);
    int code = id == DEVICE_ID_KEYBOARD ? bindings_code(&input->bindings, DEVICE_KEYBOARD, action)
                                        : halves_code(id, action);
    char *label = input->labels[id - DEVICE_ID_KEYBOARD][action];
    name_key(label, input->canvas, code);
    return label;
}

const char *input_label(const Input *input, Device device, Action action)
{
    return device == DEVICE_PAD ? button_label(input, input->pads.in_use, action)
                                : input_label_on(input, DEVICE_ID_KEYBOARD, action);
}

bool input_is_connected(const Input *input, DeviceId id)
{
    return id < DEVICE_ID_FIRST_PAD || pads_controller(&input->pads, id) != NULL;
}

static void rumble(SDL_GameController *pad, float strength, float seconds)
{
    if (pad != NULL) {
        Uint16 power = (Uint16)(clamp_unit(strength) * SDL_MAX_UINT16);
        SDL_GameControllerRumble(pad, power, power, (Uint32)SDL_max(1, nearest(seconds * 1000)));
    }
}

void input_rumble(Input *input, float strength, float seconds)
{
    rumble(input->device == DEVICE_PAD ? input->pads.in_use : NULL, strength, seconds);
}

void input_rumble_on(Input *input, DeviceId id, float strength, float seconds)
{
    rumble(pads_controller(&input->pads, id), strength, seconds);
}
