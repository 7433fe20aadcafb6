/* The figures in the lane: money and the way to the next star, the streak, boosts that are running,
 * and what is left of a boss's order. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"
#include "view/star_way.h"

#include <stdlib.h>

#define BOSS_BAR ((Box){0, LANE_BOX.y, ORDERS_BOX.w, 3})
#define SERVED_DISH 0x3c2c52ffU
#define STAR_BAR ((Box){237, 426.5f, 78, 7}) /* along the edge of the counter */
#define STREAK_WIDTH 17.0f
#define COIN_WIDTH 15.0f
#define MONEY_TEXT 13.0f
#define RUNG_UP_BOX ((Box){246, 398, 32, 14}) /* over the till */
#define RUNG_UP_SECONDS 1.2f
#define FIRST_TIMER ((Vec){309, 389})
#define UNEARNED ((Filter){.saturation = -1, .brightness = 0.1f})
#define TIMER_PITCH 16.0f

void till_ring_up(KitchenView *view, int money)
{
    Hud *hud = &view->hud;
    bool adds = since(view, hud->money_at) < RUNG_UP_SECONDS && hud->rung_up > 0 && money > 0;
    hud->rung_up = money + (adds ? hud->rung_up : 0);
    hud->money_at = view->now;
}

static void draw_boss_order(KitchenView *view, const Zombie *boss)
{
    float pitch = (BOSS_BAR.w - 1) / (float)boss->ordered;
    draw_fill(view->canvas, BOSS_BAR, COLOUR_INK);
    for (int dish = 0; dish < boss->ordered; dish++) {
        draw_fill(
            view->canvas,
            (Box){BOSS_BAR.x + 1 + pitch * (float)dish, BOSS_BAR.y, pitch - 1, BOSS_BAR.h - 0.5f},
            dish < boss->wanted ? COLOUR_GOLD : SERVED_DISH);
    }
}

/* It fills with money, and has each star at the place where that is earned. */
static void draw_star_bar(KitchenView *view, StarWay way)
{
    const Insets ends = {4, 0, 4, 0};
    const Setup *setup = &view->kitchen->setup;
    const Box bar = STAR_BAR;
    const float first = bar.x + 4;
    const float last = bar.x + bar.w - 3;
    draw_art_sliced(view->canvas, "ui/meter#track", bar, ends);
    draw_clip(view->canvas, (Box){bar.x, bar.y, mix(first, last, way.share) - bar.x, bar.h});
    draw_art_sliced(view->canvas, "ui/meter#fill", bar, ends);
    draw_clip(view->canvas, SCREEN_BOX);
    for (int star = 1; star <= MAX_STARS; star++) {
        float share = star > 1 ? star_way(setup, setup->stars[star - 2]).share : 0;
        draw_art_centred(
            view->canvas, "ui/score_star", (Vec){mix(first, last, share), box_centre(bar).y - 1.5f},
            (Look){.size = 0.68f, .filter = star <= way.stars ? (Filter){0} : UNEARNED});
    }
}

/* With the next star's price after it, if there is room. */
static void draw_money(KitchenView *view, Box box, StarWay way)
{
    Canvas *canvas = view->canvas;
    draw_art_centred(canvas, "effects/coin", TILL_POINT,
                     hud_pulse(view, view->hud.money_at + COIN_FLIGHT, 0.8f));
    box = (Box){box.x + COIN_WIDTH, box.y, box.w - COIN_WIDTH, box.h};
    Phrase money = hud_figure(view, (int)view->hud.money, box.w);
    draw_text(canvas, money.text, box,
              text_aligned(text_outlined(MONEY_TEXT, COLOUR_GOLD), ALIGN_LEFT));
    if (way.lacking > 0) {
        Phrase target = say_number(view->frontend, "play.of_target", way.target);
        float used = draw_text_width(canvas, money.text, MONEY_TEXT) + 1;
        box = (Box){box.x + used, box.y + 1, box.w - used, box.h};
        if (draw_text_width(canvas, target.text, SMALLEST_TEXT) < box.w) {
            draw_text(canvas, target.text, box,
                      text_aligned(text_outlined(SMALLEST_TEXT, COLOUR_CREAM), ALIGN_LEFT));
        }
    }
}

static void draw_streak(KitchenView *view, int streak)
{
    Vec flame = {TILL_BOX.x + TILL_BOX.w - STREAK_WIDTH / 2 - 1, box_centre(TILL_BOX).y};
    draw_art_centred(view->canvas, "ui/streak", flame, hud_pulse(view, view->hud.streak_at, 0));
    draw_text(view->canvas, say_figure(view->frontend, streak).text,
              box_around(vec_add(flame, (Vec){0, 2}), STREAK_WIDTH + 4, 14),
              text_outlined(11, COLOUR_WHITE));
}

/* A coin goes with it, since no other figure that comes and goes is money. */
static void draw_rung_up(KitchenView *view)
{
    int money = view->hud.rung_up;
    float time = since(view, view->hud.money_at);
    if (money == 0 || time >= RUNG_UP_SECONDS) {
        return;
    }
    Phrase figure = hud_figure(view, abs(money), RUNG_UP_BOX.w - 7);
    Phrase words =
        phrase_fill(say(view->frontend, money > 0 ? "play.more" : "play.less"), figure.text, NULL);
    const Box box = RUNG_UP_BOX;
    draw_art_centred(view->canvas, "effects/coin", (Vec){box_centre(box).x, box.y + box.h + 4},
                     hud_pulse(view, view->hud.money_at, 0.8f));
    draw_text(view->canvas, words.text, box,
              text_outlined(14, money > 0 ? COLOUR_GOLD : COLOUR_RED));
}

/* A boost that is running, with the seconds that it has left. */
static void draw_timer(KitchenView *view, const char *icon, int ticks, Vec at)
{
    if (ticks > 0) {
        draw_art_centred(view->canvas, icon, at, (Look){.size = 0.38f});
        draw_text(view->canvas,
                  phrase_digits((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text,
                  box_around((Vec){at.x + 3, at.y + 3}, 16, 12), text_outlined(11, COLOUR_WHITE));
    }
}

void till_draw(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    int streak = kitchen->chef.streak;
    StarWay way = star_way(&kitchen->setup, (int)view->hud.money);
    Box takings = TILL_BOX;
    takings.w -= streak > 1 ? STREAK_WIDTH + 1 : 2;
    if (way.stars > 0) {
        draw_star_bar(view, way);
    }
    if (view->mode->gauges.draw_till != NULL) {
        view->mode->gauges.draw_till(view, takings);
    } else {
        draw_money(view, takings, way);
    }
    if (streak > 1) {
        draw_streak(view, streak);
    }
    draw_rung_up(view);
    draw_timer(view, "icons/freezer", kitchen->lane.frozen, FIRST_TIMER);
    draw_timer(view, "icons/heat_lamp", kitchen->chef.heat_lamp,
               vec_add(FIRST_TIMER, (Vec){0, TIMER_PITCH}));
    for (int i = 0; i < kitchen->lane.count; i++) {
        if (kitchen_spec(kitchen, &kitchen->lane.zombies[i])->boss) {
            draw_boss_order(view, &kitchen->lane.zombies[i]);
        }
    }
}
