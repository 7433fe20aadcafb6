#include "view/acting.h"

Pose act_walk(const Gait *gait, float distance)
{
    float phase = distance / (float)gait->stride;
    /* A limp hurries one foot forward and drags the other after it. */
    phase += (float)gait->limp / 100 * 0.13f * wave(phase);
    float step = wave(phase);
    float legs = (float)gait->legs;
    float lift = fabsf(wave(phase + 0.25f));
    /* Legs are drawn standing apart, so they swing much further out than in. */
    return (Pose){
        .leg_front = legs * (0.35f + 0.65f * step),
        .leg_back = -legs * (0.35f + 0.65f * step),
        .arm_front = (float)gait->arms * wave(phase + 0.45f),
        .arm_back = (float)gait->arms * wave(phase - 0.1f),
        .torso = (float)gait->sway * wave(phase + 0.1f),
        .head = (float)gait->nod * wave(2 * phase - 0.2f) - 1,
        .jaw = 4 + 4 * wave(phase + 0.3f),
        .held = 2 + 16 * step,
        .sink = {0, (float)gait->bob * (0.5f + 0.5f * step)},
        .shift = {0, -(float)gait->hop * lift},
    };
}

Pose act_stand(float time)
{
    float breath = wave(time * 0.6f);
    return (Pose){.head = 2 * breath, .jaw = 3 + 3 * breath, .arm_back = 3 * breath};
}

Pose act_beg(float time)
{
    return (Pose){
        .torso = -3,
        .head = -12,
        .jaw = 18,
        .arm_back = -10 + 5 * wave(time * 5),
        .arm_front = -10 - 5 * wave(time * 5),
    };
}

Pose act_eat(float time)
{
    float chomp = 0.5f - 0.5f * wave(time * 5.5f + 0.1f);
    return (Pose){
        .face = FACE_HAPPY,
        .head = 3 - 9 * chomp,
        .jaw = 17 * chomp,
        .arm_back = -8 * chomp,
        .arm_front = 6 * chomp - 8,
        .sink = {0, 1.5f * (1 - chomp)},
    };
}

Pose act_dizzy(float time)
{
    return (Pose){
        .face = FACE_DIZZY,
        .torso = 4 * wave(time * 1.6f),
        .head = -3 + 7 * wave(time * 1.6f - 0.2f),
        .jaw = 10,
        .arm_front = 10,
        .arm_back = 12,
    };
}

Pose act_reel(float time)
{
    return (Pose){
        .face = FACE_DIZZY,
        .lean = -12,
        .head = -12,
        .jaw = 16,
        .arm_front = -14 * wave(time * 6),
        .arm_back = 14 * wave(time * 6),
        .leg_back = -20,
        .leg_front = -6,
    };
}

Pose act_duck(float time)
{
    return (Pose){.face = FACE_DIZZY, .head = 16, .held = 18 * wave(time * 7), .sink = {0, 4}};
}

Pose act_struggle(float time)
{
    float tug = wave(time * 2.6f);
    return (Pose){
        .torso = 2 + 5 * tug,
        .head = -6 * tug,
        .jaw = 9 + 8 * tug,
        .arm_front = 12 * tug,
        .arm_back = -12 * tug,
        .leg_back = -12 - 10 * tug,
    };
}

Pose act_gnaw(float time)
{
    float bite = 0.5f + 0.5f * wave(time * 3);
    return (Pose){
        .torso = 4 + 5 * bite,
        .head = -12 + 16 * bite,
        .jaw = 18 * (1 - bite),
        .arm_back = -15 + 20 * bite,
        .arm_front = -12 * bite,
        .leg_front = 12,
    };
}

Pose act_topple(float time)
{
    float t = progress(time, 0, TOPPLE_SECONDS);
    Pose pose = act_reel(0.2f);
    pose.lean = -88 * ease_out(t * 1.25f);
    pose.shift = (Vec){-8 * t, -18 * ease_hump(t * 1.25f) - 3 * ease_hump(t * 5 - 4) - 13 * t};
    return pose;
}

