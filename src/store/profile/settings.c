#include "store/settings.h"

#include <string.h>

enum { WIDEST_WINDOW = 16384 };

const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", true, 0, 1, 1, false},
    [SETTING_EFFECTS] = {"effects", true, 0, 1, 1, false},
    [SETTING_MUSIC_VOLUME] = {"music_volume", false, 0, 100, 70, false},
    [SETTING_EFFECTS_VOLUME] = {"effects_volume", false, 0, 100, 90, false},
    [SETTING_VOICE_VOLUME] = {"voice_volume", false, 0, 100, 90, false},
    [SETTING_SPEED] = {"speed", false, 50, 100, 100, false},
    [SETTING_HINTS] = {"hints", true, 0, 1, 1, false},
    [SETTING_REDUCED_MOTION] = {"reduced_motion", true, 0, 1, 0, false},
    [SETTING_CAPTIONS] = {"captions", true, 0, 1, 0, false},
    [SETTING_RUMBLE] = {"rumble", true, 0, 1, 1, false},
    [SETTING_FULLSCREEN] = {"fullscreen", true, 0, 1, 0, false},
    [SETTING_WINDOW_WIDTH] = {"window_width", false, 0, WIDEST_WINDOW, 0, true},
    [SETTING_WINDOW_HEIGHT] = {"window_height", false, 0, WIDEST_WINDOW, 0, true},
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
}
