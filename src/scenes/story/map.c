/* The story map, where a night is chosen: a page for each week, a header and the night's card. */
#include "base/numbers.h"
#include "common/menu.h"
#include "common/score_marks.h"
#include "map_page.h"

#define TOAST_TOP 44.0f /* under the week and the wallet */
#define BACK ((Vec){22, 25})
#define HEADER ((Box){44, 5, 172, 41})
#define WEEK_LINE ((Box){54, 9, 152, 14})
#define WEEK_NAME ((Box){54, 22, 152, 20})
#define WEEK_STAR ((Vec){200, 16})
#define WALLET ((Vec){220, 12})
#define EARLIER ((Vec){20, 76})
#define LATER ((Vec){300, 76})
#define CARD ((Box){3, 349, 314, 129})
#define TITLE ((Box){20, 363, 182, 22})
#define BEST ((Box){220, 363, 80, 22})
#define NOTE ((Box){20, 384, 280, 40})
#define RECORD ((Box){16, 386, 288, 40}) /* in place of the note */
#define RECORD_ICON ((Vec){35, 406})
#define RECORD_POINTS ((Box){52, 389, 160, 20})
#define RECORD_PACE ((Box){52, 408, 160, 14})
#define WATCH ((Box){216, 388, 84, 36})
#define SHOP ((Box){13, 428, 112, 42})
#define PLAY ((Box){131, 428, 176, 42})
#define HOPS_PER_SECOND 4.0f

/* The stops' ids are their nights. */
enum {
    CONTROL_PLAY = MAX_NIGHTS + 1,
    CONTROL_SHOP,
    CONTROL_BACK,
    CONTROL_EARLIER,
    CONTROL_LATER,
    CONTROL_WATCH,
};

static int open_night(const Map *map)
{
    return story_open_night(map->story, map->rulebook);
}

static bool can_turn(const Map *map, int step)
{
    int week = week_of(map->chosen) + step;
    return week >= 0 && week <= week_of(open_night(map));
}

static void prepare_next_pages(const Map *map)
{
    for (int step = -1; step <= 1; step += 2) {
        if (can_turn(map, step)) {
            map_page_prepare(map->scene.canvas, week_of(map->chosen) + step);
        }
    }
}

static void enter(Scene *scene)
{
    prepare_next_pages((Map *)scene);
}

static void update(Scene *scene, float seconds)
{
    Map *map = (Map *)scene;
    float to_go = fabsf((float)map->chosen - map->chef);
    float step =
        frontend_is_calm(scene->frontend) ? to_go : seconds * HOPS_PER_SECOND * fmaxf(to_go, 1);
    map->chef = step < to_go ? approach(map->chef, (float)map->chosen, step) : (float)map->chosen;
}

static Phrase say_stars(const Map *map, int week)
{
    int stars = 0;
    int possible = 0;
    for (int night = 1; night <= map->rulebook->night_count; night++) {
        if (week_of(night) == week) {
            stars += map->story->nights[night - 1].stars;
            possible += MAX_STARS;
        }
    }
    return say_numbers(map->scene.frontend, "map.stars", stars, possible);
}

static void draw_header(Map *map)
{
    Scene *scene = &map->scene;
    Canvas *canvas = scene->canvas;
    int week = week_of(map->chosen);
    widget_shortcut(&scene->ui, CONTROL_BACK, BACK, "ui/button_back", (Look){0});
    widget_strip(canvas, HEADER);
    draw_text(canvas, say_number(scene->frontend, "map.week", week + 1).text, WEEK_LINE,
              text_aligned(text_plain(12, COLOUR_LILAC), ALIGN_LEFT));
    draw_text(canvas, say_stars(map, week).text, box_moved(WEEK_LINE, -15, 0),
              text_aligned(text_plain(12, COLOUR_GOLD), ALIGN_RIGHT));
    draw_art_centred(canvas, "ui/star_full", WEEK_STAR, (Look){.size = 0.36f});
    draw_text(canvas, text_of(scene->frontend->texts, "map.week_%d", week + 1), WEEK_NAME,
              text_aligned(text_outlined(16, COLOUR_CREAM), ALIGN_LEFT));
    widget_wallet(map->scene.frontend, WALLET, map->story->wallet.money);
    if (can_turn(map, -1)) {
        widget_icon(&scene->ui, CONTROL_EARLIER, EARLIER, "screens/map_turn", (Look){0});
    }
    if (can_turn(map, 1)) {
        widget_icon(&scene->ui, CONTROL_LATER, LATER, "screens/map_turn", (Look){.mirror = true});
    }
}

/* The folder is asked once for each night chosen, not on every frame. */
static bool can_watch(Map *map, const Score *best)
{
    if (map->looked_up != map->chosen) {
        map->looked_up = map->chosen;
        map->watchable = best->hash != LAST_GAME && session_has_replay(map->session, best->hash);
    }
    return map->watchable;
}