Pose pose_mix(const Pose *from, const Pose *to, float amount)
{
    return (Pose){
        .torso = mix(from->torso, to->torso, amount),
        .head = mix(from->head, to->head, amount),
        .jaw = mix(from->jaw, to->jaw, amount),
        .arm_front = mix(from->arm_front, to->arm_front, amount),
        .arm_back = mix(from->arm_back, to->arm_back, amount),
        .leg_front = mix(from->leg_front, to->leg_front, amount),
        .leg_back = mix(from->leg_back, to->leg_back, amount),
        .held = mix(from->held, to->held, amount),
        .lean = mix(from->lean, to->lean, amount),
        .sink = vec_mix(from->sink, to->sink, amount),
        .shift = vec_mix(from->shift, to->shift, amount),
        .face = to->face,
    };
}

/* His back arm has to turn further than what he holds, to stay on it. */
static Pose holding_at(float angle)
{
    return (Pose){.held = angle, .arm_back = 1.5f * angle};
}

Pose act_chef_idle(float time)
{
    Pose pose = holding_at(1.5f * wave(time * 0.45f));
    pose.sink.y = 0.7f + 0.7f * wave(time * 0.45f + 0.2f);
    pose.head = 2 * wave(time * 0.21f);
    return pose;
}

Pose act_chef_chop(float time)
{
    /* Four quick chops, then a breath. */
    float bar = fmodf(time, 1.5f);
    float lift = bar < 1 ? fabsf(wave(bar * 2)) : 0;
    Pose pose = holding_at(-8 + 20 * lift);
    pose.head = -4 + 2 * lift;
    pose.sink.y = 1.2f * (1 - lift);
    return pose;
}

Pose act_chef_cook(float time)
{
    Pose pose = holding_at(4 * wave(time * 5));
    pose.head = -4;
    pose.sink.x = wave(time * 5 + 0.25f);
    return pose;
}

Pose act_chef_toss(float time)
{
    float t = progress(time, 0, TOSS_SECONDS);
    float flick = t < 0.25f ? ease_out(t * 4) : 1 - ease_in_out((t - 0.25f) / 0.75f);
    Pose pose = holding_at(13 * flick);
    pose.torso = 5 * flick;
    pose.head = 4 * flick;
    pose.sink.y = -3 * flick;
    pose.face = FACE_HAPPY;
    return pose;
}

Pose act_chef_recoil(float time)
{
    float kick = ease_in(1 - progress(time, 0, RECOIL_SECONDS));
    Pose pose = holding_at(10 * kick);
    pose.torso = 6 * kick;
    pose.head = 5 * kick;
    pose.jaw = -8 * kick;
    pose.shift.x = 5 * kick;
    return pose;
}

Pose act_chef_tremble(float time)
{
    Pose pose = holding_at(2 * wave(time * 9));
    pose.torso = 3;
    pose.sink = (Vec){1 + 0.6f * wave(time * 11), 1};
    pose.face = FACE_SCARED;
    return pose;
}

Pose act_chef_cheer(float time)
{
    float jump = fabsf(wave(time * 1.3f));
    Pose pose = holding_at(4 + 8 * jump);
    pose.head = 5 * wave(time * 1.3f);
    pose.shift.y = -7 * jump;
    pose.face = FACE_HAPPY;
    return pose;
}

Pose act_chef_bitten(float time)
{
    float slump = ease_in_out(time / 0.8f);
    Pose pose = holding_at(-10 * slump);
    pose.torso = 4 * wave(time * 0.9f) * slump;
    pose.head = 7 * wave(time * 0.9f - 0.2f) * slump;
    pose.sink.y = 3 * slump;
    pose.shift.y = -12 * ease_hump(time / 0.35f);
    pose.face = time < 0.35f ? FACE_SCARED : FACE_BITTEN;
    return pose;
}
