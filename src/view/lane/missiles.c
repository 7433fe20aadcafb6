/* What flies: dishes, shots, the hook on its line, and the tongue. */
#include "kitchen/view_state.h"

#define DISH_LEAVES_PAN 0.42f /* share of its flight spent cooking */
#define DISH_ARC 18.0f
#define SHOT_HEIGHT 416.0f
#define SHOT_LEAD 12.0f /* from a zombie's feet to his chest */
#define REEL_SPEED 9.0f /* pixels a tick */
#define TONGUE_OUT 0.14f
#define TONGUE_BACK 0.6f
#define LINE_COLOUR 0xe8c98cffU
#define TONGUE_COLOUR 0xff6f9cffU

static float shot_x(const KitchenView *view, float place)
{
    float from_muzzle = progress(place, 0.8f * LANE_LENGTH, LANE_LENGTH);
    return mix(layout_lane_x(place) + SHOT_LEAD, view->chef.muzzle.x, from_muzzle * from_muzzle);
}

static const Actor *hooked_actor(const KitchenView *view)
{
    for (int i = 0; i < view->actor_count; i++) {
        if (view->actors[i].zombie.hooked && view->actors[i].act == DOING_REEL) {
            return &view->actors[i];
        }
    }
    return NULL;
}

static void move_hook(KitchenView *view)
{
    const Weapon *weapon = &view->kitchen->weapon;
    ChefView *chef = &view->chef;
    const Actor *caught = hooked_actor(view);
    if (weapon->flying && kitchen_weapon(view->kitchen)->charge > 0) {
        if (!chef->hook_is_out) {
            chef->line = rope_at(chef->muzzle);
        }
        float flown = progress((float)weapon->place, LANE_LENGTH, (float)weapon->limit);
        chef->hook = (Vec){shot_x(view, (float)weapon->place), SHOT_HEIGHT - 18 * ease_hump(flown)};
        chef->hook_is_out = true;
    } else if (caught != NULL) {
        chef->hook = (Vec){caught->feet.x + SHOT_LEAD, SHOT_HEIGHT + 8};
    } else {
        chef->hook.x = approach(chef->hook.x, chef->muzzle.x, REEL_SPEED);
        chef->hook.y = approach(chef->hook.y, chef->muzzle.y, 1);
        chef->hook_is_out = chef->hook_is_out && chef->hook.x != chef->muzzle.x;
    }
    if (chef->hook_is_out) {
        rope_step(&chef->line, chef->muzzle, chef->hook, caught != NULL ? 0.95f : 1.04f);
    }
}

static void move_tongue(KitchenView *view)
{
    Tongue *tongue = &view->tongue;
    const Actor *owner = actors_find(view, tongue->owner);
    float time = since(view, tongue->out_at);
    if (owner == NULL || time > TONGUE_BACK) {
        tongue->owner = 0;
        return;
    }
    float out = time < TONGUE_OUT
                    ? ease_out(time / TONGUE_OUT)
                    : 1 - ease_in_out(progress(time, TONGUE_OUT + 0.08f, TONGUE_BACK));
    tongue->tip = vec_mix(owner->mouth, tongue->reach, out);
    /* A ripple from the root, so that it whips instead of stretching straight. */
    tongue->rope.knots[2].x += 7 * wave(time * 6);
    tongue->rope.knots[ROPE_KNOTS / 2].x -= 9 * wave(time * 5);
    rope_step(&tongue->rope, owner->mouth, tongue->tip, 1.12f);
}

void missiles_tick(KitchenView *view)
{
    move_hook(view);
    move_tongue(view);
}

static void draw_dish(KitchenView *view, const Dish *dish)
{
    const Actor *actor = actors_find(view, dish->zombie);
    float flight = (float)view->kitchen->setup.tuning.serving.flight * (1 - DISH_LEAVES_PAN);
    float t = 1 - ((float)(dish->duration - dish->age) - view->between) / flight;
    if (t < 0 || actor == NULL) {
        return;
    }
    Vec at = vec_mix(PAN_POINT, actor->mouth, fminf(t, 1));
    at.y -= DISH_ARC * ease_hump(t);
    if (actor->relishes > 0) {
        draw_art_centred(view->canvas, "spices/chilli_puff#frame_3", vec_add(at, (Vec){0, -12}),
                         (Look){.size = 0.5f});
    }
    Look look = {.size = ZOMBIE_SIZE, .angle = 6 * roundf(mix(3, -4, t))};
    draw_art_centred(view->canvas, "effects/plate", at, look);
    look.size = 0.45f;
    look.anchor.y = 14;
    draw_art_centred(view->canvas, tile_part_art(dish->part).text, at, look);
}

static void draw_shot(KitchenView *view)
{
    const WeaponSpec *spec = kitchen_weapon(view->kitchen);
    float place =
        (float)view->kitchen->weapon.place - view->between * ratio(LANE_LENGTH, spec->flight);
    draw_art_centred(view->canvas, spec->light ? "effects/bullet" : "effects/pellets",
                     (Vec){shot_x(view, place), SHOT_HEIGHT},
                     (Look){.size = spec->kills > 1 ? 1.5f : 1});
}

static void draw_tongue(KitchenView *view)
{
    const Tongue *tongue = &view->tongue;
    float gathered = ease_in(progress(since(view, tongue->out_at), TONGUE_OUT, TONGUE_OUT + 0.16f));
    float swallowed = progress(since(view, tongue->out_at), TONGUE_OUT, TONGUE_BACK);
    rope_draw(&tongue->rope, view->canvas, 6, TONGUE_COLOUR);
    for (int i = 0; i < tongue->count; i++) {
        Vec stuck = vec_add(tongue->tip, vec_turned((Vec){7, 0}, 360 * ratio(i, tongue->count)));
        draw_art_centred(view->canvas, tile_art(tongue->kinds[i]).text,
                         vec_mix(tongue->places[i], stuck, gathered),
                         (Look){.zoom = zoomed(mix(1, 0.3f, swallowed))});
    }
}

void missiles_draw(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    for (int i = 0; i < kitchen->chef.dish_count; i++) {
        draw_dish(view, &kitchen->chef.dishes[i]);
    }
    if (view->chef.hook_is_out) {
        rope_draw(&view->chef.line, view->canvas, 1.6f, LINE_COLOUR);
        draw_art_as(view->canvas, "weapons/hook", view->chef.hook,
                    (Look){.anchor = {23.6f, 9}, .size = CHEF_SIZE});
    } else if (kitchen->weapon.flying) {
        draw_shot(view);
    }
    if (kitchen->weapon.charge > 0) {
        float place = (float)kitchen_hook_place(kitchen, kitchen->weapon.charge);
        draw_art_centred(view->canvas, "ui/target", (Vec){layout_lane_x(place), SHOT_HEIGHT + 8},
                         (Look){.size = 0.7f});
    }
    if (view->tongue.owner != 0) {
        draw_tongue(view);
    }
}
