/* The chef: what he holds, how he feels, and his muzzle flash and charge bar. */
#include "kitchen/view_state.h"
#include "modes/mode_view.h"
#include "view/seats.h"

#define COOK_SECONDS 0.3f /* while the parts fly to his pan; then he tosses the dish */
#define IDLE_BEFORE_CHOPPING 0.5f
#define GRIN_SECONDS 0.7f
#define FLASH_SECONDS 0.09f
#define SWEAT_GAP 0.45f
#define CHARGE_BAR ((Box){238, LANE_BOX.y + 30, 34, 14})

static void hold(KitchenView *view, const char *thing, Pose pose)
{
    view->chef.puppet = puppet_chef(thing, view->kitchen->gear.of[GEAR_CHEF_COSTUME]);
    view->chef.puppet.look.size = CHEF_SIZE;
    view->chef.pose = pose;
}

static bool is_cooking(const KitchenView *view)
{
    return since(view, view->chef.cooked_at) < COOK_SECONDS + TOSS_SECONDS ||
           view->kitchen->chef.pot_count > 0;
}

static bool is_shooting(const KitchenView *view)
{
    return since(view, view->chef.fired_at) < RECOIL_SECONDS || view->chef.hook_is_out ||
           view->kitchen->weapon.charge > 0;
}

static bool is_pointed_at(const KitchenView *view)
{
    return view->hand != NULL && box_contains(CHEF_BOX, view->hand->pointer);
}

static void choose_act(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    ChefView *chef = &view->chef;
    const char *weapon = weapon_id(view);
    float cooking = since(view, chef->cooked_at);
    if (kitchen->outcome == OUTCOME_BITTEN) {
        hold(view, weapon, act_chef_bitten(since(view, view->ended_at)));
    } else if (kitchen->outcome != OUTCOME_PLAYING && kitchen->outcome != OUTCOME_WON) {
        hold(view, "pan", (Pose){.held = -8, .arm_back = -12, .head = -6, .face = FACE_SCARED});
    } else if (kitchen->outcome == OUTCOME_WON || kitchen->door.resting > 0) {
        hold(view, "pan", act_chef_cheer(view->now));
    } else if (is_shooting(view)) {
        hold(view, weapon, act_chef_recoil(since(view, chef->fired_at)));
    } else if (is_cooking(view)) {
        bool tossing = cooking >= COOK_SECONDS && cooking < COOK_SECONDS + TOSS_SECONDS;
        hold(view, "pan",
             tossing ? act_chef_toss(cooking - COOK_SECONDS) : act_chef_cook(view->now));
    } else if (view->mode->controls.unarmed) {
        hold(view, "pan", act_chef_idle(view->now));
    } else if (view->danger > 0.45f || kitchen->chef.flustered > 0) {
        hold(view, weapon, act_chef_tremble(view->now));
    } else if (since(view, chef->busy_at) > IDLE_BEFORE_CHOPPING && !is_pointed_at(view)) {
        hold(view, "cleaver", act_chef_chop(view->now));
    } else {
        hold(view, weapon, act_chef_idle(view->now));
        chef->pose.held += is_pointed_at(view) ? 4.0f : 0;
        chef->pose.face = since(view, chef->paid_at) < GRIN_SECONDS ? FACE_HAPPY : FACE_USUAL;
    }
}

static void sweat(KitchenView *view)
{
    view->chef.sweated_at = view->now;
    Particle drop = {
        .art = {"effects/sweat"},
        .at = {CHEF_FEET.x + frontend_random(view->frontend, -14, 14), CHEF_FEET.y - 40},
        .velocity = {frontend_random(view->frontend, -50, 50), -120},
        .floor = SCREEN_HEIGHT,
        .life = 0.45f};
    particles_add(&view->particles, drop);
}

void chef_update(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    ChefView *chef = &view->chef;
    if (lane_front(&kitchen->lane) != NULL) {
        chef->busy_at = view->now;
    }
    choose_act(view);
    if (kitchen->chef.flustered > 0 && kitchen->outcome == OUTCOME_PLAYING) {
        chef->pose.face = FACE_SCARED;
    }
    chef->puppet.hook_is_out = chef->hook_is_out && is_shooting(view) &&
                               kitchen->outcome == OUTCOME_PLAYING && kitchen->door.resting == 0;
    chef->muzzle = puppet_spot(view->canvas, &chef->puppet, &chef->pose, CHEF_FEET, SPOT_MUZZLE);
    if (chef->pose.face == FACE_SCARED && kitchen->outcome == OUTCOME_PLAYING &&
        since(view, chef->sweated_at) > SWEAT_GAP) {
        sweat(view);
    }
}

static void draw_charge(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const Insets ends = {8, 0, 8, 0};
    Box bar = CHARGE_BAR;
    draw_art_sliced(view->canvas, "ui/slider_track#track", bar, ends);
    bar.w =
        roundf(mix(16, bar.w, ratio(kitchen->weapon.charge, kitchen_weapon(kitchen)->charge)) / 2) *
        2;
    draw_art_sliced(view->canvas, "ui/slider_track#fill", bar, ends);
}

/* Chains that are waiting for a flustered chef. */
static void draw_stove(KitchenView *view)
{
    const Chef *chef = &view->kitchen->chef;
    for (int i = 0; i < chef->pot_count; i++) {
        Vec at = {view->chef.muzzle.x + 2 * (float)i, view->chef.muzzle.y - 5 - 6 * (float)i};
        at.y -= 3 * fabsf(wave(view->now * 2.5f + 0.2f * (float)i));
        draw_art_centred(view->canvas, tile_part_art(chef->stove[i].part).text, at,
                         (Look){.size = 0.4f});
    }
}

void chef_draw(KitchenView *view)
{
    const ChefView *chef = &view->chef;
    bool at_stove =
        is_cooking(view) && !is_shooting(view) && view->kitchen->outcome == OUTCOME_PLAYING;
    if (at_stove && view->kitchen->chef.stove_off == 0) {
        draw_art_centred(view->canvas, "effects/flame", (Vec){PAN_POINT.x, COUNTER_BOX.y + 7},
                         (Look){.size = CHEF_SIZE, .mirror = wave(view->now * 6) > 0});
    }
    if (view->match != NULL) {
        seat_draw_cook(view->frontend, &view->match->setup, view->seat, &chef->puppet, &chef->pose,
                       CHEF_FEET);
    } else {
        puppet_draw(view->canvas, &chef->puppet, &chef->pose, CHEF_FEET);
    }
    if (at_stove) {
        draw_stove(view);
    }
    if (since(view, chef->fired_at) < FLASH_SECONDS && kitchen_weapon(view->kitchen)->charge == 0 &&
        !frontend_is_calm(view->frontend)) {
        draw_art_as(view->canvas, "ui/muzzle_flash", chef->muzzle,
                    (Look){.anchor = {33, 14}, .angle = chef->pose.held});
    }
    if (view->kitchen->weapon.charge > 0) {
        draw_charge(view);
    }
}
