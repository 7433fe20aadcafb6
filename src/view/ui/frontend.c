#include "view/frontend.h"

#include <stdarg.h>
#include <stdio.h>

Phrase say_prompt(const Frontend *frontend, const char *key, Action action)
{
    Device device = input_device(frontend->input);
    if (frontend_uses_keys(frontend)) {
        return phrase_fill(text_of(frontend->texts, "%s_keys", key),
                           input_label(frontend->input, device, action), NULL);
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
