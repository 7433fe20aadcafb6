/* How the lane's events look and sound. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"

enum { MONEY_PER_COIN = 8, MOST_COINS = 8 };

static void burst(KitchenView *view, Particle model, int count, float speed)
{
    particles_burst(&view->particles, view->frontend, model, count, speed);
}

static Particle debris(const char *art, Vec at, Vec velocity)
{
    return (Particle){.art = art_name("%s", art),
                      .at = at,
                      .velocity = velocity,
                      .floor = FLOOR_Y - 3,
                      .spin = 600,
                      .life = 1.1f};
}

static Particle drift(const char *art, Vec at, Vec velocity, float growth)
{
    return (Particle){.art = art_name("%s", art),
                      .motion = MOTION_DRIFT,
                      .at = at,
                      .velocity = velocity,
                      .growth = growth,
                      .life = 0.65f};
}

static void remark(KitchenView *view, const char *key)
{
    sign_remark(view, say(view->frontend, key));
}

static Vec chest_of(const Actor *actor)
{
    return (Vec){actor->feet.x + 6, mix(actor->feet.y, actor->crown.y, 0.55f)};
}

/* He breathes fire. */
static void relish(KitchenView *view, Actor *actor)
{
    actor->relishes--;
    actor->relished_at = view->now;
    Particle flame = drift("effects/flame", actor->mouth, (Vec){130, -20}, 0.5f);
    for (int i = 0; i < 4; i++) {
        flame.age = -0.06f * (float)i;
        burst(view, flame, 2, 36);
    }
    remark(view, "play.counts_double");
    play_at(view, SOUND_RELISH, actor->feet.x);
}

static void on_eating(KitchenView *view, Actor *actor)
{
    if (actor->relishes > 0) {
        relish(view, actor);
    }
    Particle crumb = debris("effects/crumb", actor->mouth, (Vec){20, -90});
    crumb.colour = 0xffb0a0ffU;
    crumb.size = 0.7f;
    crumb.spin = 0;
    burst(view, crumb, 6, 80);
    Particle plate = debris("effects/plate", vec_add(actor->mouth, (Vec){10, 7}), (Vec){70, 0});
    plate.size = ZOMBIE_SIZE;
    particles_add(&view->particles, plate);
    play_at(view, SOUND_CRUNCH, actor->feet.x);
}

static void on_paid(KitchenView *view, Actor *actor, int money)
{
    actor_begin(view, actor, DOING_LEAVE);
    for (int i = 0; i < clamp_int(money / MONEY_PER_COIN, 1, MOST_COINS); i++) {
        Vec toss = {frontend_random(view->frontend, 20, 140),
                    frontend_random(view->frontend, -150, -70)};
        particles_add(&view->particles, (Particle){.art = {"effects/coin"},
                                                   .motion = MOTION_HOMING,
                                                   .at = chest_of(actor),
                                                   .velocity = toss,
                                                   .target = TILL_POINT,
                                                   .life = 0.5f,
                                                   .age = -0.05f * (float)i});
    }
    burst(view, drift("effects/love_heart", actor->crown, (Vec){0, -34}, 0.3f), 2, 30);
    till_ring_up(view, money);
    view->chef.paid_at = view->now;
    play_at(view, SOUND_COIN, TILL_POINT.x);
    if (random_chance(&view->frontend->random, 30)) {
        play_at(view, SOUND_BURP, actor->feet.x);
        message_caption(view, "captions.burp");
    }
}

static void on_fired(KitchenView *view)
{
    const WeaponSpec *spec = kitchen_weapon(view->kitchen);
    view->chef.fired_at = view->now;
    chef_update(view); /* he may have had the pan in his hands */
    Vec muzzle = view->chef.muzzle;
    sound_play_file(&view->frontend->speaker, art_name("shot_%s", weapon_id(view)).text,
                    BUS_EFFECTS, muzzle.x);
    frontend_rumble(view->frontend, spec->light ? 0.4f : 0.8f, 0.15f);
    if (spec->charge == 0) {
        view->shaken_at = view->now;
        Particle smoke = drift("effects/smoke", muzzle, (Vec){-44, -16}, 0.9f);
        smoke.size = 0.6f;
        smoke.age = -0.08f; /* after the flash */
        burst(view, smoke, 3 + spec->kills / 2, 40);
        particles_add(&view->particles,
                      debris("effects/casing", vec_add(muzzle, (Vec){26, 0}), (Vec){-70, -190}));
    }
}

