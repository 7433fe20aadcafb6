/* Time, for the programs that have no SDL. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* Since some moment in the past. It never goes back. */
int64_t os_milliseconds(void);

/* It may return early, as when a signal comes. */
void os_sleep(int milliseconds);

#endif
