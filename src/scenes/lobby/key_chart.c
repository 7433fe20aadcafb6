#include "key_chart.h"

#include "base/numbers.h"
#include "view/legible.h"
#include "view/widgets.h"

#include <string.h>

#define LABEL_TEXT 11.0f
#define KEYS_TEXT 12.0f
#define GAP 4.0f /* between the two, at the least */

static const struct {
    const char *label;
    Action action; /* the first, if the line has several */
} LINES[] = {{"lobby.move", ACTION_UP},   {"lobby.jump", ACTION_PREVIOUS},
             {"lobby.pick", ACTION_PICK}, {"lobby.drop", ACTION_DROP},
             {"lobby.fire", ACTION_FIRE}, {"lobby.boost", ACTION_BOOST}};

static Phrase say_directions(const Frontend *frontend, DeviceId device)
{
    const int *keys = input_bindings(frontend->input)->keys;
    bool arrows = device == DEVICE_ID_RIGHT_KEYS ||
                  (device == DEVICE_ID_KEYBOARD &&
                   memcmp(keys, bindings_default().keys, (ACTION_RIGHT + 1) * sizeof *keys) == 0);
    if (arrows || device >= DEVICE_ID_FIRST_PAD) {
        return phrase_of(say(frontend, arrows ? "lobby.arrows" : "lobby.stick"));
    }
    return phrase_fill_all("{1} {2} {3} {4}",
                           BLANKS(frontend_label_on(frontend, device, ACTION_UP).text,
                                  frontend_label_on(frontend, device, ACTION_LEFT).text,
                                  frontend_label_on(frontend, device, ACTION_DOWN).text,
                                  frontend_label_on(frontend, device, ACTION_RIGHT).text));
}

static Phrase say_keys(const Frontend *frontend, DeviceId device, Action action)
{
    if (action == ACTION_UP) {
        return say_directions(frontend, device);
    }
    if (action == ACTION_PREVIOUS) {
        return phrase_fill("{1} {2}", frontend_label_on(frontend, device, ACTION_PREVIOUS).text,
                           frontend_label_on(frontend, device, ACTION_NEXT).text);
    }
    return phrase_of(frontend_label_on(frontend, device, action).text);
}

static float keys_indent(const Frontend *frontend, int line)
{
    return draw_text_width(frontend->canvas, say(frontend, LINES[line].label), LABEL_TEXT) + GAP;
}

bool key_chart_fits(const Frontend *frontend, DeviceId device, float width)
{
    bool fits = true;
    for (int line = 0; line < COUNT_OF(LINES); line++) {
        Phrase keys = say_keys(frontend, device, LINES[line].action);
        fits &=
            keys_indent(frontend, line) + draw_text_width(frontend->canvas, keys.text, KEYS_TEXT) <=
            width;
    }
    return fits;
}

void key_chart_draw(const Frontend *frontend, DeviceId device, Box box)
{
    float pitch = box.h * ratio(1, COUNT_OF(LINES));
    for (int line = 0; line < COUNT_OF(LINES); line++) {
        Box row = {box.x, box.y + pitch * (float)line, box.w, pitch};
        float indent = keys_indent(frontend, line);
        draw_text(frontend->canvas, say(frontend, LINES[line].label), row,
                  text_aligned(text_plain(LABEL_TEXT, COLOUR_CREAM), ALIGN_LEFT));
        legible_draw(frontend->canvas, say_keys(frontend, device, LINES[line].action),
                     (Box){row.x + indent, row.y, row.w - indent, row.h},
                     text_aligned(text_plain(KEYS_TEXT, COLOUR_GOLD), ALIGN_RIGHT));
    }
}
