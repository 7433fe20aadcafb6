/* The figures: ammunition, progress and score above the board; money, streak and boosts below. */
#include "base/numbers.h"
#include "modes/mode_view.h"
#include "view/widgets.h"
#include "view_state.h"

#define LABEL_BOX ((Box){84, 3.4f, 34, 20.4f})
#define BOSS_BAR ((Box){0, LANE_BOX.y, SCREEN_WIDTH, 6})
#define SERVED_DISH 0x3c2c52ffU
#define SHELL_PITCH 13.5f
#define PULSE_SECONDS 0.3f
#define COIN_FLIGHT 0.45f

void hud_update(KitchenView *view, float seconds)
{
    const Kitchen *kitchen = view->kitchen;
    const ModeGauges *gauges = &view->mode->gauges;
    Hud *hud = &view->hud;
    widget_roll(view->frontend, &hud->score, kitchen->tally.score, seconds);
    if (since(view, hud->money_at) > COIN_FLIGHT) {
        widget_roll(view->frontend, &hud->money, kitchen->tally.money, seconds);
    }
    float done = gauges->progress != NULL
                     ? gauges->progress(kitchen)
                     : ratio(kitchen->door.finished, kitchen->door.shift.customers);
    hud->progress = seconds > 0
                        ? approach(hud->progress, done, (done < hud->progress ? 2 : 0.4f) * seconds)
                        : done;
}

static Look pulse(const KitchenView *view, float began, float size)
{
    return (Look){.size = size,
                  .zoom = zoomed(1 + 0.4f * ease_hump(since(view, began) / PULSE_SECONDS))};
}

static void draw_ammunition(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    int capacity = gear_limit(&kitchen->gear, &kitchen->setup.tuning, GEAR_SHELLS);
    int shells = kitchen->gear.of[GEAR_SHELLS];
    float pitch = fminf(SHELL_PITCH, (AMMO_BOX.w - 18) / (float)max_int(capacity - 1, 1));
    for (int i = capacity - 1; i >= 0; i--) {
        Vec at = box_centre(AMMO_BOX);
        at.x += pitch * ((float)i - ratio(capacity - 1, 2));
        bool changed = i == max_int(shells - 1, 0);
        draw_art_centred(view->canvas, i < shells ? "ui/ammo_full" : "ui/ammo_empty", at,
                         changed ? pulse(view, view->hud.ammo_at, 0) : (Look){0});
    }
}

static void draw_progress(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    Canvas *canvas = view->canvas;
    const ModeGauges *gauges = &view->mode->gauges;
    Phrase label =
        gauges->progress_label != NULL ? gauges->progress_label(view) : phrase_time(kitchen->tick);
    draw_text(canvas, label.text, box_inset(LABEL_BOX, -1, 0), text_plain(12, COLOUR_CREAM));
    Box filled = PROGRESS_BOX;
    filled.w = mix(9, PROGRESS_BOX.w - 5, view->hud.progress);
    draw_clip(canvas, filled);
    draw_art(canvas, "ui/progress_fill", box_corner(PROGRESS_BOX));
    draw_clip(canvas, SCREEN_BOX);
    draw_art_centred(canvas, "ui/progress_marker", (Vec){filled.x + filled.w, box_centre(filled).y},
                     (Look){0});
    if (gauges->names_wave) { /* at whichever end the marker isn't */
        draw_text(canvas, say_number(view->frontend, "common.wave", kitchen->door.wave).text,
                  box_inset(PROGRESS_BOX, 3, -3),
                  text_aligned(text_outlined(SMALLEST_TEXT, COLOUR_CREAM),
                               view->hud.progress < 0.5f ? ALIGN_RIGHT : ALIGN_LEFT));
    }
}

/* The number in full, or else in thousands or millions: the first that the box has room for. */
static Phrase figure_for(const KitchenView *view, int number, Box box)
{
    static const char *const units[] = {"play.thousands", "play.millions"};
    Phrase figure = phrase_number(number);
    for (int i = 0;
         i < COUNT_OF(units) && draw_text_width(view->canvas, figure.text, SMALLEST_TEXT) > box.w;
         i++) {
        number /= 1000;
        figure = say_number(view->frontend, units[i], number);
    }
    return figure;
}

/* What the game is ranked by. */
static void draw_score(KitchenView *view)
{
    const Tally *tally = &view->kitchen->tally;
    bool money = view->mode->gauges.ranks_by_money;
    int shown = (int)(money ? view->hud.money : view->hud.score);
    bool rolling = shown != (money ? tally->money : tally->score);
    Box words = {SCORE_BOX.x + 22, SCORE_BOX.y, SCORE_BOX.w - 27, SCORE_BOX.h};
    draw_art_centred(view->canvas, money ? "effects/coin" : "ui/points",
                     (Vec){SCORE_BOX.x + 12, box_centre(SCORE_BOX).y},
                     (Look){.zoom = zoomed(rolling ? 1.2f : 1)});
    draw_text(view->canvas, figure_for(view, shown, words).text, words,
              text_aligned(text_plain(16, COLOUR_GOLD), ALIGN_RIGHT));
}

