/* How the board's events, and the chef's, look and sound. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"

#define RESTOCK_RETOLD_AFTER 45.0f
#define WARNING_READ_AFTER 3.0f

enum { STREAK_CALL_EVERY = 5, DEEPEST_SHOW = 6 };

static const Colour PLATE_COLOURS[KIND_COUNT] = {
    0xffb9e0ffU, 0xf5404bffU, 0xa06cf0ffU, 0xff9420ffU, 0xfff06affU,
    0x3a9cffffU, 0x3fd0a0ffU, 0xffc93cffU, 0xffffffffU,
};

static void stamp(const KitchenView *view, float times[CELL_COUNT], Cells cells)
{
    while (cells != 0) {
        times[cells_take(&cells)] = view->now;
    }
}

static void burst_from(KitchenView *view, Cells cells, Particle model, int each, float speed)
{
    while (cells != 0) {
        model.at = box_centre(layout_cell(cells_take(&cells)));
        particles_burst(&view->board.particles, view->frontend, model, each, speed);
    }
}

static void twinkle(KitchenView *view, Cells cells, const char *art)
{
    Particle glint = {.art = art_name("%s", art), .motion = MOTION_DRIFT, .life = 0.55f};
    burst_from(view, cells, glint, 4, 85);
}

static void crumble(KitchenView *view, Cells cells, Colour colour)
{
    Particle crumb = {.art = {"effects/crumb"},
                      .velocity = {0, -110},
                      .floor = FLOOR_Y,
                      .life = 0.6f,
                      .colour = colour};
    burst_from(view, cells, crumb, 4, 150);
}

static void fly_to(KitchenView *view, ArtName art, float size, Vec from, Vec to, float seconds)
{
    Vec toss = {frontend_random(view->frontend, -120, 120), -170};
    particles_add(&view->particles, (Particle){.art = art,
                                               .motion = MOTION_HOMING,
                                               .at = from,
                                               .velocity = toss,
                                               .target = to,
                                               .size = size,
                                               .growth = -0.35f,
                                               .life = seconds});
}

void fly_to_pan(KitchenView *view, Cells cells, Kind part)
{
    while (cells != 0) {
        fly_to(view, tile_part_art(part), 0, box_centre(layout_cell(cells_take(&cells))), PAN_POINT,
               frontend_random(view->frontend, 0.26f, 0.36f));
    }
    view->chef.cooked_at = view->now;
    play_at(view, SOUND_SIZZLE, PAN_POINT.x);
}

static void show_points(KitchenView *view, const Event *event)
{
    Frontend *frontend = view->frontend;
    Vec middle = layout_middle(event->cells);
    label_add(view, LABEL_POINTS, say_figure(frontend, event->amount).text, event->cells,
              COLOUR_WHITE);
    int rosettes = view->mode->gauges.ranks_by_money ? 0 : 2; /* points have no counter then */
    for (int i = 0; i < rosettes; i++) {
        fly_to(view, (ArtName){"ui/points"}, 0, middle,
               (Vec){SCORE_BOX.x + 12, box_centre(SCORE_BOX).y}, 0.4f + 0.1f * (float)i);
    }
    if (cells_count(event->cells) >= FEAST_SIZE) {
        label_add(view, LABEL_GREAT, say(frontend, "play.feast"), event->cells, COLOUR_RED);
        play(view, SOUND_FEAST);
        frontend_rumble(frontend, 0.5f, 0.25f);
    } else if (event->level > 1) {
        label_add(view, LABEL_NOTE, say_number(frontend, "play.cascade", event->level).text,
                  event->cells, COLOUR_ICE);
    }
}

