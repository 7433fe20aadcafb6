#include "flow.h"

#include "inner.h"
#include "platform/host.h"
#include "scenes.h"

#include <stdio.h>

void flow_quit(App *app)
{
    app->done = true;
}

void flow_tell(App *app, const SaveNews *news)
{
    static const char *const topics[] = {
        [SAVE_RESTORED] = "restored", [SAVE_GAME_DROPPED] = "game_dropped",
        [SAVE_LOST] = "lost",         [SAVE_NEWER] = "newer",
        [SAVE_IN_USE] = "in_use",     [SAVE_UNUSABLE] = "unusable",
    };
    if (news->state == SAVE_FINE) {
        return;
    }
    fprintf(stderr, "zombie-chef: %s\n", news->cause.text);
    Dialogue notice = dialogue_about(app, art_name("saves.%s", topics[news->state]).text);
    notice.detail = news->cause;
    if (news->state >= SAVE_NEWER) {
        notice.answers[0] = (Answer){"title.quit", flow_quit};
        notice.answers[1] = (Answer){"saves.play_anyway", NULL};
        notice.back = 1;
    }
    app_push(app, dialogue_scene(app, &notice));
}

void flow_title(App *app)
{
    app_save(app);
    app_go(app, title_scene(app, false));
}

void flow_begin(App *app, Opening opening)
{
    Ticket ticket = app->ticket;
    ticket.seed = ticket.seeded ? ticket.seed : random_next(&app->seeds);
    if (ticket.mode == MODE_DAILY && !ticket.seeded) {
        ticket.seed = (uint64_t)host_today();
    }
    const PuzzleSheet *puzzle = ticket.mode == MODE_PUZZLE ? flow_sheet(app, ticket.night) : NULL;
    app_go(app, play_scene(app, game_new(ticket, &app->rulebook, &app->profile, puzzle), opening));
}

/* The day may have changed since the last try, and its twists with it. */
void flow_retry(App *app)
{
    const Recording *last = &app->last_game;
    bool new_day = app->ticket.mode == MODE_DAILY && !app->ticket.practice && last->ticks > 0 &&
                   last->seed != (uint64_t)host_today();
    flow_begin(app, new_day ? OPENING_BRIEFED : OPENING_AT_ONCE);
}

/* Returns NULL, having dropped the game and told the player, if it no longer plays out. */
static Game *resume(App *app)
{
    Problem cause;
    Mode mode = (Mode)app->ticket.mode;
    Game *game = game_resume(&app->profile.suspended[mode], &cause);
    if (game == NULL) {
        fprintf(stderr, "zombie-chef: the unfinished game: %s\n", cause.text);
        profile_drop_suspended(&app->profile, mode);
        app_toast(app, say(&app->frontend, "saves.cannot_resume"));
    }
    return game;
}

void flow_resume(App *app)
{
    Game *game = resume(app);
    if (game == NULL) {
        flow_title(app);
        return;
    }
    app->ticket.night = game->kitchen.setup.night.number + game->kitchen.setup.puzzle_ref.number;
    app_go(app, play_scene(app, game,
                           app->ticket.mode == MODE_PUZZLE ? OPENING_AT_ONCE : OPENING_PAUSED));
}

void flow_launch(App *app, Ticket ticket)
{
    Profile *profile = &app->profile;
    app->ticket = ticket;
    if (!ticket.practice && profile->suspended[ticket.mode].present) {
        flow_resume(app);
        return;
    }
    if (ticket.mode == MODE_STORY && !ticket.practice && !profile->has_story) {
        profile->story = story_starting(&app->rulebook, DIFFICULTY_NORMAL);
        profile->has_story = true;
    }
    if (ticket.mode == MODE_STORY && ticket.night == NOT_GIVEN) {
        app->ticket.night = ticket.practice ? 1 : story_open_night(&profile->story, &app->rulebook);
    }
    if (ticket.mode == MODE_PUZZLE && ticket.night == NOT_GIVEN) {
        app->ticket.night = ticket.practice ? 1 : flow_open_puzzle(app);
    }
    flow_begin(app, OPENING_AT_ONCE);
}

