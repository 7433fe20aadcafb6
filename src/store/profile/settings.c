#include "store/settings.h"

enum { WIDEST_WINDOW = 65535 };

const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", true, 0, 1, 1},
    [SETTING_EFFECTS] = {"effects", true, 0, 1, 1},
    [SETTING_MUSIC_VOLUME] = {"music_volume", false, 0, 100, 70},
    [SETTING_EFFECTS_VOLUME] = {"effects_volume", false, 0, 100, 90},
    [SETTING_VOICE_VOLUME] = {"voice_volume", false, 0, 100, 90},
    [SETTING_SPEED] = {"speed", false, 50, 100, 100},
    [SETTING_HINTS] = {"hints", true, 0, 1, 1},
    [SETTING_REDUCED_MOTION] = {"reduced_motion", true, 0, 1, 0},
    [SETTING_CAPTIONS] = {"captions", true, 0, 1, 0},
    [SETTING_RUMBLE] = {"rumble", true, 0, 1, 1},
    [SETTING_FULLSCREEN] = {"fullscreen", true, 0, 1, 0},
    [SETTING_WINDOW_WIDTH] = {"window_width", false, 0, WIDEST_WINDOW, 0},
    [SETTING_WINDOW_HEIGHT] = {"window_height", false, 0, WIDEST_WINDOW, 0},
};

Settings settings_default(void)
{
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings.of[i] = SETTINGS[i].initial;
    }
    return settings;
}
