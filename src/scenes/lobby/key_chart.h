/* A chart of what to press in a match, on one keyboard, half of one, or pad. */
#ifndef SCENES_KEY_CHART_H
#define SCENES_KEY_CHART_H

#include "view/frontend.h"

#define KEY_CHART_HEIGHT 90.0f

/* Whether no name would have to shrink at that width. */
bool key_chart_fits(const Frontend *frontend, DeviceId device, float width);

/* A player can bind keys whose names would never fit: those are cut short. */
void key_chart_draw(const Frontend *frontend, DeviceId device, Box box);

#endif
