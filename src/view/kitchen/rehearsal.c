/* Getting ready what a game will soon need, so that no frame waits for a first use. Asking again
 * costs little, and keeps those pictures from being the next to leave the cache. */
#include "parts.h"

/* Art that is turned or zoomed is made from a raster of its own. */
#define TURNED ((Look){.angle = 10})

static void rehearse_puppet(KitchenView *view, const Puppet *puppet, Face first, Face last)
{
    puppet_draw(view->canvas, puppet, &(Pose){0}, CHEF_FEET);
    for (Face face = first; face <= last; face++) {
        puppet_draw(view->canvas, puppet, &(Pose){.lean = TURNED.angle, .face = face}, CHEF_FEET);
    }
}

static void rehearse_zombies(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    int next = kitchen_next_customer(kitchen);
    for (int i = 0; i < view->actor_count; i++) {
        rehearse_puppet(view, &view->actors[i].puppet, FACE_USUAL, FACE_DIZZY);
    }
    if (next != NO_TYPE) {
        const Role *role = cast_role(&view->stage->cast, kitchen->setup.tuning.zombies[next].id);
        Puppet puppet = puppet_zombie(role, kitchen->gear.of[GEAR_ZOMBIE_COSTUME]);
        rehearse_puppet(view, &puppet, FACE_USUAL, FACE_USUAL);
        puppet_draw_shadow(view->canvas, &puppet, CHEF_FEET);
    }
}

static void rehearse_chef(KitchenView *view)
{
    const char *const held[] = {"pan", "cleaver", kitchen_weapon(view->kitchen)->id};
    for (int i = 0; i < COUNT_OF(held); i++) {
        Puppet chef = puppet_chef(held[i], view->kitchen->gear.of[GEAR_CHEF_COSTUME]);
        rehearse_puppet(view, &chef, FACE_HAPPY, FACE_HAPPY);
    }
}

static void rehearse_effects(KitchenView *view)
{
    static const char *const plain[] = {"ui/select",        "ui/glow",       "ui/bubble",
                                        "ui/bubble_urgent", "effects/burst", "effects/ring"};
    static const char *const turned[] = {"effects/ring",  "effects/plate", "effects/smoke",
                                         "effects/splat", "ui/bubble",     "ui/bubble_urgent"};
    Canvas *canvas = view->canvas;
    for (int i = 0; i < COUNT_OF(plain); i++) {
        draw_art(canvas, plain[i], CHEF_FEET);
    }
    for (int i = 0; i < COUNT_OF(turned); i++) {
        draw_art_as(canvas, turned[i], CHEF_FEET, TURNED);
    }
    draw_art_as(canvas, "effects/shout", CHEF_FEET,
                (Look){.size = SHOUT_SIZE, .angle = TURNED.angle});
    for (int kind = 0; kind <= KIND_SHELL; kind++) {
        draw_art_as(canvas, art_name("tiles/%s", KIND_NAMES[kind]).text, CHEF_FEET, TURNED);
        draw_art_as(canvas, art_name("tiles/%s#part", KIND_NAMES[kind]).text, CHEF_FEET, TURNED);
    }
}

/* The large pictures, which are kept only when their moment is near. */
static void rehearse_occasions(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const Zombie *front = lane_front(&kitchen->lane);
    if (front != NULL && front->place > LANE_LENGTH / 4) {
        draw_art(view->canvas, "ui/danger", box_corner(LANE_BOX));
    }
    if (kitchen->door.finished + kitchen->lane.count == kitchen->door.shift.customers ||
        kitchen->tick == 0) {
        draw_art(view->canvas, "ui/ribbon", CHEF_FEET);
        draw_art_as(view->canvas, "ui/ribbon", CHEF_FEET, TURNED);
    }
    if (kitchen->door.resting > 0) {
        draw_art(view->canvas, backdrop_of(kitchen, kitchen->door.wave + 1), box_corner(LANE_BOX));
    }
}

void rehearse(KitchenView *view)
{
    static const Sound sounds[] = {SOUND_PICK, SOUND_SWAP, SOUND_LAND, SOUND_CRUNCH, SOUND_THROW};
    draw_rehearse(view->canvas, true);
    rehearse_occasions(view);
    rehearse_zombies(view);
    rehearse_effects(view);
    rehearse_chef(view);
    draw_rehearse(view->canvas, false);
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sound_prepare(&view->stage->speaker, sounds[i]);
    }
    view->rehearsed_at = view->now;
}
