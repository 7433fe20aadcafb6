/* The game's typeface at each size in use. For the main thread only. */
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include "base/problem.h"

#include <SDL_ttf.h>

enum { OPEN_FONTS = 24, KNOWN_WIDTHS = 1024 };

typedef struct OpenFont {
    TTF_Font *font;
    int pixels, outline;
    uint64_t last_used;
} OpenFont;

/* Shaping text is slow, and screens measure the same words on every frame. */
typedef struct KnownWidth {
    char *text;
    float width;
} KnownWidth;

/* Measurements come from one large font, so text fits the same way in every window. */
typedef struct Fonts {
    void *file;
    size_t file_size;
    TTF_Font *ruler;
    float cap_height; /* as a share of the size */
    OpenFont open[OPEN_FONTS];
    uint64_t uses;
    KnownWidth widths[KNOWN_WIDTHS]; /* by the hash of the text */
} Fonts;

/* `fonts` must be zeroed first, and closed even if this fails. */
bool fonts_open(Fonts *fonts, const char *assets, Problem *problem);
void fonts_close(Fonts *fonts);

/* The font stays open until at least OPEN_FONTS - 1 others have been asked for. NULL if it can't be
 * opened at that size. */
TTF_Font *fonts_get(Fonts *fonts, int pixels, int outline);

/* The width of `length` bytes of text, as a share of the size. */
float fonts_width(Fonts *fonts, const char *text, size_t length);

bool fonts_can_show(const Fonts *fonts, const char *text);

#endif
