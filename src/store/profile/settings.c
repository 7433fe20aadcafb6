#include "store/settings.h"

#include <string.h>

enum { WIDEST_WINDOW = 16384 };

const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", .high = 1, .initial = 1, .is_switch = true},
    [SETTING_EFFECTS] = {"effects", .high = 1, .initial = 1, .is_switch = true},
    [SETTING_MUSIC_VOLUME] = {"music_volume", .high = 100, .initial = 70},
    [SETTING_EFFECTS_VOLUME] = {"effects_volume", .high = 100, .initial = 90},
    [SETTING_VOICE_VOLUME] = {"voice_volume", .high = 100, .initial = 90},
    [SETTING_SPEED] = {"speed", .low = 50, .high = 100, .initial = 100},
    [SETTING_TURNS] = {"turn_by_turn", .high = 1, .is_switch = true},
    [SETTING_HINTS] = {"hints", .high = 1, .initial = 1, .is_switch = true},
    [SETTING_REDUCED_MOTION] = {"reduced_motion", .high = 1, .is_switch = true},
    [SETTING_CAPTIONS] = {"captions", .high = 1, .is_switch = true},
    [SETTING_RUMBLE] = {"rumble", .high = 1, .initial = 1, .is_switch = true},
    [SETTING_FULLSCREEN] = {"fullscreen", .high = 1, .is_switch = true},
    [SETTING_WINDOW_WIDTH] = {"window_width", .high = WIDEST_WINDOW, .unclamped = true},
    [SETTING_WINDOW_HEIGHT] = {"window_height", .high = WIDEST_WINDOW, .unclamped = true},
};

Settings settings_default(void)
{
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings.of[i] = SETTINGS[i].initial;
    }
    return settings;
}

/* Bindings go as a set, or two actions could end up on one key. */
static void apply_bindings(int *bindings, const int *before, const int *after)
{
    if (memcmp(before, after, BOUND_ACTIONS * sizeof *bindings) != 0) {
        memcpy(bindings, after, BOUND_ACTIONS * sizeof *bindings);
    }
}

void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings->of[i] = after->of[i] != before->of[i] ? after->of[i] : settings->of[i];
    }
    apply_bindings(settings->keys, before->keys, after->keys);
    apply_bindings(settings->buttons, before->buttons, after->buttons);
    if (strcmp(before->language, after->language) != 0) {
        memcpy(settings->language, after->language, sizeof settings->language);
    }
}
