/* The zombies as they are seen: what each is acting, where he stands, and when he moans. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "view/seats.h"

#include <string.h>

#define ENTRANCE_SECONDS 0.7f
#define ENTRANCE_DISTANCE 48.0f
#define BLEND_SECONDS 0.12f
#define LEAVING_SPEED 150.0f
#define BURROW_SECONDS 0.4f
#define BURROW_DEPTH 76.0f
#define EARTH_COLOUR 0x8a5a3cffU
#define CRAWLER_DEPTH 4.0f /* for his arms, which reach toward us */
#define LYING_SECONDS 0.3f
#define MOAN_SECONDS 0.9f
#define MOAN_SPACING 1.4f /* between any two zombies' moans */
#define FLASH_SECONDS 0.14f
#define FROZEN_TINT 0xa8d8ffffU

Actor *actors_find(KitchenView *view, int id)
{
    for (int i = 0; i < view->actor_count; i++) {
        if (view->actors[i].zombie.id == id) {
            return &view->actors[i];
        }
    }
    return NULL;
}

static void remove_actor(KitchenView *view, int index)
{
    view->actor_count--;
    memmove(&view->actors[index], &view->actors[index + 1],
            (view->actor_count - index) * sizeof(Actor));
}

static Actor *add_actor(KitchenView *view, const Zombie *zombie)
{
    for (int i = 0; view->actor_count == MAX_ACTORS; i++) {
        if (lane_find(&view->kitchen->lane, view->actors[i].zombie.id) < 0) {
            remove_actor(view, i);
        }
    }
    const Role *role = cast_role(&view->frontend->cast, kitchen_spec(view->kitchen, zombie)->id);
    Actor *actor = &view->actors[view->actor_count++];
    *actor = (Actor){
        .zombie = *zombie,
        .role = role,
        .puppet = puppet_zombie(role, view->kitchen->gear.of[GEAR_ZOMBIE_COSTUME]),
        .feet = {DOOR_X - ENTRANCE_DISTANCE, FLOOR_Y},
        .lane_x = DOOR_X - ENTRANCE_DISTANCE,
        .entered_at = view->now,
        .order_at = view->now,
        .moan_due = view->now + ENTRANCE_SECONDS / 2,
        .bubble_x = layout_lane_x((float)zombie->place),
    };
    actor->puppet.look.size = kitchen_spec(view->kitchen, zombie)->boss ? BOSS_SIZE : ZOMBIE_SIZE;
    if (zombie->sent_by > 0) {
        actor->puppet.hat = seat_hat(zombie->sent_by - 1);
    }
    return actor;
}

void actor_begin(KitchenView *view, Actor *actor, Activity act)
{
    if (act != actor->act) {
        actor->act = act;
        actor->act_at = view->now;
        actor->last_pose = actor->pose;
    }
}

static Activity act_for(const KitchenView *view, const Actor *actor)
{
    const Kitchen *kitchen = view->kitchen;
    static const Activity halted[] = {[HALT_DIZZY] = DOING_DIZZY,
                                      [HALT_DUCKING] = DOING_DUCK,
                                      [HALT_STAGGERED] = DOING_DIZZY,
                                      [HALT_TRAPPED] = DOING_STRUGGLE};
    const Zombie *zombie = &actor->zombie;
    if (zombie->place == LANE_LENGTH) {
        return DOING_GNAW;
    }
    if (zombie->push > 0) {
        return DOING_REEL;
    }
    if (zombie->eating > 0) {
        return DOING_EAT;
    }
    if (zombie->wanted == 0 || kitchen->lane.staring > 0 || zombie->trick != TRICK_NONE) {
        return DOING_BEG;
    }
    if (zombie->halt != HALT_NONE) {
        return halted[zombie->halt];
    }
    if (kitchen->lane.frozen > 0 || view->waiting || kitchen->outcome != OUTCOME_PLAYING) {
        return DOING_STAND;
    }
    return zombie->place == BARRICADE_PLACE && kitchen->lane.barricade > 0 ? DOING_GNAW
                                                                           : DOING_WALK;
}

void actors_follow_lane(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    for (int i = 0; i < kitchen->lane.count; i++) {
        const Zombie *zombie = &kitchen->lane.zombies[i];
        Actor *actor = actors_find(view, zombie->id);
        actor = actor != NULL ? actor : add_actor(view, zombie);
        if (zombie->wanted != actor->zombie.wanted) {
            actor->order_at = view->now;
            actor->moan_due = view->now + 1.8f;
        }
        actor->last_place = actor->zombie.place;
        actor->zombie = *zombie;
        actor->puppet.bare_headed = zombie->armour == 0;
        actor->puppet.look.tint = kitchen->lane.frozen > 0 ? FROZEN_TINT : 0;
        actor_begin(view, actor, act_for(view, actor));
    }
}

