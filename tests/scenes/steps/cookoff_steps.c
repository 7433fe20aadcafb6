#include "cookoff_steps.h"

#include <string.h>

void go_to_cookoff(Driver *driver, const char *way)
{
    driver_choose(driver, "title.cookoff");
    driver_choose(driver, way);
}

const Place *place_at(const Driver *driver, int seat)
{
    return &driver->app->contest.lineup.places[seat];
}

static Box box_of(const Driver *driver, int id)
{
    const Ui *ui = &stack_top(&driver->app->stack)->ui;
    for (int i = 0; i < ui->count; i++) {
        if (ui->controls[i].id == id) {
            return ui->controls[i].box;
        }
    }
    fail_msg("the %s scene has no control %d", driver_scene(driver), id);
    return (Box){0};
}

void click_control(Driver *driver, int id)
{
    driver_click(driver, box_centre(box_of(driver, id)));
    driver_settle(driver);
}

/* Up and down a column of cards, and across only from a row that has no value to change. */
void steer_to(Driver *driver, DeviceId device, int id)
{
    const Lobby *lobby = (const Lobby *)stack_top(&driver->app->stack);
    Box goal = box_of(driver, id);
    for (int steps = 0; lobby_focus(lobby, device) != id; steps++) {
        int focus = lobby_focus(lobby, device);
        Box at = box_of(driver, focus);
        bool beside = at.x >= goal.x + goal.w || at.x + at.w <= goal.x;
        bool stepper = focus >= FIRST_ROW && row_of_id(focus) >= ROW_COSTUME &&
                       row_of_id(focus) <= ROW_HANDICAP;
        Action across = at.x < goal.x ? ACTION_RIGHT : ACTION_LEFT;
        Action along = at.y <= goal.y ? ACTION_DOWN : ACTION_UP;
        assert_true(steps < MAX_CONTROLS);
        driver_act(driver, !beside ? along : stepper ? ACTION_DOWN : across);
    }
}

SDL_Joystick *use_pad(Driver *driver, SDL_Joystick *pad)
{
    driver->device = DEVICE_PAD;
    driver->pad = pad;
    if (pad == NULL) {
        driver_button(driver, SDL_CONTROLLER_BUTTON_GUIDE); /* which means nothing */
    }
    return driver->pad;
}

void unplug_pad(Driver *driver)
{
    SDL_JoystickID instance = SDL_JoystickInstanceID(driver->pad);
    SDL_JoystickClose(driver->pad);
    driver->pad = NULL;
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--) {
        if (SDL_JoystickGetDeviceInstanceID(index) == instance) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    driver_wait(driver, 0.1);
}

void play_out(Driver *driver)
{
    assert_scene(driver, "match");
    for (int ticks = 0; strcmp(driver_scene(driver), "match") == 0; ticks++) {
        assert_true(ticks < LONGEST_MATCH);
        driver_tick(driver);
    }
    driver_settle(driver);
    driver_wait(driver, 1);
}
