#include "loop.h"

#include "app_state.h"
#include "calendar.h"
#include "flow/flow.h"
#include "language_choice.h"
#include "platform/host.h"
#include "platform/pacing.h"
#include "router.h"

#define LONGEST_STEP 0.1 /* seconds caught up in one frame; anything more is let go */
#define STALL 1.0        /* a gap that the player can't have been playing through */
#define IDLE_WAIT 0.5    /* between looks at the saves, while nothing moves */
#define ONLINE_WAIT 0.02 /* between looks at the network */
#define AWAKE_SECONDS 60 /* that the screensaver is held off for, after a sign of life */

static void note_window(App *app)
{
    WindowState window = canvas_window(app->frontend.canvas);
    int *settings = app->session.profile.settings.of;
    bool as_asked = window.width == app->launch.scale * (int)SCREEN_WIDTH &&
                    window.height == app->launch.scale * (int)SCREEN_HEIGHT;
    /* --scale is for one launch only, and a window's size is no reason to take the folder. */
    if (window.width > 0 && !as_asked && app->session.saves != NULL) {
        settings[SETTING_WINDOW_WIDTH] = min_int(window.width, SETTINGS[SETTING_WINDOW_WIDTH].high);
        settings[SETTING_WINDOW_HEIGHT] =
            min_int(window.height, SETTINGS[SETTING_WINDOW_HEIGHT].high);
    }
}

static void handle(App *app, const InputEvent *event)
{
    Preferences *preferences = &app->preferences;
    bool pressed = event->type == INPUT_ACTION_DOWN;
    if (event->type == INPUT_QUIT) {
        flow_quit(app);
    } else if (event->type == INPUT_FILE_DROPPED) {
        flow_open_file(app, event->text);
    } else if (event->type == INPUT_WINDOW) {
        note_window(app);
    } else if (pressed && event->action == ACTION_FULLSCREEN) {
        preferences_set(preferences, SETTING_FULLSCREEN,
                        !preferences_get(preferences, SETTING_FULLSCREEN));
        saving_store(app);
    } else if (pressed && event->action == ACTION_FRAME_TIMES) {
        app->overlays.times.shown = !app->overlays.times.shown;
    } else {
        router_input(app, event);
    }
    /* A hidden page may be closed without another word. */
    if (event->type == INPUT_INTERRUPTED && !canvas_visible(app->frontend.canvas)) {
        saving_store(app);
    }
}

Urgency loop_listen(App *app, double seconds)
{
    Urgency urgency = URGENCY_NONE;
    InputEvent event;
    double began = host_seconds();
    /* A press ends the batch, so that the next is matched against what this one brought up. */
    while (urgency != URGENCY_NOW && input_next(app->frontend.input, seconds, &event)) {
        app->frontend.speaker.now = host_seconds();
        app->wakefulness.pad_used |= event.device_id >= DEVICE_ID_FIRST_PAD;
        app->stack.guard.now += fmin(host_seconds() - began, seconds); /* for as long as it slept */
        handle(app, &event);
        bool passing = event.type == INPUT_POINTER_MOVE || event.type == INPUT_WINDOW;
        urgency = passing ? URGENCY_NEXT_FRAME : URGENCY_NOW;
        seconds = 0;
    }
    return urgency;
}

/* The game can go on without a picture or a sound, but the player should know, once. */
static bool report_broken_asset(App *app)
{
    Problem cause;
    if (app->told_of_damage || !(canvas_broken_asset(app->frontend.canvas, &cause) ||
                                 audio_broken_asset(app->frontend.speaker.audio, &cause))) {
        return false;
    }
    app->told_of_damage = true;
    router_interrupt(app);
    problem_within(&cause, say(&app->frontend, "common.broken_asset"));
    host_alert(say(&app->frontend, "title.name"), cause.text);
    return true;
}

/* Once for each spell of trouble. */
static bool report_failed_download(App *app)
{
    const Host *host = &app->frontend.host;
    bool failing = host->downloads_are_failing != NULL && host->downloads_are_failing();
    bool news = failing && !app->told_of_delay;
    app->told_of_delay = failing;
    if (news) {
        overlays_toast(&app->overlays, say(&app->frontend, "common.download_failed"));
    }
    return news;
}

