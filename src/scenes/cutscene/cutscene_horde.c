#include "cutscene_horde.h"

#include "base/numbers.h"
#include "board/random.h"
#include "view/ease.h"

#define VALLEY ((Box){-24, 116, 368, 290})
#define CLEARING ((Vec){66, 24}) /* half the width and height of the oval they stop at */
#define MARCH_SECONDS 14.0f      /* the time constant: they slow as they bunch up */
#define STEPS_PER_SECOND 1.3f
#define FURTHEST_SIZE 0.25f
#define SIZE_STEP 0.075f

enum { SIZE_STEPS = 7 }; /* few, since each is rasterised */

static const char *const SHAPES[] = {"effects/horde_1", "effects/horde_2", "effects/horde_3"};

static float share(Random *random)
{
    return ratio(random_below(random, 4096), 4096);
}

/* The way from the goal to a point, in which the clearing's edge is at a distance of 1. */
static float clearings_away(Vec offset)
{
    return vec_length((Vec){offset.x / CLEARING.x, offset.y / CLEARING.y});
}

Vec horde_place(int member, Vec goal, float time)
{
    Random random = random_seeded((uint64_t)member, 0);
    Vec offset;
    do {
        /* Perspective packs more of them in toward the horizon. */
        float depth = share(&random);
        offset.y = VALLEY.y + VALLEY.h * mix(depth, depth * depth, 0.6f) - goal.y;
        offset.x = VALLEY.x + VALLEY.w * share(&random) - goal.x;
    } while (clearings_away(offset) < 1.2f);

    float start = clearings_away(offset);
    float eagerness = mix(0.1f, 0.65f, share(&random));
    float now = mix(start, 1, eagerness * (1 - expf(-time / MARCH_SECONDS)));
    float lurch = wave(time * STEPS_PER_SECOND + share(&random));
    return vec_add(vec_add(goal, vec_scale(offset, now / start)), (Vec){0, 0.6f * lurch});
}

void horde_draw(Canvas *canvas, int count, Vec goal, float time)
{
    for (int member = 0; member < count; member++) {
        Vec feet = horde_place(member, goal, time);
        /* Sized by where he set off, or he would flicker between two sizes as he lurches. */
        float depth = progress(horde_place(member, goal, 0).y, VALLEY.y, VALLEY.y + VALLEY.h);
        Look look = {.anchor = {7, 22},
                     .size = FURTHEST_SIZE + SIZE_STEP * roundf(depth * SIZE_STEPS),
                     .mirror = feet.x > goal.x};
        draw_art_as(canvas, SHAPES[member % COUNT_OF(SHAPES)], feet, look);
    }
}
