#include "view/frontend.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define KEYPAD_PREFIX "Keypad "

/* The key called "Left Shift" is the text labels.key_left_shift. A name that has no text, such as a
 * letter, is the same in every language. */
static const char *translated(const Frontend *frontend, Device device, const char *name)
{
    ArtName key = art_name("labels.%s_%s", device == DEVICE_PAD ? "pad" : "key", name);
    for (char *at = key.text; *at != '\0'; at++) {
        if (*at == ' ') {
            *at = '_';
        } else if (*at >= 'A' && *at <= 'Z') { /* tolower would follow the locale */
            *at += 'a' - 'A';
        }
    }
    return text_exists(frontend->texts, key.text) ? say(frontend, key.text) : name;
}

static Phrase say_label(const Frontend *frontend, Device device, const char *name)
{
    size_t prefix = strlen(KEYPAD_PREFIX);
    return strncmp(name, KEYPAD_PREFIX, prefix) == 0
               ? phrase_fill(say(frontend, "labels.key_keypad"),
                             translated(frontend, device, name + prefix), NULL)
               : phrase_of(translated(frontend, device, name));
}

Phrase frontend_label_for(const Frontend *frontend, Device device, Action action)
{
    return say_label(frontend, device, input_label(frontend->input, device, action));
}

Phrase frontend_label_on(const Frontend *frontend, DeviceId id, Action action)
{
    return say_label(frontend, device_kind(id), input_label_on(frontend->input, id, action));
}

Phrase frontend_label(const Frontend *frontend, Action action)
{
    return frontend->has_own_device
               ? frontend_label_on(frontend, frontend->own_device, action)
               : frontend_label_for(frontend, input_device(frontend->input), action);
}

void frontend_rumble(const Frontend *frontend, float strength, float seconds)
{
    if (!frontend->settings->of[SETTING_RUMBLE] || frontend->speaker.hushed) {
        return;
    }
    if (frontend->has_own_device) {
        input_rumble_on(frontend->input, frontend->own_device, strength, seconds);
    } else {
        input_rumble(frontend->input, strength, seconds);
    }
}

Phrase say_count_with(const Frontend *frontend, const char *key, int count, Blanks further)
{
    Phrase figure = say_figure(frontend, count);
    Blanks blanks = BLANKS(figure.text);
    for (int i = 1; i < MAX_BLANKS; i++) {
        blanks.of[i] = further.of[i - 1];
    }
    return phrase_fill_all(text_counted(frontend->texts, key, count), blanks);
}

Phrase say_prompt(const Frontend *frontend, const char *key, Action action)
{
    Device device = frontend_device(frontend);
    if (frontend_uses_keys(frontend)) {
        return phrase_fill(text_of(frontend->texts, "%s_keys", key),
                           frontend_label(frontend, action).text, NULL);
    }
    const char *pointer = device == DEVICE_TOUCH ? "touch" : "mouse";
    return phrase_of(text_of(frontend->texts, "%s_%s", key, pointer));
}

ArtName art_name(const char *format, ...)
{
    ArtName name;
    va_list values;
    va_start(values, format);
    vsnprintf(name.text, sizeof name.text, format, values);
    va_end(values);
    return name;
}
