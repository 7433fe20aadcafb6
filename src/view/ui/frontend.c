#include "view/frontend.h"

#include <stdarg.h>
#include <stdio.h>

const char *frontend_label(const Frontend *frontend, Action action)
{
    return frontend->has_own_device
               ? input_label_on(frontend->input, frontend->own_device, action)
               : input_label(frontend->input, input_device(frontend->input), action);
}

void frontend_rumble(const Frontend *frontend, float strength, float seconds)
{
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
                           frontend_label(frontend, action), NULL);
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
