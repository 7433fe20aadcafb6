#include "shop_preview.h"

#include "shop_skit.h"
#include "view/layout.h"

#define CUT_TICKS 10.0f /* of darkness falling at the end of a take, and lifting on the next */
#define AMMO_RIGHT 316.0f
#define AMMO_Y (LANE_BOX.y + 4)
#define SHELL_PITCH 12.0f

static void begin_take(Preview *preview)
{
    preview_close(preview);
    preview->kitchen = preview->opening;
    preview->view = kitchen_view_open(preview->stall->frontend, &preview->kitchen, NULL, false);
}

void preview_open(Preview *preview, Stall *stall, const Item *item)
{
    preview->stall = stall;
    preview->item = item;
    preview->takes = 0;
    skit_start(&preview->opening, stall->rulebook, item, &stall->wallet->gear,
               stall->night == ANY_NIGHT ? 1 : stall->night);
    begin_take(preview);
}

void preview_close(Preview *preview)
{
    if (preview->view != NULL) {
        kitchen_view_close(preview->view);
        preview->view = NULL;
    }
}

static int tick_of(const Preview *preview)
{
    return preview->kitchen.tick - preview->opening.tick;
}

/* It waits for the player just after a cut, where nothing is in the air. */
static bool is_resting(const Preview *preview)
{
    return stall_is_idle(preview->stall) && tick_of(preview) == (int)CUT_TICKS;
}

static void tick(Preview *preview)
{
    EventList events;
    events.count = 0;
    Kitchen *kitchen = &preview->kitchen;
    kitchen_tick(kitchen, skit_command(kitchen, preview->item, tick_of(preview)), &events);
    kitchen_view_tick(preview->view, &events);
    if (tick_of(preview) == SKIT_TICKS || kitchen->outcome != OUTCOME_PLAYING) {
        preview->takes++;
        begin_take(preview);
    }
}

void preview_update(Preview *preview, float seconds)
{
    if (is_resting(preview)) {
        return;
    }
    Speaker *speaker = &preview->stall->frontend->speaker;
    speaker->hushed = preview->takes > 0; /* once is enough to hear it */
    preview->ticks_owed += seconds * TICKS_PER_SECOND;
    while (preview->ticks_owed >= 1 && !is_resting(preview)) {
        preview->ticks_owed--;
        tick(preview);
    }
    kitchen_view_update(preview->view, seconds, fminf(preview->ticks_owed, 1));
    speaker->hushed = false;
}

/* The game's own count is at the top of the screen, which is covered. */
static void draw_ammunition(Canvas *canvas, const Kitchen *kitchen)
{
    int capacity = gear_limit(&kitchen->gear, &kitchen->setup.tuning, GEAR_SHELLS);
    float width = SHELL_PITCH * (float)capacity + 10;
    Box strip = {AMMO_RIGHT - width, AMMO_Y, width, 22};
    widget_strip(canvas, strip);
    for (int i = 0; i < capacity; i++) {
        draw_art(canvas, i < kitchen->gear.of[GEAR_SHELLS] ? "ui/ammo_full" : "ui/ammo_empty",
                 (Vec){strip.x + 4 + SHELL_PITCH * (float)i, strip.y + 2});
    }
}

static bool is_about_shells(const Item *item)
{
    return item->shelf == SHELF_WEAPONS || item->slot == GEAR_BANDOLIER ||
           item->slot == GEAR_SHELL_BOX;
}

void preview_draw(Preview *preview)
{
    Frontend *frontend = preview->stall->frontend;
    bool moving = frontend->moving;
    kitchen_view_draw(preview->view);
    frontend->moving = moving || !is_resting(preview);
    if (is_about_shells(preview->item)) {
        draw_ammunition(frontend->canvas, &preview->kitchen);
    }
    float tick = (float)tick_of(preview);
    float dark = 1 - progress(fminf(tick, SKIT_TICKS - tick), 0, CUT_TICKS);
    if (dark > 0) {
        float top = preview_top(preview->item);
        draw_fill(frontend->canvas, (Box){0, top, SCREEN_WIDTH, SCREEN_HEIGHT - top},
                  colour_with_opacity(COLOUR_NIGHT, dark));
    }
}

float preview_top(const Item *item)
{
    return LANE_BOX.y - (skit_uses_board(item) ? SKIT_ROWS * TILE_PITCH : 0);
}