static Pose pose_for(const KitchenView *view, const Actor *actor)
{
    static Pose (*const acts[])(float) = {
        [DOING_STAND] = act_stand,  [DOING_BEG] = act_beg,       [DOING_EAT] = act_eat,
        [DOING_DIZZY] = act_dizzy,  [DOING_REEL] = act_reel,     [DOING_DUCK] = act_duck,
        [DOING_GNAW] = act_gnaw,    [DOING_TOPPLE] = act_topple, [DOING_STRUGGLE] = act_struggle,
        [DOING_BURROW] = act_stand,
    };
    float time = since(view, actor->act_at);
    Pose pose;
    if (actor->act == DOING_LEAVE) {
        pose = act_walk(&actor->role->gait, time * 4 * (float)actor->role->gait.stride);
        pose.shift.y -= 3 * fabsf(wave(time * 2));
    } else if (actor->act == DOING_WALK) {
        pose = act_walk(&actor->role->gait, actor->walked);
        float moan = ease_hump(since(view, actor->moaned_at) / MOAN_SECONDS);
        pose.jaw = mix(pose.jaw, 17, moan);
        pose.head -= 8 * moan;
    } else {
        pose = acts[actor->act](view->kitchen->lane.frozen > 0 && actor->act == DOING_STAND ? 0
                                                                                            : time);
    }
    if (actor->act == DOING_LEAVE || actor->act == DOING_BURROW) {
        pose.face = FACE_HAPPY;
    }
    return pose_mix(&actor->last_pose, &pose, progress(time, 0, BLEND_SECONDS));
}

float actor_still_to_enter(const KitchenView *view, const Actor *actor)
{
    return ENTRANCE_DISTANCE * (1 - ease_out(since(view, actor->entered_at) / ENTRANCE_SECONDS));
}

static float floor_of(const KitchenView *view, const Actor *actor)
{
    return FLOOR_Y - (kitchen_spec(view->kitchen, &actor->zombie)->ducks ? CRAWLER_DEPTH : 0);
}

static bool is_in_the_way(const KitchenView *view, const Actor *leaver)
{
    for (const Actor *other = view->actors; other < view->actors + view->actor_count; other++) {
        if (lane_find(&view->kitchen->lane, other->zombie.id) >= 0 &&
            (other->feet.x < leaver->feet.x || actors_touch(view, leaver, other))) {
            return true;
        }
    }
    return false;
}

/* He goes home the way he first came up, rather than through the queue. */
static void burrow(KitchenView *view, Actor *actor)
{
    Particle clod = {.art = {"effects/crumb"},
                     .at = {actor->feet.x, FLOOR_Y - 4},
                     .velocity = {0, -130},
                     .floor = FLOOR_Y,
                     .life = 0.6f,
                     .colour = EARTH_COLOUR};
    actor_begin(view, actor, DOING_BURROW);
    particles_burst(&view->particles, view->frontend, clod, 8, 70);
}

static void place(KitchenView *view, Actor *actor, float seconds)
{
    const Zombie *zombie = &actor->zombie;
    if (actor->act == DOING_LEAVE && is_in_the_way(view, actor)) {
        burrow(view, actor);
    }
    actor->feet.y = floor_of(view, actor);
    if (actor->act == DOING_BURROW) {
        actor->feet.y += BURROW_DEPTH * ease_in(since(view, actor->act_at) / BURROW_SECONDS);
    } else if (actor->act == DOING_LEAVE) {
        actor->feet.x -= LEAVING_SPEED * progress(since(view, actor->act_at), 0, 0.3f) * seconds;
        actor->puppet.look.mirror = !actor->role->lettered;
    } else if (actor->act != DOING_TOPPLE) {
        float x = layout_lane_x(mix((float)actor->last_place, (float)zombie->place, view->between));
        x -= actor_still_to_enter(view, actor);
        if (zombie->place == LANE_LENGTH) { /* he lunges */
            x += 30 * ease_pop(since(view, actor->act_at) / 0.3f);
        }
        actor->walked += clamp((x - actor->lane_x) / ZOMBIE_SIZE, 0,
                               3 * (float)actor->role->gait.stride * seconds);
        actor->lane_x = x;
        actor->feet.x = x + actor->elbowed;
    }
}

static void moan(KitchenView *view, Actor *actor)
{
    for (int i = 0; i < view->actor_count; i++) {
        if (since(view, view->actors[i].moaned_at) < MOAN_SPACING) {
            return;
        }
    }
    int dish = random_below(&view->frontend->random, zombie_open_dishes(&actor->zombie));
    const char *part = KIND_NAMES[actor->zombie.order[dish]];
    sound_play_file(&view->frontend->speaker,
                    art_name("moans/%s_%s", actor->role->voice, part).text, BUS_VOICES,
                    actor->feet.x);
    message_caption(view, art_name("captions.%s", part).text);
    actor->moaned_at = view->now;
    actor->moan_due = view->now + frontend_random(view->frontend, 6, 10);
}

