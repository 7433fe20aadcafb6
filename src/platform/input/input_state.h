/* What the two halves of input share: input.c waits and answers, events.c translates. */
#ifndef PLATFORM_INPUT_STATE_H
#define PLATFORM_INPUT_STATE_H

#include "pads.h"

enum { ACTION_COUNT = ACTION_FRAME_TIMES + 1, QUEUE_SIZE = 64, LABEL_SIZE = 32 };

/* The key or button that is holding an action down. */
typedef struct Hold {
    bool held;
    Device device;
    int code;
} Hold;

struct Input {
    Canvas *canvas;
    Bindings bindings;
    ActionMap map;
    Device device;
    Pads pads;

    Hold holds[ACTION_COUNT];
    Action repeating; /* the direction last pressed, which repeats while it is held */
    double repeat_at;

    Vec pointer;
    bool touching;
    SDL_FingerID finger;

    /* What the last of SDL's events turned into. */
    InputEvent queue[QUEUE_SIZE];
    int queued, taken;
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    char *dropped_path; /* allocated by SDL */

    char (*labels)[LABEL_SIZE]; /* one for each action, so that several can be used at once */
};

/* Queues whatever one of SDL's events means. */
void events_translate(Input *input, const SDL_Event *event);

/* Queues another press of the direction that is held. */
void events_repeat(Input *input);

#endif
