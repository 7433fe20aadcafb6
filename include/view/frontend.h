/* What everything on the screen needs: somewhere to draw, sound, words and the player's settings.
 */
#ifndef VIEW_FRONTEND_H
#define VIEW_FRONTEND_H

#include "platform/host.h"
#include "platform/input.h"
#include "store/settings.h"
#include "text/texts.h"
#include "view/cast.h"
#include "view/ease.h"
#include "view/sound.h"
#include "view/theme.h"

#include <stddef.h>

/* The name of a piece of art, made as printf would. */
typedef struct ArtName {
    char text[72];
} ArtName;

/* A passing message from outside any one screen. */
typedef struct Toast {
    Phrase words;
    ArtName icon;
    float left; /* seconds */
} Toast;

typedef struct Frontend {
    Host host;
    Canvas *canvas;
    Input *input;
    Speaker speaker;
    const Texts *texts;
    const Settings *settings;
    Cast cast;
    Random random;      /* for show only: play never draws from it */
    int minute;         /* since 1970, in UTC; see SceneType's `tells_time` */
    bool moving;        /* see frontend_keep_moving */
    const Toast *toast; /* for the play screen to show on its sign, or NULL */
    /* One that serves a single seat of a match has that seat's device. Any other follows the
     * device that was last used. */
    bool has_own_device;
    DeviceId own_device;
} Frontend;

/* Asks for another frame after this one. Whatever is animating calls it as it draws; when nothing
 * does, the game sleeps until the next input. */
static inline void frontend_keep_moving(Frontend *frontend)
{
    frontend->moving = true;
}

/* The progress, from 0 to 1, of a movement that runs from `start` to `end` on the clock `age`.
 * Frames keep coming until it is over. */
static inline float frontend_progress(Frontend *frontend, float age, float start, float end)
{
    frontend->moving |= age < end;
    return progress(age, start, end);
}

enum { MINUTES_PER_HOUR = 60, MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR };

/* Today's number, counted from 1 January 1970 in UTC. */
static inline int frontend_today(const Frontend *frontend)
{
    return frontend->minute / MINUTES_PER_DAY;
}

/* Whether the player has asked for less motion and no flashes. */
static inline bool frontend_is_calm(const Frontend *frontend)
{
    return frontend->settings->of[SETTING_REDUCED_MOTION] != 0;
}

static inline Device frontend_device(const Frontend *frontend)
{
    return frontend->has_own_device ? device_kind(frontend->own_device)
                                    : input_device(frontend->input);
}

/* What to press for an action, in the player's language: on that device, as input_label for a kind
 * of device, and as input_label_on for a particular one. */
Phrase frontend_label(const Frontend *frontend, Action action);
Phrase frontend_label_for(const Frontend *frontend, Device device, Action action);
Phrase frontend_label_on(const Frontend *frontend, DeviceId id, Action action);

/* As input_rumble, for that device; unless the player has switched rumble off, or the speaker is
 * hushed. */
void frontend_rumble(const Frontend *frontend, float strength, float seconds);

/* Whether the player is steering with a keyboard or pad rather than pointing. */
static inline bool frontend_uses_keys(const Frontend *frontend)
{
    return frontend_device(frontend) >= DEVICE_KEYBOARD;
}

static inline float frontend_random(Frontend *frontend, float low, float high)
{
    return mix(low, high, ratio(random_below(&frontend->random, 1024), 1023));
}

/* The text for a key such as "pause.resume". */
static inline const char *say(const Frontend *frontend, const char *key)
{
    return text_get(frontend->texts, key);
}

/* A number and a day as the language writes them. */
static inline Phrase say_figure(const Frontend *frontend, int number)
{
    return language_number(texts_language(frontend->texts), number);
}

static inline Phrase say_date(const Frontend *frontend, int day)
{
    return phrase_date(texts_language(frontend->texts)->date, day);
}

/* A text with a number in place of {1}, where no word agrees with it: "Night {1}". */
static inline Phrase say_number(const Frontend *frontend, const char *key, int number)
{
    return phrase_fill(say(frontend, key), say_figure(frontend, number).text, NULL);
}

/* The same with a second in place of {2}: "{1} of {2}". */
static inline Phrase say_numbers(const Frontend *frontend, const char *key, int first, int second)
{
    return phrase_fill(say(frontend, key), say_figure(frontend, first).text,
                       say_figure(frontend, second).text);
}

/* A counted text, in the form that `count` takes and with that in place of {1}. `further` fills
 * {2} and those after it. */
Phrase say_count_with(const Frontend *frontend, const char *key, int count, Blanks further);

static inline Phrase say_count(const Frontend *frontend, const char *key, int count)
{
    return say_count_with(frontend, key, count, BLANKS(NULL));
}

/* Words that depend on the device in use: KEY_mouse, KEY_touch, or else KEY_keys with what to press
 * for `action` in place of {1}. */
Phrase say_prompt(const Frontend *frontend, const char *key, Action action);

ArtName art_name(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