static void on_chain(KitchenView *view, const Event *event)
{
    Frontend *frontend = view->frontend;
    Vec middle = layout_middle(event->cells);
    view->last_chain = event->cells;
    sound_play_step(&frontend->speaker, SOUND_CHAIN, event->level);
    crumble(view, event->cells, PLATE_COLOURS[event->kind]);
    if (event->level > 1) { /* the deeper the cascade, the more stars */
        Particle star = {.art = {"effects/dizzy_star"},
                         .motion = MOTION_DRIFT,
                         .at = middle,
                         .size = 1.5f,
                         .life = 0.7f};
        int depth = min_int(event->level, DEEPEST_SHOW);
        particles_burst(&view->board.particles, frontend, star, 3 * depth, 130 + 40 * (float)depth);
    }
    particles_add(&view->board.particles, (Particle){.art = {"effects/ring"},
                                                     .motion = MOTION_DRIFT,
                                                     .at = middle,
                                                     .growth = 0.9f,
                                                     .life = 0.3f});
    (view->mode->show_chain != NULL ? view->mode->show_chain : show_points)(view, event);
}

/* One from the stove or the hot plate has no chain to be written on, and goes unsaid. */
static void call_out_dish(KitchenView *view, const char *key, Colour colour)
{
    label_add(view, LABEL_CALL, say(view->frontend, key), view->last_chain, colour);
}

static void on_served(KitchenView *view, const Event *event)
{
    Frontend *frontend = view->frontend;
    /* A flustered chef's chains have been in the pan for some time already. */
    fly_to_pan(view, view->last_chain, event->kind);
    if (event->level == HEARTY_SIZE) {
        call_out_dish(view, "play.hearty", COLOUR_GOLD);
        play(view, SOUND_HEARTY);
    } else if (event->level == PLATTER_SIZE) {
        call_out_dish(view, "play.platter", COLOUR_GREEN);
        play(view, SOUND_PLATTER);
    }
    Particle steam = {.art = {"effects/steam"},
                      .motion = MOTION_DRIFT,
                      .at = PAN_POINT,
                      .velocity = {0, -50},
                      .life = 0.6f,
                      .age = -0.25f};
    particles_burst(&view->particles, frontend, steam, 2, 18);
}

static void on_streak(KitchenView *view, int streak)
{
    view->hud.streak_at = view->now;
    if (streak > 0 && streak % STREAK_CALL_EVERY == 0) {
        sign_remark(view, say_count(view->frontend, "play.streak", streak).text);
        play(view, SOUND_STREAK);
    }
}

static void on_shell(KitchenView *view, const Event *event)
{
    const float flight = 0.4f;
    Vec from = event->cells != 0 ? layout_middle(event->cells) : box_centre(CHEF_BOX);
    if (!event->amount) {
        label_add(view, LABEL_NOTE, say(view->frontend, "play.full"), event->cells, COLOUR_CREAM);
        return;
    }
    fly_to(view, (ArtName){"tiles/shell#part"}, 0, from, box_centre(AMMO_BOX), flight);
    view->hud.ammo_at = view->now + flight;
    play_at(view, SOUND_SHELL, AMMO_BOX.x);
}

static void on_box_burst(KitchenView *view, const Event *event)
{
    const float flight = 0.6f;
    const char *name = GEAR_NAMES[gear_boost_slot((Boost)event->level)];
    Vec from = layout_middle(event->cells);
    twinkle(view, event->cells, "effects/sparkle");
    play_at(view, SOUND_BOX, from.x);
    label_add(view, LABEL_NOTE,
              event->amount ? text_of(view->frontend->texts, "play.%s", name)
                            : say(view->frontend, "play.full"),
              cells_around(event->cells), COLOUR_GOLD);
    if (event->amount) {
        fly_to(view, art_name("icons/%s", name), 0, from,
               box_centre(layout_boost(&view->kitchen->gear, (Boost)event->level)), flight);
        if (view->hud.boost_at[event->level] == 0) { /* the first of its kind in this game */
            kitchen_view_tell(view, text_of(view->frontend->texts, "play.%s_note", name));
        }
        view->hud.boost_at[event->level] = view->now + flight;
    }
}

