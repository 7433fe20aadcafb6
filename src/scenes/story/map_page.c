#include "map_page.h"

#include "base/numbers.h"
#include "view/acting.h"

#define STOP_REACH 44.0f
#define HALO_RADIUS 20.0f
#define BOSS_HALO_RADIUS 25.0f
#define NUMBER_SIZE 16.0f
#define LOCK_SIZE 0.65f
#define STAR_SIZE 0.36f
#define STAR_SPACING 13.0f
#define STAR_DROP 19.0f
#define CHEF_SIZE 0.55f
#define CHEF_PERCH ((Vec){2, -9}) /* from the middle of a stop to his feet */
#define HOP_HEIGHT 16.0f
#define BOSS_SIZE 0.55f
#define BOSS_PLACE ((Vec){-46, 12})

static ArtName page_art(int week)
{
    return art_name("screens/map_%d", week + 1);
}

/* The picture says where its own stops are, as the pivots of its groups stop_1 to stop_6. */
static Vec stop_of(Canvas *canvas, int night)
{
    int week = week_of(night);
    const Rig *rig = rig_get(canvas, page_art(week).text);
    int bone = rig_find(rig, art_name("stop_%d", night - first_night_of(week) + 1).text);
    return bone != NO_BONE ? rig->bones[bone].pivot : box_centre(SCREEN_BOX);
}

static void draw_stars(Canvas *canvas, Vec stop, int stars)
{
    for (int i = 0; i < MAX_STARS; i++) {
        float aside = ratio(2 * i + 1 - MAX_STARS, 2);
        Vec at = {stop.x + STAR_SPACING * aside, stop.y + STAR_DROP - 3 * fabsf(aside)};
        draw_art_centred(canvas, i < stars ? "ui/star_full" : "ui/star_empty", at,
                         (Look){.size = STAR_SIZE});
    }
}

/* Once beaten, he is full and pleased. */
static void draw_boss(Scene *scene, const char *id, Vec stop, bool beaten)
{
    Puppet boss = puppet_zombie(cast_role(&scene->frontend->cast, id), 0);
    boss.look.size = BOSS_SIZE;
    Vec feet = vec_add(stop, BOSS_PLACE);
    puppet_draw_shadow(scene->canvas, &boss, feet);
    puppet_draw(scene->canvas, &boss, &(Pose){.face = beaten ? FACE_HAPPY : FACE_USUAL}, feet);
}

static void draw_stop(Map *map, int night)
{
    Scene *scene = &map->scene;
    Canvas *canvas = scene->canvas;
    const Rulebook *rulebook = map->rulebook;
    const Story *story = map->story;
    int boss = rulebook->nights[night - 1].shift.boss;
    int stars = story->nights[night - 1].stars;
    bool locked = night > story_open_night(story, rulebook);
    Vec at = stop_of(canvas, night);
    ControlState state =
        ui_control(&scene->ui, (Control){.id = night,
                                         .box = box_around(at, STOP_REACH, STOP_REACH),
                                         .sound = locked ? SOUND_DENY : SOUND_PICK,
                                         .pointer_only = locked});
    if (state.lit && !locked) {
        draw_disc(canvas, at, boss != NO_TYPE ? BOSS_HALO_RADIUS : HALO_RADIUS, COLOUR_WHITE);
    }
    at.y += state.pressed ? 1.5f : 0;
    if (boss != NO_TYPE) {
        draw_boss(scene, rulebook->tuning.zombies[boss].id, stop_of(canvas, night), stars > 0);
        draw_art_centred(canvas, "screens/map_stop#boss", at, (Look){0});
    }
    if (locked) {
        draw_art_centred(canvas, "screens/map_stop#locked", at, (Look){0});
        draw_art_centred(canvas, "ui/lock", at, (Look){.size = LOCK_SIZE});
        return;
    }
    draw_art_centred(canvas, stars > 0 ? "screens/map_stop#won" : "screens/map_stop#open", at,
                     (Look){0});
    draw_text(canvas, phrase_digits(night).text, box_around(at, STOP_REACH, STOP_REACH),
              text_outlined(NUMBER_SIZE, COLOUR_WHITE));
    draw_stars(canvas, at, stars);
}

static void draw_chef(const Map *map)
{
    Canvas *canvas = map->scene.canvas;
    int chosen = map->chosen;
    float night = map->chef;
    float hop = night - floorf(night);
    Vec from = stop_of(canvas, (int)floorf(night));
    Vec to = stop_of(canvas, (int)ceilf(night));
    Vec feet = vec_add(vec_mix(from, to, hop), CHEF_PERCH);
    feet.y -= HOP_HEIGHT * ease_hump(hop);

    Puppet chef = puppet_chef("pan", map->story->wallet.gear.of[GEAR_CHEF_COSTUME]);
    chef.look.size = CHEF_SIZE;
    /* He is drawn facing left. At rest he faces the middle of the page, or the boss. */
    bool has_boss = map->rulebook->nights[chosen - 1].shift.boss != NO_TYPE;
    chef.look.mirror = hop > 0 ? (to.x > from.x) == ((float)chosen > night)
                               : feet.x < SCREEN_WIDTH / 2 && !has_boss;
    puppet_draw(canvas, &chef, &(Pose){.face = hop > 0 ? FACE_HAPPY : FACE_USUAL}, feet);
}

void map_page_draw(Map *map)
{
    int week = week_of(map->chosen);
    int last = min_int(first_night_of(week + 1) - 1, map->rulebook->night_count);
    draw_art(map->scene.canvas, page_art(week).text, (Vec){0});
    for (int night = last; night >= first_night_of(week); night--) {
        draw_stop(map, night);
    }
    draw_chef(map);
}

void map_page_prepare(Canvas *canvas, int week)
{
    draw_preload(canvas, true);
    draw_art(canvas, page_art(week).text, (Vec){0});
    draw_preload(canvas, false);
}
