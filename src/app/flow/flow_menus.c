/* The title, and the menus around it. */
#include "app_state.h"
#include "flow.h"
#include "scenes/menus.h"
#include "scenes/specials.h"

static void show_credits(App *app)
{
    stack_push(&app->stack, credits_scene(&app->frontend), (Route){0});
}

void flow_manual(App *app)
{
    stack_push(&app->stack, manual_scene(&app->frontend), (Route){0});
}

static void reset_controls(App *app)
{
    Bindings defaults = bindings_default();
    preferences_set_bindings(&app->preferences, &defaults);
    saving_store(app);
}

static void on_options(App *app, Report report)
{
    if (report.what == OPTIONS_CREDITS) {
        show_credits(app);
        return;
    }
    Question question = question_about(app, "options.ask_reset");
    question_add(&question, "common.back", NULL);
    question_add(&question, "options.reset_all", reset_controls);
    question_ask(app, &question);
}

void flow_options(App *app)
{
    stack_push(&app->stack, options_scene(&app->frontend, &app->preferences),
               (Route){.handle = on_options});
}

void flow_sign(App *app, int table, int rank, ReportHandler *once_signed)
{
    Profile *profile = &app->session.profile;
    stack_push(
        &app->stack,
        name_scene(&app->frontend, &profile->tables[table].scores[rank], rank, profile->name),
        (Route){.handle = once_signed});
}

static void return_to_scores(App *app, Report report)
{
    (void)report;
    stack_pop(&app->stack);
}

static void on_scores(App *app, Report report)
{
    int table = report.value / SCORES_KEPT;
    int rank = report.value % SCORES_KEPT;
    if (report.what == SCORES_SIGN) {
        flow_sign(app, table, rank, return_to_scores);
    } else {
        flow_watch(app, app->session.profile.tables[table].scores[rank].hash);
    }
}

void flow_scores(App *app, Mode mode, int marked)
{
    stack_push(&app->stack, scores_scene(&app->frontend, &app->session, mode, marked),
               (Route){.handle = on_scores});
}

static void on_specials(App *app, Report report)
{
    if (report.what == SPECIALS_MODE) {
        flow_choose(app, (Mode)report.value);
    } else if (report.what == SPECIALS_GADGETS) {
        flow_gadget_book(app);
    } else if (report.what == SPECIALS_WATCH) {
        flow_watch(app, LAST_GAME);
    } else {
        stack_push(
            &app->stack,
            trophies_scene(&app->frontend, &app->content.rulebook, &app->session.profile.career),
            (Route){0});
    }
}

void flow_specials(App *app)
{
    saving_store(app);
    stack_go(&app->stack, specials_scene(&app->frontend, &app->session, app->request.mode),
             (Route){.then = {flow_title}, .handle = on_specials});
}

static void on_title(App *app, Report report)
{
    switch (report.what) {
    case TITLE_STORY:
        flow_choose(app, MODE_STORY);
        break;
    case TITLE_ARCADE:
        flow_choose(app, MODE_ARCADE);
        break;
    case TITLE_COOKOFF:
        flow_cookoff(app);
        break;
    case TITLE_SPECIALS:
        flow_specials(app);
        break;
    case TITLE_SCORES:
        flow_scores(app, MODE_ARCADE, -1);
        break;
    case TITLE_OPTIONS:
        flow_options(app);
        break;
    case TITLE_MANUAL:
        flow_manual(app);
        break;
    case TITLE_FILES:
        flow_files(app);
        break;
    case TITLE_CREDITS:
        show_credits(app);
        break;
    default:
        flow_demonstration(app);
        break;
    }
}

static void show_title(App *app, bool rested)
{
    saving_open(app); /* after practice or a replay, which did without the profile */
    const Profile *profile = app->import.agreed ? &app->import.profile : &app->session.profile;
    bool finished = profile->career.of[STAT_NIGHTS] >= app->content.rulebook.night_count;
    stack_go(&app->stack, title_scene(&app->frontend, rested, finished),
             (Route){.then = {quitting_begin}, .handle = on_title});
}

void flow_title(App *app)
{
    saving_store(app);
    show_title(app, false);
}

void flow_rested_title(App *app)
{
    show_title(app, true);
}

bool flow_is_at_title(const App *app)
{
    return app->stack.entries[0].route.handle == on_title && !stack_is_changing(&app->stack);
}
