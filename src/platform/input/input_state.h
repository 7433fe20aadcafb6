/* What the two halves of input share: input.c waits and answers, events.c translates. */
#ifndef PLATFORM_INPUT_STATE_H
#define PLATFORM_INPUT_STATE_H

#include "pads.h"

enum { ACTION_COUNT = ACTION_FRAME_TIMES + 1, LABEL_SIZE = 32, TYPED_SIZE = 320 };

/* Losing focus lets go of everything, and then says so. */
enum { QUEUE_SIZE = DEVICE_ID_COUNT * ACTION_COUNT + 1 };

/* The key or button that is holding an action down. */
typedef struct Hold {
    bool held;
    int code;
} Hold;

/* What one device is holding down. */
typedef struct Holds {
    Hold of[ACTION_COUNT];
    Action repeating; /* the direction last pressed, which repeats while it is held */
    double repeat_at;
} Holds;

struct Input {
    Canvas *canvas;
    Bindings bindings;
    ActionMap map;
    bool split;    /* see input_split_keyboard */
    Device device; /* the kind last used */
    Pads pads;

    Holds holds[DEVICE_ID_COUNT];

    Vec pointer;
    bool touching;
    SDL_FingerID finger;

    /* What the last of SDL's events turned into. */
    InputEvent queue[QUEUE_SIZE];
    int queued, taken;
    char typed[TYPED_SIZE];
    char *dropped_path; /* allocated by SDL */

    /* One for each action of each keyboard, so that several can be used at once. */
    char (*labels)[ACTION_COUNT][LABEL_SIZE];
};

/* Queues whatever one of SDL's events means. */
void events_translate(Input *input, const SDL_Event *event);

/* The device whose held direction is the next to repeat, or DEVICE_ID_NONE. */
DeviceId events_next_to_repeat(const Input *input);

/* Queues another press of the direction that a device is holding. */
void events_repeat(Input *input, DeviceId id);

#endif
