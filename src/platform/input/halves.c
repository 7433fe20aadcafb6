#include "halves.h"

#include "base/numbers.h"

/* By their places on a US keyboard. There is no Shift, which Windows takes for a call for Sticky
 * Keys when it is pressed again and again, and no Ctrl, which with W closes a browser's tab. */
static const int KEYS[][ACTION_PAUSE] = {
    {[ACTION_UP] = SDL_SCANCODE_W,
     [ACTION_DOWN] = SDL_SCANCODE_S,
     [ACTION_LEFT] = SDL_SCANCODE_A,
     [ACTION_RIGHT] = SDL_SCANCODE_D,
     [ACTION_PICK] = SDL_SCANCODE_SPACE,
     [ACTION_DROP] = SDL_SCANCODE_C,
     [ACTION_FIRE] = SDL_SCANCODE_F,
     [ACTION_NEXT] = SDL_SCANCODE_E,
     [ACTION_PREVIOUS] = SDL_SCANCODE_Q,
     [ACTION_BOOST] = SDL_SCANCODE_TAB},
    {[ACTION_UP] = SDL_SCANCODE_UP,
     [ACTION_DOWN] = SDL_SCANCODE_DOWN,
     [ACTION_LEFT] = SDL_SCANCODE_LEFT,
     [ACTION_RIGHT] = SDL_SCANCODE_RIGHT,
     [ACTION_PICK] = SDL_SCANCODE_RETURN,
     [ACTION_DROP] = SDL_SCANCODE_BACKSPACE,
     [ACTION_FIRE] = SDL_SCANCODE_P,
     [ACTION_NEXT] = SDL_SCANCODE_L,
     [ACTION_PREVIOUS] = SDL_SCANCODE_K,
     [ACTION_BOOST] = SDL_SCANCODE_O},
};

static int in_menus(Action action)
{
    switch (action) {
    case ACTION_PICK:
        return ACTION_CONFIRM;
    case ACTION_DROP:
        return ACTION_BACK;
    case ACTION_FIRE:
    case ACTION_BOOST:
        return NO_ACTION;
    default:
        return (int)action;
    }
}

HalfKey halves_key(ActionMap map, int code)
{
    code = code == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : code;
    for (int half = 0; half < COUNT_OF(KEYS); half++) {
        for (int action = 0; action < ACTION_PAUSE; action++) {
            if (KEYS[half][action] == code) {
                return (HalfKey){DEVICE_ID_LEFT_KEYS + half,
                                 map == MAP_PLAY ? action : in_menus((Action)action)};
            }
        }
    }
    /* The keys that no player can bind belong to both. */
    Bindings usual = bindings_default();
    bool shared = !bindings_allow(DEVICE_KEYBOARD, code);
    return (HalfKey){DEVICE_ID_KEYBOARD,
                     shared ? bindings_action(&usual, map, DEVICE_KEYBOARD, code) : NO_ACTION};
}

int halves_code(DeviceId half, Action action)
{
    for (int own = 0; own < ACTION_PAUSE; own++) {
        if (own == (int)action || in_menus((Action)own) == (int)action) {
            return KEYS[half - DEVICE_ID_LEFT_KEYS][own];
        }
    }
    return action == ACTION_PAUSE ? SDL_SCANCODE_ESCAPE : -1;
}
