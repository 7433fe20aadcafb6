/* The gamepads that are plugged in. Any of them can play. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include "bindings.h"

/* A set of buttons, one bit each. */
typedef uint32_t Buttons;

/* The place of one device id. It remembers its pad after that is unplugged. */
typedef struct Pad {
    SDL_JoystickID instance; /* SDL's number, which is new each time that a pad is plugged in */
    uint32_t identity;       /* a hash of the model and any serial number */
    int unplugged_at;        /* the count of unpluggings when it last was; 0 if never */
    SDL_GameController *controller; /* NULL while unplugged */
    int stick_x, stick_y;
    Buttons down;
} Pad;

typedef struct Pads {
    Pad all[MOST_PADS];
    SDL_GameController *in_use;
    int unpluggings;
    bool tried, started;
} Pads;

/* What one event did to one pad. */
typedef struct PadChange {
    DeviceId id; /* DEVICE_ID_NONE for a pad beyond MOST_PADS */
    Buttons pressed, released;
} PadChange;

/* Looks for pads, which can be slow. Only the first call does anything. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

/* Has SDL read the pads and queue their events. Returns whether any is plugged in. */
bool pads_poll(Pads *pads);

/* Takes note of any of SDL's controller events. */
PadChange pads_notice(Pads *pads, const SDL_Event *event);

/* NULL unless the device is a pad that is plugged in. */
SDL_GameController *pads_controller(const Pads *pads, DeviceId id);

/* What is printed on a button of a pad, or with NULL of the commonest kind. */
const char *pads_label(SDL_GameController *controller, int button);

#endif
