/* Playing, in every mode: runs the rules at their fixed rate, and shows them. */
#include "play.h"

#include "modes/mode_screens.h"
#include "view/layout.h"

#define SKIPPABLE_AFTER 0.8f
#define DOZE_AFTER 8.0f /* by when a hint has come, and all else has finished moving */
#define DEMO_SECONDS 45.0f
#define DEMO_BOX ((Box){70, 326, 180, 24})

enum { BREAK_SCREEN_TICKS = 80 }; /* into the break, once its banner has been read */

static const ModeScreens *screens_of(const Play *self)
{
    return mode_screens(self->game->request.mode);
}

static const PlayControls *controls_of(const Play *self)
{
    return screens_of(self)->controls;
}

static bool is_human(const Play *self)
{
    return !self->game->request.by_bot;
}

/* For a report that puts another screen over the game. */
static void interrupt(Play *self, int report)
{
    hand_relax(&self->hand);
    scene_report(&self->scene, report, 0);
}

static void enter(Scene *scene)
{
    Play *self = (Play *)scene;
    scene->frontend->speaker.hushed = self->opening == OPENING_DEMO;
    if (self->opening == OPENING_PAUSED) {
        interrupt(self, PLAY_PAUSE);
    } else if (self->opening == OPENING_BRIEFED && screens_of(self)->brief != NULL) {
        if (self->game->teaching && controls_of(self) != NULL) {
            controls_of(self)->teach(self);
        }
        interrupt(self, PLAY_BRIEF);
    }
}

static void close_play(Scene *scene)
{
    Play *self = (Play *)scene;
    scene->frontend->speaker.hushed = false;
    kitchen_view_close(self->view);
    game_free(self->game);
}

static void finish(Play *self)
{
    self->finished = true;
    self->scene.out.renewed = true;
    if (self->opening != OPENING_DEMO) {
        scene_report(&self->scene, PLAY_OVER, 0);
        audio_music(self->scene.frontend->speaker.audio,
                    self->game->kitchen.outcome == OUTCOME_WON ? "win" : "lose", false);
    }
}

/* One in which the player has something to choose. */
static bool is_in_break(const Game *game)
{
    return game_has_offers(game) || game_is_in_shop_break(game);
}

static void tick(Play *self)
{
    Game *game = self->game;
    bool in_break = is_in_break(game);
    EventList events;
    events.count = 0;
    game_tick(game, hand_next_command(&self->hand), &events);
    kitchen_view_tick(self->view, &events);
    if (!in_break && is_in_break(game)) {
        self->break_screen_in = min_int(BREAK_SCREEN_TICKS, game->kitchen.door.resting - 1);
    }
    if (self->break_screen_in > 0 && --self->break_screen_in == 0) {
        interrupt(self, PLAY_BREAK);
    }
}

/* Whether time stands still for the player. */
static bool is_waiting(const Play *self)
{
    const ModeScreens *screens = screens_of(self);
    const Kitchen *kitchen = &self->game->kitchen;
    if (!is_human(self)) {
        return false;
    }
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return !game_is_over(self->game); /* he can only undo */
    }
    bool coaching = screens->waits_for_coach && worktop_is_still(&kitchen->worktop) &&
                    kitchen_view_is_waiting(self->view);
    return self->hand.queued == 0 && (coaching || game_is_waiting(self->game) ||
                                      (screens->waits != NULL && screens->waits(kitchen)));
}

static void run(Play *self, float seconds)
{
    Scene *scene = &self->scene;
    self->ticks_owed += seconds * TICKS_PER_SECOND;
    while (self->ticks_owed >= 1 && !game_is_over(self->game) &&
           scene->out.report.what == SCENE_SILENT) {
        self->ticks_owed--;
        if (is_waiting(self)) {
            self->ticks_owed = 0;
        } else {
            tick(self);
        }
    }
    if (game_is_over(self->game)) {
        finish(self);
    } else if (self->opening != OPENING_DEMO) {
        audio_music(scene->frontend->speaker.audio, kitchen_view_music(&self->game->kitchen), true);
        scene->out.danger = kitchen_view_danger(self->view);
    }
}

/* The view is ticked even while a turn waits, since that is when its coach looks for a hint. */
static void tend_turn(Play *self, float seconds)
{
    bool waiting = is_human(self) && game_is_waiting(self->game);
    kitchen_view_set_waiting(self->view, waiting);
    self->unstirred = waiting ? self->unstirred + seconds : 0;
    if (waiting) {
        EventList none;
        none.count = 0;
        kitchen_view_tick(self->view, &none);
    }
}

