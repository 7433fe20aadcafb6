/* In YIQ, Y is brightness and (I, Q) is a point whose angle is the hue and whose distance from the
 * origin is the saturation. So the filter is a turn and two scalings. */
#include "filter.h"

#include "base/numbers.h"

#include <math.h>

#define RADIANS_PER_DEGREE 0.017453293f

static uint32_t channel(float value, int opacity)
{
    int rounded = (int)(value + 0.5f);
    return (uint32_t)clamp_int(rounded, 0, opacity);
}

void filter_pixels(uint32_t *pixels, int count, Filter filter)
{
    float gain = 1 + filter.brightness;
    float cosine = gain * (1 + filter.saturation) * cosf(filter.hue * RADIANS_PER_DEGREE);
    float sine = gain * (1 + filter.saturation) * sinf(filter.hue * RADIANS_PER_DEGREE);
    for (uint32_t *pixel = pixels; pixel < pixels + count; pixel++) {
        int opacity = (int)(*pixel >> 24);
        float red = (float)(*pixel >> 16 & 0xff);
        float green = (float)(*pixel >> 8 & 0xff);
        float blue = (float)(*pixel & 0xff);
        float y = gain * (0.299f * red + 0.587f * green + 0.114f * blue);
        float old_i = 0.5959f * red - 0.2746f * green - 0.3213f * blue;
        float old_q = 0.2115f * red - 0.5227f * green + 0.3112f * blue;
        float i = cosine * old_i - sine * old_q;
        float q = sine * old_i + cosine * old_q;
        *pixel = (*pixel & 0xff000000U) | channel(y + 0.956f * i + 0.619f * q, opacity) << 16 |
                 channel(y - 0.272f * i - 0.647f * q, opacity) << 8 |
                 channel(y - 1.106f * i + 1.703f * q, opacity);
    }
}
