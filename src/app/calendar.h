/* The date and the time of day, which move on whether or not the player does anything. */
#ifndef APP_CALENDAR_H
#define APP_CALENDAR_H

#include "app/app.h"

/* Reads the clock. The day is counted from 1 January 1970 in UTC. */
int calendar_today(const App *app);

/* Brings the screens up to date with the clock. Returns whether that calls for a frame. */
bool calendar_tend(App *app);

#endif
