/* The marks of the high-score table, for screens that lead to it. */
#ifndef SCENES_SCORES_H
#define SCENES_SCORES_H

#include "platform/draw.h"

/* A trophy or medal with the place on it. `rank` counts from 0. */
void scores_draw_award(Canvas *canvas, int rank, Vec centre);

#endif
