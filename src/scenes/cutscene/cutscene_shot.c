#include "cutscene_shot.h"

#include "cutscene_horde.h"
#include "view/acting.h"
#include "view/rope.h"
#include "view/widgets.h"

#define POP_SECONDS 0.3f
#define CHANGE_SECONDS 0.15f /* from one act to the next */
#define SHAKE_SECONDS 0.4f
#define SHAKE_HEIGHT 5.0f
#define BOBS_PER_SECOND 0.9f
#define STOMP_SECONDS 1.0f
#define LICK_SECONDS 0.25f
#define TONGUE_WIDTH 7.0f
#define TONGUE_COLOUR 0xff7a9affU
#define TEXT_ROOM 4.0f /* lines */

/* A shot being drawn, and what its earlier layers leave for the later ones. */
typedef struct Take {
    Frontend *frontend;
    Vec carrier; /* where the last layer that doesn't ride is */
    Vec mouth;   /* the last zombie's */
} Take;

/* One layer at one moment. */
typedef struct Moment {
    float time;
    Vec at;
    Look look;
} Moment;

static float seconds_of(int ticks)
{
    return ratio(ticks, TICKS_PER_SECOND);
}

static Vec vec_of(const int pair[2])
{
    return (Vec){(float)pair[0], (float)pair[1]};
}

static Moment moment_of(const Layer *layer, const Take *take, float time)
{
    time = layer->every > 0 ? fmodf(time, seconds_of(layer->every)) : time;
    float along = progress(time, seconds_of(layer->during[0]), seconds_of(layer->during[1]));
    const float eased[] = {[EASE_STEADY] = along,
                           [EASE_IN] = ease_in(along),
                           [EASE_OUT] = ease_out(along),
                           [EASE_POP] = ease_pop(along)};
    Vec at = vec_add(vec_of(layer->at), vec_scale(vec_of(layer->move), eased[layer->ease]));
    at.y -= (float)layer->arc * ease_hump(along);
    Look look = {.size = ratio(layer->size, 100),
                 .angle = (float)layer->angle + (float)layer->spin * along,
                 .mirror = layer->mirror != 0,
                 .fade = layer->fades ? ease_in(along) : 0};
    if (!frontend_is_calm(take->frontend)) {
        /* Offset by where it stands, so that neighbours don't bob in step. */
        at.y += (float)layer->bob * wave(time * BOBS_PER_SECOND + ratio(layer->at[0], 130));
        if (layer->pops) {
            look.zoom = zoomed(ease_pop((time - seconds_of(layer->enter)) / POP_SECONDS));
        }
    }
    return (Moment){time, layer->rides ? vec_add(take->carrier, at) : at, look};
}

/* The foot goes up slowly and comes down at STOMP_SECONDS. */
static Pose act_stomp(float time)
{
    float lift = ease_out(time / (0.7f * STOMP_SECONDS)) -
                 progress(time, 0.92f * STOMP_SECONDS, STOMP_SECONDS);
    return (Pose){.leg_back = -45 * lift, .torso = -5 * lift, .jaw = 14 * lift};
}

static Pose act_dance(const Gait *gait, float time)
{
    Pose pose = act_walk(gait, time * (float)gait->stride);
    pose.arm_back = 12 * wave(time * 2);
    return pose;
}

static Pose act_content(float time)
{
    Pose pose = act_stand(time);
    pose.face = FACE_HAPPY;
    return pose;
}

/* `walked` is in the puppet's own pixels. */
static Pose pose_of(Act act, const Gait *gait, float time, float walked)
{
    static Pose (*const timed[])(float) = {
        [ACT_STAND] = act_stand,          [ACT_BEG] = act_beg,          [ACT_EAT] = act_eat,
        [ACT_CONTENT] = act_content,      [ACT_GNAW] = act_gnaw,        [ACT_STOMP] = act_stomp,
        [ACT_IDLE] = act_chef_idle,       [ACT_COOK] = act_chef_cook,   [ACT_TOSS] = act_chef_toss,
        [ACT_TREMBLE] = act_chef_tremble, [ACT_CHEER] = act_chef_cheer,
    };
    if (act == ACT_WALK) {
        return act_walk(gait, walked);
    }
    return act == ACT_DANCE ? act_dance(gait, time) : timed[act](time);
}

static void draw_puppet(const Layer *layer, Take *take, Moment now)
{
    Canvas *canvas = take->frontend->canvas;
    const Role *role = cast_role(&take->frontend->cast, layer->zombie);
    bool is_chef = layer->chef[0] != '\0';
    Puppet puppet = is_chef ? puppet_chef(layer->chef, 0) : puppet_zombie(role, 0);
    puppet.look = (Look){.size = now.look.size, .mirror = now.look.mirror, .fade = now.look.fade};

    float walked = fabsf(now.at.x - (float)layer->at[0]) / now.look.size;
    Pose pose = pose_of(layer->act, &role->gait, now.time, walked);
    float since = now.time - seconds_of(layer->during[1]);
    if (layer->then != NO_WORD && since >= 0) {
        Pose next = pose_of((Act)layer->then, &role->gait, since, walked);
        pose = pose_mix(&pose, &next, progress(since, 0, CHANGE_SECONDS));
    }
    pose.lean += now.look.angle;

    if (!layer->rides) {
        puppet_draw_shadow(canvas, &puppet, now.at);
    }
    puppet_draw(canvas, &puppet, &pose, now.at);
    if (!is_chef) {
        take->mouth = puppet_spot(canvas, &puppet, &pose, now.at, SPOT_MOUTH);
    }
}

