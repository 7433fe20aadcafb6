/* The high scores: a list for each mode, and a bill with the details of one entry. */
#include "common/menu.h"
#include "common/name_text.h"
#include "common/score_marks.h"
#include "modes/mode_screens.h"
#include "play/mode_play.h"
#include "scenes/menus.h"
#include "view/legible.h"

#define LIST_TOP 91.0f
#define FEATURED_PITCH 35.0f
#define PLAIN_PITCH 20.0f
#define RANK_ROOM 42.0f
#define POINTS_ROOM 92.0f
#define BILL ((Box){MENU_LEFT, 368, MENU_WIDTH, 95})
#define BILL_FOOT ((Box){MENU_LEFT + 10, 435, MENU_WIDTH - 20, 24})
#define PACE_ROOM 100.0f
#define BUTTON_ROOM 40.0f
#define CHEF_SPOT ((Vec){186, 268})
#define COLOUR_VACANT 0x5f929affU
#define COLOUR_RULE 0x75607a60U

enum { FEATURED = 5, WATCH = MENU_OWN, SIGN, FIRST_ROW };

_Static_assert((int)TABLE_COUNT <= (int)MENU_MOST_TABS, "each table can have a tab");

typedef struct Scores {
    Scene scene;
    const Session *session;
    int tabs[TABLE_COUNT]; /* indexes into the profile's tables, as are the two below */
    int tab_count, tab;
    int table, marked_table;
    int marked;
    int selected;
    bool watchable; /* the selected entry's replay is kept */
    Idle idle;
} Scores;

static const ScoreTable *table_of(const Scores *self)
{
    return &self->session->profile.tables[self->table];
}

static int marked_rank(const Scores *self)
{
    return self->table == self->marked_table ? self->marked : -1;
}

static Box row_box(int rank)
{
    float top = LIST_TOP + FEATURED_PITCH * (float)min_int(rank, FEATURED) +
                PLAIN_PITCH * (float)max_int(rank - FEATURED, 0);
    return (Box){MENU_LEFT, top, MENU_WIDTH, rank < FEATURED ? FEATURED_PITCH : PLAIN_PITCH};
}

static Mode mode_of(const Scores *self)
{
    return self->table == SINGLE_NIGHTS ? MODE_STORY : (Mode)self->table;
}

/* How far the game got. */
static Phrase describe(const Scores *self, const Score *score)
{
    const Frontend *frontend = self->scene.frontend;
    const ModeScreens *screens = mode_screens(mode_of(self));
    return screens->describe_score != NULL
               ? screens->describe_score(frontend, score)
               : phrase_fill(say_of_mode(frontend, mode_of(self), "_score"),
                             say_figure(frontend, score->wave).text, NULL);
}

static void draw_entry(const Scores *self, int rank, Box row)
{
    Canvas *canvas = self->scene.canvas;
    const Score *score = &table_of(self)->scores[rank];
    bool featured = rank < FEATURED;
    Vec place = {row.x + RANK_ROOM / 2, box_centre(row).y};
    Box name = {row.x + RANK_ROOM, row.y, row.w - RANK_ROOM - POINTS_ROOM - 12, row.h};
    Box points = {row.x + row.w - POINTS_ROOM - 9, row.y, POINTS_ROOM, row.h};
    if (featured) {
        TextStyle small = text_plain(11, rank == marked_rank(self) ? COLOUR_CREAM : COLOUR_LILAC);
        menu_draw_award(canvas, rank, place);
        draw_text(canvas, describe(self, score).text, (Box){name.x, row.y + 20, name.w, 12},
                  text_aligned(small, ALIGN_LEFT));
        name.h = 23;
        if (pace_is_eased(score->pace)) {
            draw_text(canvas, say_pace(self->scene.frontend, score->pace).text,
                      (Box){points.x + points.w - PACE_ROOM, row.y + 20, PACE_ROOM, 12},
                      text_aligned(small, ALIGN_RIGHT));
            points.h = name.h;
        }
    } else {
        draw_text(canvas, say_figure(self->scene.frontend, rank + 1).text,
                  box_around(place, 20, 16), text_plain(13, COLOUR_LILAC));
        if (pace_is_eased(score->pace)) { /* its bill says how */
            draw_art_centred(canvas, "ui/clock", (Vec){points.x - 1, place.y},
                             (Look){.size = 0.6f});
        }
    }
    draw_text(canvas, name_shown(self->scene.frontend, score->name).text, name,
              text_aligned(text_outlined(featured ? 16 : 13, COLOUR_CREAM), ALIGN_LEFT));
    draw_text(canvas, say_figure(self->scene.frontend, score->points).text, points,
              text_aligned(text_outlined(featured ? 19 : 13, COLOUR_GOLD), ALIGN_RIGHT));
}

