/* The profile and the settings: opening them, applying them and saving them. */
#include "base/numbers.h"
#include "cold_storage.h"
#include "game.h"
#include "inner.h"
#include "platform/host.h"
#include "store/content.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)BOUND_ACTIONS == (int)PLAY_ACTION_COUNT, "each action has a saved binding");

static bool find_folder(const App *app, char folder[PATH_SIZE], Problem *problem)
{
    if (app->launch.data_folder == NULL) {
        return host_data_folder(folder, PATH_SIZE, problem);
    }
    return snprintf(folder, PATH_SIZE, "%s", app->launch.data_folder) < PATH_SIZE ||
           problem_set(problem, "the data folder's path is over %d bytes long", PATH_SIZE - 1);
}

void app_take_stock(App *app)
{
    Profile *profile = &app->profile;
    int stars = 0;
    PuzzleTally puzzles = cold_storage_tally(app, 1, app->puzzles.count);
    for (int night = 0; profile->has_story && night < MAX_NIGHTS; night++) {
        stars += profile->story.nights[night].stars;
    }
    career_reach(&profile->career, STAT_NIGHTS,
                 profile->has_story ? story_nights_won(&profile->story) : 0);
    career_reach(&profile->career, STAT_STARS, stars);
    career_reach(&profile->career, STAT_PUZZLES, puzzles.solved);
    career_reach(&profile->career, STAT_PARS, puzzles.stars);
}

SaveNews keeping_open_profile(App *app)
{
    SaveNews news = {.state = SAVE_FINE};
    char folder[PATH_SIZE];
    if (app->profile_opened) {
        return news;
    }
    app->profile_opened = true;
    if (!find_folder(app, folder, &news.cause)) {
        news.state = SAVE_UNUSABLE;
        return news;
    }
    profile_free(&app->profile);
    static const SaveState of_load[] = {[LOAD_GAME_LEFT_OUT] = SAVE_GAME_DROPPED,
                                        [LOAD_RESTORED] = SAVE_RESTORED,
                                        [LOAD_FRESH_START] = SAVE_LOST};
    static const SaveState of_status[SAVES_CONFLICT + 1] = {
        [SAVES_IN_USE] = SAVE_IN_USE, [SAVES_NEWER] = SAVE_NEWER, [SAVES_UNUSABLE] = SAVE_UNUSABLE};
    LoadReport report;
    app->saves = saves_open(folder, &app->rulebook, WORKER_THREAD, &app->profile, &report);
    news.cause = report.causes[0];
    SaveStatus status = saves_status(app->saves, &news.cause);
    news.state = status == SAVES_KEEPING ? of_load[report.outcome] : of_status[status];
    app_take_stock(app);
    for (int i = 0; i < app->rulebook.achievement_count; i++) {
        app->announced |= (uint32_t)career_has(&app->profile.career, &app->rulebook.achievements[i])
                          << i;
    }
    return news;
}

void keeping_peek(App *app)
{
    char folder[PATH_SIZE];
    Problem ignored;
    if (find_folder(app, folder, &ignored)) {
        app->profile.settings = saves_peek_settings(folder, &app->rulebook);
    }
}

void app_save(App *app)
{
    if (app->game != NULL) {
        game_keep(app->game, &app->profile);
    }
    if (app->saves != NULL) {
        saves_store(app->saves, &app->profile);
    }
}

bool keeping_report_failure(App *app)
{
    Problem cause;
    bool was_failing = app->save_failing;
    app->save_failing = app->saves != NULL && saves_status(app->saves, &cause) == SAVES_FAILING;
    if (was_failing || !app->save_failing) {
        return false;
    }
    fprintf(stderr, "zombie-chef: %s\n", cause.text);
    app_toast(app, say(&app->frontend, "saves.failed"));
    return true;
}

Bindings app_bindings(const App *app)
{
    Bindings bindings;
    memcpy(bindings.keys, app->profile.settings.keys, sizeof bindings.keys);
    memcpy(bindings.buttons, app->profile.settings.buttons, sizeof bindings.buttons);
    return bindings_valid(&bindings) ? bindings : bindings_default();
}

void app_set_bindings(App *app, const Bindings *bindings)
{
    memcpy(app->profile.settings.keys, bindings->keys, sizeof bindings->keys);
    memcpy(app->profile.settings.buttons, bindings->buttons, sizeof bindings->buttons);
    keeping_apply_settings(app);
    app_save(app);
}

static bool is_sound_switch(Setting setting)
{
    return setting == SETTING_MUSIC || setting == SETTING_EFFECTS;
}

int app_setting(const App *app, Setting setting)
{
    if (setting == SETTING_FULLSCREEN) {
        return canvas_window(app->frontend.canvas).fullscreen;
    }
    return app->muted && is_sound_switch(setting) ? 0 : app->profile.settings.of[setting];
}

static float volume(const App *app, Setting on, Setting level)
{
    float share = ratio(app_setting(app, level), 100);
    return app_setting(app, on) && !app->out_of_sight ? share : 0;
}

void keeping_apply_settings(App *app)
{
    Bindings bindings = app_bindings(app);
    input_set_bindings(app->frontend.input, &bindings);
    audio_set_volumes(app->frontend.speaker.audio,
                      (Volumes){volume(app, SETTING_MUSIC, SETTING_MUSIC_VOLUME),
                                volume(app, SETTING_EFFECTS, SETTING_EFFECTS_VOLUME),
                                volume(app, SETTING_EFFECTS, SETTING_VOICE_VOLUME)});
}

void app_set(App *app, Setting setting, int value)
{
    app->profile.settings.of[setting] = value;
    app->muted = app->muted && !is_sound_switch(setting);
    if (setting == SETTING_FULLSCREEN) {
        canvas_set_fullscreen(app->frontend.canvas, value != 0);
    }
    keeping_apply_settings(app);
    app_save(app);
}

void keeping_note_window(App *app)
{
    WindowState window = canvas_window(app->frontend.canvas);
    int *settings = app->profile.settings.of;
    bool as_asked = window.width == app->launch.scale * (int)SCREEN_WIDTH &&
                    window.height == app->launch.scale * (int)SCREEN_HEIGHT;
    if (!as_asked) { /* --scale is for one launch only */
        settings[SETTING_WINDOW_WIDTH] = min_int(window.width, SETTINGS[SETTING_WINDOW_WIDTH].high);
        settings[SETTING_WINDOW_HEIGHT] =
            min_int(window.height, SETTINGS[SETTING_WINDOW_HEIGHT].high);
    }
}
