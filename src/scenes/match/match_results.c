/* How a Cook-off ended: the chefs in a row, each over his figures, and the ways on. */
#include "base/numbers.h"
#include "common/menu.h"
#include "match_parts.h"
#include "view/acting.h"
#include "view/legible.h"
#include "view/seats.h"

#include <limits.h>

#define HEADLINE ((Box){MENU_LEFT, 48, MENU_WIDTH, 34})
#define PLATES_TOP 146.0f
#define WINS_Y 181.0f
#define FIGURES_TOP 193.0f
#define FIGURE_PITCH 29.0f
#define LABEL_WIDTH 74.0f
#define NOTE ((Box){MENU_LEFT, 339, MENU_WIDTH, 28})
#define REMATCH_BUTTON ((Box){60, 369, 200, 46})
#define LOWER_ROW ((Box){MENU_LEFT + 8, 420, MENU_WIDTH - 16, BUTTON_HEIGHT})
#define COOK_SIZE 0.8f
#define CROWDED_COOK_SIZE 0.68f /* with every seat filled */
#define ROW_SECONDS 0.12f
#define BUTTONS_AFTER 0.9f /* so that even a slow masher sees the figures */

enum { SENT, BLOCKED, FED, DOUBLES, SCORE, FIGURE_COUNT };

static const char *const FIGURE_KEYS[FIGURE_COUNT] = {"match.sent_figure", "match.blocked_figure",
                                                      "match.fed_figure", "match.doubles_figure",
                                                      "match.score_figure"};

typedef struct MatchResults {
    Scene scene;
    MatchSetup setup;
    Standings standings;
    int winner;
    int figures[FIGURE_COUNT][MAX_SEATS];
    Phrase headline, note;
    MatchButtons buttons;
    Idle idle;
} MatchResults;

static float column_width(const MatchResults *self)
{
    return (MENU_WIDTH - LABEL_WIDTH) / (float)self->setup.seat_count;
}

/* The labels stand between two chefs, and to the left of more. */
static int seats_before_labels(const MatchResults *self)
{
    return self->setup.seat_count == 2 ? 1 : 0;
}

static Box column_of(const MatchResults *self, int seat, float top, float height)
{
    float left = MENU_LEFT + (seat >= seats_before_labels(self) ? LABEL_WIDTH : 0);
    return (Box){left + column_width(self) * (float)seat, top, column_width(self), height};
}

static void draw_label(const MatchResults *self, const char *key, Box row)
{
    int before = seats_before_labels(self);
    Box box = {row.x + column_width(self) * (float)before, row.y, LABEL_WIDTH, row.h};
    TextStyle style = text_wrapped(text_plain(11, COLOUR_STEEL));
    draw_text(self->scene.canvas, say(self->scene.frontend, key), box_inset(box, 2, 0),
              text_aligned(style, before > 0 ? ALIGN_CENTRE : ALIGN_LEFT));
}

static void draw_cook(MatchResults *self, int seat)
{
    Frontend *frontend = self->scene.frontend;
    Box plate = box_inset(column_of(self, seat, PLATES_TOP, SEAT_PLATE_HEIGHT), 1, 0);
    Puppet chef = puppet_chef("pan", self->setup.entrants[seat].chef_costume);
    Pose pose = {.held = -8, .arm_back = -12, .head = -6};
    if (seat == self->winner) {
        pose = act_chef_cheer(frontend_is_calm(frontend) ? 0 : idle_time(&self->idle, frontend));
    } else if (self->winner != NO_SEAT) {
        pose.face = FACE_BITTEN;
    }
    chef.look.size = self->setup.seat_count < MAX_SEATS ? COOK_SIZE : CROWDED_COOK_SIZE;
    seat_draw_cook(frontend, &self->setup, seat, &chef, &pose,
                   (Vec){box_centre(plate).x + 6, plate.y + 4});
    seat_draw_plate(frontend->canvas, seat, plate);
    legible_draw(frontend->canvas, seat_name(frontend, &self->setup, seat), box_inset(plate, 2, 0),
                 text_plain(15, COLOUR_INK));
    seat_draw_wins(frontend->canvas, self->standings.wins[seat], (Vec){box_centre(plate).x, WINS_Y},
                   (Look){0});
}

/* The best of each is in gold. */
static void draw_figure(MatchResults *self, int figure)
{
    const Frontend *frontend = self->scene.frontend;
    const int *values = self->figures[figure];
    Box row = {MENU_LEFT, FIGURES_TOP + FIGURE_PITCH * (float)figure, MENU_WIDTH, FIGURE_PITCH};
    int best = 1;
    for (int seat = 0; seat < self->setup.seat_count; seat++) {
        best = max_int(best, values[seat]);
    }
    if (figure % 2 == 0) {
        draw_fill(frontend->canvas, row, colour_with_opacity(COLOUR_NIGHT, 0.35f));
    }
    draw_label(self, FIGURE_KEYS[figure], row);
    for (int seat = 0; seat < self->setup.seat_count; seat++) {
        legible_draw(frontend->canvas, say_figure(frontend, values[seat]),
                     box_inset(column_of(self, seat, row.y, row.h), 2, 0),
                     text_outlined(16, values[seat] == best ? COLOUR_GOLD : COLOUR_CREAM));
    }
}

