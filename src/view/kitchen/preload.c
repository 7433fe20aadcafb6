/* Getting ready what a game will soon need, so that no frame waits for a first use. Asking again
 * costs little, and keeps those pictures from being the next to leave the cache. */
#include "view/tile_art.h"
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
        puppet.look.size = kitchen->setup.tuning.zombies[next].boss ? BOSS_SIZE : ZOMBIE_SIZE;
        preload_puppet(view, &puppet, FACE_USUAL);
        puppet_draw_shadow(view->canvas, &puppet, CHEF_FEET);
    }
}

static void preload_chef(KitchenView *view)
{
    const char *const held[] = {"pan", "cleaver", weapon_id(view)};
    for (int i = 0; i < COUNT_OF(held); i++) {
        Puppet chef = puppet_chef(held[i], view->kitchen->gear.of[GEAR_CHEF_COSTUME]);
        chef.look.size = CHEF_SIZE;
        preload_puppet(view, &chef, FACE_HAPPY);
    }
}

static void preload_effects(KitchenView *view)
{
    static const char *const plain[] = {"ui/select", "ui/glow", "effects/burst", "effects/ring"};
    static const char *const zoomed_art[] = {"effects/ring", "effects/plate", "effects/smoke",
                                             "effects/splat"};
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
        draw_art_as(canvas, tile_art((Kind)kind).text, CHEF_FEET, ZOOMED);
        draw_art_as(canvas, tile_part_art((Kind)kind).text, CHEF_FEET, ZOOMED);
    }
}

/* A combination is got ready once there are two spices to make it of. */
static void preload_planning(KitchenView *view)
{
    static const char *const marks[] = {"spices/reach#sure", "spices/reach#maybe", "ui/check"};
    const Kitchen *kitchen = view->kitchen;
    SpiceMap spices = worktop_spices(&kitchen->worktop);
    bool pair = cells_count(spice_cells(&spices)) + cells_count(kitchen->worktop.owing) > 1;
    if (kitchen->door.shift.plain || !kitchen->worktop.marks_swaps) {
        return;
    }
    for (int spice = kitchen->shelf.count > 0 ? SPICE_NONE : SPICE_PEPPER; spice < SPICE_COUNT;
         spice++) {
        if (pair || !spice_is_combined((Spice)spice)) {
            spice_art_preload(view->frontend, (Spice)spice);
            sound_prepare(&view->frontend->speaker, (Sound)(SOUND_CHOP + spice));
        }
    }
    for (int i = 0; i < COUNT_OF(marks); i++) {
        draw_art(view->canvas, marks[i], CHEF_FEET);
    }
    for (int i = 0; i < kitchen->shelf.count; i++) {
        gadgets_draw_token(view, kitchen->shelf.items[i].gadget, CHEF_FEET, 1);
        gadgets_draw_token(view, kitchen->shelf.items[i].gadget, CHEF_FEET, ZOOMED.zoom.x);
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
    if (kitchen->door.resting > 0) {
        draw_art(view->canvas, backdrop_of(view, kitchen->door.wave + 1), box_corner(LANE_BOX));
        tray_draw_sockets(view, kitchen->door.wave + 1);
        tray_draw_rim(view, kitchen->door.wave + 1);
    }
}

void preload(KitchenView *view)
{
    static const Sound sounds[] = {SOUND_PICK,    SOUND_SWAP,   SOUND_LAND,  SOUND_CRUNCH,
                                   SOUND_THROW,   SOUND_DOUBLE, SOUND_SPICE, SOUND_SEASONED,
                                   SOUND_COMBINE, SOUND_GADGET};
    draw_preload(view->canvas, true);
    preload_occasions(view);
    preload_zombies(view);
    preload_effects(view);
    preload_chef(view);
    preload_planning(view);
    draw_preload(view->canvas, false);
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sound_prepare(&view->frontend->speaker, sounds[i]);
    }
    view->preloaded_at = view->now;
}
