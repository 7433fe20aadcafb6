#include "scenes/preferences.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)BOUND_ACTIONS == (int)PLAY_ACTION_COUNT, "each action has a saved binding");

static bool is_sound_switch(Setting setting)
{
    return setting == SETTING_MUSIC || setting == SETTING_EFFECTS;
}

int preferences_get(const Preferences *preferences, Setting setting)
{
    if (setting == SETTING_FULLSCREEN) {
        return canvas_window(preferences->frontend->canvas).fullscreen;
    }
    return preferences->muted && is_sound_switch(setting) ? 0 : preferences->settings->of[setting];
}

void preferences_set(Preferences *preferences, Setting setting, int value)
{
    preferences->settings->of[setting] = value;
    preferences->muted = preferences->muted && !is_sound_switch(setting);
    if (setting == SETTING_FULLSCREEN) {
        canvas_set_fullscreen(preferences->frontend->canvas, value != 0);
    }
    preferences_apply(preferences);
}

Bindings preferences_bindings(const Preferences *preferences)
{
    Bindings bindings;
    memcpy(bindings.keys, preferences->settings->keys, sizeof bindings.keys);
    memcpy(bindings.buttons, preferences->settings->buttons, sizeof bindings.buttons);
    return bindings_mended(bindings);
}

void preferences_set_bindings(Preferences *preferences, const Bindings *bindings)
{
    memcpy(preferences->settings->keys, bindings->keys, sizeof bindings->keys);
    memcpy(preferences->settings->buttons, bindings->buttons, sizeof bindings->buttons);
    preferences_apply(preferences);
}

const Language *preferences_system_language(const Preferences *preferences)
{
    return language_for_locales(texts_languages(preferences->texts),
                                preferences->locales != NULL ? preferences->locales : "");
}

static bool switch_language(Preferences *preferences, const char *code, Problem *problem)
{
    const Frontend *frontend = preferences->frontend;
    if (strcmp(code, SYSTEM_LANGUAGE) == 0) {
        code = preferences_system_language(preferences)->code;
    }
    preferences->language_is_coming =
        frontend->host.fetch_language != NULL && !frontend->host.fetch_language(code);
    if (preferences->language_is_coming ||
        strcmp(code, texts_language(preferences->texts)->code) == 0) {
        return true;
    }
    if (!texts_switch(preferences->texts, code, problem)) {
        return false;
    }
    if (frontend->canvas != NULL) {
        canvas_set_title(frontend->canvas, say(frontend, "title.name"));
    }
    return true;
}

bool preferences_choose_language(Preferences *preferences, const char *code, Problem *problem)
{
    if (!switch_language(preferences, code, problem)) {
        return false;
    }
    preferences->language = NULL;
    snprintf(preferences->settings->language, LANGUAGE_CODE_SIZE, "%s", code);
    return true;
}

const char *preferences_chosen_language(const Preferences *preferences)
{
    const char *kept = preferences->settings->language;
    if (preferences->language != NULL) {
        return preferences->language;
    }
    bool is_known =
        language_find(texts_languages(preferences->texts), kept, &(Problem){""}) != NULL;
    return is_known ? kept : SYSTEM_LANGUAGE;
}

bool preferences_follow_language(Preferences *preferences, Problem *problem)
{
    return switch_language(preferences, preferences_chosen_language(preferences), problem);
}

static float volume(const Preferences *preferences, Setting on, Setting level)
{
    float share = ratio(preferences_get(preferences, level), 100);
    return preferences_get(preferences, on) && !preferences->out_of_sight ? share : 0;
}

void preferences_apply(const Preferences *preferences)
{
    Bindings bindings = preferences_bindings(preferences);
    input_set_bindings(preferences->frontend->input, &bindings);
    audio_set_volumes(preferences->frontend->speaker.audio,
                      (Volumes){volume(preferences, SETTING_MUSIC, SETTING_MUSIC_VOLUME),
                                volume(preferences, SETTING_EFFECTS, SETTING_EFFECTS_VOLUME),
                                volume(preferences, SETTING_EFFECTS, SETTING_VOICE_VOLUME)});
}
