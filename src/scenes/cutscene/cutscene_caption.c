#include "cutscene_caption.h"

#include "store/unicode.h"
#include "text/phrase.h"
#include "view/theme.h"

#include <string.h>

#define TEXT_SIZE 16.0f
#define SECONDS_PER_CHARACTER 0.024f
#define BREATH_SECONDS 0.25f

static Phrase words_of(const char *line)
{
    Phrase words = {""};
    phrase_append(&words, line, strcspn(line, "\n"));
    return words;
}

/* NULL after the last. */
static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end != NULL ? end + 1 : NULL;
}

static float line_seconds(const char *line)
{
    return (float)unicode_length(words_of(line).text) * SECONDS_PER_CHARACTER + BREATH_SECONDS;
}

float caption_length(const char *text)
{
    float seconds = -BREATH_SECONDS;
    for (const char *line = text; line != NULL; line = next_line(line)) {
        seconds += line_seconds(line);
    }
    return seconds;
}

/* The whole line is drawn and then clipped, so it is lettered once rather than once a character. */
static void draw_line(Canvas *canvas, const char *line, Box box, float time)
{
    Phrase words = words_of(line);
    float typed = time / SECONDS_PER_CHARACTER;
    if (typed < (float)unicode_length(words.text)) {
        Phrase start = phrase_start(words.text, (int)typed);
        float left = box_centre(box).x - draw_text_width(canvas, words.text, TEXT_SIZE) / 2;
        float right = left + draw_text_width(canvas, start.text, TEXT_SIZE);
        draw_clip(canvas, (Box){0, 0, right, SCREEN_HEIGHT});
    }
    draw_text(canvas, words.text, box, text_plain(TEXT_SIZE, COLOUR_CREAM));
    draw_clip(canvas, SCREEN_BOX);
}

void caption_draw(Canvas *canvas, const char *text, Box box, float time)
{
    Box row = box_around(box_centre(box), box.w, box.h / CAPTION_LINES);
    for (const char *line = next_line(text); line != NULL; line = next_line(line)) {
        row.y -= row.h / 2;
    }
    for (const char *line = text; line != NULL && time > 0; line = next_line(line)) {
        draw_line(canvas, line, row, time);
        time -= line_seconds(line);
        row.y += row.h;
    }
}