Ticket flow_ticket(Mode mode, int night)
{
    return (Ticket){.mode = (int)mode, .night = night, .bot = NOT_GIVEN};
}

Result flow_finish(App *app, Game *game)
{
    Result result = game_finish(game, &app->profile, &app->rulebook, &app->puzzles);
    recording_free(&app->last_game);
    app->last_game = recording_copy(&game->recording);
    if (!result.earned) {
        return result;
    }
    app_take_stock(app);
    app_save(app);
    if (app->saves != NULL) {
        saves_store_replay(app->saves, &game->recording, LAST_GAME);
        if (result.rank >= 0) {
            saves_store_replay(app->saves, &game->recording, game->recording.final_hash);
        }
        if (result.ousted != 0) {
            saves_drop_replay(app->saves, result.ousted);
        }
    }
    return result;
}

void flow_give_up(App *app)
{
    Result result = flow_finish(app, app->game);
    app_go(app, results_scene(app, &result));
}

static void begin_afresh(App *app)
{
    flow_begin(app, app->ticket.mode == MODE_ARCADE ? OPENING_AT_ONCE : OPENING_BRIEFED);
}

/* The run that is given up still pays, and still counts toward the records. */
static void replace_run(App *app)
{
    Game *game = resume(app);
    if (game != NULL) {
        flow_finish(app, game);
        game_free(game);
    }
    begin_afresh(app);
}

static void ask_to_replace_run(App *app)
{
    Dialogue question = dialogue_about(app, "flow.end_run");
    question.answers[0] = (Answer){"common.back", flow_offer};
    question.answers[1] = (Answer){"flow.new_game", replace_run};
    app_push(app, dialogue_scene(app, &question));
}

void flow_offer(App *app)
{
    if (!app->profile.suspended[app->ticket.mode].present) {
        begin_afresh(app);
        return;
    }
    Dialogue menu = dialogue_about(app, "flow.unfinished");
    if (app->ticket.mode == MODE_DAILY) {
        int day = (int)app->profile.suspended[MODE_DAILY].recording.seed;
        menu.words =
            phrase_fill(say(&app->frontend, "flow.unfinished_day"), phrase_date(day).text, NULL);
    }
    menu.answers[0] = (Answer){"flow.continue", flow_resume};
    menu.answers[1] = (Answer){"flow.new_game", ask_to_replace_run};
    menu.answers[2] = (Answer){"common.back", NULL};
    menu.back = 2;
    app_push(app, dialogue_scene(app, &menu));
}

void flow_arcade(App *app)
{
    app->ticket = flow_ticket(MODE_ARCADE, NOT_GIVEN);
    flow_offer(app);
}

/* Esc was meant as a pause, so it is one, and the offer is still there afterwards. */
static void pause_between_waves(App *app)
{
    flow_wave_break(app);
    app_push(app, pause_scene(app));
}

static void shop_between_waves(App *app)
{
    app_push(app, shop_scene(app, MODE_ARCADE, app_pop));
}

void flow_wave_break(App *app)
{
    game_bank(app->game, &app->profile);
    app_save(app);
    Dialogue card = {
        .heading = say_number(&app->frontend, "flow.wave_cleared", app->game->kitchen.door.wave),
        .answers = {{"flow.next_wave", NULL},
                    {"common.shop", shop_between_waves},
                    {NULL, pause_between_waves}},
        .back = 2,
        .words = phrase_of(say(&app->frontend, "flow.wave_wallet")),
        .money = &app->profile.arcade.money};
    app_push(app, dialogue_scene(app, &card));
}

void flow_purchased(App *app)
{
    if (app->game != NULL && app->game->earns) {
        game_equip(app->game, &app->profile);
    }
    app_save(app);
}
