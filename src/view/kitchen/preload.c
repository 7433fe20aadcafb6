/* Getting ready what a game will soon need, so that no frame waits for a first use. Asking again
 * costs little, and keeps those pictures from being the next to leave the cache. */
#include "view_state.h"

/* Art that is turned or zoomed is made from a raster of its own. */
#define ZOOMED ((Look){.zoom = {0.5f, 0.5f}})
#define LEANING 10.0f

static void preload_puppet(KitchenView *view, const Puppet *puppet, Face face)
{
    puppet_draw(view->canvas, puppet, &(Pose){.lean = LEANING, .face = face}, CHEF_FEET);
}

static void preload_zombies(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    int next = kitchen_next_customer(kitchen);
    for (int i = 0; i < view->actor_count; i++) {
        preload_puppet(view, &view->actors[i].puppet,
                       view->actors[i].zombie.owed > 0 ? FACE_HAPPY : FACE_USUAL);
    }
    if (next != NO_TYPE) {
        const Role *role = cast_role(&view->frontend->cast, kitchen->setup.tuning.zombies[next].id);
        Puppet puppet = puppet_zombie(role, kitchen->gear.of[GEAR_ZOMBIE_COSTUME]);
        preload_puppet(view, &puppet, FACE_USUAL);
        puppet_draw_shadow(view->canvas, &puppet, CHEF_FEET);
    }
}

static void preload_chef(KitchenView *view)
{
    const char *const held[] = {"pan", "cleaver", weapon_id(view)};
    for (int i = 0; i < COUNT_OF(held); i++) {
        Puppet chef = puppet_chef(held[i], view->kitchen->gear.of[GEAR_CHEF_COSTUME]);
        preload_puppet(view, &chef, FACE_HAPPY);
    }
}

static void preload_effects(KitchenView *view)
{
    static const char *const plain[] = {"ui/select",        "ui/glow",       "ui/bubble",
                                        "ui/bubble_urgent", "effects/burst", "effects/ring"};
    static const char *const zoomed_art[] = {"effects/ring",  "effects/plate", "effects/smoke",
                                             "effects/splat", "ui/bubble",     "ui/bubble_urgent"};
    Canvas *canvas = view->canvas;
    for (int i = 0; i < COUNT_OF(plain); i++) {
        draw_art(canvas, plain[i], CHEF_FEET);
    }
    for (int i = 0; i < COUNT_OF(zoomed_art); i++) {
        draw_art_as(canvas, zoomed_art[i], CHEF_FEET, ZOOMED);
    }
    draw_art_as(canvas, "effects/shout", CHEF_FEET,
                (Look){.size = SHOUT_SIZE, .zoom = ZOOMED.zoom});
    for (int kind = 0; kind <= KIND_SHELL; kind++) {
        draw_art_as(canvas, art_name("tiles/%s", KIND_NAMES[kind]).text, CHEF_FEET, ZOOMED);
        draw_art_as(canvas, art_name("tiles/%s#part", KIND_NAMES[kind]).text, CHEF_FEET, ZOOMED);
    }
}

/* The large pictures, which are kept only when their moment is near. */
static void preload_occasions(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const Zombie *front = lane_front(&kitchen->lane);
    if (front != NULL && front->place > LANE_LENGTH / 3) {
        int next = min_int((int)lroundf(view->danger * DANGER_LEVELS) + 1, DANGER_LEVELS);
        draw_art(view->canvas, art_name("ui/danger#level_%d", next).text, box_corner(LANE_BOX));
    }
    if (kitchen->door.finished + kitchen->lane.count == kitchen->door.shift.customers ||
        kitchen->tick == 0) {
        draw_art(view->canvas, "ui/ribbon", CHEF_FEET);
        draw_art_as(view->canvas, "ui/ribbon", CHEF_FEET, ZOOMED);
    }
    if (kitchen->door.resting > 0) {
        draw_art(view->canvas, backdrop_of(view, kitchen->door.wave + 1), box_corner(LANE_BOX));
    }
}

void preload(KitchenView *view)
{
    static const Sound sounds[] = {SOUND_PICK, SOUND_SWAP, SOUND_LAND, SOUND_CRUNCH, SOUND_THROW};
    draw_preload(view->canvas, true);
    preload_occasions(view);
    preload_zombies(view);
    preload_effects(view);
    preload_chef(view);
    draw_preload(view->canvas, false);
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sound_prepare(&view->frontend->speaker, sounds[i]);
    }
    view->preloaded_at = view->now;
}