static void draw_words(const Layer *layer, Frontend *frontend, Moment now)
{
    static const Colour colours[] = {[LETTERING_PRINT] = COLOUR_INK,
                                     [LETTERING_RED] = COLOUR_DEEP_RED,
                                     [LETTERING_CHALK] = COLOUR_CREAM};
    const char *words = say(frontend, layer->text);
    if (layer->lettering == LETTERING_RIBBON) {
        widget_ribbon(frontend->canvas, now.at, words, now.look);
        return;
    }
    float size = (float)layer->size;
    draw_text_as(frontend->canvas, words, box_around(now.at, (float)layer->width, size * TEXT_ROOM),
                 text_plain(size, colours[layer->lettering]), now.look);
}

static void draw_tongue(const Layer *layer, const Take *take, Moment now)
{
    float start = seconds_of(layer->during[0]);
    float reach = progress(now.time, start - LICK_SECONDS, start);
    if (reach > 0) {
        /* Left to settle afresh for each frame, so that the shot needs no state. */
        Rope tongue = rope_at(take->mouth);
        for (int step = 0; step < TICKS_PER_SECOND; step++) {
            rope_step(&tongue, take->mouth, vec_mix(take->mouth, now.at, reach), 1.02f);
        }
        rope_draw(&tongue, take->frontend->canvas, TONGUE_WIDTH, TONGUE_COLOUR);
    }
}

static void draw_layer(const Layer *layer, Take *take, float time)
{
    Canvas *canvas = take->frontend->canvas;
    Moment now = moment_of(layer, take, time);
    take->carrier = layer->rides ? take->carrier : now.at;
    if (now.time < seconds_of(layer->enter) || now.time >= seconds_of(layer->exit)) {
        return;
    }
    draw_clip(canvas, (Box){0, 0, SCREEN_WIDTH, (float)layer->ground});
    if (layer->licked) {
        draw_tongue(layer, take, now);
    }
    if (layer->art[0] != '\0') {
        draw_art_centred(canvas, layer->art, now.at, now.look);
    } else if (layer->text[0] != '\0') {
        draw_words(layer, take->frontend, now);
    } else if (layer->horde > 0) {
        horde_draw(canvas, layer->horde, now.at, now.time);
    } else {
        draw_puppet(layer, take, now);
    }
    draw_clip(canvas, SCREEN_BOX);
}

/* Only ever upward, so that the gap it opens is in the dark below the caption. */
static Vec shake_of(const Shot *shot, float time)
{
    float height = 0;
    for (int i = 0; i < shot->cue_count; i++) {
        float since = time - seconds_of(shot->cues[i].at);
        if (shot->cues[i].shakes && since >= 0) {
            height += (1 - progress(since, 0, SHAKE_SECONDS)) * fabsf(wave(since * 7));
        }
    }
    return (Vec){0, -SHAKE_HEIGHT * fminf(height, 1)};
}

void shot_draw(const Shot *shot, Frontend *frontend, float time)
{
    Take take = {.frontend = frontend};
    draw_shift(frontend->canvas, frontend_is_calm(frontend) ? (Vec){0} : shake_of(shot, time));
    draw_art(frontend->canvas, shot->backdrop, (Vec){0});
    for (int i = 0; i < shot->layer_count; i++) {
        draw_layer(&shot->layers[i], &take, time);
    }
    draw_shift(frontend->canvas, (Vec){0});
}

static ArtName moan_file(const Cue *cue)
{
    return art_name("moans/%s", cue->moan);
}

void shot_prepare(const Shot *shot, Frontend *frontend)
{
    Take take = {.frontend = frontend};
    draw_preload(frontend->canvas, true);
    draw_art(frontend->canvas, shot->backdrop, (Vec){0});
    for (int i = 0; i < shot->layer_count; i++) {
        const Layer *layer = &shot->layers[i];
        draw_layer(layer, &take, seconds_of(layer->enter));
        if (layer->then != NO_WORD) { /* he may change his face */
            draw_layer(layer, &take, seconds_of(layer->during[1]));
        }
    }
    draw_preload(frontend->canvas, false);

    for (const Cue *cue = shot->cues; cue < shot->cues + shot->cue_count; cue++) {
        if (cue->sound != NO_WORD) {
            sound_prepare(&frontend->speaker, (Sound)cue->sound);
        }
        if (cue->moan[0] != '\0') {
            audio_prepare(frontend->speaker.audio, moan_file(cue).text);
        }
    }
}

void shot_play_cues(const Shot *shot, Frontend *frontend, float from, float to)
{
    for (const Cue *cue = shot->cues; cue < shot->cues + shot->cue_count; cue++) {
        if (seconds_of(cue->at) < from || seconds_of(cue->at) >= to) {
            continue;
        }
        if (cue->sound != NO_WORD) {
            sound_play(&frontend->speaker, (Sound)cue->sound);
        }
        if (cue->moan[0] != '\0') {
            sound_play_file(&frontend->speaker, moan_file(cue).text, BUS_VOICES, SCREEN_WIDTH / 2);
        }
    }
}
