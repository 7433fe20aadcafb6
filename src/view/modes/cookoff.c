/* One kitchen of a Cook-off. What passes between kitchens is drawn by view/arena.h. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "mode_view.h"
#include "view/seats.h"

#define CLOCK_BOX ((Box){PROGRESS_BOX.x + 2, PROGRESS_BOX.y, 32, PROGRESS_BOX.h})
#define GAUGE ((Box){127, 6, 60, 12})
#define RUMOUR_POINT ((Vec){125, 12})
#define AIM_POINT ((Vec){194, 12})
#define TARGET_POINT ((Vec){210, 12})
#define GAUGE_RISE 3.0f /* of its length, in a second */
#define FULL_SECONDS 0.2f

enum { RUSH_WARNING = 10 * TICKS_PER_SECOND, TIP_TICKS = 7 * TICKS_PER_SECOND };

typedef struct CookoffView {
    float rumour; /* as shown, from 0 to 1 */
    float earned_at;
} CookoffView;

static float rumour_of(const Kitchen *kitchen)
{
    return ratio(kitchen->rivalry.rumour, CRASHER_RUMOUR);
}

static void open_view(KitchenView *view)
{
    ((CookoffView *)view->mode_state)->rumour = rumour_of(view->kitchen);
}

/* When it earns a gate-crasher, the gauge is seen to be full before it starts again. */
static void update(KitchenView *view, float seconds)
{
    CookoffView *self = view->mode_state;
    float rumour = rumour_of(view->kitchen);
    if (view->kitchen->tick == 0) { /* nobody is stuck during a countdown */
        view->coach.progress_at = view->now;
    }
    self->rumour = since(view, self->earned_at) < FULL_SECONDS
                       ? 1
                       : approach(self->rumour, rumour, GAUGE_RISE * seconds);
}

static void on_arrived(KitchenView *view, const Actor *actor)
{
    Particle scrap = {.art = {"match/confetti"},
                      .at = {DOOR_X, FLOOR_Y - 36},
                      .velocity = {70, -90},
                      .floor = FLOOR_Y,
                      .spin = 500,
                      .life = 0.9f,
                      .colour = seat_colour(actor->zombie.sent_by - 1)};
    particles_burst(&view->particles, view->frontend, scrap, 10, 90);
    play_at(view, SOUND_PARTY_HORN, DOOR_X);
    message_caption(view, "captions.party_horn");
}

static void react(KitchenView *view, const Event *event)
{
    CookoffView *self = view->mode_state;
    const Actor *actor = actors_find(view, event->zombie);
    if (event->type == EVENT_SENT || event->type == EVENT_CANCELLED) {
        self->earned_at = view->now;
    } else if (event->type == EVENT_QUEUED) {
        view->shaken_at = event->amount > 1 ? view->now : view->shaken_at;
        message_caption(view, "captions.knock");
    } else if (event->type == EVENT_ARRIVED && actor != NULL && actor->zombie.sent_by > 0) {
        on_arrived(view, actor);
    } else if (event->type == EVENT_RIVAL_FELL && view->match != NULL &&
               view->match->setup.seat_count > MIN_SEATS) {
        sign_remark(
            view,
            say_of_seat(view->frontend, "match.is_out", &view->match->setup, event->level).text);
    }
}

/* It counts down to the rush. */
static void draw_clock(KitchenView *view)
{
    int left = view->kitchen->setup.cookoff.rush_after - view->kitchen->tick;
    if (left > 0) {
        draw_text(view->canvas, phrase_time(left + TICKS_PER_SECOND - 1).text, CLOCK_BOX,
                  text_plain(12, left > RUSH_WARNING ? COLOUR_CREAM : COLOUR_RED));
    } else {
        draw_art_centred(view->canvas, "ui/streak", box_centre(CLOCK_BOX),
                         hud_pulse(view, view->banner.shown_at, 0));
    }
}

static void draw_gauges(KitchenView *view)
{
    const CookoffView *self = view->mode_state;
    Canvas *canvas = view->canvas;
    Box filled = GAUGE;
    filled.w *= self->rumour;
    draw_clock(view);
    draw_art(canvas, "match/gauge#track", box_corner(GAUGE));
    draw_clip(canvas, filled);
    draw_art(canvas, "match/gauge#fill", box_corner(GAUGE));
    draw_clip(canvas, SCREEN_BOX);
    draw_art_centred(canvas, "match/rumour", RUMOUR_POINT, hud_pulse(view, self->earned_at, 0.85f));
    if (view->match != NULL) {
        draw_art_centred(canvas, "match/aim", AIM_POINT, (Look){0});
        seat_draw_badge(canvas, view->match->seats[view->seat].target, TARGET_POINT);
    }
}

static Phrase controls_of(const Frontend *frontend)
{
    if (!frontend_uses_keys(frontend)) {
        return phrase_of(say(frontend, "match.controls_pointer"));
    }
    return phrase_fill(say(frontend, "match.controls_keys"),
                       frontend_label(frontend, ACTION_PICK).text,
                       frontend_label(frontend, ACTION_FIRE).text);
}

static Phrase cause_of_fall(const KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    int biter = lane_find(lane, view->kitchen->biter);
    int sent_by = biter >= 0 ? lane->zombies[biter].sent_by : 0;
    return sent_by > 0 ? say_of_seat(view->frontend, "match.bitten_by_crasher", &view->match->setup,
                                     sent_by - 1)
                       : phrase_of(say(view->frontend, "match.bitten_by_customer"));
}

/* His own keys first, and then the rules again, one at a time, for the first round. */
static Phrase advice(const KitchenView *view)
{
    static const char *const tips[] = {"match.tip_gauge", "match.tip_feed", "match.tip_rush"};
    const Kitchen *kitchen = view->kitchen;
    int tip = kitchen->tick / TIP_TICKS - 1;
    if (view->match != NULL && kitchen->outcome == OUTCOME_BITTEN) {
        return cause_of_fall(view);
    }
    if (view->hand == NULL || view->match == NULL || kitchen->outcome != OUTCOME_PLAYING) {
        return (Phrase){""};
    }
    if (kitchen->rivalry.queued > 0) {
        return phrase_of(say(view->frontend, "match.at_door"));
    }
    if (tip < 0) {
        return controls_of(view->frontend);
    }
    bool learning = view->match->seats[view->seat].standings.round == 1 && tip < COUNT_OF(tips);
    return phrase_of(learning ? say(view->frontend, tips[tip]) : "");
}

static Phrase banner(const KitchenView *view)
{
    bool first = view->kitchen->tick <= view->kitchen->setup.cookoff.rush_after + 1;
    return phrase_of(say(view->frontend, first ? "match.rush" : "match.faster"));
}

const ModeView COOKOFF_VIEW = {
    .backdrop = "lanes/diner",
    .banner = banner,
    .advice = advice,
    .no_flies = true,
    .gauges = {.draw_progress = draw_gauges},
    .won_words = "match.last_standing",
    .state_size = sizeof(CookoffView),
    .open = open_view,
    .react = react,
    .update = update,
};
