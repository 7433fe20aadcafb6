#include "os/clock.h"

#include <time.h>

enum { PER_SECOND = 1000, NANOSECONDS_EACH = 1000000 };

int64_t os_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * PER_SECOND + now.tv_nsec / NANOSECONDS_EACH;
}

void os_sleep(int milliseconds)
{
    struct timespec span = {.tv_sec = milliseconds / PER_SECOND,
                            .tv_nsec = (long)(milliseconds % PER_SECOND) * NANOSECONDS_EACH};
    nanosleep(&span, NULL);
}
