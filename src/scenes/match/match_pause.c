/* The pause of a match, with its rules. It asks before letting one chef end it for all. */
#include "base/numbers.h"
#include "common/menu.h"
#include "match_parts.h"
#include "view/seats.h"

#define PANEL ((Box){8, 58, 304, 368})
#define RULES ((Box){24, 88, 272, 102})
#define UNPLUGGED ((Box){26, 192, 268, 30})
#define RESUME ((Box){66, 226, 188, 46})
#define FIRST_SWITCH ((Box){58, 280, 204, ROW_HEIGHT})
#define SWITCH_PITCH 35.0f
#define LEAVE_BUTTON ((Box){90, 360, 140, BUTTON_HEIGHT})
#define QUESTION_PANEL ((Box){24, 160, 272, 150})
#define QUESTION_NOTE ((Box){42, 192, 236, 48})
#define FIRST_ANSWER ((Box){42, 248, 115, BUTTON_HEIGHT})
#define ANSWER_PITCH 121.0f

enum { RESUME_ID, ASK_ID, LEAVE_ID, STAY_ID, FIRST_SWITCH_ID };

static const struct {
    Setting setting;
    const char *label;
} SWITCHES[] = {{SETTING_MUSIC, "pause.music"}, {SETTING_EFFECTS, "pause.effects"}};

typedef struct MatchPause {
    Scene scene;
    const MatchScene *match;
    bool asking;
} MatchPause;

/* Frames keep coming, so that the words go when the pad is back. */
static void draw_unplugged(MatchPause *self)
{
    Frontend *frontend = self->scene.frontend;
    const Locals *locals = &self->match->locals;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if ((locals->seats >> seat & 1) != 0 && locals->devices[seat] != ANY_DEVICE &&
            !input_is_connected(frontend->input, locals->devices[seat])) {
            const MatchSetup *setup = &self->match->bout->match.setup;
            draw_text(frontend->canvas, say_of_seat(frontend, "match.unplugged", setup, seat).text,
                      UNPLUGGED, text_wrapped(text_outlined(14, seat_colour(seat))));
            frontend_keep_moving(frontend);
            return;
        }
    }
}

static void draw_menu(MatchPause *self)
{
    Scene *scene = &self->scene;
    Frontend *frontend = scene->frontend;
    widget_sheet(frontend, PANEL, say(frontend, "pause.heading"), scene->age);
    arena_draw_rules(frontend, RULES);
    draw_unplugged(self);
    widget_button(&scene->ui, RESUME_ID, RESUME, say(frontend, "pause.resume"), BUTTON_PRIMARY);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        widget_toggle(&scene->ui, FIRST_SWITCH_ID + i,
                      box_moved(FIRST_SWITCH, 0, SWITCH_PITCH * (float)i),
                      say(frontend, SWITCHES[i].label),
                      preferences_get(self->match->preferences, SWITCHES[i].setting));
    }
    widget_button(&scene->ui, ASK_ID, LEAVE_BUTTON, say(frontend, "match.leave"), BUTTON_PLAIN);
}

static void draw_question(Scene *scene)
{
    Frontend *frontend = scene->frontend;
    widget_sheet(frontend, QUESTION_PANEL, say(frontend, "match.leave_question"), scene->age);
    draw_text(scene->canvas, say(frontend, "match.leave_note"), QUESTION_NOTE,
              text_wrapped(text_plain(15, COLOUR_CREAM)));
    widget_button(&scene->ui, LEAVE_ID, FIRST_ANSWER, say(frontend, "match.leave"), BUTTON_PLAIN);
    widget_button(&scene->ui, STAY_ID, box_moved(FIRST_ANSWER, ANSWER_PITCH, 0),
                  say(frontend, "match.stay"), BUTTON_PRIMARY);
}

static void draw(Scene *scene)
{
    if (((MatchPause *)scene)->asking) {
        draw_question(scene);
    } else {
        draw_menu((MatchPause *)scene);
    }
}

static void set_asking(MatchPause *self, bool asking)
{
    self->asking = asking;
    self->scene.ui.focus = asking ? STAY_ID : RESUME_ID;
    self->scene.out.renewed = true;
}

static void choose(Scene *scene, Choice choice)
{
    MatchPause *self = (MatchPause *)scene;
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    int id = choice.type == CHOICE_CONTROL ? choice.id : self->asking ? STAY_ID : RESUME_ID;
    if (id >= FIRST_SWITCH_ID) {
        Preferences *preferences = self->match->preferences;
        Setting setting = SWITCHES[id - FIRST_SWITCH_ID].setting;
        preferences_set(preferences, setting, !preferences_get(preferences, setting));
        scene->out.changed = true;
    } else if (id == ASK_ID || id == STAY_ID) {
        set_asking(self, id == ASK_ID);
    } else {
        scene_report(scene, id == LEAVE_ID ? MATCH_LEAVE : SCENE_DONE, 0);
    }
}

Scene *match_pause_scene(const MatchScene *match)
{
    static const SceneType type = {
        .name = "match_pause", .see_through = true, .draw = draw, .choose = choose};
    MatchPause *self = scene_new(match->scene.frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_AT_FOOT;
    self->scene.splits_keyboard = match->scene.splits_keyboard;
    self->match = match;
    return &self->scene;
}