/* What is left of a boss's order, along the top of the lane. */
static void draw_boss_order(KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    for (const Zombie *zombie = lane->zombies; zombie < lane->zombies + lane->count; zombie++) {
        if (!kitchen_spec(view->kitchen, zombie)->boss) {
            continue;
        }
        draw_fill(view->canvas, BOSS_BAR, COLOUR_INK);
        float pitch = (BOSS_BAR.w - 2) / (float)zombie->ordered;
        for (int dish = 0; dish < zombie->ordered; dish++) {
            draw_fill(view->canvas,
                      (Box){BOSS_BAR.x + 2 + pitch * (float)dish, BOSS_BAR.y + 1, pitch - 2,
                            BOSS_BAR.h - 2},
                      dish < zombie->wanted ? COLOUR_GOLD : SERVED_DISH);
        }
    }
}

static void draw_till(KitchenView *view)
{
    Canvas *canvas = view->canvas;
    int streak = view->kitchen->chef.streak;
    Box till = TILL_BOX;
    float middle = box_centre(till).y;
    float streak_width = streak > 1 ? 28 : 0;
    Box money = {till.x + 19, till.y, till.w - 17 - streak_width, till.h};

    draw_art_centred(canvas, "effects/coin", (Vec){till.x + 10, middle},
                     pulse(view, view->hud.money_at + COIN_FLIGHT, 0));
    draw_text(canvas, figure_for(view, (int)view->hud.money, money).text, money,
              text_aligned(text_outlined(14, COLOUR_GOLD), ALIGN_LEFT));
    if (streak > 1) {
        Vec flame = {till.x + till.w - 11, middle - 3};
        Look look = pulse(view, view->hud.streak_at, 1.5f);
        draw_art_centred(canvas, "ui/streak", flame, look);
        draw_text(canvas, phrase_number(streak).text,
                  box_around((Vec){flame.x, middle + 1}, 22, 16), text_outlined(12, COLOUR_WHITE));
    }
}

static void draw_boost(KitchenView *view, Boost boost)
{
    const Gear *gear = &view->kitchen->gear;
    int count = gear->of[gear_boost_slot(boost)];
    Box box = layout_boost(gear, boost);
    bool aiming = view->hand != NULL && view->hand->aiming == (int)boost;
    bool lit = aiming || (view->hand != NULL && box_contains(box, view->hand->pointer));
    draw_art(view->canvas, lit ? "ui/slot#active" : "ui/slot#normal", box_corner(box));
    draw_disc(view->canvas, box_centre(box), 11, lit ? COLOUR_GOLD : COLOUR_CREAM);
    draw_art_centred(view->canvas, art_name("icons/%s", BOOST_NAMES[boost]).text, box_centre(box),
                     pulse(view, view->hud.boost_at[boost], aiming ? 0.7f : 0.55f));
    if (count > 1 || view->mode->gauges.counts_last_boost) {
        draw_text(view->canvas, phrase_number(count).text, (Box){box.x + 19, box.y + 17, 12, 14},
                  text_outlined(12, COLOUR_WHITE));
    }
}

/* A boost that is running, with the seconds that it has left. */
static void draw_timer(KitchenView *view, const char *icon, int ticks, Vec *at, Vec step)
{
    if (ticks > 0) {
        draw_art_centred(view->canvas, icon, *at, (Look){.size = 0.55f});
        draw_text(view->canvas,
                  phrase_number((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text,
                  box_around((Vec){at->x + 7, at->y + 8}, 24, 14), text_outlined(12, COLOUR_WHITE));
        *at = vec_add(*at, step);
    }
}

static void draw_extra_control(KitchenView *view)
{
    const ExtraControl *extra = view->mode->controls.extra;
    const Hand *hand = view->hand;
    if (extra != NULL) {
        extra->draw(view, hand != NULL && (hand->on_extra_control ||
                                           box_contains(EXTRA_CONTROL_BOX, hand->pointer)));
    }
}

void hud_draw(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    draw_art(view->canvas, "ui/hud", (Vec){0, 0});
    if (view->mode->gauges.draw != NULL) {
        view->mode->gauges.draw(view);
    } else {
        draw_ammunition(view);
        draw_progress(view);
        draw_score(view);
        draw_till(view);
        draw_boss_order(view);
    }
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        if (kitchen->gear.of[gear_boost_slot((Boost)boost)] > 0) {
            draw_boost(view, (Boost)boost);
        }
    }
    bool under_plate = kitchen_plate_places(kitchen) > 0;
    Vec timers = {SCREEN_WIDTH - 16, LANE_BOX.y + (under_plate ? 47.0f : 20.0f)};
    Vec step = under_plate ? (Vec){0, 24} : (Vec){-28, 0};
    draw_timer(view, "icons/freezer", kitchen->lane.frozen, &timers, step);
    draw_timer(view, "icons/heat_lamp", kitchen->chef.heat_lamp, &timers, step);
    draw_extra_control(view);
}
