#include "view/legible.h"

#include "store/unicode.h"

#include <stdio.h>

static Phrase first_bytes(const char *text, size_t size)
{
    Phrase start;
    snprintf(start.text, sizeof start.text, "%.*s", (int)size, text);
    return start;
}

static Phrase legible_letter(Canvas *canvas, const char *letter, size_t size)
{
    const char *marks = letter;
    bool plain = unicode_is_plain(unicode_take(&marks));
    Phrase base = first_bytes(letter, (size_t)(marks - letter));
    if (!plain || !draw_can_show(canvas, base.text)) {
        return phrase_of(STAND_IN);
    }
    return marks < letter + size ? phrase_fill("{1}" STAND_IN, base.text, NULL) : base;
}

Phrase legible(Canvas *canvas, const char *words)
{
    Phrase shown = {0};
    while (*words != '\0') {
        size_t size = unicode_letter_size(words);
        shown = phrase_fill("{1}{2}", shown.text, legible_letter(canvas, words, size).text);
        words += size;
    }
    return shown;
}

Phrase legible_or(Canvas *canvas, const char *name, const char *otherwise)
{
    for (const char *rest = name; *rest != '\0';) {
        if (!unicode_is_space(unicode_take(&rest))) {
            return legible(canvas, name);
        }
    }
    return phrase_of(otherwise);
}

void legible_draw(Canvas *canvas, Phrase words, Box box, TextStyle style)
{
    Phrase shown = words;
    while (words.text[0] != '\0' &&
           !draw_text_measure(canvas, shown.text, (Vec){box.w, box.h}, style).fits) {
        *unicode_last_letter(words.text) = '\0';
        shown = phrase_fill("{1}…", words.text, NULL);
    }
    if (words.text[0] != '\0') {
        draw_text(canvas, shown.text, box, style);
    }
}
