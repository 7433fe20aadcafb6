#include "score_marks.h"

#include "view/pieces.h"

#define ICON_SIZE 44.0f

/* The text scores.PREFIX_turns, _slowed or _both, with the speed and `words` in its blanks. */
static Phrase say_eased(const Frontend *frontend, const char *prefix, Pace pace, const char *words)
{
    const char *how = !pace.by_turns ? "slowed" : pace.speed < FULL_SPEED ? "both" : "turns";
    return phrase_fill(text_of(frontend->texts, "scores.%s_%s", prefix, how),
                       say_figure(frontend, pace.speed).text, words);
}

Phrase say_pace(const Frontend *frontend, Pace pace)
{
    return pace_is_eased(pace) ? say_eased(frontend, "pace", pace, NULL)
                               : phrase_of(say(frontend, "scores.real_time"));
}

Phrase say_with_pace(const Frontend *frontend, Phrase words, Pace pace)
{
    return pace_is_eased(pace) ? say_eased(frontend, "with", pace, words.text) : words;
}

static ArtName icon_of(const Frontend *frontend, const char *id)
{
    return gadget_is_known(frontend, id) ? art_name("gadgets/%s", id)
                                         : art_name("icons/mystery_box");
}

void build_draw(const Frontend *frontend, const BuildIds *build, Box box, Align align)
{
    float gaps = (float)max_int(build->count - 1, 1);
    float pitch = fminf(box.h + 1, (box.w - box.h) / gaps);
    float spare = box.w - box.h - pitch * (float)(build->count - 1);
    float left = box.x + (align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? spare : spare / 2);
    for (int i = 0; i < build->count; i++) {
        draw_art_as(frontend->canvas, icon_of(frontend, build->ids[i]).text,
                    (Vec){left + pitch * (float)i, box.y}, (Look){.size = box.h / ICON_SIZE});
    }
}