static void update(Scene *scene, float seconds)
{
    Play *self = (Play *)scene;
    if (self->finished) {
        self->ending += seconds;
    } else {
        if (is_human(self)) {
            int speed = scene->frontend->settings->of[SETTING_SPEED];
            self->game->pace.speed = min_int(self->game->pace.speed, speed);
            self->game->by_turns = scene->frontend->settings->of[SETTING_TURNS];
            seconds *= ratio(speed, FULL_SPEED);
        }
        run(self, seconds);
    }
    tend_turn(self, seconds);
    kitchen_view_update(self->view, seconds, fminf(self->ticks_owed, 1));
    if (self->opening == OPENING_DEMO && (self->finished || scene->age > DEMO_SECONDS)) {
        scene_report(scene, PLAY_DEMO_OVER, true);
    } else if (self->ending > ENDING_SECONDS) {
        scene_done(scene);
    }
}

static void draw(Scene *scene)
{
    Play *self = (Play *)scene;
    kitchen_view_draw(self->view);
    if (!is_waiting(self)) {
        frontend_keep_moving(scene->frontend);
    } else if (self->unstirred > DOZE_AFTER) {
        scene->frontend->moving = false;
    }
    if (self->opening == OPENING_DEMO) {
        widget_strip(scene->canvas, DEMO_BOX);
        draw_text(scene->canvas, say_prompt(scene->frontend, "prompts.demo", ACTION_CONFIRM).text,
                  box_inset(DEMO_BOX, 6, 0), text_plain(13, COLOUR_GOLD));
    } else if (!self->finished) {
        widget_shortcut(&scene->ui, PAUSE_BUTTON, PAUSE_POINT, "ui/button_pause", (Look){0});
        if (controls_of(self) != NULL) {
            controls_of(self)->draw(self);
        }
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    Play *self = (Play *)scene;
    bool pressed = event->type == INPUT_ACTION_DOWN;
    bool pointing = event->type <= INPUT_POINTER_UP;
    self->unstirred = 0;
    if (self->opening == OPENING_DEMO) {
        if (pressed || event->type == INPUT_POINTER_DOWN || event->type == INPUT_INTERRUPTED) {
            scene_report(scene, PLAY_DEMO_OVER, event->type == INPUT_INTERRUPTED);
        }
        return true;
    }
    if (self->finished) {
        bool skipping =
            (pressed || event->type == INPUT_POINTER_DOWN) && self->ending > SKIPPABLE_AFTER;
        self->ending = skipping ? ENDING_SECONDS : self->ending;
        return true;
    }
    if (event->type == INPUT_INTERRUPTED || (pressed && event->action == ACTION_PAUSE)) {
        sound_play(&scene->frontend->speaker, SOUND_CLICK);
        interrupt(self, PLAY_PAUSE);
    } else if (is_human(self) && !(pressed && controls_of(self) != NULL &&
                                   controls_of(self)->act(self, event->action))) {
        hand_input(&self->hand, event);
    }
    return !pointing;
}

static void choose(Scene *scene, Choice choice)
{
    Play *self = (Play *)scene;
    if (choice.type == CHOICE_CONTROL && choice.id == PAUSE_BUTTON) {
        interrupt(self, PLAY_PAUSE);
    } else if (choice.type == CHOICE_CONTROL) {
        controls_of(self)->choose(self, choice.id);
    }
}

static void open_view(Play *self)
{
    const Game *game = self->game;
    self->hand = hand_start(self->scene.frontend, &game->kitchen);
    self->view =
        kitchen_view_open(self->scene.frontend, &game->kitchen, is_human(self) ? &self->hand : NULL,
                          game->teaching && controls_of(self) == NULL);
    self->scene.vista.game = self->view;
    kitchen_view_set_career(self->view, game->profile != NULL ? &game->profile->career : NULL);
}

void play_reset_view(Play *play)
{
    int cursor = play->hand.cursor;
    kitchen_view_close(play->view);
    open_view(play);
    play->hand.cursor = cursor;
}

void play_restart(Scene *play)
{
    controls_of((Play *)play)->restart((Play *)play);
}

Scene *play_scene(Frontend *frontend, Game *game, Opening opening)
{
    static const SceneType type = {.name = "play",
                                   .map = MAP_PLAY,
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_play};
    Play *self = scene_new(frontend, &type, sizeof *self);
    self->game = game;
    self->opening = opening;
    open_view(self);
    /* A game resumed between waves gets its offers again. */
    self->break_screen_in = is_in_break(game) && game->kitchen.door.resting > 1;
    return &self->scene;
}
