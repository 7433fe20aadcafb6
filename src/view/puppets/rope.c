/* Verlet integration, then a few passes that pull neighbouring knots back to their spacing. */
#include "view/rope.h"

#include "view/ease.h"
#include "view/theme.h"

#define GRAVITY 0.22f /* pixels a tick, each tick */
#define DAMPING 0.93f
#define INK_WIDTH 0.9f

enum { LAST = ROPE_KNOTS - 1, PASSES = 12 };

Rope rope_at(Vec point)
{
    Rope rope;
    for (int i = 0; i < ROPE_KNOTS; i++) {
        rope.knots[i] = point;
        rope.before[i] = point;
    }
    return rope;
}

static void tighten(Vec *a, Vec *b, float spacing)
{
    Vec between = vec_sub(*b, *a);
    float length = vec_length(between);
    if (length > spacing) {
        Vec excess = vec_scale(between, (length - spacing) / length / 2);
        *a = vec_add(*a, excess);
        *b = vec_sub(*b, excess);
    }
}

void rope_step(Rope *rope, Vec start, Vec end, float slack)
{
    for (int i = 0; i < ROPE_KNOTS; i++) {
        Vec speed = vec_scale(vec_sub(rope->knots[i], rope->before[i]), DAMPING);
        rope->before[i] = rope->knots[i];
        rope->knots[i] = vec_add(rope->knots[i], (Vec){speed.x, speed.y + GRAVITY});
    }
    float spacing = vec_length(vec_sub(end, start)) * slack / LAST;
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < LAST; i++) {
            tighten(&rope->knots[i], &rope->knots[i + 1], spacing);
        }
        rope->knots[0] = start;
        rope->knots[LAST] = end;
    }
}

static void draw_along(const Rope *rope, Canvas *canvas, float radius, float spacing, Colour colour)
{
    for (int i = 0; i < LAST; i++) {
        int dots = 1 + (int)(vec_length(vec_sub(rope->knots[i + 1], rope->knots[i])) / spacing);
        for (int dot = 0; dot < dots; dot++) {
            draw_disc(canvas, vec_mix(rope->knots[i], rope->knots[i + 1], ratio(dot, dots)), radius,
                      colour);
        }
    }
}

void rope_draw(const Rope *rope, Canvas *canvas, float thickness, Colour colour)
{
    float spacing = fmaxf(thickness * 0.35f, 1);
    draw_along(rope, canvas, thickness / 2 + INK_WIDTH, spacing, COLOUR_INK);
    draw_along(rope, canvas, thickness / 2, spacing, colour);
}
