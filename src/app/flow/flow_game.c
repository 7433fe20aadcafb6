/* Into a game: beginning one, or resuming it. */
#include "app_state.h"
#include "calendar.h"
#include "flow.h"
#include "play/mode_play.h"
#include "save_notices.h"

const ModeFlow *flow_of(Mode mode)
{
    static const ModeFlow as_a_special = {0};
    static const ModeFlow *const table[SOLO_MODE_COUNT] = {
        [MODE_STORY] = &STORY_FLOW, [MODE_ARCADE] = &ARCADE_FLOW, [MODE_PUZZLE] = &PUZZLE_FLOW};
    return table[mode] != NULL ? table[mode] : &as_a_special;
}

void flow_choose(App *app, Mode mode)
{
    Next *choose = flow_of(mode)->choose;
    if (choose != NULL) {
        choose(app);
    } else {
        app->request = request_for(mode, 0);
        flow_offer(app);
    }
}

void flow_begin(App *app, Opening opening)
{
    Game *game = session_begin(&app->session, app->request, calendar_today(app));
    app->request = game->request;
    flow_play(app, game, opening);
}

void flow_begin_briefed(App *app)
{
    flow_begin(app, OPENING_BRIEFED);
}

bool flow_is_out_of_date(const App *app, const Setup *setup)
{
    return mode_play(app->request.mode)->dated && !app->request.practice &&
           setup->day != calendar_today(app);
}

/* The day may have changed since the last try, and its twists with it. */
void flow_retry(App *app)
{
    bool new_day = flow_is_out_of_date(app, &app->result.kitchen.setup);
    flow_begin(app, new_day ? OPENING_BRIEFED : OPENING_AT_ONCE);
}

void flow_demonstration(App *app)
{
    GameRequest demo = {.mode = MODE_ARCADE, .bot = BOT_EXPERT, .by_bot = true, .practice = true};
    flow_play(app, session_begin(&app->session, demo, calendar_today(app)), OPENING_DEMO);
}

/* NULL if it no longer plays out, which the player is told. */
static Game *resume(App *app)
{
    Mishap mishap;
    Game *game = session_resume(&app->session, app->request.mode, &mishap);
    notify_of_mishap(app, &mishap, game != NULL);
    return game;
}

void flow_resume(App *app)
{
    Game *game = resume(app);
    if (game == NULL) {
        flow_title(app);
        return;
    }
    app->request = game->request;
    flow_play(app, game, mode_play(game->request.mode)->undoes ? OPENING_AT_ONCE : OPENING_PAUSED);
}

void flow_launch(App *app, GameRequest request)
{
    app->request = request;
    if (!request.practice && app->session.profile.suspended[request.mode].present) {
        flow_resume(app);
    } else {
        flow_begin(app, OPENING_AT_ONCE);
    }
}

/* The run that is given up still pays, and still counts toward the records. */
static void replace_run(App *app)
{
    Game *game = resume(app);
    if (game != NULL) {
        session_finish(&app->session, game);
        game_free(game);
    }
    flow_begin_briefed(app);
}

static void ask_to_replace_run(App *app)
{
    Question question = question_about(app, "flow.end_run");
    question_add(&question, "common.back", flow_offer);
    question_add(&question, "flow.new_game", replace_run);
    question_ask(app, &question);
}

void flow_offer(App *app)
{
    const Suspended *left = &app->session.profile.suspended[app->request.mode];
    if (!left->present) {
        flow_begin_briefed(app);
        return;
    }
    Question menu = question_about(app, "flow.unfinished");
    if (mode_play(app->request.mode)->dated) {
        menu.dialogue.words =
            phrase_fill(say(&app->frontend, "flow.unfinished_day"),
                        say_date(&app->frontend, left->recording.setup.day).text, NULL);
    }
    question_add(&menu, "flow.continue", flow_resume);
    question_add(&menu, "flow.new_game", ask_to_replace_run);
    menu.dialogue.back = question_add(&menu, "common.back", NULL);
    question_ask(app, &menu);
}
