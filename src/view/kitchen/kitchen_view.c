/* The play screen's clock, and the order that its layers are drawn in. */
#include "base/memory.h"
#include "base/numbers.h"
#include "modes/mode_view.h"
#include "view/scenery.h"
#include "view_state.h"

#include <stdlib.h>

#define SHAKE_SECONDS 0.22f
#define STOMP_SECONDS 0.4f
#define DANGER_BEGINS 7.0f /* seconds from a bite */
#define DANGER_PEAKS 1.5f
#define PRELOAD_GAP 0.5f
#define REST_AFTER 8.0f
#define FREEZER_TINT 0x8fd8ff40U
#define HEAT_TINT 0xff8a2426U

enum { WAVES_PER_TRACK = 2 };

KitchenView *kitchen_view_open(Frontend *frontend, const Kitchen *kitchen, Hand *hand,
                               bool teaching)
{
    const ModeView *mode = mode_view(kitchen->setup.mode);
    KitchenView *view = memory_new(sizeof *view);
    view->mode = mode;
    view->mode_state = mode->state_size > 0 ? memory_new(mode->state_size) : NULL;
    view->frontend = frontend;
    view->canvas = frontend->canvas;
    view->kitchen = kitchen;
    view->hand = hand;
    view->hud.score = (float)kitchen->tally.score;
    view->hud.money = (float)kitchen->tally.money;
    view->coach.lesson = teaching ? LESSON_SWAP : LESSON_OVER;
    view->coach.new_player = teaching;
    view->coach.progress_at = CLOCK_START;
    view->swarm = swarm_start(&frontend->random);
    /* While the clock is still at zero, so that a game taken up part-way has no entrances. */
    actors_follow_lane(view);
    view->now = CLOCK_START;
    view->stirred_at = CLOCK_START;
    if (mode->open != NULL) {
        mode->open(view);
    }
    kitchen_view_update(view, 0, 0);
    return view;
}

void kitchen_view_close(KitchenView *view)
{
    if (view != NULL) {
        free(view->mode_state);
        free(view);
    }
}

void kitchen_view_tick(KitchenView *view, const EventList *events)
{
    actors_follow_lane(view);
    view->last_chain = 0;
    bursts_tick(view, events);
    spices_tick(view, events);
    sides_tick(view, events);
    sign_tick(view, events);
    for (int i = 0; i < events->count; i++) {
        plate_view_react(view, &events->items[i]);
        gadgets_react(view, &events->items[i]);
        react_on_board(view, &events->items[i]);
        react_in_lane(view, &events->items[i]);
        if (view->mode->react != NULL) {
            view->mode->react(view, &events->items[i]);
        }
        view->stirred_at = view->now;
    }
    if (ending_is_on(view)) {
        ending_begin(view);
    }
    labels_tick(view);
    missiles_tick(view);
    coach_tick(view, events);
    topics_tick(view, events);
}

static float danger_of(const Kitchen *kitchen)
{
    float danger = 0;
    for (int i = 0; i < kitchen->lane.count && kitchen->outcome == OUTCOME_PLAYING; i++) {
        const Zombie *zombie = &kitchen->lane.zombies[i];
        if (zombie->wanted > 0) {
            float seconds = ratio(LANE_LENGTH - zombie->place, zombie->speed) / TICKS_PER_SECOND;
            /* However fast he is, a zombie still by the door is no cause for alarm. */
            float nearness = progress((float)zombie->place, HARMLESS_PLACE, 2 * HARMLESS_PLACE);
            danger = fmaxf(danger, nearness * progress(seconds, DANGER_BEGINS, DANGER_PEAKS));
        }
    }
    return danger;
}

void kitchen_view_update(KitchenView *view, float seconds, float between)
{
    view->now += seconds;
    view->between = view->kitchen->outcome == OUTCOME_PLAYING && !view->waiting ? between : 1;
    float danger = approach(view->danger, danger_of(view->kitchen), 1.5f * seconds);
    if (view->danger < 0.3f && danger >= 0.3f) {
        message_caption(view, "captions.danger");
    }
    view->danger = danger;
    spacing_update(view, seconds);
    actors_update(view, seconds);
    bubbles_update(view);
    chef_update(view);
    hud_update(view, seconds);
    bursts_update(view);
    sides_update(view, seconds);
    plate_view_update(view, seconds);
    if (view->mode->update != NULL) {
        view->mode->update(view, seconds);
    }
    swarm_update(&view->swarm, seconds);
    particles_update(&view->particles, seconds);
    particles_update(&view->board.particles, seconds);
}

void kitchen_view_tell(KitchenView *view, const char *words)
{
    message_show(view, &view->warning, words);
    view->stirred_at = view->now;
}

void kitchen_view_set_waiting(KitchenView *view, bool waiting)
{
    if (waiting != view->waiting) {
        view->waiting = waiting;
        actors_follow_lane(view);
    }
}

void kitchen_view_set_seat(KitchenView *view, const Match *match, int seat)
{
    view->match = match;
    view->seat = seat;
}

float kitchen_view_danger(const KitchenView *view)
{
    return view->danger;
}

const char *music_in_turn(int turn)
{
    return turn % 2 == 0 ? "play_a" : "play_b";
}

