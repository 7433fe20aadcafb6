#include "retry.h"

#include <math.h>

#define SHORTEST_PAUSE 0.5
#define LONGEST_PAUSE 10.0
#define STEADY_SECONDS 30.0 /* a device that lasted this long was no part of the last trouble */

void retry_later(Retry *retry, double now)
{
    double doubled = now - retry->at < STEADY_SECONDS ? 2 * retry->pause : 0;
    retry->pause = fmin(fmax(doubled, SHORTEST_PAUSE), LONGEST_PAUSE);
    retry->at = now + retry->pause;
}
