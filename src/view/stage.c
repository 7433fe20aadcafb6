#include "view/stage.h"

#include <stdarg.h>
#include <stdio.h>

Phrase say_prompt(const Stage *stage, const char *key, Action action)
{
    Device device = input_device(stage->input);
    if (stage_uses_keys(stage)) {
        return phrase_fill(text_of(stage->texts, "%s_keys", key),
                           input_label(stage->input, device, action), NULL);
    }
    const char *pointer = device == DEVICE_TOUCH ? "touch" : "mouse";
    return phrase_of(text_of(stage->texts, "%s_%s", key, pointer));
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
