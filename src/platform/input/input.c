#include "input_state.h"

#include "platform/host.h"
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
    input->labels = memory_new(ACTION_COUNT * sizeof *input->labels);
    input->canvas = canvas;
    input->bindings = bindings_default();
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
    } else if (input->map == MAP_TYPING) {
        SDL_StopTextInput();
    }
    input->map = map;
    memset(input->holds, 0, sizeof input->holds);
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

const char *input_label(const Input *input, Device device, Action action)
{
    device = device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    int code = bindings_code(&input->bindings, device, action);
    if (code < 0) {
        return "";
    }
    if (device == DEVICE_PAD) {
        return pads_label(&input->pads, code);
    }
    if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_ESCAPE) {
        return code == SDL_SCANCODE_RETURN ? "Enter" : "Esc"; /* not SDL's names for them */
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    /* Keyboards for scripts that the font lacks have the Latin letters printed on them too. */
    if (name[0] == '\0' ||
        ((uint8_t)name[0] > SDL_MAX_SINT8 && !draw_can_show(input->canvas, name))) {
        name = SDL_GetScancodeName((SDL_Scancode)code);
    }
    SDL_utf8strlcpy(input->labels[action], name, LABEL_SIZE);
    return input->labels[action];
}

void input_rumble(Input *input, float strength, float seconds)
{
    if (input->device == DEVICE_PAD && input->pads.in_use != NULL) {
        Uint16 power = (Uint16)(clamp_unit(strength) * SDL_MAX_UINT16);
        SDL_GameControllerRumble(input->pads.in_use, power, power,
                                 (Uint32)SDL_max(1, nearest(seconds * 1000)));
    }
}
