/* Curves for animation. Those named ease_ take a progress from 0 to 1, and clamp it. */
#ifndef VIEW_EASE_H
#define VIEW_EASE_H

#include "platform/geometry.h"

#include <math.h>

#define TAU 6.2831853f

static inline float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static inline float mix(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

static inline Vec vec_mix(Vec from, Vec to, float amount)
{
    return (Vec){mix(from.x, to.x, amount), mix(from.y, to.y, amount)};
}

static inline float vec_length(Vec v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

/* Turned clockwise about the origin. */
static inline Vec vec_turned(Vec v, float degrees)
{
    float sine = sinf(degrees * TAU / 360);
    float cosine = cosf(degrees * TAU / 360);
    return (Vec){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

/* How far `value` has come from `start` to `end`, from 0 to 1. */
static inline float progress(float value, float start, float end)
{
    return clamp((value - start) / (end - start), 0, 1);
}

static inline float ratio(int part, int whole)
{
    return whole == 0 ? 0 : (float)part / (float)whole;
}

/* A sine wave that repeats each time `turns` goes up by 1. */
static inline float wave(float turns)
{
    return sinf(turns * TAU);
}

/* Moves toward a target by at most `step`. */
static inline float approach(float value, float target, float step)
{
    return value + clamp(target - value, -step, step);
}

static inline float ease_in(float t)
{
    t = clamp(t, 0, 1);
    return t * t;
}

static inline float ease_out(float t)
{
    return 1 - ease_in(1 - t);
}

static inline float ease_in_out(float t)
{
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

/* Overshoots by a tenth before it settles at 1. */
static inline float ease_pop(float t)
{
    t = clamp(t, 0, 1) - 1;
    return 1 + t * t * (2.7f * t + 1.7f);
}

/* Up to 1 and back down to 0. */
static inline float ease_hump(float t)
{
    t = clamp(t, 0, 1);
    return 4 * t * (1 - t);
}

/* For Look.zoom, where zero would mean no change at all. */
static inline Vec zoomed(float factor)
{
    return (Vec){fmaxf(factor, 0.05f), fmaxf(factor, 0.05f)};
}

#endif