static void draw_button(Scene *scene, int report, Box box, const char *key)
{
    if (key != NULL) {
        widget_button(&scene->ui, MENU_OWN + report, box, say(scene->frontend, key),
                      report == MATCH_REMATCH ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
}

static void draw_buttons(MatchResults *self)
{
    const MatchButtons *buttons = &self->buttons;
    Box left = LOWER_ROW;
    left.w = LOWER_ROW.w / 2 - 3;
    float pitch = LOWER_ROW.w - left.w;
    draw_button(&self->scene, MATCH_REMATCH, REMATCH_BUTTON, buttons->rematch);
    draw_button(&self->scene, MATCH_LOBBY,
                box_moved(left, buttons->watch != NULL ? 0 : pitch / 2, 0), buttons->lobby);
    draw_button(&self->scene, MATCH_WATCH,
                box_moved(left, buttons->lobby != NULL ? pitch : pitch / 2, 0), buttons->watch);
}

static void draw(Scene *scene)
{
    MatchResults *self = (MatchResults *)scene;
    Frontend *frontend = scene->frontend;
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "match.results"));
    draw_text(scene->canvas, self->headline.text, HEADLINE,
              text_wrapped(text_outlined(19, self->winner != NO_SEAT ? seat_colour(self->winner)
                                                                     : COLOUR_CREAM)));
    for (int seat = 0; seat < self->setup.seat_count; seat++) {
        draw_cook(self, seat);
    }
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        if (scene->age >= ROW_SECONDS * (float)figure || frontend_is_calm(frontend)) {
            draw_figure(self, figure);
        }
    }
    draw_text(scene->canvas, self->note.text, NOTE, text_wrapped(text_plain(13, COLOUR_GOLD)));
    if (frontend_progress(frontend, scene->age, 0, BUTTONS_AFTER) == 1) {
        draw_buttons(self);
    }
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((MatchResults *)scene)->idle, seconds);
}

static bool input(Scene *scene, const InputEvent *event)
{
    idle_wake(&((MatchResults *)scene)->idle);
    return scene->age < BUTTONS_AFTER && event->type != INPUT_POINTER_MOVE;
}

static void choose(Scene *scene, Choice choice)
{
    if (!menu_leave(scene, choice) && choice.type == CHOICE_CONTROL) {
        scene_report(scene, choice.id - MENU_OWN, 0);
    }
}

/* A round that was cut short is not in a seat's totals. */
static void add_up(MatchResults *self, int seat, const Seat *own)
{
    const Kitchen none = {0};
    const Kitchen *open = own->standings.phase == PHASE_COOKING ? &own->kitchen : &none;
    const Tally *total = &own->total;
    self->figures[SENT][seat] = own->sent + open->rivalry.sent;
    self->figures[BLOCKED][seat] = own->cancelled + open->rivalry.cancelled;
    self->figures[FED][seat] = total->fed + open->tally.fed;
    self->figures[DOUBLES][seat] = total->doubles + open->tally.doubles;
    self->figures[SCORE][seat] = capped_sum(total->score, open->tally.score, INT_MAX);
}

static Phrase headline_of(const Frontend *frontend, const Bout *bout, int winner)
{
    if (bout->foul != FOUL_NONE) {
        return match_foul_words(frontend, bout);
    }
    return winner != NO_SEAT ? say_of_seat(frontend, "match.wins_match", &bout->match.setup, winner)
                             : phrase_of(say(frontend, "match.no_winner"));
}

Scene *match_results_scene(Frontend *frontend, const Bout *bout, MatchButtons buttons)
{
    static const SceneType type = {
        .name = "match_results", .update = update, .draw = draw, .input = input, .choose = choose};
    MatchResults *self = scene_new(frontend, &type, sizeof *self);
    self->setup = bout->match.setup;
    self->standings = *match_standings(&bout->match);
    self->winner = bout->foul == FOUL_NONE ? match_winner(&bout->match) : NO_SEAT;
    self->headline = headline_of(frontend, bout, self->winner);
    self->buttons = buttons;
    self->scene.least_window = match_least_window(bout);
    self->scene.vista.venue = arena_vista().venue;
    for (int seat = 0; seat < self->setup.seat_count; seat++) {
        add_up(self, seat, &bout->match.seats[seat]);
    }
    idle_wake(&self->idle);
    return &self->scene;
}

void match_results_note(Scene *results, const char *words)
{
    ((MatchResults *)results)->note = phrase_of(words);
    frontend_keep_moving(results->frontend);
}
