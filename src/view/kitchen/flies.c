/* Each fly steers toward the flock, along with it, away from its neighbours and away from the bat.
 */
#include "flies.h"

#include "view/ease.h"
#include "view/layout.h"

#define AIRSPACE ((Box){60, LANE_BOX.y + 14, 165, 26})
#define ROOST ((Vec){-40, LANE_BOX.y + 14})
#define FLY_SPEED 30.0f
#define BAT_SPEED 52.0f
#define ELBOW_ROOM 9.0f
#define FEAR_RANGE 38.0f
#define BITE_RANGE 4.0f
#define HUNT_EVERY 26.0f
#define HUNT_BEGINS 16.0f
#define DUSK 0xc8bce0ffU /* they are background, so they are dimmed like it */

Swarm swarm_start(Random *random)
{
    Swarm swarm = {.bat.at = ROOST};
    for (int i = 0; i < FLY_COUNT; i++) {
        Vec heading = vec_turned((Vec){FLY_SPEED, 0}, (float)random_below(random, 360));
        swarm.flies[i] = (Flier){vec_add(box_centre(AIRSPACE), vec_scale(heading, 0.5f)), heading};
    }
    return swarm;
}

static void steer(Flier *flier, Vec force, float speed, float seconds)
{
    Vec velocity = vec_add(flier->velocity, vec_scale(force, seconds));
    flier->velocity = vec_scale(velocity, speed / fmaxf(vec_length(velocity), 0.01f));
    flier->at = vec_add(flier->at, vec_scale(flier->velocity, seconds));
}

/* A push away from a point, growing from nothing at `range`. */
static Vec away_from(Vec at, Vec threat, float range, float strength)
{
    Vec offset = vec_sub(at, threat);
    float distance = fmaxf(vec_length(offset), 0.1f);
    return vec_scale(offset, strength * fmaxf(1 - distance / range, 0) / distance);
}

static void move_fly(Swarm *swarm, int index, float seconds)
{
    Flier *fly = &swarm->flies[index];
    const Box room = AIRSPACE;
    Vec inside = {clamp(fly->at.x, room.x, room.x + room.w),
                  clamp(fly->at.y, room.y, room.y + room.h)};
    Vec force = vec_scale(vec_sub(inside, fly->at), 22);
    for (int i = 0; i < FLY_COUNT; i++) {
        const Flier *other = &swarm->flies[i];
        force = vec_add(force, vec_scale(vec_sub(other->at, fly->at), 0.35f));
        force = vec_add(force, vec_scale(other->velocity, 0.15f));
        force = vec_add(force, away_from(fly->at, other->at, ELBOW_ROOM, 320));
    }
    Vec fear = away_from(fly->at, swarm->bat.at, FEAR_RANGE, 700);
    Vec whim = vec_turned((Vec){90, 0}, swarm->time * (170 + 41 * (float)index));
    steer(fly, vec_add(vec_add(force, fear), whim), FLY_SPEED + vec_length(fear) / 25, seconds);
}

static void move_bat(Swarm *swarm, float seconds)
{
    Flier *bat = &swarm->bat;
    Flier *prey = &swarm->flies[0];
    for (int i = 1; i < FLY_COUNT; i++) {
        if (vec_length(vec_sub(swarm->flies[i].at, bat->at)) <
            vec_length(vec_sub(prey->at, bat->at))) {
            prey = &swarm->flies[i];
        }
    }
    bool hunting = fmodf(swarm->time, HUNT_EVERY) > HUNT_BEGINS;
    Vec chase = vec_sub(hunting ? prey->at : ROOST, bat->at);
    if (hunting && vec_length(chase) < BITE_RANGE) {
        prey->at = vec_add(ROOST, (Vec){0, 20}); /* eaten; another comes in at the door */
    }
    steer(bat, vec_scale(chase, 170 / fmaxf(vec_length(chase), 1)), BAT_SPEED, seconds);
}

void swarm_update(Swarm *swarm, float seconds)
{
    swarm->time += seconds;
    for (int i = 0; i < FLY_COUNT; i++) {
        move_fly(swarm, i, seconds);
    }
    move_bat(swarm, seconds);
}

void swarm_draw(const Swarm *swarm, Canvas *canvas)
{
    for (int i = 0; i < FLY_COUNT; i++) {
        draw_art_centred(canvas, "effects/fly", swarm->flies[i].at,
                         (Look){.size = 0.7f, .mirror = swarm->flies[i].velocity.x < 0});
    }
    draw_art_centred(canvas, wave(swarm->time * 4) > 0 ? "effects/bat_up" : "effects/bat_down",
                     swarm->bat.at, (Look){.size = 0.7f, .tint = DUSK});
}
