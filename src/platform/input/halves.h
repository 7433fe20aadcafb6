/* The keys of a keyboard that two players share. */
#ifndef PLATFORM_HALVES_H
#define PLATFORM_HALVES_H

#include "bindings.h"

typedef struct HalfKey {
    DeviceId device;
    int action; /* an Action, or NO_ACTION */
} HalfKey;

/* Whose a key is, and what it means in MAP_MENU or MAP_PLAY. */
HalfKey halves_key(ActionMap map, int code);

/* The key to show for an action of one half, or -1 if it has none. */
int halves_code(DeviceId half, Action action);

#endif
