/* When frames are due. Times are in seconds. */
#ifndef PLATFORM_PACING_H
#define PLATFORM_PACING_H

#include <stdbool.h>

/* The time between frames on a display that reports this rate, or 0 for none. With a GPU it is one
 * refresh. Without, it is about a sixtieth: a whole number of refreshes, where that comes close. */
double pacing_period(int reported_hertz, bool gpu);

/* When the next frame is due, after one that was due at `due` and lasted from `began` to `ended`.
 */
double pacing_next_due(double due, double began, double ended, double period);

#endif