static void draw_record(Map *map, const Score *best)
{
    Scene *scene = &map->scene;
    const Frontend *frontend = scene->frontend;
    menu_draw_plate(scene->canvas, RECORD, "card");
    draw_art_centred(scene->canvas, "ui/points", RECORD_ICON, (Look){.size = 1.3f});
    draw_text(scene->canvas, say_count(frontend, "map.best_score", best->points).text,
              RECORD_POINTS, text_aligned(text_outlined(15, COLOUR_GOLD), ALIGN_LEFT));
    draw_text(scene->canvas, say_pace(frontend, best->pace).text, RECORD_PACE,
              text_aligned(text_plain(12, COLOUR_CREAM), ALIGN_LEFT));
    if (can_watch(map, best)) {
        widget_button(&scene->ui, CONTROL_WATCH, WATCH, say(frontend, "specials.watch"),
                      BUTTON_PLAIN);
    }
}

static void draw_card(Map *map)
{
    Scene *scene = &map->scene;
    Frontend *frontend = scene->frontend;
    const char *id = map->rulebook->nights[map->chosen - 1].id;
    NightRecord record = map->story->nights[map->chosen - 1];
    const Score *best = night_bests_find(&map->session->profile.bests, id);
    Phrase title = phrase_fill(say(frontend, "map.title"), say_figure(frontend, map->chosen).text,
                               text_of(frontend->texts, "nights.%s_title", id));
    widget_panel(scene->canvas, CARD);
    draw_text(scene->canvas, title.text, TITLE,
              text_aligned(text_outlined(18, COLOUR_WHITE), ALIGN_LEFT));
    if (record.stars > 0) {
        Phrase take = say_number(frontend, "map.best_take", record.best_take);
        float width = fminf(draw_text_width(scene->canvas, take.text, 13), BEST.w);
        draw_art_centred(scene->canvas, "effects/coin",
                         (Vec){BEST.x + BEST.w - width - 9, box_centre(BEST).y}, (Look){0});
        draw_text(scene->canvas, take.text, BEST,
                  text_aligned(text_plain(13, COLOUR_GOLD), ALIGN_RIGHT));
    }
    if (best != NULL) {
        draw_record(map, best);
    } else {
        draw_text(scene->canvas, text_of(frontend->texts, "nights.%s_note", id), NOTE,
                  text_wrapped(text_aligned(text_plain(13, COLOUR_CREAM), ALIGN_LEFT)));
    }
    widget_button(&scene->ui, CONTROL_PLAY, PLAY, say(frontend, "map.play"), BUTTON_PRIMARY);
    widget_button(&scene->ui, CONTROL_SHOP, SHOP, say(frontend, "map.shop"), BUTTON_PLAIN);
}

static void draw(Scene *scene)
{
    Map *map = (Map *)scene;
    scene->vista.venue = venue_of_week(week_of(map->chosen));
    map_page_draw(map);
    draw_header(map);
    draw_card(map);
    if (map->chef != (float)map->chosen) {
        frontend_keep_moving(scene->frontend);
    }
}

/* To the furthest open night of the week before or after. */
static void turn_page(Map *map, int step)
{
    if (!can_turn(map, step)) {
        return;
    }
    int week = week_of(map->chosen) + step;
    map->chosen = min_int(first_night_of(week + 1) - 1, open_night(map));
    map->chef = (float)map->chosen;
    sound_play(&map->scene.frontend->speaker, SOUND_PAGE);
    prepare_next_pages(map);
    /* The focus stays on an arrow for as long as there is one. */
    if (map->scene.ui.focus < CONTROL_PLAY || !can_turn(map, step)) {
        map->scene.ui.focus = CONTROL_PLAY;
    }
}

/* Choosing a stop walks to it, and choosing it again plays it. */
static void choose_stop(Map *map, int night)
{
    if (night == map->chosen) {
        scene_report(&map->scene, MAP_NIGHT, night);
    } else if (night <= open_night(map) && week_of(night) == week_of(map->chosen)) {
        map->chosen = night;
    }
}

static void choose(Scene *scene, Choice choice)
{
    Map *map = (Map *)scene;
    if (choice.type == CHOICE_PAGE) {
        turn_page(map, choice.value);
        return;
    }
    switch (choice.type == CHOICE_BACK ? CONTROL_BACK : choice.id) {
    case CONTROL_PLAY:
        scene_report(scene, MAP_NIGHT, map->chosen);
        break;
    case CONTROL_WATCH:
        scene_report(scene, MAP_WATCH, map->chosen);
        break;
    case CONTROL_SHOP:
        scene_report(scene, MAP_SHOP, 0);
        break;
    case CONTROL_BACK:
        scene_done(scene);
        break;
    case CONTROL_EARLIER:
        turn_page(map, -1);
        break;
    case CONTROL_LATER:
        turn_page(map, 1);
        break;
    default:
        choose_stop(map, choice.id);
    }
}

static const SceneType MAP = {.name = "map",
                              .music = "menu",
                              .enter = enter,
                              .update = update,
                              .draw = draw,
                              .choose = choose};

Scene *map_scene(Frontend *frontend, const Session *session)
{
    Map *map = scene_new(frontend, &MAP, sizeof *map);
    map->scene.toast_top = TOAST_TOP;
    map->rulebook = &session->content->rulebook;
    map->session = session;
    map->story = &session->profile.story;
    map->chosen = open_night(map);
    /* He arrives from the night before, if that is on this page. */
    map->chef = (float)max_int(map->chosen - 1, first_night_of(week_of(map->chosen)));
    return &map->scene;
}
