#include "view/scenery.h"

#include "base/numbers.h"
#include "view/layout.h"

#define PROP_FLOOR (LANE_BOX.y + 98 - ROOM_RISE)
#define PROP_ANCHOR ((Vec){16, 30})
#define JUKEBOX_FOOT ((Vec){216, PROP_FLOOR})
#define BANDOLIER_HOOK ((Vec){251, LANE_BOX.y + 40})
#define BODY_REACH 22.0f /* from a zombie's feet to what he bumps into */

enum { PROP_KINDS = 10, PROPS_SHOWN = 3, STREAM_PROPS = 7 };

const char *scenery_of_week(int week)
{
    static const char *const backdrops[] = {"lanes/diner", "lanes/frost", "lanes/disco",
                                            "lanes/circus", "lanes/election"};
    return backdrops[week % COUNT_OF(backdrops)];
}

void scenery_draw_room(Canvas *canvas, const char *backdrop, uint64_t seed)
{
    draw_art(canvas, backdrop, (Vec){0, LANE_BOX.y - ROOM_RISE});
    Random random = random_seeded(seed, STREAM_PROPS);
    int kind = random_below(&random, PROP_KINDS);
    for (int i = 0; i < PROPS_SHOWN; i++) {
        kind = (kind + random_between(&random, 1, PROP_KINDS / PROPS_SHOWN)) % PROP_KINDS;
        Vec foot = {(float)(58 + 50 * i + random_below(&random, 22)), PROP_FLOOR};
        draw_art_as(canvas, art_name("lanes/props#prop_%d", kind + 1).text, foot,
                    (Look){.anchor = PROP_ANCHOR, .size = ZOMBIE_SIZE});
    }
}

void scenery_draw_behind(Canvas *canvas, const Gear *gear, bool trap_is_set, float time)
{
    if (gear->of[GEAR_JUKEBOX] > 0) {
        draw_art_as(canvas, "defences/jukebox", JUKEBOX_FOOT,
                    (Look){.anchor = {22, 62}, .size = 0.6f});
        float rise = fmodf(time * 0.6f, 1);
        Vec note = {JUKEBOX_FOOT.x + 6 * wave(rise), JUKEBOX_FOOT.y - 40 - 10 * rise};
        draw_art_centred(canvas, "effects/note", note, (Look){.fade = progress(rise, 0.6f, 1)});
    }
    if (gear->of[GEAR_BANDOLIER] > 0) {
        draw_art_centred(canvas, "icons/bandolier", BANDOLIER_HOOK, (Look){.size = 0.4f});
    }
    if (gear->of[GEAR_GREASE] > 0) {
        Vec middle = {layout_lane_x((GREASE_START + GREASE_END) / 2.0f), FLOOR_Y - 3};
        draw_art_as(canvas, "defences/grease", middle, (Look){.anchor = {32, 15}, .size = 0.85f});
    }
    if (gear->of[GEAR_BEAR_TRAP] > 0) {
        draw_art_as(canvas, trap_is_set ? "defences/bear_trap#open" : "defences/bear_trap#shut",
                    (Vec){layout_lane_x(BEAR_TRAP_PLACE) + 6, FLOOR_Y + 3},
                    (Look){.anchor = {23, 34}, .size = 0.6f});
    }
}

void scenery_draw_barricade(Canvas *canvas, float left, float shake)
{
    const char *state = left > 0.5f ? "whole" : "cracked";
    draw_art_as(canvas, art_name("defences/barricade#%s", left > 0 ? state : "broken").text,
                (Vec){layout_lane_x(BARRICADE_PLACE) + BODY_REACH + 6, FLOOR_Y + 2},
                (Look){.anchor = {32, 54}, .size = 0.6f, .angle = shake});
}

void scenery_draw_counter(Canvas *canvas, const Gear *gear)
{
    const Look small = {.size = 0.36f};
    draw_art(canvas, "ui/counter", box_corner(COUNTER_BOX));
    if (gear->of[GEAR_TIP_JAR] > 0) {
        draw_art_centred(canvas, "icons/tip_jar", (Vec){312, COUNTER_BOX.y + 4}, small);
    }
    if (gear->of[GEAR_SHELL_BOX] > 0) {
        draw_art_centred(canvas, "icons/shell_box", (Vec){299, COUNTER_BOX.y + 6},
                         (Look){.size = 0.3f});
    }
}
