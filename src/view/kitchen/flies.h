/* Flies that flock under the diner's ceiling, and the bat that hunts them. */
#ifndef VIEW_KITCHEN_FLIES_H
#define VIEW_KITCHEN_FLIES_H

#include "board/random.h"
#include "platform/draw.h"

enum { FLY_COUNT = 6 };

typedef struct Flier {
    Vec at, velocity;
} Flier;

typedef struct Swarm {
    Flier flies[FLY_COUNT];
    Flier bat;
    float time;
} Swarm;

Swarm swarm_start(Random *random);
void swarm_update(Swarm *swarm, float seconds);
void swarm_draw(const Swarm *swarm, Canvas *canvas);

#endif
