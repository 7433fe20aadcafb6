/* The queue in the street. Nobody in it can be told from another, except a boss, who rises behind
 * it as his turn comes near. It moves only when somebody goes in. */
#include "bars.h"
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"

#define FRONT_X (-42.0f)
#define INSIDE_X 24.0f /* where one who has gone in is hidden by the pillar */
#define QUEUE_PITCH 29.0f
#define QUEUE_Y 442.0f
#define ROW_GAP 5.0f /* every other one stands further back */
#define BODY_FEET ((Vec){22, 78})
#define BODY_SIZE 0.8f
#define STEP_HEIGHT 3.0f

#define LOOMING_SIZE 2.4f
#define BOSS_HEIGHT (96 * LOOMING_SIZE)
#define BOSS_GROUND 441.0f
#define BOSS_ROOM 140.0f  /* the narrowest bar that he is seen in */
#define BOSS_REACH 128.0f /* from the screen to his feet, at most */
#define BOSS_TINT 0x8c7cc0ffU

enum { BODIES = 6, LOOMS_FOR = 5 /* customers */ };

int street_count(const KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    return view->mode->in_street != NULL ? view->mode->in_street(kitchen)
                                         : kitchen->door.shift.customers - kitchen->door.admitted;
}

/* `ahead` is how many have to go in before him; at -1 he has gone in himself. */
static void draw_boss(KitchenView *view, const Bars *bars, float ahead, float away)
{
    const Kitchen *kitchen = view->kitchen;
    const char *id = kitchen->setup.tuning.zombies[kitchen->door.shift.boss].id;
    Puppet boss = puppet_zombie(cast_role(&view->frontend->cast, id), 0);
    boss.look = (Look){.size = LOOMING_SIZE, .tint = BOSS_TINT};
    float sunk = fmaxf(ease_in(ahead / LOOMS_FOR), away);
    float x = -fminf(bars->depth / 2 + POST_WIDTH, BOSS_REACH);
    Vec feet = {mix(x, BOSS_REACH, ease_in(-ahead)), BOSS_GROUND + BOSS_HEIGHT * sunk};
    draw_preload(view->canvas, true);
    puppet_draw(view->canvas, &boss, &(Pose){0}, feet);
    draw_preload(view->canvas, false);
    if (sunk < 1) {
        puppet_draw(view->canvas, &boss, &(Pose){0}, feet);
    }
}

/* `number` counts from the first of the shift, and `place` from the front of the street. */
static void draw_body(Canvas *canvas, int number, float place, float fade)
{
    Vec feet = {FRONT_X - QUEUE_PITCH * place, QUEUE_Y + ROW_GAP * (float)(number % 2)};
    if (place < 0) {
        feet.x = mix(FRONT_X, INSIDE_X, -place);
    }
    feet.y -= STEP_HEIGHT * fabsf(wave(place));
    int body = (number + number / BODIES) % BODIES + 1;
    draw_art_as(canvas, art_name("surround/queue#body_%d", body).text, feet,
                (Look){.anchor = BODY_FEET, .size = BODY_SIZE, .fade = fade});
}

void street_draw(KitchenView *view, const Bars *bars, float away)
{
    const Door *door = &view->kitchen->door;
    float admitted = view->sides.admitted;
    if (bars->upright || door->shift.customers == 0) {
        return;
    }
    Box street = bars->before;
    street.w -= POST_WIDTH;
    away = fmaxf(away, 1 - view->sides.gathered);

    float ahead = (float)door->shift.boss_after - admitted;
    bool looms = door->shift.boss != NO_TYPE && bars->depth >= BOSS_ROOM && ahead > -1 &&
                 ahead <= LOOMS_FOR + 1;
    if (looms) {
        bar_push(view->canvas, (Box){street.x, 0, street.w, BOSS_GROUND});
        draw_boss(view, bars, ahead, away);
        viewport_pop(view->canvas);
    }

    int first = (int)admitted;
    int end =
        min_int(door->admitted + street_count(view), first + (int)(street.w / QUEUE_PITCH) + 2);
    bar_push(view->canvas, street);
    for (int row = 0; row < 2 && street.w > 0; row++) {
        for (int number = first + (first + row) % 2; number < end; number += 2) {
            if (!looms || number != door->shift.boss_after) {
                draw_body(view->canvas, number, (float)number - admitted, away);
            }
        }
    }
    viewport_pop(view->canvas);
}
