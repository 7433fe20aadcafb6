#include "platform/pacing.h"

#include <math.h>

#define USUAL_HERTZ 60.0
#define TELEVISION_SHARE (1000.0 / 1001.0) /* of a round rate: 59.94 for 60 */
#define CATCHING_UP 0.98                   /* of a period */

static bool is_round(int hertz)
{
    return hertz % 5 == 0 || hertz % 6 == 0;
}

/* Windows drops the fraction, and so reports 59.94 as 59 and 119.88 as 119. */
static double true_hertz(int reported)
{
    return !is_round(reported) && is_round(reported + 1) ? (reported + 1) * TELEVISION_SHARE
                                                         : reported;
}

double pacing_period(int reported_hertz, bool gpu)
{
    double hertz = reported_hertz > 0 ? true_hertz(reported_hertz) : USUAL_HERTZ;
    if (gpu) {
        return 1 / hertz;
    }
    double divided = hertz / fmax(round(hertz / USUAL_HERTZ), 1);
    return 1 / (fabs(divided - USUAL_HERTZ) < 1 ? divided : USUAL_HERTZ);
}

double pacing_next_due(double due, double began, double ended, double period)
{
    /* No display keeps quite to its stated rate. Where vsync is seen to hold frames back, the next
     * is offered a little early, so that the display sets the pace and not this clock. */
    bool held = ended - began > period / 2;
    return (began - due < period ? due : began) + period * (held ? CATCHING_UP : 1);
}