static void vanish(KitchenView *view, const Actor *actor)
{
    Vec at = {actor->feet.x - 28, actor->feet.y - 10};
    for (int i = -1; i <= 1; i++) {
        Particle puff = {.art = {"effects/smoke"},
                         .motion = MOTION_DRIFT,
                         .life = 0.55f,
                         .at = {at.x + 16 * (float)i, at.y},
                         .velocity = {0, -18},
                         .growth = 0.7f};
        particles_burst(&view->particles, view->frontend, puff, 3, 34);
    }
    Particle bone = {.art = {"effects/bone"},
                     .at = at,
                     .velocity = {0, -170},
                     .floor = FLOOR_Y - 3,
                     .spin = 700,
                     .life = 1.3f};
    particles_burst(&view->particles, view->frontend, bone, 4, 90);
    play_at(view, SOUND_FALL, at.x);
}

static void update_actor(KitchenView *view, Actor *actor, float seconds)
{
    place(view, actor, seconds);
    actor->pose = pose_for(view, actor);
    bool flashing = since(view, actor->hit_at) < FLASH_SECONDS && !frontend_is_calm(view->frontend);
    actor->puppet.look.flash = flashing ? 0.7f : 0;
    actor->mouth = puppet_spot(view->canvas, &actor->puppet, &actor->pose, actor->feet, SPOT_MOUTH);
    actor->crown = puppet_spot(view->canvas, &actor->puppet, &(Pose){0}, actor->feet, SPOT_CROWN);
    if (actor->act == DOING_WALK && view->now >= actor->moan_due && seconds > 0) {
        moan(view, actor);
    }
}

static bool is_out_of_sight(const KitchenView *view, const Actor *actor)
{
    if (actor->act == DOING_BURROW) {
        return since(view, actor->act_at) > BURROW_SECONDS;
    }
    return actor->act == DOING_LEAVE && actor->feet.x < DOOR_X - 1.4f * ENTRANCE_DISTANCE;
}

void actors_update(KitchenView *view, float seconds)
{
    for (int i = view->actor_count - 1; i >= 0; i--) {
        Actor *actor = &view->actors[i];
        update_actor(view, actor, seconds);
        if (actor->act == DOING_TOPPLE &&
            since(view, actor->act_at) > TOPPLE_SECONDS + LYING_SECONDS) {
            vanish(view, actor);
            remove_actor(view, i);
        } else if (is_out_of_sight(view, actor)) {
            remove_actor(view, i);
        }
    }
}

static void draw_stars(KitchenView *view, const Actor *actor)
{
    for (int i = 0; i < 3; i++) {
        float turn = view->now * 1.3f + ratio(i, 3);
        Vec at = {actor->crown.x + 13 * wave(turn), actor->crown.y + 3 + 4 * wave(turn + 0.25f)};
        draw_art_centred(view->canvas, "effects/dizzy_star", at, (Look){.size = ZOMBIE_SIZE});
    }
}

/* Those leaving are at the back, and then the tallest, so that the small are never hidden. */
static float depth_of(const Actor *actor)
{
    return actor->act == DOING_LEAVE || actor->act == DOING_BURROW ? 0 : actor->crown.y;
}

static void draw_actor(KitchenView *view, const Actor *actor)
{
    Box above_ground = {0, LANE_BOX.y, LANE_BOX.w, FLOOR_Y + 1 - LANE_BOX.y};
    draw_clip(view->canvas, actor->act == DOING_BURROW ? above_ground : WALK_CLIP);
    puppet_draw(view->canvas, &actor->puppet, &actor->pose, actor->feet);
    draw_clip(view->canvas, WALK_CLIP);
    if (actor->act == DOING_DIZZY) {
        draw_stars(view, actor);
    }
}

/* A gate-crasher has a ring as well as his hat, since any customer can be given a hat. */
static void draw_footing(KitchenView *view, const Actor *actor)
{
    Vec at = {actor->feet.x, floor_of(view, actor)};
    puppet_draw_shadow(view->canvas, &actor->puppet, at);
    if (actor->zombie.sent_by > 0) {
        draw_art_centred(view->canvas, seat_art(actor->zombie.sent_by - 1, "ring").text,
                         vec_add(at, (Vec){0, -2}), (Look){.size = ZOMBIE_SIZE});
    }
}

void actors_draw(KitchenView *view)
{
    const Actor *order[MAX_ACTORS];
    for (int i = 0; i < view->actor_count; i++) {
        const Actor *actor = &view->actors[i];
        int at = i;
        for (; at > 0 && depth_of(order[at - 1]) > depth_of(actor); at--) {
            order[at] = order[at - 1];
        }
        order[at] = actor;
        if (actor->act != DOING_TOPPLE) {
            draw_footing(view, actor);
        }
    }
    for (int i = 0; i < view->actor_count; i++) {
        draw_actor(view, order[i]);
    }
}
