/* During a game: its briefing, its pause and its breaks. */
#include "app_state.h"
#include "flow.h"
#include "scenes/shelf.h"

static const ModeFlow *flow_of_game(const App *app)
{
    return flow_of(stack_game(&app->stack)->request.mode);
}

static void finish(App *app)
{
    app->result = session_finish(&app->session, stack_game(&app->stack));
}

void flow_give_up(App *app)
{
    finish(app);
    flow_results(app);
}

static void ask_to_give_up(App *app)
{
    const char *key = flow_of_game(app)->give_up;
    Question question = question_about(app, key != NULL ? key : "flow.end_run");
    question_add(&question, "common.back", NULL);
    question_add(&question, "pause.give_up", flow_give_up);
    question_ask(app, &question);
}

static void on_pause(App *app, Report report)
{
    Next *exit = flow_of_game(app)->exit;
    switch (report.what) {
    case PAUSE_OPTIONS:
        flow_options(app);
        break;
    case PAUSE_MANUAL:
        flow_manual(app);
        break;
    case PAUSE_BUILD:
        stack_push(&app->stack, build_scene(&app->frontend, &stack_game(&app->stack)->kitchen),
                   (Route){0});
        break;
    case PAUSE_GIVE_UP:
        ask_to_give_up(app);
        break;
    case PAUSE_RESTART:
        stack_pop(&app->stack);
        play_restart(stack_top(&app->stack));
        break;
    default:
        (exit != NULL && !app->request.practice ? exit : flow_title)(app);
        break;
    }
}

void flow_pause(App *app)
{
    saving_store(app);
    stack_push(&app->stack,
               pause_scene(&app->frontend, stack_game(&app->stack), &app->preferences,
                           &app->saving.working),
               (Route){.handle = on_pause});
}

static void on_briefing(App *app, Report report)
{
    (void)report;
    Next *menu = flow_of_game(app)->menu;
    (menu != NULL ? menu : flow_specials)(app);
}

bool flow_renew_briefing(App *app)
{
    const Stack *stack = &app->stack;
    bool stale = stack->entries[stack->count - 1].route.handle == on_briefing &&
                 !stack_is_changing(stack) &&
                 flow_is_out_of_date(app, &stack_game(stack)->kitchen.setup);
    if (stale) {
        flow_begin_briefed(app);
    }
    return stale;
}

/* Esc was meant as a pause, so it is one, and the offer is still there afterwards. */
static void pause_between_waves(App *app)
{
    flow_offer_shop(app);
    flow_pause(app);
}

void flow_offer_shop(App *app)
{
    Game *game = stack_game(&app->stack);
    game_open_shop(game);
    saving_store(app);
    Question card = {.dialogue = {.heading = say_number(&app->frontend, "flow.wave_cleared",
                                                        game->kitchen.door.wave),
                                  .words = phrase_of(say(&app->frontend, "flow.wave_wallet")),
                                  .money = &game_wallet(game)->money}};
    question_add(&card, "flow.next_wave", NULL);
    question_add(&card, "common.shop", flow_shop_over);
    card.dialogue.back = question_add(&card, NULL, pause_between_waves);
    question_ask(app, &card);
}

void flow_gadget_book(App *app)
{
    saving_open(app); /* practice does without the profile until now */
    stack_push(
        &app->stack,
        gadget_book_scene(&app->frontend, &app->content.rulebook, &app->session.profile.career),
        (Route){0});
}

static void leave_draft(App *app)
{
    stack_pop(&app->stack);
}

static void ask_to_leave_draft(App *app, const char *key, const char *answer)
{
    Question question = question_about(app, key);
    question_add(&question, "common.back", NULL);
    question_add(&question, answer, leave_draft);
    question_ask(app, &question);
}

static void on_draft(App *app, Report report)
{
    switch (report.what) {
    case DRAFT_PAUSE:
        flow_pause(app);
        break;
    case DRAFT_SHOP:
        flow_shop_over(app);
        break;
    case DRAFT_BOOK:
        flow_gadget_book(app);
        break;
    case DRAFT_ASK_SKIP:
        ask_to_leave_draft(app, "shelf.ask_skip", "shelf.skip");
        break;
    default:
        ask_to_leave_draft(app, "shelf.ask_bin", "shelf.throw_it_out");
        break;
    }
}

static void offer_gadgets(App *app)
{
    Game *game = stack_game(&app->stack);
    if (game_is_in_shop_break(game)) {
        game_open_shop(game);
    }
    saving_store(app);
    stack_push(&app->stack, draft_scene(&app->frontend, game), (Route){.handle = on_draft});
}

static void on_play(App *app, Report report)
{
    switch (report.what) {
    case PLAY_PAUSE:
        flow_pause(app);
        break;
    case PLAY_BRIEF:
        stack_push(&app->stack, briefing_scene(&app->frontend, stack_game(&app->stack)),
                   (Route){.handle = on_briefing});
        break;
    case PLAY_BREAK:
        (game_has_offers(stack_game(&app->stack)) ? offer_gadgets : flow_offer_shop)(app);
        break;
    case PLAY_OVER:
        finish(app);
        break;
    default:
        (report.value ? flow_rested_title : flow_title)(app);
        break;
    }
}

void flow_play(App *app, Game *game, Opening opening)
{
    stack_go(&app->stack, play_scene(&app->frontend, game, opening),
             (Route){.then = {flow_results}, .handle = on_play, .game = game});
}