static void draw_row(Scores *self, int rank)
{
    Canvas *canvas = self->scene.canvas;
    Box row = row_box(rank);
    Box plate = box_inset(row, 0, 1);
    if (rank >= table_of(self)->count) {
        menu_draw_plate(canvas, plate, "quiet");
        draw_text(canvas, phrase_digits(rank + 1).text, (Box){row.x, row.y, RANK_ROOM, row.h},
                  text_plain(13, COLOUR_VACANT));
        return;
    }
    ControlState state = ui_control(
        &self->scene.ui, (Control){.id = FIRST_ROW + rank, .box = row, .sound = SOUND_TICK});
    const char *kind = rank < FEATURED || state.lit ? "card" : "quiet";
    menu_draw_plate(canvas, plate, rank == marked_rank(self) ? "marked" : kind);
    if (rank == self->selected) {
        widget_highlight(canvas, plate);
    }
    draw_entry(self, rank, row);
}

/* An arrow at each end of the marked entry. */
static void draw_mark(Scores *self)
{
    Frontend *frontend = self->scene.frontend;
    Vec middle = box_centre(row_box(self->marked));
    float nudge =
        frontend_is_calm(frontend) ? 0 : 1.5f * wave(idle_time(&self->idle, frontend) * 1.5f);
    for (int side = -1; side <= 1; side += 2) {
        Vec at = {middle.x + (float)side * (MENU_WIDTH / 2 + 4 + nudge), middle.y};
        draw_art_centred(frontend->canvas, "ui/arrow", at,
                         (Look){.size = 1.2f, .angle = 90 * (float)side});
    }
}

/* Takes its room from the right of `row`. Keys choose the entry's own row instead. */
static void draw_bill_button(Scores *self, int id, Box *row, const char *art, const char *key)
{
    row->w -= BUTTON_ROOM;
    Box room = {row->x + row->w - 1, row->y, BUTTON_ROOM, 12};
    widget_shortcut(&self->scene.ui, id, (Vec){box_centre(room).x, room.y + 12}, art,
                    (Look){.size = 0.875f});
    draw_text(self->scene.canvas, say(self->scene.frontend, key), box_moved(room, 0, 26),
              text_plain(11, COLOUR_FADED));
}

static void draw_bill_foot(const Frontend *frontend, const Score *score)
{
    const Box foot = BILL_FOOT;
    draw_fill(frontend->canvas, (Box){foot.x, foot.y - 1, foot.w, 1}, COLOUR_RULE);
    draw_text(frontend->canvas, say_pace(frontend, score->pace).text,
              (Box){foot.x, foot.y, PACE_ROOM, foot.h},
              text_aligned(text_plain(12, COLOUR_FADED), ALIGN_LEFT));
    build_draw(frontend, &score->build,
               (Box){foot.x + PACE_ROOM, foot.y, foot.w - PACE_ROOM, foot.h}, ALIGN_RIGHT);
}

static void draw_bill(Scores *self)
{
    const Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    const Score *score = &table_of(self)->scores[self->selected];
    const struct {
        const char *key;
        Phrase value;
    } figures[] = {{"results.time", phrase_time(score->ticks)},
                   {"results.fed", say_figure(frontend, score->fed)},
                   {"results.shot", say_figure(frontend, score->shot)},
                   {"results.money", say_figure(frontend, score->money)}};
    Box top = {BILL.x + 10, BILL.y + 4, BILL.w - 20, 20};
    Phrase heading =
        phrase_fill(say(frontend, "scores.bill"), say_figure(frontend, self->selected + 1).text,
                    describe(self, score).text);
    Phrase date =
        legible(canvas, phrase_redate(texts_language(frontend->texts)->date, score->date).text);
    menu_draw_plate(canvas, BILL, "paper");
    draw_text(canvas, heading.text, (Box){top.x, top.y, top.w - 72, top.h},
              text_aligned(text_plain(13, COLOUR_DEEP_RED), ALIGN_LEFT));
    draw_text(canvas, date.text, top, text_aligned(text_plain(12, COLOUR_FADED), ALIGN_RIGHT));
    draw_fill(canvas, (Box){top.x, top.y + top.h + 1, top.w, 1}, COLOUR_RULE);
    draw_bill_foot(frontend, score);
    Box column = {BILL.x + 2, top.y + top.h + 3, BILL.w - 4, 14};
    if (self->watchable) {
        draw_bill_button(self, WATCH, &column, "ui/button_play", "specials.watch");
    }
    if (score->needs_name) {
        draw_bill_button(self, SIGN, &column, "ui/button_sign", "scores.sign");
    }
    column.w /= (float)COUNT_OF(figures);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        draw_text(canvas, say(frontend, figures[i].key), column, text_plain(12, COLOUR_FADED));
        draw_text(canvas, figures[i].value.text, (Box){column.x, column.y + 15, column.w, 20},
                  text_plain(16, COLOUR_INK));
        column.x += column.w;
    }
}

