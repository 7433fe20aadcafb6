/* The pages that act out a moment in the lane: a chain clears, and a customer is fed or shot. */
#include "base/numbers.h"
#include "manual.h"
#include "view/acting.h"
#include "view/layout.h"
#include "view/scenery.h"

#define CHAIN_Y 106.0f
#define WINDOW ((Box){MENU_LEFT + 2, 136, MENU_WIDTH - 4, 128})
#define LANE_SHIFT ((Vec){-21, WINDOW.y - LANE_BOX.y}) /* from the play screen to the window */
#define POINTS_TOP 272.0f
#define START_X 78.0f
#define WALK_SPEED 22.0f
#define BUBBLE_RISE 116.0f
#define GHOST_FADE 0.75f /* of the chain, once it has cleared */
#define ROOM_PAN ((Vec){245, 428})
#define ROOM_TILL ((Vec){249, 466})
#define SHELL_SOCKET ((Vec){284, 152})

/* When each step begins, in seconds. */
#define CLEAR_TIME 1.3f
#define COOKED_TIME 1.6f
#define EAT_TIME 2.3f
#define PAY_TIME 3.6f
#define FIRE_TIME 3.0f
#define HIT_TIME 3.2f
#define RESET_TIME 5.4f

enum { CHAIN_LENGTH = 4, SHELL_PLACE = 2, COINS = 4 };

static Vec in_window(Vec on_play_screen)
{
    return vec_add(on_play_screen, LANE_SHIFT);
}

static Vec chain_place(int place)
{
    return (Vec){SCREEN_WIDTH / 2 + TILE_PITCH * ((float)place - 1.5f), CHAIN_Y};
}

static void draw_chain(const Frontend *frontend, const Kind kinds[CHAIN_LENGTH], float time)
{
    float gone = progress(time, CLEAR_TIME, COOKED_TIME) - progress(time, RESET_TIME, IDLE_LOOP);
    for (int i = 0; i < CHAIN_LENGTH; i++) {
        manual_draw_tile(frontend->canvas, kinds[i], chain_place(i), (Look){.fade = GHOST_FADE});
        manual_draw_clearing(frontend, kinds[i], chain_place(i), gone);
    }
}

/* Leaves drawing clipped to the window. */
static void open_window(Canvas *canvas, const Puppet *chef, const Pose *pose)
{
    draw_fill(canvas, box_inset(WINDOW, -2, -2), COLOUR_INK);
    draw_clip(canvas, WINDOW);
    draw_art(canvas, scenery_of_week(0), in_window(box_corner(LANE_BOX)));
    puppet_draw(canvas, chef, pose, in_window(ROOM_CHEF_FEET));
    draw_art(canvas, "ui/counter", in_window(ROOM_COUNTER));
}

static void draw_order(Canvas *canvas, Kind part, Vec feet, float fade)
{
    Vec corner = {feet.x - 12, feet.y - BUBBLE_RISE};
    draw_art_as(canvas, "ui/bubble", corner, (Look){.fade = fade});
    manual_draw_tile(canvas, part, vec_add(corner, (Vec){18, 16.5f}),
                     (Look){.size = 24 / TILE_SIZE, .fade = fade});
}

/* A customer who walks until `stop`, acts from then on, and is back at the start as the loop ends.
 * Returns where his feet are. */
static Vec draw_customer(const Frontend *frontend, Kind order, float time, float stop, Pose act)
{
    const Role *role = cast_role(&frontend->cast, "trucker");
    bool again = time >= RESET_TIME;
    float walked = again ? 0 : fminf(time, stop) * WALK_SPEED;
    Vec feet = {START_X + walked, in_window((Vec){0, ROOM_FLOOR_Y}).y};
    Pose pose = again || time < stop ? act_walk(&role->gait, walked) : act;
    Puppet puppet = puppet_zombie(role, 0);
    puppet.look.fade = progress(time, RESET_TIME - 0.5f, RESET_TIME) -
                       progress(time, RESET_TIME, IDLE_LOOP - 0.2f);
    puppet_draw_shadow(frontend->canvas, &puppet, feet);
    puppet_draw(frontend->canvas, &puppet, &pose, feet);
    if (again || time < stop) {
        draw_order(frontend->canvas, order, feet, puppet.look.fade);
    }
    return feet;
}