static void on_hit(KitchenView *view, Actor *actor, Sound sound)
{
    actor->hit_at = view->now;
    Particle splat = drift("effects/splat", chest_of(actor), (Vec){-20, 0}, 0.5f);
    splat.life = 0.3f;
    particles_add(&view->particles, splat);
    play_at(view, sound, actor->feet.x);
}

static void on_helmet_lost(KitchenView *view, Actor *actor)
{
    on_hit(view, actor, SOUND_HELMET);
    Particle helmet = debris(art_name("%s#helmet", actor->puppet.body.text).text,
                             vec_add(actor->feet, (Vec){0, -29}), (Vec){-110, -170});
    helmet.size = ZOMBIE_SIZE;
    helmet.spin = -380;
    particles_add(&view->particles, helmet);
}

static void on_arrived(KitchenView *view, const Actor *actor)
{
    const ZombieSpec *spec = kitchen_spec(view->kitchen, &actor->zombie);
    play_at(view, spec->boss ? SOUND_BOSS : SOUND_DOOR, DOOR_X);
    message_caption(view, spec->boss ? "captions.boss" : "captions.door");
    if (spec->boss && text_exists(view->frontend->texts, art_name("zombies.%s", spec->id).text)) {
        message_show(view, &view->banner, text_of(view->frontend->texts, "zombies.%s", spec->id));
        view->shaken_at = view->now;
        frontend_rumble(view->frontend, 0.6f, 0.5f);
    }
}

static void on_trick(KitchenView *view, const Actor *boss, Trick trick)
{
    if (trick == TRICK_STOMP) {
        view->stomped_at = view->now;
        burst(view, drift("effects/smoke", boss->feet, (Vec){0, -12}, 0.6f), 6, 110);
        play(view, SOUND_STOMP);
        frontend_rumble(view->frontend, 1, 0.35f);
    } else if (trick == TRICK_SNATCH) {
        view->tongue = (Tongue){.rope = rope_at(boss->mouth),
                                .tip = boss->mouth,
                                .reach = boss->mouth,
                                .owner = boss->zombie.id,
                                .out_at = view->now};
        play_at(view, SOUND_TONGUE, boss->feet.x);
    } else {
        burst(view, drift("effects/snowflake", boss->mouth, (Vec){30, -190}, 0.4f), 10, 90);
    }
}

static void on_snatched(KitchenView *view, const Event *event)
{
    Tongue *tongue = &view->tongue;
    if (tongue->count < MAX_SNATCHED) {
        Vec place = layout_middle(event->cells);
        tongue->kinds[tongue->count] = event->kind;
        tongue->places[tongue->count++] = place;
        tongue->reach = place.y < tongue->reach.y ? place : tongue->reach;
    }
}

static void on_trick_coming(KitchenView *view, Trick trick)
{
    message_show(view, &view->warning,
                 text_of(view->frontend->texts, "play.%s_coming", TRICK_NAMES[trick]));
    view->warning.brief = true;
    view->board.turn_warned_at = trick == TRICK_STOMP ? view->now : view->board.turn_warned_at;
    play(view, SOUND_WARNING);
}

static void on_bitten(KitchenView *view)
{
    view->stomped_at = view->now;
    message_claim_flash(view);
    burst(view, debris("effects/dizzy_star", box_centre(CHEF_BOX), (Vec){-20, -190}), 6, 120);
    play_at(view, SOUND_BITE, CHEF_FEET.x);
    frontend_rumble(view->frontend, 1, 0.6f);
}