const char *kitchen_view_music(const Kitchen *kitchen)
{
    const ModeView *mode = mode_view(kitchen->setup.mode);
    for (int i = 0; i < kitchen->lane.count; i++) {
        if (kitchen_spec(kitchen, &kitchen->lane.zombies[i])->boss) {
            return "boss";
        }
    }
    return mode->music != NULL ? mode->music(kitchen)
                               : music_in_turn((kitchen->door.wave - 1) / WAVES_PER_TRACK);
}

static Vec shake_of(const KitchenView *view, float began, float seconds, float strength)
{
    float left = 1 - progress(since(view, began), 0, seconds);
    if (frontend_is_calm(view->frontend)) {
        return (Vec){0, 0};
    }
    return vec_scale((Vec){wave(view->now * 23), wave(view->now * 17 + 0.3f)}, strength * left);
}

const char *backdrop_of(const KitchenView *view, int wave)
{
    const ModeView *mode = view->mode;
    if (mode->backdrop != NULL) {
        return mode->backdrop;
    }
    if (mode->week != NULL) {
        return scenery_of_week(mode->week(view->kitchen));
    }
    int waves = view->kitchen->setup.waves.boss_every;
    return scenery_of_week(waves > 0 ? (wave - 1) / waves : 0);
}

/* The art has a group for each level, since fading anything this large is slow. */
static void draw_danger(KitchenView *view)
{
    float beat = frontend_is_calm(view->frontend) ? 1 : 0.88f + 0.12f * wave(view->now * 1.5f);
    int level = (int)lroundf(view->danger * beat * DANGER_LEVELS);
    if (level > 0) {
        draw_art(view->canvas, art_name("ui/danger#level_%d", level).text, box_corner(LANE_BOX));
    }
}

static void draw_lane(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    Canvas *canvas = view->canvas;
    Vec shake = vec_add(shake_of(view, view->shaken_at, SHAKE_SECONDS, 2.5f),
                        shake_of(view, view->stomped_at, STOMP_SECONDS, 3));
    draw_clip(canvas, WALK_CLIP);
    if (shake.x != 0 || shake.y != 0) {
        draw_fill(canvas, LANE_BOX, COLOUR_NIGHT);
    }
    draw_shift(canvas, shake);
    scenery_draw_room(canvas, backdrop_of(view, kitchen->door.wave), kitchen->seed);
    if (!frontend_is_calm(view->frontend) && !view->mode->no_flies) {
        swarm_draw(&view->swarm, canvas);
    }
    draw_danger(view);
    if (kitchen->chef.heat_lamp > 0) {
        draw_fill(canvas, LANE_BOX, HEAT_TINT);
    }
    scenery_draw_behind(canvas, &kitchen->gear, lane_trap_is_set(&kitchen->lane), view->now);
    plate_view_draw(view);
    chef_draw(view);
    int barricade = kitchen->setup.tuning.gear.barricade * kitchen->gear.of[GEAR_BARRICADE];
    if (barricade > 0) {
        float rattle = 1 - progress(since(view, view->barricade_at), 0, 0.25f);
        float left = kitchen->door.resting > 0 ? 1 : ratio(kitchen->lane.barricade, barricade);
        scenery_draw_barricade(canvas, left, 4 * rattle * wave(view->now * 12));
    }
    actors_draw(view);
    scenery_draw_counter(canvas, &kitchen->gear);
    if (kitchen->lane.frozen > 0) {
        draw_fill(canvas, LANE_BOX, FREEZER_TINT);
    }
    draw_shift(canvas, (Vec){0, 0});
    draw_clip(canvas, SCREEN_BOX);
}

static void draw_board(KitchenView *view)
{
    Canvas *canvas = view->canvas;
    draw_fill(canvas, BOARD_BOX, COLOUR_NIGHT);
    draw_clip(canvas, BOARD_BOX);
    tray_draw_sockets(view, view->kitchen->door.wave);
    draw_shift(canvas, vec_add(shake_of(view, view->stomped_at, STOMP_SECONDS, 4),
                               shake_of(view, view->now, 1, bursts_jolt(view))));
    (ending_is_on(view) ? ending_draw_tiles : tiles_draw)(view);
    bursts_draw(view);
    spices_draw_link(view);
    draw_shift(canvas, (Vec){0, 0});
    tray_draw_rim(view, view->kitchen->door.wave);
    particles_draw(&view->board.particles, view->frontend);
    draw_clip(canvas, SCREEN_BOX);
}

void kitchen_view_draw_walk(KitchenView *view)
{
    draw_lane(view);
    bubbles_draw(view);
}

void kitchen_view_draw(KitchenView *view)
{
    view->prospect = prospect_of(view);
    draw_board(view);
    draw_lane(view);
    hud_draw(view);
    kerb_draw(view);
    board_marks_draw(view);
    missiles_draw(view);
    particles_draw(&view->particles, view->frontend);
    bubbles_draw(view); /* over whatever flies, so that no order is hidden */
    spices_draw_loose(view);
    gadgets_draw(view);
    labels_draw(view);
    sign_draw(view);
    coach_draw(view);
    tiles_draw_dragged(view);
    if (ending_is_on(view)) {
        ending_draw_words(view);
    }
    if (since(view, view->preloaded_at) > PRELOAD_GAP) {
        preload(view);
    }
    if (!view->mode->rests_when_idle || since(view, view->stirred_at) < REST_AFTER) {
        frontend_keep_moving(view->frontend);
    }
}
