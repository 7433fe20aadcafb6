/* Getting ready what a game will soon need, so that no frame waits for a first use. */
#include "base/numbers.h"
#include "parts.h"

static void rehearse_zombie(KitchenView *view, int type)
{
    const Kitchen *kitchen = view->kitchen;
    const Role *role = cast_role(&view->stage->cast, kitchen->setup.tuning.zombies[type].id);
    Puppet puppet = puppet_zombie(role, kitchen->gear.of[GEAR_ZOMBIE_COSTUME]);
    const Pose poses[] = {act_walk(&role->gait, 0), act_eat(0), act_dizzy(0)};
    for (int i = 0; i < COUNT_OF(poses); i++) {
        puppet_draw(view->canvas, &puppet, &poses[i], CHEF_FEET);
    }
}

static void rehearse_chef(KitchenView *view)
{
    const char *const held[] = {"pan", "cleaver", kitchen_weapon(view->kitchen)->id};
    const Pose poses[] = {act_chef_toss(0.1f), act_chef_tremble(0), act_chef_bitten(1)};
    for (int i = 0; i < COUNT_OF(held); i++) {
        Puppet chef = puppet_chef(held[i], view->kitchen->gear.of[GEAR_CHEF_COSTUME]);
        puppet_draw(view->canvas, &chef, &poses[i], CHEF_FEET);
    }
}

static void rehearse_effects(KitchenView *view)
{
    static const char *const effects[] = {
        "ui/select",     "ui/glow",       "ui/bubble",     "ui/bubble_urgent", "ui/ribbon",
        "ui/danger",     "effects/burst", "effects/ring",  "effects/plate",    "effects/smoke",
        "effects/splat", "effects/coin",  "effects/crumb", "ui/muzzle_flash",  "effects/shout",
    };
    static const char *const layers[] = {"", "#plate+shadow", "#part"};
    for (int i = 0; i < COUNT_OF(effects); i++) {
        draw_art(view->canvas, effects[i], (Vec){0, 0});
    }
    for (int i = 0; i < KIND_COUNT * COUNT_OF(layers); i++) {
        ArtName art = art_name("tiles/%s%s", KIND_NAMES[i % KIND_COUNT], layers[i / KIND_COUNT]);
        draw_art(view->canvas, art.text, (Vec){0, 0});
    }
}

void kitchen_view_rehearse(KitchenView *view)
{
    static const Sound sounds[] = {SOUND_PICK, SOUND_SWAP, SOUND_LAND, SOUND_CRUNCH, SOUND_THROW};
    const Shift *shift = &view->kitchen->door.shift;
    draw_rehearse(view->canvas, true);
    rehearse_effects(view);
    for (int type = 0; type < view->kitchen->setup.tuning.zombie_count; type++) {
        if (shift->cast[type] > 0 || type == shift->boss || type == shift->debut) {
            rehearse_zombie(view, type);
        }
    }
    rehearse_chef(view);
    draw_rehearse(view->canvas, false);
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sound_prepare(&view->stage->speaker, sounds[i]);
    }
}