static void on_boost_used(KitchenView *view, const Event *event)
{
    Boost boost = (Boost)event->level;
    ArtName icon = art_name("icons/%s", GEAR_NAMES[gear_boost_slot(boost)]);
    play(view, (Sound)(SOUND_TONGS + event->level));
    if (boost == BOOST_CLEAVER) {
        float y = layout_middle(event->cells).y;
        crumble(view, event->cells, COLOUR_CREAM);
        particles_add(&view->board.particles, (Particle){.art = icon,
                                                         .motion = MOTION_HOMING,
                                                         .at = {-20, y},
                                                         .target = {SCREEN_WIDTH + 30, y},
                                                         .size = 1.5f,
                                                         .spin = 1500,
                                                         .life = 0.35f});
        return;
    }
    particles_add(&view->particles,
                  (Particle){.art = icon,
                             .motion = MOTION_DRIFT,
                             .size = 1.5f,
                             .growth = 0.6f,
                             .life = 0.7f,
                             .at = box_centre(boost == BOOST_TONGS ? BOARD_BOX : LANE_BOX)});
}

/* It is explained now and then, and never over a warning. */
static void on_restocked(KitchenView *view, Cells cells)
{
    Kind part = board_at(&view->kitchen->worktop.board, cells_first(cells));
    twinkle(view, cells, "effects/sparkle");
    if ((int)part < PART_COUNT && since(view, view->board.restock_told_at) > RESTOCK_RETOLD_AFTER &&
        since(view, view->warning.shown_at) > WARNING_READ_AFTER) {
        kitchen_view_tell(view,
                          text_of(view->frontend->texts, "board.restocked_%s", KIND_NAMES[part]));
        view->board.restock_told_at = view->now;
    }
    play_at(view, SOUND_RESTOCK, layout_middle(cells).x);
}

void react_on_board(KitchenView *view, const Event *event)
{
    float x = event->cells != 0 ? layout_middle(event->cells).x : SCREEN_WIDTH / 2;
    switch (event->type) {
    case EVENT_SWAPPED:
        play_at(view, SOUND_SWAP, x);
        break;
    case EVENT_SWAP_REFUSED:
        stamp(view, view->board.refused_at, event->cells);
        play(view, SOUND_DENY);
        break;
    case EVENT_LANDED:
        stamp(view, view->board.landed_at, event->cells);
        play_at(view, SOUND_LAND, x);
        break;
    case EVENT_CHAIN:
        on_chain(view, event);
        break;
    case EVENT_SERVED:
        on_served(view, event);
        break;
    case EVENT_STREAK:
        on_streak(view, event->level);
        break;
    case EVENT_SHELL:
        on_shell(view, event);
        break;
    case EVENT_RESTOCKED:
        on_restocked(view, event->cells);
        break;
    case EVENT_FROZEN:
    case EVENT_THAWED:
        stamp(view, view->board.frozen_at, event->cells);
        twinkle(view, event->cells,
                event->type == EVENT_FROZEN ? "effects/snowflake" : "effects/sweat");
        play_at(view, event->type == EVENT_FROZEN ? SOUND_FREEZE : SOUND_THAW, x);
        break;
    case EVENT_TURN_COMING:
        view->board.turn_warned_at = view->now;
        message_show(view, &view->warning, say(view->frontend, "play.turn_coming"));
        view->warning.brief = true;
        play(view, SOUND_WARNING);
        break;
    case EVENT_TURNED:
        view->board.turned_at = view->now;
        play(view, SOUND_TURN);
        break;
    case EVENT_BOX_LEFT:
        twinkle(view, event->cells, "effects/sparkle");
        play_at(view, SOUND_RESTOCK, x);
        break;
    case EVENT_BOX_BURST:
        on_box_burst(view, event);
        break;
    case EVENT_BOOST_USED:
        on_boost_used(view, event);
        break;
    default:
        break;
    }
}
