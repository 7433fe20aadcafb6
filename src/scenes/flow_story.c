#include "flow.h"

static void begin_briefed(App *app)
{
    flow_begin(app, OPENING_BRIEFED);
}

void flow_night(App *app, int night)
{
    int boss = app->rulebook.nights[night - 1].shift.boss;
    app->ticket = flow_ticket(MODE_STORY, night);
    if (boss != NO_TYPE && night % NIGHTS_PER_WEEK == 0) {
        app_go(app, cutscene_scene(app, app->rulebook.tuning.zombies[boss].id, begin_briefed));
    } else {
        begin_briefed(app);
    }
}

static void show_closing(App *app)
{
    app_go(app, cutscene_scene(app, "closing", flow_title));
}

void flow_next_night(App *app)
{
    if (app->ticket.night < app->rulebook.night_count) {
        flow_night(app, app->ticket.night + 1);
    } else {
        show_closing(app);
    }
}

void flow_map(App *app)
{
    app_go(app, map_scene(app));
}

static void first_night(App *app)
{
    flow_night(app, 1);
}

static void begin_story(App *app, Difficulty difficulty)
{
    app->profile.story = story_starting(&app->rulebook, difficulty);
    app->profile.has_story = true;
    profile_drop_suspended(&app->profile, MODE_STORY);
    app_save(app);
    app_go(app, cutscene_scene(app, "opening", first_night));
}

static void begin_easy(App *app)
{
    begin_story(app, DIFFICULTY_EASY);
}

static void begin_normal(App *app)
{
    begin_story(app, DIFFICULTY_NORMAL);
}

static void begin_hard(App *app)
{
    begin_story(app, DIFFICULTY_HARD);
}

static void ask_difficulty(App *app)
{
    Dialogue question = dialogue_about(app, "flow.difficulty");
    question.answers[0] = (Answer){"common.easy", begin_easy};
    question.answers[1] = (Answer){"common.normal", begin_normal};
    question.answers[2] = (Answer){"common.hard", begin_hard};
    question.answers[3] = (Answer){"common.back", NULL};
    question.primary = 1;
    question.back = 3;
    app_push(app, dialogue_scene(app, &question));
}

void flow_new_story(App *app)
{
    if (!app->profile.has_story) {
        ask_difficulty(app);
        return;
    }
    Dialogue warning = dialogue_about(app, "flow.start_over");
    warning.answers[0] = (Answer){"flow.keep_story", NULL};
    warning.answers[1] = (Answer){"flow.erase_story", ask_difficulty};
    app_push(app, dialogue_scene(app, &warning));
}

void flow_story(App *app)
{
    const Profile *profile = &app->profile;
    if (!profile->has_story) {
        ask_difficulty(app);
        return;
    }
    const Suspended *left = &profile->suspended[MODE_STORY];
    int night = left->present ? left->recording.setup.night.number
                              : story_open_night(&profile->story, &app->rulebook);
    Dialogue menu = {.heading = phrase_of(say(&app->frontend, "title.story")),
                     .words =
                         say_number(&app->frontend,
                                    left->present ? "flow.story_left" : "flow.story_next", night),
                     .answers = {{"flow.continue", left->present ? flow_resume : flow_map},
                                 {"flow.new_game", flow_new_story},
                                 {"common.back", NULL}},
                     .back = 2};
    if (!left->present && story_nights_won(&profile->story) == app->rulebook.night_count) {
        menu.words = phrase_of(say(&app->frontend, "flow.story_done"));
        menu.answers[3] = menu.answers[2];
        menu.answers[2] = (Answer){"flow.ending", show_closing};
        menu.back = 3;
    }
    app->ticket = flow_ticket(MODE_STORY, night);
    app_push(app, dialogue_scene(app, &menu));
}
