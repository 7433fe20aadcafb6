#include "text.h"

#include "render/pixels/blend.h"
#include "store/unicode.h"

#include <string.h>

enum { MOST_LINES = 48, LONGEST_LINE = 512, SIZE_TO_OUTLINE = 12 };

#define LINE_SPACING 1.2f
#define SHRINK_STEP 0.5f
/* So that text fits a box made from its own measured width. */
#define LEEWAY 0.05f

typedef struct Line {
    const char *start;
    size_t length;
} Line;

typedef struct Layout {
    float size;
    Line lines[MOST_LINES];
    int count;
    float widest;
    bool cut_short;
} Layout;

/* The length of the most whole words that fit a width, and at least of one. */
static size_t words_that_fit(Fonts *fonts, const char *text, float width)
{
    size_t taken = strcspn(text, " \n");
    while (text[taken] == ' ') {
        size_t more = taken + 1 + strcspn(text + taken + 1, " \n");
        if (fonts_width(fonts, text, more) > width) {
            break;
        }
        taken = more;
    }
    return taken;
}

/* The length of the most whole characters of a word that fit a width, and at least of one. */
static size_t characters_that_fit(Fonts *fonts, Line word, float width)
{
    size_t taken = unicode_letter_size(word.start);
    while (taken < word.length) {
        size_t more = taken + unicode_letter_size(word.start + taken);
        if (fonts_width(fonts, word.start, more) > width) {
            break;
        }
        taken = more;
    }
    return taken;
}

static Line first_line(Fonts *fonts, const char *text, const TextSpec *spec, float size)
{
    if (!spec->wrap) {
        return (Line){text, strcspn(text, "\n")};
    }
    float width = (spec->room.x + LEEWAY) / size;
    Line line = {text, words_that_fit(fonts, text, width)};
    if (spec->split_words && line.length > 0 && fonts_width(fonts, text, line.length) > width) {
        line.length = characters_that_fit(fonts, line, width);
    }
    return line;
}

static Layout break_lines(Fonts *fonts, const char *text, const TextSpec *spec, float size)
{
    Layout layout = {.size = size};
    while (*text != '\0' && layout.count < MOST_LINES) {
        Line line = first_line(fonts, text, spec, size);
        if (line.length >= LONGEST_LINE) {
            break;
        }
        layout.lines[layout.count++] = line;
        layout.widest = fmaxf(layout.widest, fonts_width(fonts, text, line.length) * size);
        text += line.length;
        if (*text == ' ' || *text == '\n') {
            text++;
        }
    }
    layout.cut_short = *text != '\0';
    return layout;
}

/* From the top of the first line's capitals to the last baseline. */
static float height_of(const Fonts *fonts, const Layout *layout)
{
    return ((float)(layout->count - 1) * LINE_SPACING + fonts->cap_height) * layout->size;
}

static bool fits(const Fonts *fonts, const Layout *layout, Vec room)
{
    return !layout->cut_short && layout->widest <= room.x + LEEWAY &&
           height_of(fonts, layout) <= room.y + LEEWAY;
}

static Layout fit(Fonts *fonts, const char *text, const TextSpec *spec)
{
    Layout layout = break_lines(fonts, text, spec, spec->size);
    while (!fits(fonts, &layout, spec->room) && layout.size > SMALLEST_TEXT) {
        layout = break_lines(fonts, text, spec, fmaxf(layout.size - SHRINK_STEP, SMALLEST_TEXT));
    }
    return layout;
}

TextMeasure text_measure(Fonts *fonts, const char *text, const TextSpec *spec)
{
    Layout layout = fit(fonts, text, spec);
    return (TextMeasure){.lines = layout.count,
                         .size = layout.size,
                         .width = layout.widest,
                         .height = height_of(fonts, &layout),
                         .fits = fits(fonts, &layout, spec->room)};
}

/* One pass over one line, with its origin at the left end of the baseline. `width`, which may be
 * NULL, is given the line's, spaces and all. */
static Raster render_line(TTF_Font *font, Line line, Colour colour, int *width)
{
    char text[LONGEST_LINE];
    SDL_strlcpy(text, line.start, line.length + 1);
    SDL_Surface *surface =
        font != NULL ? TTF_RenderUTF8_Blended(font, text, channels_of(colour)) : NULL;
    if (surface == NULL) {
        return (Raster){0};
    }
    if (width != NULL) {
        *width = surface->w;
    }
    Raster pass = raster_from_surface(surface, (SDL_Point){surface->w, surface->h});
    SDL_FreeSurface(surface);
    /* An outline spreads each way, but SDL_ttf adds all of it to the ascent. */
    int outline = TTF_GetFontOutline(font);
    pass.area = rect_moved(pass.area, -outline, outline - TTF_FontAscent(font));
    return pass;
}

/* Lays the passes on one another, and frees them. */
static Raster stack(Raster *passes, int count)
{
    SDL_Rect area = {0};
    for (int i = 0; i < count; i++) {
        SDL_UnionRect(&area, &passes[i].area, &area);
    }
    Raster block = raster_blank(area);
    for (int i = 0; i < count; i++) {
        blend_over(&block, rect_overlap(block.area, passes[i].area), &passes[i], NO_TINT);
        raster_free(&passes[i]);
    }
    return block;
}

static float line_start(Align align, float room, float width)
{
    if (align == ALIGN_CENTRE) {
        return -width / 2;
    }
    return align == ALIGN_LEFT ? -room / 2 : room / 2 - width;
}

Raster text_rasterise(Fonts *fonts, const char *text, const TextSpec *spec, float scale,
                      Faults *faults)
{
    if (!fonts_can_show(fonts, text)) {
        faults_add(faults, "the font lacks a glyph for \"%s\"", text);
    }
    Layout layout = fit(fonts, text, spec);
    if (!fits(fonts, &layout, spec->room)) {
        faults_add(faults, "\"%s\" overflows its %gx%g box", text, spec->room.x, spec->room.y);
    }
    /* Rounded down, because what fits must still fit. */
    int pixels = SDL_max(1, (int)(layout.size * scale + 0.01f));
    int outline = SDL_max(1, nearest((float)pixels / SIZE_TO_OUTLINE));
    float baseline = (fonts->cap_height * layout.size - height_of(fonts, &layout) / 2) * scale;

    Raster passes[2 * MOST_LINES] = {0};
    for (int i = 0; i < layout.count; i++) {
        Raster *ink = &passes[i];
        Raster *face = &passes[layout.count + i];
        int width = 0;
        *face = render_line(fonts_get(fonts, pixels, 0), layout.lines[i], spec->colour, &width);
        if (spec->outline != 0) {
            *ink = render_line(fonts_get(fonts, pixels, outline), layout.lines[i], spec->outline,
                               NULL);
        }
        int x = nearest(line_start((Align)spec->align, spec->room.x * scale, (float)width));
        int y = nearest(baseline + (float)i * LINE_SPACING * layout.size * scale);
        face->area = rect_moved(face->area, x, y);
        ink->area = rect_moved(ink->area, x, y);
    }
    return stack(passes, 2 * layout.count);
}