static void draw_empty(Scores *self)
{
    Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    Puppet chef = puppet_chef("pan", 0);
    Pose pose = act_chef_idle(idle_time(&self->idle, frontend));
    chef.look.size = 1.5f;
    draw_art_centred(canvas, "effects/burst", (Vec){160, 208}, (Look){.size = 1.7f, .fade = 0.7f});
    puppet_draw_shadow(canvas, &chef, CHEF_SPOT);
    puppet_draw(canvas, &chef, &pose, CHEF_SPOT);
    draw_text(canvas, say(frontend, "scores.empty"), (Box){30, 318, 260, 28},
              text_outlined(21, COLOUR_GOLD));
    draw_text(canvas, say_of_mode(frontend, mode_of(self), "_empty"), (Box){44, 350, 232, 44},
              text_wrapped(text_plain(14, COLOUR_CREAM)));
}

static void draw(Scene *scene)
{
    Scores *self = (Scores *)scene;
    const char *labels[TABLE_COUNT];
    for (int tab = 0; tab < self->tab_count; tab++) {
        labels[tab] = self->tabs[tab] == SINGLE_NIGHTS
                          ? say(scene->frontend, "scores.single_nights")
                          : say_of_mode(scene->frontend, (Mode)self->tabs[tab], "");
    }
    menu_draw_frame(scene, MENU_PANEL, say(scene->frontend, "title.scores"));
    menu_draw_tabs(scene, MENU_TABS_TOP, labels, self->tab_count, self->tab);
    if (table_of(self)->count == 0) {
        draw_empty(self);
        return;
    }
    for (int rank = 0; rank < SCORES_KEPT; rank++) {
        draw_row(self, rank);
    }
    if (marked_rank(self) >= 0) {
        draw_mark(self);
    }
    draw_bill(self);
}

static void select_row(Scores *self, int rank)
{
    uint64_t hash = rank < table_of(self)->count ? table_of(self)->scores[rank].hash : 0;
    self->selected = rank;
    self->watchable = hash != LAST_GAME && session_has_replay(self->session, hash);
}

static void show_table(Scores *self, int tab)
{
    self->tab = tab;
    self->table = self->tabs[tab];
    select_row(self, max_int(marked_rank(self), 0));
    bool on_tabs = self->scene.ui.focus != NO_CONTROL && self->scene.ui.focus < FIRST_ROW;
    self->scene.ui.focus =
        on_tabs || table_of(self)->count == 0 ? MENU_TAB + tab : FIRST_ROW + self->selected;
}

static void update(Scene *scene, float seconds)
{
    Scores *self = (Scores *)scene;
    idle_update(&self->idle, seconds);
    /* Keys select as they go; a pointer has to click, so that it can cross the list. */
    if (frontend_uses_keys(scene->frontend) && scene->ui.focus >= FIRST_ROW &&
        scene->ui.focus != FIRST_ROW + self->selected) {
        select_row(self, scene->ui.focus - FIRST_ROW);
    }
}

static void choose_entry(Scores *self, int id)
{
    select_row(self, id < FIRST_ROW ? self->selected : id - FIRST_ROW);
    int place = score_place(self->table, self->selected);
    bool by_keys = id >= FIRST_ROW && frontend_uses_keys(self->scene.frontend);
    if (id == SIGN || (by_keys && table_of(self)->scores[self->selected].needs_name)) {
        scene_report(&self->scene, SCORES_SIGN, place);
    } else if (self->watchable && (id == WATCH || by_keys)) {
        scene_report(&self->scene, SCORES_WATCH, place);
    }
}

static void choose(Scene *scene, Choice choice)
{
    Scores *self = (Scores *)scene;
    if (menu_leave(scene, choice)) {
        return;
    }
    if (choice.type == CHOICE_CONTROL && choice.id >= WATCH) {
        choose_entry(self, choice.id);
    } else {
        show_table(self, menu_turn(scene, choice, self->tab, self->tab_count));
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    Choice turn = menu_sideways(event);
    idle_wake(&((Scores *)scene)->idle);
    if (turn.type != CHOICE_NONE) {
        choose(scene, turn);
    }
    return turn.type != CHOICE_NONE;
}

Scene *scores_scene(Frontend *frontend, const Session *session, Mode mode, int marked)
{
    static const SceneType type = {
        .name = "scores", .update = update, .draw = draw, .input = input, .choose = choose};
    Scores *self = scene_new(frontend, &type, sizeof *self);
    self->marked_table = (int)mode;
    self->marked = marked;
    self->session = session;
    for (Mode each = 0; each < SOLO_MODE_COUNT; each++) {
        if (mode_play(each)->ranked) {
            self->tab = each == mode ? self->tab_count : self->tab;
            self->tabs[self->tab_count++] = (int)each;
        }
    }
    if (session->profile.tables[SINGLE_NIGHTS].count > 0) {
        self->tabs[self->tab_count++] = SINGLE_NIGHTS;
    }
    show_table(self, self->tab);
    idle_wake(&self->idle);
    return &self->scene;
}
