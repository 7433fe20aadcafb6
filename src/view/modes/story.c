/* Story: one night, with its customers counted off and a cheer for each star. */
#include "kitchen/view_state.h"
#include "mode_view.h"
#include "rules/rulebook.h"

#define STAR_PITCH 22.0f

typedef struct Takings {
    int cheered; /* the money up to which every star has had its cheer */
} Takings;

static int week(const Kitchen *kitchen)
{
    return (kitchen->setup.night.number - 1) / NIGHTS_PER_WEEK;
}

static const char *music(const Kitchen *kitchen)
{
    return music_in_turn(kitchen->setup.night.number - 1);
}

static Phrase banner(const KitchenView *view)
{
    return say_number(view->frontend, "common.night", view->kitchen->setup.night.number);
}

static Phrase customers_done(const KitchenView *view)
{
    const Door *door = &view->kitchen->door;
    return say_numbers(view->frontend, "common.out_of", door->finished, door->shift.customers);
}

/* A night that is taken up part-way has had its cheers so far. */
static void open_night(KitchenView *view)
{
    Takings *takings = view->mode_state;
    takings->cheered = view->kitchen->tally.money;
}

static void cheer(KitchenView *view, int stars)
{
    Particle star = {.art = {"ui/star_full"},
                     .motion = MOTION_DRIFT,
                     .at = {0, COUNTER_BOX.y},
                     .velocity = {0, -70},
                     .size = 0.5f,
                     .life = 1.6f};
    for (int i = 0; i < stars; i++) {
        star.at.x = box_centre(TILL_BOX).x + STAR_PITCH * ((float)i - ratio(stars - 1, 2));
        particles_add(&view->particles, star);
    }
    sound_play_step(&view->frontend->speaker, SOUND_STAR, stars);
}

/* The cheer waits for the till to show the money. The first star is for winning, and has none. */
static void update(KitchenView *view, float seconds)
{
    (void)seconds;
    Takings *takings = view->mode_state;
    int shown = (int)view->hud.money;
    for (int stars = 2; stars <= MAX_STARS; stars++) {
        int needed = view->kitchen->setup.stars[stars - 2];
        if (takings->cheered < needed && shown >= needed) {
            cheer(view, stars);
        }
    }
    takings->cheered = max_int(takings->cheered, shown);
}

const ModeView STORY_VIEW = {
    .week = week,
    .music = music,
    .banner = banner,
    .gauges = {.progress_label = customers_done},
    .state_size = sizeof(Takings),
    .open = open_night,
    .update = update,
};
