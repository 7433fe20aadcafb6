/* Being asked to end by the system rather than by the player: a closed terminal, Ctrl+C, a log-out.
 */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include <stdbool.h>

/* From now on such a request only sets a flag, so that there is time to save. One that the program
 * was started deaf to, as by nohup, stays ignored. Writing to a closed pipe stops being fatal. */
void os_catch_stop_requests(void);

bool os_stop_requested(void);

#endif
