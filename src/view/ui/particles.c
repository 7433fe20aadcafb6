#include "view/particles.h"

#define GRAVITY 760.0f
#define BOUNCE 0.42f
#define AIR_DAMPING 0.9f
#define DRIFT_DAMPING 2.6f
#define FLOOR_FRICTION 0.6f
#define ENDING 0.25f /* the share of its life in which a particle goes away */
/* Each angle is a picture to make and keep, and nobody can follow a spinning crumb this closely. */
#define ANGLE_STEP 24.0f

void particles_add(Particles *particles, Particle particle)
{
    if (particles->count < MAX_PARTICLES) {
        particles->items[particles->count++] = particle;
    }
}

void particles_burst(Particles *particles, Frontend *frontend, Particle model, int count,
                     float speed)
{
    count = frontend_is_calm(frontend) ? (count + 2) / 3 : count;
    float first_angle = frontend_random(frontend, 0, 360);
    for (int i = 0; i < count; i++) {
        Particle particle = model;
        Vec kick = {speed * frontend_random(frontend, 0.45f, 1), 0};
        particle.velocity =
            vec_add(model.velocity, vec_turned(kick, first_angle + 360 * ratio(i, count)));
        particle.spin *= frontend_random(frontend, -1, 1);
        particle.life *= frontend_random(frontend, 0.8f, 1.15f);
        particle.floor += frontend_random(frontend, -4, 4);
        particles_add(particles, particle);
    }
}

static void fall(Particle *particle, float seconds)
{
    particle->velocity.y += GRAVITY * seconds;
    if (particle->at.y >= particle->floor && particle->velocity.y > 0) {
        particle->at.y = particle->floor;
        particle->velocity.y *= -BOUNCE;
        particle->velocity.x *= FLOOR_FRICTION;
        particle->spin *= FLOOR_FRICTION;
    }
}

static void move(Particle *particle, float seconds)
{
    particle->angle += particle->spin * seconds;
    if (particle->motion == MOTION_HOMING) {
        return;
    }
    bool debris = particle->motion == MOTION_DEBRIS;
    if (debris) {
        fall(particle, seconds);
    }
    particle->velocity =
        vec_scale(particle->velocity, expf(-(debris ? AIR_DAMPING : DRIFT_DAMPING) * seconds));
    particle->at = vec_add(particle->at, vec_scale(particle->velocity, seconds));
}

void particles_update(Particles *particles, float seconds)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle *particle = &particles->items[i];
        particle->age += seconds;
        if (particle->age > 0) {
            move(particle, seconds);
        }
        if (particle->age < particle->life) {
            particles->items[kept++] = *particle;
        }
    }
    particles->count = kept;
}

/* A curve that leaves along the velocity and gathers speed toward the target. */
static Vec homing_place(const Particle *particle, float t)
{
    Vec bend = vec_add(particle->at, vec_scale(particle->velocity, particle->life));
    t = mix(t, t * t, 0.5f);
    return vec_mix(vec_mix(particle->at, bend, t), vec_mix(bend, particle->target, t), t);
}

static void draw_particle(const Particle *particle, Canvas *canvas)
{
    float t = particle->age / particle->life;
    Look look = {.size = particle->size,
                 .angle = roundf(particle->angle / ANGLE_STEP) * ANGLE_STEP,
                 .tint = particle->colour};
    float zoom = 1 + particle->growth * ease_out(t);
    Vec at = particle->at;
    if (particle->motion == MOTION_HOMING) {
        at = homing_place(particle, t);
    } else if (particle->motion == MOTION_DRIFT) {
        look.fade = progress(t, 0.45f, 1);
    } else {
        zoom *= 1 - progress(t, 1 - ENDING, 1);
    }
    look.zoom = zoomed(roundf(zoom * 10) / 10);
    draw_art_centred(canvas, particle->art.text, at, look);
}

void particles_draw(const Particles *particles, Frontend *frontend)
{
    for (int i = 0; i < particles->count; i++) {
        frontend_keep_moving(frontend);
        if (particles->items[i].age >= 0 && particles->items[i].age < particles->items[i].life) {
            draw_particle(&particles->items[i], frontend->canvas);
        }
    }
}
