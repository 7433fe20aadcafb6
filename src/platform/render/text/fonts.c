#include "fonts.h"

#include "store/unicode.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

enum {
    RULER_PIXELS = 200,
    /* Small letters need hinting and exact placing. That bypasses SDL_ttf's glyph cache, which
     * larger ones, such as rolling counters, need more. */
    LARGEST_HINTED = 19,
};

static TTF_Font *open_font(const Fonts *fonts, int pixels)
{
    TTF_Font *font =
        TTF_OpenFontRW(SDL_RWFromConstMem(fonts->file, (int)fonts->file_size), 1, pixels);
    if (font != NULL) {
        TTF_SetFontHinting(font, pixels <= LARGEST_HINTED ? TTF_HINTING_LIGHT_SUBPIXEL
                                                          : TTF_HINTING_NONE);
    }
    return font;
}

bool fonts_open(Fonts *fonts, const char *assets, Problem *problem)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/font/BluePlate.ttf", assets);
    fonts->file = SDL_LoadFile(path, &fonts->file_size);
    if (fonts->file == NULL) {
        return problem_set(problem, "can't read %s", path);
    }
    if (TTF_Init() != 0 || (fonts->ruler = open_font(fonts, RULER_PIXELS)) == NULL) {
        return problem_set(problem, "%s is not a usable font: %s", path, TTF_GetError());
    }
    int top = 0;
    TTF_GlyphMetrics32(fonts->ruler, 'H', NULL, NULL, NULL, &top, NULL);
    fonts->cap_height = (float)top / RULER_PIXELS;
    return true;
}

void fonts_close(Fonts *fonts)
{
    for (int i = 0; i < OPEN_FONTS; i++) {
        TTF_CloseFont(fonts->open[i].font);
    }
    for (int i = 0; i < KNOWN_WIDTHS; i++) {
        free(fonts->widths[i].text);
    }
    TTF_CloseFont(fonts->ruler);
    if (fonts->file != NULL) {
        TTF_Quit();
    }
    SDL_free(fonts->file);
}

TTF_Font *fonts_get(Fonts *fonts, int pixels, int outline)
{
    OpenFont *oldest = fonts->open;
    for (OpenFont *open = fonts->open; open < fonts->open + OPEN_FONTS; open++) {
        if (open->font != NULL && open->pixels == pixels && open->outline == outline) {
            open->last_used = ++fonts->uses;
            return open->font;
        }
        if (open->last_used < oldest->last_used) {
            oldest = open;
        }
    }
    TTF_CloseFont(oldest->font);
    *oldest = (OpenFont){open_font(fonts, pixels), pixels, outline, ++fonts->uses};
    if (oldest->font != NULL) {
        TTF_SetFontOutline(oldest->font, outline);
    }
    return oldest->font;
}

float fonts_width(Fonts *fonts, const char *text, size_t length)
{
    KnownWidth *known = &fonts->widths[hash_bytes(0, text, length) % KNOWN_WIDTHS];
    if (known->text == NULL || strncmp(known->text, text, length) != 0 ||
        known->text[length] != '\0') {
        free(known->text);
        known->text = memcpy(memory_new(length + 1), text, length);
        int width = 0;
        TTF_SizeUTF8(fonts->ruler, known->text, &width, NULL);
        known->width = (float)width / RULER_PIXELS;
    }
    return known->width;
}

bool fonts_can_show(const Fonts *fonts, const char *text)
{
    bool shown = true;
    while (shown && *text != '\0') {
        int character = unicode_take(&text);
        shown = character == '\n' || (character != NOT_UTF8 &&
                                      TTF_GlyphIsProvided32(fonts->ruler, (Uint32)character) != 0);
    }
    return shown;
}
