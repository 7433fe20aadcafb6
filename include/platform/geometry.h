/* Points, boxes and colours. Lengths are logical pixels on a 320x480 screen, with y downward. */
#ifndef PLATFORM_GEOMETRY_H
#define PLATFORM_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#define SCREEN_WIDTH 320.0f
#define SCREEN_HEIGHT 480.0f
#define SCREEN_BOX ((Box){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

typedef struct Vec {
    float x, y;
} Vec;

typedef struct Box {
    float x, y, w, h;
} Box;

/* 0xRRGGBBAA. Where a colour is optional, zero means none. */
typedef uint32_t Colour;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, float factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

static inline Vec box_corner(Box box)
{
    return (Vec){box.x, box.y};
}

static inline Vec box_centre(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_around(Vec centre, float w, float h)
{
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Box box_moved(Box box, float dx, float dy)
{
    return (Box){box.x + dx, box.y + dy, box.w, box.h};
}

/* Smaller by `dx` at the left and right and `dy` at the top and bottom; negative grows it. */
static inline Box box_inset(Box box, float dx, float dy)
{
    return (Box){box.x + dx, box.y + dy, box.w - 2 * dx, box.h - 2 * dy};
}

static inline bool box_contains(Box box, Vec point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

/* The same colour with an opacity from 0 to 1. */
static inline Colour colour_with_opacity(Colour colour, float opacity)
{
    return (colour & 0xffffff00U) | (uint8_t)(opacity * 255);
}

#endif
