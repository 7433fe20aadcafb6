/* The wide shot's horde. It has no state: where each zombie is follows from his number and the
 * time, so a thousand cost no more to keep than one. */
#ifndef SCENES_CUTSCENE_HORDE_H
#define SCENES_CUTSCENE_HORDE_H

#include "platform/draw.h"

/* Where the feet of one of them are. They start all over the valley and close in on `goal`. */
Vec horde_place(int member, Vec goal, float time);

void horde_draw(Canvas *canvas, int count, Vec goal, float time);

#endif