/* Whether something in flight is between its ends, and if so where. */
static bool fly(Vec from, Vec to, float height, float way, Vec *at)
{
    *at = vec_add(vec_mix(from, to, way), (Vec){0, -height * ease_hump(way)});
    return way > 0 && way < 1;
}

void manual_draw_serving(const Frontend *frontend, float time)
{
    static const Kind chain[] = {KIND_BRAIN, KIND_BRAIN, KIND_BRAIN, KIND_BRAIN};
    static const Point points[] = {{"orders", "tiles/brain", 0.8f},
                                   {"tips", "icons/tip_jar", 0.9f},
                                   {"stalls", "effects/dizzy_star", 2.4f}};
    Canvas *canvas = frontend->canvas;
    float tossing = time - COOKED_TIME;
    Puppet chef = puppet_chef("pan", 0);
    Pose pose =
        tossing > 0 && tossing < TOSS_SECONDS ? act_chef_toss(tossing) : act_chef_cook(time);
    draw_chain(frontend, chain, time);
    open_window(canvas, &chef, &pose);
    Pose act = time < PAY_TIME ? act_eat(time - EAT_TIME) : act_stand(time - PAY_TIME);
    Vec mouth = vec_add(draw_customer(frontend, KIND_BRAIN, time, EAT_TIME, act), (Vec){12, -46});
    Vec at;
    if (fly(in_window(ROOM_PAN), mouth, 40, progress(time, COOKED_TIME + 0.1f, EAT_TIME), &at)) {
        draw_art_centred(canvas, "effects/plate", vec_add(at, (Vec){0, 9}), (Look){0});
        draw_art_centred(canvas, "tiles/brain#part", at, (Look){.size = 0.6f});
    }
    for (int i = 0; i < COINS; i++) {
        float start = PAY_TIME + 0.13f * (float)i;
        if (fly(mouth, in_window(ROOM_TILL), 45, progress(time, start, start + 0.7f), &at)) {
            draw_art_centred(canvas, "ui/coin", at, (Look){0});
        }
    }
    draw_clip(canvas, SCREEN_BOX);
    manual_draw_points(frontend, points, COUNT_OF(points), POINTS_TOP);
}

void manual_draw_shooting(const Frontend *frontend, float time)
{
    static const Kind chain[] = {KIND_EYE, KIND_EYE, [SHELL_PLACE] = KIND_SHELL, KIND_EYE};
    static const Point points[] = {{"shells", "tiles/shell", 0.8f},
                                   {"shots", "icons/shotgun", 0.9f},
                                   {"bites", "icons/zombie_plain", 0.9f}};
    Canvas *canvas = frontend->canvas;
    float fired = time - FIRE_TIME;
    Puppet chef = puppet_chef("shotgun", 0);
    Pose pose = fired > 0 && fired < RECOIL_SECONDS ? act_chef_recoil(fired) : act_chef_idle(time);
    draw_chain(frontend, chain, time);
    open_window(canvas, &chef, &pose);
    Vec feet = draw_customer(frontend, KIND_LEG, time, HIT_TIME,
                             act_topple(clamp(time - HIT_TIME, 0, TOPPLE_SECONDS)));
    Vec muzzle = puppet_spot(canvas, &chef, &pose, in_window(ROOM_CHEF_FEET), SPOT_MUZZLE);
    Vec at;
    if (fly(muzzle, (Vec){feet.x, muzzle.y}, 0, progress(time, FIRE_TIME, HIT_TIME), &at)) {
        draw_art_centred(canvas, "effects/pellets", at, (Look){0});
        draw_art_centred(canvas, frontend_is_calm(frontend) ? "effects/smoke" : "ui/muzzle_flash",
                         vec_add(muzzle, (Vec){-16, 0}), (Look){0});
    }
    draw_clip(canvas, SCREEN_BOX);
    widget_strip(canvas, box_around(SHELL_SOCKET, 22, 26));
    bool loaded = time >= EAT_TIME && time < FIRE_TIME;
    draw_art_centred(canvas, loaded ? "ui/ammo_full" : "ui/ammo_empty", SHELL_SOCKET, (Look){0});
    if (fly(chain_place(SHELL_PLACE), SHELL_SOCKET, 20,
            progress(time, COOKED_TIME - 0.1f, EAT_TIME), &at)) {
        draw_art_centred(canvas, "ui/ammo_full", at, (Look){.size = 1.5f});
    }
    manual_draw_points(frontend, points, COUNT_OF(points), POINTS_TOP);
}
