/* Short-lived things that are only for show: debris, puffs and flying coins. */
#ifndef VIEW_PARTICLES_H
#define VIEW_PARTICLES_H

#include "view/frontend.h"

enum { MAX_PARTICLES = 192 };

typedef enum Motion {
    MOTION_DEBRIS, /* falls, bounces on `floor`, and slows */
    MOTION_DRIFT,  /* floats along, slowing */
    MOTION_HOMING, /* swoops to `target`, setting off along `velocity` */
} Motion;

typedef struct Particle {
    ArtName art;
    Motion motion;
    Vec at, velocity, target;
    float floor;
    float angle, spin; /* degrees, and degrees a second */
    float size;        /* a lasting scale; 0 is as drawn */
    float growth;      /* how much larger it has become by its end */
    float life;        /* seconds */
    float age;         /* start below zero to delay it */
    Colour colour;     /* a tint */
} Particle;

/* A zeroed one is empty. */
typedef struct Particles {
    Particle items[MAX_PARTICLES];
    int count;
} Particles;

/* When there is no room, it is left out. */
void particles_add(Particles *particles, Particle particle);

/* Adds `count` like the model, each sent off in its own direction at up to `speed` on top of the
 * model's velocity, with its spin and life varied. With reduced motion there are fewer. */
void particles_burst(Particles *particles, Frontend *frontend, Particle model, int count,
                     float speed);

void particles_update(Particles *particles, float seconds);
void particles_draw(const Particles *particles, Frontend *frontend);

#endif
