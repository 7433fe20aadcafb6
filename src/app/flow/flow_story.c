#include "app_state.h"
#include "flow.h"
#include "play/mode_play.h"
#include "scenes/story.h"

void flow_cutscene(App *app, const char *id, Next *then)
{
    Problem cause;
    Scene *scene = cutscene_scene(&app->frontend, app->launch.assets, id, &cause);
    if (scene != NULL) {
        stack_go(&app->stack, scene, (Route){.then = {then}});
        return;
    }
    Question apology = question_about(app, "story.broken");
    question_explain(&apology, &cause);
    question_add(&apology, "common.ok", then);
    question_ask(app, &apology);
}

void flow_night(App *app, int night)
{
    const Rulebook *rulebook = &app->content.rulebook;
    int boss = rulebook->nights[night - 1].shift.boss;
    app->request = request_for(MODE_STORY, night);
    if (boss != NO_TYPE && night % NIGHTS_PER_WEEK == 0) {
        flow_cutscene(app, rulebook->tuning.zombies[boss].id, flow_begin_briefed);
    } else {
        flow_begin_briefed(app);
    }
}

static void roll_credits(App *app)
{
    stack_go(&app->stack, roll_scene(&app->frontend, &app->session.profile),
             (Route){.then = {flow_title}});
}

static void show_closing(App *app)
{
    flow_cutscene(app, "closing", roll_credits);
}

static void show_ending(App *app)
{
    flow_cutscene(app, "finale", show_closing);
}

static bool is_last_night(const App *app)
{
    return app->request.level == app->content.rulebook.night_count;
}

static void next_night(App *app)
{
    if (is_last_night(app)) {
        show_ending(app);
    } else {
        flow_night(app, app->request.level + 1);
    }
}

static void on_map(App *app, Report report)
{
    if (report.what == MAP_NIGHT) {
        flow_night(app, report.value);
    } else if (report.what == MAP_WATCH) {
        const char *id = app->content.rulebook.nights[report.value - 1].id;
        flow_watch(app, night_bests_find(&app->session.profile.bests, id)->hash);
    } else {
        flow_shop_over(app);
    }
}

void flow_gifts(App *app, const Presents *presents)
{
    stack_push(&app->stack, gifts_scene(&app->frontend, &app->content.rulebook, presents),
               (Route){0});
}

static void show_map(App *app)
{
    stack_go(&app->stack, map_scene(&app->frontend, &app->session),
             (Route){.then = {flow_title}, .handle = on_map});
}

void flow_map(App *app)
{
    const Rulebook *rulebook = &app->content.rulebook;
    Presents owed = story_claim_gifts(&app->session.profile.story, rulebook);
    app->request = request_for(MODE_STORY, 0);
    if (owed.count == 0) {
        show_map(app);
        return;
    }
    saving_store(app);
    stack_push(&app->stack, gifts_scene(&app->frontend, rulebook, &owed),
               (Route){.then = {show_map}});
}

static void first_night(App *app)
{
    flow_night(app, 1);
}

static void begin_story(App *app, Difficulty difficulty)
{
    session_begin_story(&app->session, difficulty);
    flow_cutscene(app, "opening", first_night);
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
    Question question = question_about(app, "flow.difficulty");
    question_add(&question, "common.easy", begin_easy);
    question.dialogue.primary = question_add(&question, "common.normal", begin_normal);
    question_add(&question, "common.hard", begin_hard);
    question.dialogue.back = question_add(&question, "common.back", NULL);
    question_ask(app, &question);
}

void flow_new_story(App *app)
{
    if (!app->session.profile.has_story) {
        ask_difficulty(app);
        return;
    }
    Question warning = question_about(app, "flow.start_over");
    question_add(&warning, "flow.keep_story", NULL);
    question_add(&warning, "flow.erase_story", ask_difficulty);
    question_ask(app, &warning);
}

static void choose_story(App *app)
{
    const Profile *profile = &app->session.profile;
    const Rulebook *rulebook = &app->content.rulebook;
    if (!profile->has_story) {
        ask_difficulty(app);
        return;
    }
    const Suspended *left = &profile->suspended[MODE_STORY];
    bool done = !left->present && story_nights_won(&profile->story) >= rulebook->night_count;
    int night = left->present ? mode_level(&left->recording.setup, &app->content)
                              : story_open_night(&profile->story, rulebook);
    const char *words = left->present ? "flow.story_left"
                        : done        ? "flow.story_done"
                                      : "flow.story_next";
    Question menu = {.dialogue = {.heading = phrase_of(say(&app->frontend, "title.story")),
                                  .words = say_number(&app->frontend, words, night)}};
    question_add(&menu, "flow.continue", left->present ? flow_resume : flow_map);
    if (done) {
        question_add(&menu, "flow.ending", show_ending);
    }
    question_add(&menu, "flow.new_game", flow_new_story);
    menu.dialogue.back = question_add(&menu, "common.back", NULL);
    app->request = request_for(MODE_STORY, night);
    question_ask(app, &menu);
}

static void shop_then_next_night(App *app)
{
    flow_shop_then(app, say_number(&app->frontend, "shop.next_night", app->request.level + 1).text,
                   next_night);
}

static void shop_then_retry(App *app)
{
    flow_shop_then(app, say_number(&app->frontend, "shop.retry_night", app->request.level).text,
                   flow_retry);
}

static ReceiptPlan plan_receipt(const App *app)
{
    if (app->result.kitchen.outcome != OUTCOME_WON) {
        return (ReceiptPlan){{{"results.menu", "common.shop", "results.retry"}, true},
                             {flow_title, shop_then_retry, flow_retry},
                             flow_map};
    }
    if (is_last_night(app)) { /* there is no way round the ending */
        return (ReceiptPlan){{{"results.the_end"}, false}, {show_ending}, show_ending};
    }
    return (ReceiptPlan){
        {{"common.shop", "results.next"}, true}, {shop_then_next_night, next_night}, flow_map};
}

const ModeFlow STORY_FLOW = {
    .choose = choose_story,
    .menu = flow_map,
    .plan_receipt = plan_receipt,
    .give_up = "flow.end_night",
};
