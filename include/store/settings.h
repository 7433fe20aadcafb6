/* The player's settings. One table gives each its name, type, range and default. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <stdbool.h>

enum { BOUND_ACTIONS = 11, LANGUAGE_CODE_SIZE = 16 };

typedef enum Setting {
    SETTING_MUSIC, /* switches */
    SETTING_EFFECTS,
    SETTING_MUSIC_VOLUME, /* percent */
    SETTING_EFFECTS_VOLUME,
    SETTING_VOICE_VOLUME,
    SETTING_SPEED, /* percent, from 50 */
    SETTING_TURNS, /* switches */
    SETTING_HINTS,
    SETTING_REDUCED_MOTION,
    SETTING_CAPTIONS,
    SETTING_RUMBLE,
    SETTING_FULLSCREEN,
    SETTING_WINDOW_WIDTH, /* 0 until the window has been sized */
    SETTING_WINDOW_HEIGHT,
} Setting;

enum { SETTING_COUNT = SETTING_WINDOW_HEIGHT + 1 };

typedef struct SettingSpec {
    const char *name;
    int low, high, initial;
    bool is_switch;
    bool unclamped; /* a saved value that is out of range gives way to `initial` */
} SettingSpec;

extern const SettingSpec SETTINGS[SETTING_COUNT];

typedef struct Settings {
    int of[SETTING_COUNT];
    /* A key and a pad button for each action in play; all zero until one is rebound. */
    int keys[BOUND_ACTIONS], buttons[BOUND_ACTIONS];
    char language[LANGUAGE_CODE_SIZE]; /* empty until one is chosen */
} Settings;

Settings settings_default(void);

/* Makes in `settings` the changes that led from `before` to `after`. */
void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after);

#endif
