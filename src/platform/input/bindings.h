/* What each key and button means in each map. */
#ifndef PLATFORM_BINDINGS_H
#define PLATFORM_BINDINGS_H

#include "platform/input.h"
#include "support.h"

enum { NO_ACTION = -1 };

/* Triggers and the left stick are pressed and released like buttons. The stick can't be rebound. */
enum {
    BUTTON_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    BUTTON_RIGHT_TRIGGER,
    BUTTON_STICK_UP,
    BUTTON_STICK_DOWN,
    BUTTON_STICK_LEFT,
    BUTTON_STICK_RIGHT,
    BUTTON_COUNT,
};

/* Whether a player may bind this key or button. */
bool bindings_allow(Device device, int code);

/* An Action, or NO_ACTION. */
int bindings_action(const Bindings *bindings, ActionMap map, Device device, int code);

/* The key or button to show for an action, or -1 if the device has none. */
int bindings_code(const Bindings *bindings, Device device, Action action);

#endif
