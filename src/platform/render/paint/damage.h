/* Which parts of the window differ between two frames. */
#ifndef PLATFORM_DAMAGE_H
#define PLATFORM_DAMAGE_H

#include "render/frame.h"

enum { MOST_DAMAGE = 24 };

/* The rectangles may overlap. */
typedef struct Damage {
    SDL_Rect rects[MOST_DAMAGE];
    int count;
} Damage;

Damage damage_between(const Frame *before, const Frame *after);

#endif
