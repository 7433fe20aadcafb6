#include "name_text.h"

#include "store/unicode.h"
#include "view/legible.h"

#include <string.h>

static Refusal append_letter(Phrase *name, Canvas *canvas, const char *letter)
{
    const char *marks = letter;
    if (unicode_is_space(unicode_take(&marks)) && !unicode_is_mark(unicode_take(&marks))) {
        if (name->text[0] == '\0' || *unicode_last_letter(name->text) == ' ') {
            return REFUSAL_NONE;
        }
        letter = " ";
    }
    Phrase longer = phrase_fill("{1}{2}", name->text, letter);
    unicode_normalise(longer.text);
    if (!draw_can_show(canvas, unicode_last_letter(longer.text))) {
        return REFUSAL_UNDRAWABLE;
    }
    if (unicode_length(longer.text) > NAME_LENGTH) {
        return letter[0] == ' ' ? REFUSAL_NONE : REFUSAL_NO_ROOM; /* it would be trimmed */
    }
    *name = longer;
    return REFUSAL_NONE;
}

Refusal name_append(Phrase *name, Canvas *canvas, const char *text)
{
    Refusal last = REFUSAL_NONE;
    while (*text != '\0') {
        size_t size = unicode_letter_size(text);
        Phrase letter = phrase_of(text);
        letter.text[unicode_size_within(letter.text, size)] = '\0';
        Refusal refusal = append_letter(name, canvas, letter.text);
        last = refusal != REFUSAL_NONE ? refusal : last;
        text += size;
    }
    return last;
}

void name_trim(char *text)
{
    char *last = unicode_last_letter(text);
    if (strcmp(last, " ") == 0) {
        *last = '\0';
    }
}

Phrase name_shown(const Frontend *frontend, const char *stored)
{
    return legible_or(frontend->canvas, stored, say(frontend, "scores.unnamed"));
}
