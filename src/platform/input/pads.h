/* The gamepads that are plugged in. Any of them can play. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include "bindings.h"

enum { MOST_PADS = 8 };

/* A set of buttons, one bit each. */
typedef uint32_t Buttons;

typedef struct Pad {
    bool present;
    SDL_JoystickID id;
    SDL_GameController *controller;
    int stick_x, stick_y;
    Buttons down;
} Pad;

typedef struct Pads {
    Pad all[MOST_PADS];
    SDL_GameController *in_use;
    bool tried, started;
} Pads;

/* Looks for pads, which can be slow. Only the first call does anything. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

/* Has SDL read the pads and queue their events. Returns whether any is plugged in. */
bool pads_poll(Pads *pads);

/* Takes note of any of SDL's controller events. */
void pads_notice(Pads *pads, const SDL_Event *event);

/* What is held on any pad. */
Buttons pads_down(const Pads *pads);

/* What is printed on a button of the pad in use. */
const char *pads_label(const Pads *pads, int button);

#endif
