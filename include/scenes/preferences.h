/* The settings as they are in force. A change applies at once; saving it is up to the caller. */
#ifndef SCENES_PREFERENCES_H
#define SCENES_PREFERENCES_H

#include "view/frontend.h"

typedef struct Preferences {
    Frontend *frontend;
    Settings *settings;
    Texts *texts;            /* the frontend's */
    const char *locales;     /* for language_for_locales, or NULL */
    const char *language;    /* by --language, until one is chosen; or NULL */
    bool language_is_coming; /* follow it again until it has been downloaded */
    bool muted;              /* by --mute, until a sound switch is changed */
    bool out_of_sight;       /* minimised, and so silent */
} Preferences;

/* A setting as the player should see it. */
int preferences_get(const Preferences *preferences, Setting setting);
void preferences_set(Preferences *preferences, Setting setting, int value);

Bindings preferences_bindings(const Preferences *preferences);
void preferences_set_bindings(Preferences *preferences, const Bindings *bindings);

/* The code of no language in particular: whichever is the system's. */
#define SYSTEM_LANGUAGE ""

const Language *preferences_system_language(const Preferences *preferences);

/* The code that the launch or the player has chosen, or SYSTEM_LANGUAGE. */
const char *preferences_chosen_language(const Preferences *preferences);

/* Switches to a language or to SYSTEM_LANGUAGE, and keeps it as the player's choice. */
bool preferences_choose_language(Preferences *preferences, const char *code, Problem *problem);

/* Switches to the language of the launch, or else the player's, or else the system's. After a
 * problem the texts are as they were. It needs no window. */
bool preferences_follow_language(Preferences *preferences, Problem *problem);

/* Call it after any other change to the settings or to this struct. */
void preferences_apply(const Preferences *preferences);

#endif