static void react_to_zombie(KitchenView *view, Actor *actor, const Event *event)
{
    switch (event->type) {
    case EVENT_ARRIVED:
        on_arrived(view, actor);
        break;
    case EVENT_THROWN:
        actor->relishes += event->amount > 1;
        view->chef.cooked_at = view->now;
        play_at(view, SOUND_THROW, CHEF_FEET.x);
        break;
    case EVENT_STALLED:
        play_at(view, SOUND_STALL, actor->feet.x);
        break;
    case EVENT_EATING:
        on_eating(view, actor);
        break;
    case EVENT_PAID:
        on_paid(view, actor, event->amount);
        break;
    case EVENT_KILLED:
        on_hit(view, actor, SOUND_HIT);
        actor_begin(view, actor, DOING_TOPPLE);
        break;
    case EVENT_STAGGERED:
        on_hit(view, actor, SOUND_HIT);
        break;
    case EVENT_HELMET_LOST:
        on_helmet_lost(view, actor);
        break;
    case EVENT_DUCKED:
        remark(view, "play.ducked");
        play_at(view, SOUND_DUCK, actor->feet.x);
        break;
    case EVENT_HOOKED:
        play_at(view, SOUND_HOOK_HAUL, actor->feet.x);
        break;
    case EVENT_TRAPPED:
        on_hit(view, actor, SOUND_TRAP);
        break;
    case EVENT_SLIPPED:
        play_at(view, SOUND_SLIP, actor->feet.x);
        break;
    case EVENT_TRICK_COMING:
        on_trick_coming(view, (Trick)event->level);
        break;
    case EVENT_TRICK:
        on_trick(view, actor, (Trick)event->level);
        break;
    case EVENT_SNATCHED:
        on_snatched(view, event);
        break;
    case EVENT_BITTEN:
        on_bitten(view);
        break;
    default:
        break;
    }
}

static void on_barricade_hit(KitchenView *view, bool broken)
{
    Vec at = {layout_lane_x(BARRICADE_PLACE) + 22, FLOOR_Y - 18};
    Particle splinter = debris("effects/crumb", at, (Vec){0, -110});
    splinter.colour = 0xc98a4bffU;
    burst(view, splinter, broken ? 12 : 2, 100);
    view->barricade_at = view->now;
    play_at(view, broken ? SOUND_BARRICADE_BREAK : SOUND_BARRICADE_HIT, at.x);
}

static void on_wave_began(KitchenView *view, int wave)
{
    Phrase words = view->mode->banner != NULL ? view->mode->banner(view)
                                              : say_number(view->frontend, "common.wave", wave);
    message_show(view, &view->banner, words.text);
    play(view, SOUND_WAVE);
}

static void on_wave_cleared(KitchenView *view)
{
    message_show(view, &view->banner, say(view->frontend, "play.wave_cleared"));
    play(view, SOUND_STREAK);
    burst(view, debris("effects/dizzy_star", box_centre(LANE_BOX), (Vec){-30, -300}), 14, 170);
}

void react_in_lane(KitchenView *view, const Event *event)
{
    Actor *actor = actors_find(view, event->zombie);
    if (actor != NULL) {
        react_to_zombie(view, actor, event);
    }
    switch (event->type) {
    case EVENT_FIRED:
        on_fired(view);
        break;
    case EVENT_DRY_FIRE:
        view->hud.ammo_at = view->now;
        kitchen_view_tell(view, say(view->frontend, "play.no_shells"));
        view->warning.brief = true;
        play_at(view, SOUND_DRY_FIRE, CHEF_FEET.x);
        break;
    case EVENT_CHARGING:
        play_at(view, SOUND_HOOK_CHARGE, CHEF_FEET.x);
        break;
    case EVENT_FLUSTERED:
        message_show(view, &view->warning, say(view->frontend, "play.flustered"));
        play_at(view, SOUND_FLUSTER, CHEF_FEET.x);
        break;
    case EVENT_BARRICADE_HIT:
        on_barricade_hit(view, event->amount == 0);
        break;
    case EVENT_WAVE_BEGAN:
        on_wave_began(view, event->level);
        break;
    case EVENT_WAVE_CLEARED:
        on_wave_cleared(view);
        break;
    default:
        break;
    }
}
