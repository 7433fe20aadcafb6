/* A rope held at both ends: the meat hook's line, and the Disco King's tongue. */
#ifndef VIEW_ROPE_H
#define VIEW_ROPE_H

#include "platform/draw.h"

enum { ROPE_KNOTS = 14 };

typedef struct Rope {
    Vec knots[ROPE_KNOTS];
    Vec before[ROPE_KNOTS]; /* where each was a step ago, which gives its speed */
} Rope;

/* Coiled up at one point. */
Rope rope_at(Vec point);

/* Advances one tick. It pays out or reels in to be `slack` times the distance between its ends. */
void rope_step(Rope *rope, Vec start, Vec end, float slack);

void rope_draw(const Rope *rope, Canvas *canvas, float thickness, Colour colour);

#endif