/* The desktop knows of the keyboard and mouse, but not of a pad or of someone who is watching.
 * Every screen comes to rest when it is left alone. */
static void tend_screensaver(App *app, double now)
{
    Wakefulness *wakefulness = &app->wakefulness;
    if (wakefulness->pad_used || app->frontend.moving) {
        *wakefulness = (Wakefulness){.until = now + AWAKE_SECONDS};
    }
    canvas_keep_awake(app->frontend.canvas, now < wakefulness->until);
}

bool loop_tend(App *app, double now)
{
    tend_screensaver(app, now);
    canvas_make_room(app->frontend.canvas, app->stack.entries[0].scene->least_window);
    app->stack.guard.now = now;
    bool changed = report_broken_asset(app);
    changed |= report_failed_download(app);
    changed |= saving_tend(app, now);
    changed |= language_choice_tend(app);
    changed |= calendar_tend(app);
    changed |= flow_correct_par(app);
    changed |= flow_tend_stay(app, now);
    changed |= quitting_tend(app);
    changed |= app->quitting == QUITTING_NOT && notices_show(app);
    return changed;
}

void loop_update(App *app, double seconds)
{
    Frontend *frontend = &app->frontend;
    frontend->speaker.now = host_seconds();
    if (seconds > STALL) {
        router_interrupt(app);
    }
    stack_top(&app->stack)->out.danger = 0;
    stack_update(&app->stack, (float)fmin(seconds, LONGEST_STEP));
    router_run(app);
    overlays_update(&app->overlays, &app->content.rulebook, &app->session.profile.career,
                    (float)seconds);
    if (app->preferences.out_of_sight == canvas_visible(frontend->canvas)) {
        app->preferences.out_of_sight = !app->preferences.out_of_sight;
        preferences_apply(&app->preferences);
    }
    audio_overlay(frontend->speaker.audio, "danger", stack_top(&app->stack)->out.danger);
}

void loop_frame(App *app, double seconds)
{
    Canvas *canvas = app->frontend.canvas;
    double began = host_seconds();
    loop_update(app, seconds);
    app->frontend.moving = stack_is_changing(&app->stack);
    if (canvas_visible(canvas)) {
        overlays_prepare(&app->overlays, stack_top(&app->stack));
        canvas_begin(canvas);
        if (stack_draw(&app->stack)) {
            overlays_draw(&app->overlays, stack_top(&app->stack));
            canvas_present(canvas);
        }
        overlays_note_frame(&app->overlays, host_seconds() - began, seconds);
    }
}

bool loop_is_moving(const App *app)
{
    return app->frontend.moving || canvas_busy(app->frontend.canvas) ||
           app->stack.entries[0].route.never_waits;
}

/* Frames come at the display's pace while anything moves, and not at all otherwise. A press is
 * answered with a frame of its own. Vsync can't be relied on to do the waiting. */
bool app_step(App *app, bool may_sleep)
{
    Pacing *pacing = &app->pacing;
    double rest = flow_is_online(app) ? ONLINE_WAIT : IDLE_WAIT;
    double wait = pacing->wanted ? fmax(pacing->due - host_seconds(), 0) : rest;
    Urgency urgency = loop_listen(app, may_sleep ? wait : 0);
    double now = host_seconds();
    pacing->wanted |= loop_tend(app, now) || urgency != URGENCY_NONE;
    if (urgency == URGENCY_NOW || (pacing->wanted && now >= pacing->due)) {
        loop_frame(app, pacing->moving ? now - pacing->last : 0);
        pacing->last = now;
        pacing->moving = loop_is_moving(app);
        pacing->wanted = pacing->moving;
        if (now >= pacing->due) {
            double period = canvas_frame_period(app->frontend.canvas);
            pacing->due = pacing_next_due(pacing->due, now, host_seconds(), period);
        }
    }
    pacing->wanted |= audio_update(app->frontend.speaker.audio);
    return app->quitting != QUITTING_DONE;
}
