/* Playing, in every mode: runs the rules at their fixed rate, and shows them. */
#include "base/numbers.h"
#include "flow.h"
#include "view/kitchen_view.h"
#include "view/layout.h"

#define ENDING_SECONDS 2.2f
#define DEMO_SECONDS 45.0f
#define DEMO_BOX ((Box){70, 326, 180, 24})

enum {
    PAUSE_BUTTON,
    AUTOSAVE_TICKS = 20 * TICKS_PER_SECOND,
    SHOP_OFFER_TICKS = 80, /* into the break, once its banner has been read */
    WAVES_PER_TRACK = 2,
};

typedef struct Play {
    Scene scene;
    Game *game;
    Hand hand;
    KitchenView *view;
    Opening opening;
    float ticks_owed;
    int shop_offer_in; /* ticks, or 0 */
    bool finished;
    float ending; /* seconds since then */
    Result result;
} Play;

static void pause_game(Play *self)
{
    hand_relax(&self->hand);
    app_save(self->scene.app);
    app_push(self->scene.app, pause_scene(self->scene.app));
}

static void enter(Scene *scene)
{
    Play *self = (Play *)scene;
    scene->app->game = self->game;
    scene->stage->speaker.hushed = self->opening == OPENING_DEMO;
    kitchen_view_rehearse(self->view);
    if (self->opening == OPENING_PAUSED) {
        pause_game(self);
    } else if (self->opening == OPENING_BRIEFED) {
        app_push(scene->app, briefing_scene(scene->app));
    }
}

static void close_play(Scene *scene)
{
    Play *self = (Play *)scene;
    if (scene->app->game == self->game) {
        scene->app->game = NULL;
        scene->stage->speaker.hushed = false;
    }
    kitchen_view_close(self->view);
    game_free(self->game);
}

/* The result is entered on the very tick, so that closing the window now loses nothing. */
static void finish(Play *self)
{
    App *app = self->scene.app;
    self->finished = true;
    self->result = game_finish(self->game, &app->profile, &app->rulebook);
    if (self->result.earned) {
        app_save(app);
    }
    if (self->opening != OPENING_DEMO) {
        audio_music(app->stage.speaker.audio, self->result.outcome == OUTCOME_WON ? "win" : "lose",
                    false);
    }
}

static void tick(Play *self)
{
    App *app = self->scene.app;
    Game *game = self->game;
    EventList events;
    events.count = 0;
    game_tick(game, hand_next_command(&self->hand), &events);
    kitchen_view_tick(self->view, &events);
    if (!game->earns) {
        return;
    }
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_WAVE_CLEARED) {
            self->shop_offer_in = min_int(SHOP_OFFER_TICKS, game->kitchen.door.resting - 1);
        }
    }
    if (self->shop_offer_in > 0 && --self->shop_offer_in == 0) {
        hand_relax(&self->hand);
        flow_wave_break(app);
    } else if (game->kitchen.tick % AUTOSAVE_TICKS == 0 && !game_is_over(game)) {
        app_save(app);
    }
}

static const char *music_for(const Kitchen *kitchen)
{
    for (int i = 0; i < kitchen->lane.count; i++) {
        if (kitchen_spec(kitchen, &kitchen->lane.zombies[i])->boss) {
            return "boss";
        }
    }
    int turn = kitchen->setup.mode == MODE_STORY ? kitchen->setup.night + 1
                                                 : (kitchen->door.wave - 1) / WAVES_PER_TRACK;
    return turn % 2 == 0 ? "play_a" : "play_b";
}

static void run(Play *self, float seconds)
{
    App *app = self->scene.app;
    self->ticks_owed += seconds * TICKS_PER_SECOND;
    while (self->ticks_owed >= 1 && !game_is_over(self->game) && app_top(app) == &self->scene) {
        self->ticks_owed--;
        tick(self);
    }
    if (game_is_over(self->game)) {
        finish(self);
    } else if (self->opening != OPENING_DEMO) {
        audio_music(app->stage.speaker.audio, music_for(&self->game->kitchen), true);
        app->danger = kitchen_view_danger(self->view);
    }
}

static void update(Scene *scene, float seconds)
{
    Play *self = (Play *)scene;
    App *app = scene->app;
    if (self->finished) {
        self->ending += seconds;
    } else {
        if (self->game->player == PLAYER_HUMAN) {
            int speed = app_setting(app, SETTING_SPEED);
            self->game->speed = min_int(self->game->speed, speed);
            seconds *= ratio(speed, 100);
        }
        run(self, seconds);
    }
    kitchen_view_update(self->view, seconds, fminf(self->ticks_owed, 1));
    if (self->opening == OPENING_DEMO && (self->finished || scene->age > DEMO_SECONDS)) {
        app_go(app, title_scene(app, true));
    } else if (self->ending > ENDING_SECONDS) {
        app_go(app, results_scene(app, &self->result));
    }
}

static void draw(Scene *scene)
{
    Play *self = (Play *)scene;
    kitchen_view_draw(self->view);
    if (self->opening == OPENING_DEMO) {
        widget_strip(scene->canvas, DEMO_BOX);
        draw_text(scene->canvas, say_prompt(scene->stage, "prompts.demo", ACTION_CONFIRM).text,
                  box_inset(DEMO_BOX, 6, 0), text_plain(13, COLOUR_GOLD));
    } else if (!self->finished) {
        widget_shortcut(&scene->ui, PAUSE_BUTTON, PAUSE_POINT, "ui/button_pause", (Look){0});
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    Play *self = (Play *)scene;
    bool pressed = event->type == INPUT_ACTION_DOWN;
    bool pointing = event->type <= INPUT_POINTER_UP;
    if (self->opening == OPENING_DEMO) {
        if (pressed || event->type == INPUT_POINTER_DOWN || event->type == INPUT_INTERRUPTED) {
            app_go(scene->app, title_scene(scene->app, event->type == INPUT_INTERRUPTED));
        }
        return true;
    }
    if (self->finished) {
        return true;
    }
    if (event->type == INPUT_INTERRUPTED || (pressed && event->action == ACTION_PAUSE)) {
        sound_play(&scene->stage->speaker, SOUND_CLICK);
        pause_game(self);
    } else if (self->game->player == PLAYER_HUMAN) {
        hand_input(&self->hand, event);
    }
    return !pointing;
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL) {
        pause_game((Play *)scene);
    }
}

/* The first night teaches, and so does Arcade for a player who has played nothing yet. */
static bool needs_teaching(const App *app, const Game *game)
{
    const Profile *profile = &app->profile;
    if (game->player != PLAYER_HUMAN || game->kitchen.tally.fed > 0) {
        return false;
    }
    if (game->kitchen.setup.mode == MODE_STORY) {
        return game->kitchen.setup.night == 1;
    }
    return game->earns &&
           profile->tables[MODE_ARCADE].count + profile->tables[MODE_STORY].count == 0;
}

Scene *play_scene(App *app, Game *game, Opening opening)
{
    static const SceneType type = {.name = "play",
                                   .map = MAP_PLAY,
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_play};
    Play *self = scene_new(app, &type, sizeof *self);
    self->game = game;
    self->opening = opening;
    self->hand = hand_start(&app->stage, &game->kitchen);
    self->view = kitchen_view_open(&app->stage, &game->kitchen,
                                   game->player == PLAYER_HUMAN ? &self->hand : NULL,
                                   needs_teaching(app, game));
    /* A game resumed between waves gets its offer of the shop again. */
    self->shop_offer_in = game->kitchen.door.resting > 1;
    return &self->scene;
}
