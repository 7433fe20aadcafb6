/* Playing, in every mode: runs the rules at their fixed rate, and shows them. */
#include "play.h"

#include "view/layout.h"

#define SKIPPABLE_AFTER 0.8f
#define DEMO_SECONDS 45.0f
#define DEMO_BOX ((Box){70, 326, 180, 24})

enum {
    AUTOSAVE_TICKS = 20 * TICKS_PER_SECOND,
    SHOP_OFFER_TICKS = 80, /* into the break, once its banner has been read */
    WAVES_PER_TRACK = 2,
};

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
    scene->frontend->speaker.hushed = self->opening == OPENING_DEMO;

    if (self->opening == OPENING_PAUSED) {
        pause_game(self);
    } else if (self->opening == OPENING_BRIEFED) {
        puzzle_teach(self);
        app_push(scene->app, briefing_scene(scene->app));
    }
}

static void close_play(Scene *scene)
{
    Play *self = (Play *)scene;
    if (scene->app->game == self->game) {
        scene->app->game = NULL;
        scene->frontend->speaker.hushed = false;
    }
    kitchen_view_close(self->view);
    game_free(self->game);
}

/* The result is entered on the very tick, so that closing the window now loses nothing. */
static void finish(Play *self)
{
    App *app = self->scene.app;
    self->finished = true;
    if (self->opening != OPENING_DEMO) {
        self->result = flow_finish(app, self->game);
        audio_music(app->frontend.speaker.audio,
                    self->result.outcome == OUTCOME_WON ? "win" : "lose", false);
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
    career_note_tick(&app->profile.career, &game->kitchen, &events);
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_WAVE_CLEARED && game->kitchen.setup.mode == MODE_ARCADE) {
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

const char *play_music_for(const Kitchen *kitchen)
{
    if (kitchen->setup.mode == MODE_PUZZLE) {
        return "story";
    }
    for (int i = 0; i < kitchen->lane.count; i++) {
        if (kitchen_spec(kitchen, &kitchen->lane.zombies[i])->boss) {
            return "boss";
        }
    }
    int turn = kitchen->setup.mode == MODE_STORY || kitchen->setup.mode == MODE_TRUCK
                   ? kitchen->setup.night.number + 1
                   : (kitchen->door.wave - 1) / WAVES_PER_TRACK;
    return turn % 2 == 0 ? "play_a" : "play_b";
}

/* On the first night, time stands still for a player who has yet to make his first dish. */
static bool is_waiting(const Play *self)
{
    const Kitchen *kitchen = &self->game->kitchen;
    if (kitchen->setup.mode == MODE_PUZZLE) {
        return puzzle_is_idle(self);
    }
    return kitchen->setup.mode == MODE_STORY && self->hand.queued == 0 &&
           worktop_is_still(&kitchen->worktop) && kitchen_view_is_waiting(self->view);
}

static void run(Play *self, float seconds)
{
    App *app = self->scene.app;
    self->ticks_owed += seconds * TICKS_PER_SECOND;
    while (self->ticks_owed >= 1 && !game_is_over(self->game) && app_top(app) == &self->scene) {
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
        audio_music(app->frontend.speaker.audio, play_music_for(&self->game->kitchen), true);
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
    if (!is_waiting(self)) {
        frontend_keep_moving(scene->frontend);
    }
    if (self->opening == OPENING_DEMO) {
        widget_strip(scene->canvas, DEMO_BOX);
        draw_text(scene->canvas, say_prompt(scene->frontend, "prompts.demo", ACTION_CONFIRM).text,
                  box_inset(DEMO_BOX, 6, 0), text_plain(13, COLOUR_GOLD));
    } else if (!self->finished) {
        widget_shortcut(&scene->ui, PAUSE_BUTTON, PAUSE_POINT, "ui/button_pause", (Look){0});
        if (self->game->kitchen.setup.mode == MODE_PUZZLE) {
            puzzle_draw_controls(self);
        }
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
        bool skipping =
            (pressed || event->type == INPUT_POINTER_DOWN) && self->ending > SKIPPABLE_AFTER;
        self->ending = skipping ? ENDING_SECONDS : self->ending;
        return true;
    }
    if (event->type == INPUT_INTERRUPTED || (pressed && event->action == ACTION_PAUSE)) {
        sound_play(&scene->frontend->speaker, SOUND_CLICK);
        pause_game(self);
    } else if (self->game->player == PLAYER_HUMAN &&
               !(pressed && puzzle_act(self, event->action))) {
        hand_input(&self->hand, event);
    }
    return !pointing;
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL && choice.id == PAUSE_BUTTON) {
        pause_game((Play *)scene);
    } else if (choice.type == CHOICE_CONTROL) {
        puzzle_choose((Play *)scene, choice.id);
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
        return game->kitchen.setup.night.number == 1;
    }
    return game->earns && game->kitchen.setup.mode == MODE_ARCADE &&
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
    self->hand = hand_start(&app->frontend, &game->kitchen);
    self->view = kitchen_view_open(&app->frontend, &game->kitchen,
                                   game->player == PLAYER_HUMAN ? &self->hand : NULL,
                                   needs_teaching(app, game));
    /* A game resumed between waves gets its offer of the shop again. */
    self->shop_offer_in = game->kitchen.door.resting > 1 && game->kitchen.setup.mode == MODE_ARCADE;
    if (game->kitchen.setup.mode == MODE_STORY) {
        const int *stars = app->rulebook.nights[game->kitchen.setup.night.number - 1].stars;
        kitchen_view_set_stars(self->view, stars[0], stars[1]);
    }
    return &self->scene;
}
