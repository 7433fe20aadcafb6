/* The SDL events that each device would send. */
#include "driver_parts.h"

void driver_drop(Driver *driver, const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path); /* whoever takes the event frees it */
    driver_send(driver, event);
}

void driver_window(Driver *driver, SDL_WindowEventID change)
{
    driver_send(driver, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)change}});
}

static SDL_Event finger_event(const Driver *driver, Vec point, Uint32 type)
{
    Canvas *canvas = driver->app->frontend.canvas;
    Box all = canvas_extent(canvas);
    Vec size = canvas_to_window(canvas, (Vec){all.x + all.w, all.y + all.h});
    Vec at = canvas_to_window(canvas, point);
    return (SDL_Event){
        .tfinger = {
            .type = type, .touchId = 1, .fingerId = 1, .x = at.x / size.x, .y = at.y / size.y}};
}

static SDL_Event press_event(const Driver *driver, Vec point, bool down)
{
    if (driver->device == DEVICE_TOUCH) {
        return finger_event(driver, point, down ? SDL_FINGERDOWN : SDL_FINGERUP);
    }
    Vec at = canvas_to_window(driver->app->frontend.canvas, point);
    return (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = down,
                                  .x = (int)at.x,
                                  .y = (int)at.y}};
}

void driver_move(Driver *driver, Vec point)
{
    Vec at = canvas_to_window(driver->app->frontend.canvas, point);
    SDL_Event mouse = {.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}};
    driver_send(driver, driver->device == DEVICE_TOUCH
                            ? finger_event(driver, point, SDL_FINGERMOTION)
                            : mouse);
}

void driver_press(Driver *driver, Vec point, bool down)
{
    driver_send(driver, press_event(driver, point, down));
}

void driver_queue_press(Driver *driver, Vec point, bool down)
{
    SDL_Event event = press_event(driver, point, down);
    SDL_PushEvent(&event);
}

void driver_click(Driver *driver, Vec point)
{
    driver_press(driver, point, true);
    driver_press(driver, point, false);
}

void driver_click_cell(Driver *driver, int cell)
{
    driver_click(driver, box_centre(layout_cell(cell)));
}

void driver_hold_key(Driver *driver, SDL_Scancode key, bool down)
{
    driver_send(driver, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                            .state = down,
                                            .keysym = {.scancode = key,
                                                       .sym = SDL_GetKeyFromScancode(key)}}});
}

void driver_key(Driver *driver, SDL_Scancode key)
{
    driver_hold_key(driver, key, true);
    driver_hold_key(driver, key, false);
}

void driver_type(Driver *driver, const char *text)
{
    while (*text != '\0') {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        driver_send(driver, event);
    }
}

void driver_button(Driver *driver, SDL_GameControllerButton button)
{
    if (driver->pad == NULL) {
        driver->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                 SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                                                 SDL_CONTROLLER_BUTTON_MAX, 0));
        assert_non_null(driver->pad);
        driver_take_input(driver);
    }
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(driver->pad, button, (Uint8)down);
        driver_take_input(driver);
    }
}

void driver_act(Driver *driver, Action action)
{
    Bindings bindings = bindings_default();
    int key = action == ACTION_CONFIRM ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE;
    int button = action == ACTION_CONFIRM ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_B;
    if ((int)action < PLAY_ACTION_COUNT) {
        key = bindings.keys[action];
        button = bindings.buttons[action];
    }
    if (driver->device == DEVICE_PAD) {
        driver_button(driver, (SDL_GameControllerButton)button);
    } else {
        driver_key(driver, (SDL_Scancode)key);
    }
}
