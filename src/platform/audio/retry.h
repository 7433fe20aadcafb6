/* When to try again for a device that is missing or was lost: soon at first, then ever less often.
 */
#ifndef PLATFORM_RETRY_H
#define PLATFORM_RETRY_H

/* In seconds. It starts zeroed. */
typedef struct Retry {
    double at, pause;
} Retry;

/* Notes a failure, and sets when the next try is due. */
void retry_later(Retry *retry, double now);

#endif
