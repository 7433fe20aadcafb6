/* Drawing. Each frame describes the whole screen, back to front, between canvas_begin and
 * canvas_present; the canvas repaints only what differs from the frame before.
 *
 * Art is named by its path under assets/art without ".svg", then optionally '#' and the top-level
 * groups to keep, joined by '+': "ui/hud", "ui/button#hover", "tiles/eye#shadow+part". It is
 * rasterised at the window's real pixel size when first needed. Strings are copied, not kept. */
#ifndef PLATFORM_DRAW_H
#define PLATFORM_DRAW_H

#include "platform/geometry.h"

typedef struct Canvas Canvas;

/* A change of colour, made in YIQ space, where brightness is apart from hue. Zero is no change. */
typedef struct Filter {
    float hue;        /* degrees round the colour wheel */
    float saturation; /* -1 is grey, and 1 twice as vivid */
    float brightness; /* -1 is black, and 1 twice as bright */
} Filter;

/* How art or text departs from its plain look. Zero in any field means no change. Angles,
 * zooms, flashes and filters are rounded to small steps. A GPU turns and zooms as it paints;
 * everything else makes a picture, which is cached. */
typedef struct Look {
    Vec anchor;  /* the art's own point that lands on the place given, and that it turns about */
    float size;  /* a lasting scale, rasterised sharp; use few different ones */
    Vec zoom;    /* a passing scale along the art's own axes, resampled; both or neither */
    float angle; /* degrees clockwise */
    bool mirror; /* left for right about the anchor, before it is turned */
    float fade;  /* 1 is invisible */
    float flash; /* 1 is a white silhouette */
    Colour tint; /* multiplied in */
    Filter filter;
} Look;

/* Widths of the edges that keep their size when art is stretched. */
typedef struct Insets {
    float left, top, right, bottom;
} Insets;

typedef enum Align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size;
    Colour colour; /* its opacity applies to the outline too */
    Colour outline;
    Align align;
    bool wrap;        /* break at spaces to fit the width; '\n' always breaks */
    bool split_words; /* with `wrap`: break a word that is wider than the box, such as a path */
} TextStyle;

/* How text comes out in a box. */
typedef struct TextMeasure {
    int lines;
    float size;   /* the style's, or less if the text had to shrink */
    float width;  /* of the widest line */
    float height; /* from the top of the first line's capitals to the last baseline */
    bool fits;    /* if not, drawing it is a fault */
} TextMeasure;

enum { SMALLEST_TEXT = 10 };

void draw_fill(Canvas *canvas, Box box, Colour colour);

/* A round dot with a smooth edge. Ropes are rows of them. */
void draw_disc(Canvas *canvas, Vec centre, float radius, Colour colour);

/* Draws art with its top left corner at `at`. */
void draw_art(Canvas *canvas, const char *art, Vec at);

/* Draws art with `look.anchor` at `at`. */
void draw_art_as(Canvas *canvas, const char *art, Vec at, Look look);

/* Like draw_art_as, with the anchor counted from the middle of the art instead of its corner. */
void draw_art_centred(Canvas *canvas, const char *art, Vec at, Look look);

/* Fills a box with art whose middle stretches and whose edges don't. */
void draw_art_sliced(Canvas *canvas, const char *art, Box box, Insets insets);

/* Draws UTF-8 text in a box, with its capitals centred between top and bottom. Text that is too
 * large shrinks to fit; text that overflows even at SMALLEST_TEXT is a fault (see canvas_fault). */
void draw_text(Canvas *canvas, const char *text, Box box, TextStyle style);

/* Like draw_text, turned and zoomed about the middle of the box. Anchor and size are not used. */
void draw_text_as(Canvas *canvas, const char *text, Box box, TextStyle style, Look look);

/* Lays text out as draw_text would in a box of this size, and draws nothing. To learn how tall a
 * box must be for the text not to shrink, give a height of INFINITY. */
TextMeasure draw_text_measure(Canvas *canvas, const char *text, Vec box_size, TextStyle style);

/* The width of one line of text. */
float draw_text_width(Canvas *canvas, const char *text, float size);

/* Whether the font has a glyph for every character. False for bad UTF-8. */
bool draw_can_show(Canvas *canvas, const char *text);

/* Confines what is drawn next to a box within the screen or viewport. Each frame starts with
 * SCREEN_BOX. */
void draw_clip(Canvas *canvas, Box box);

/* Moves what is drawn next, but not the clip. Each frame starts with no shift. */
void draw_shift(Canvas *canvas, Vec shift);

/* While true, drawing calls show nothing: the art they would need is rasterised in the background
 * instead, so that its first real use costs little time. A look that turns, zooms, mirrors or
 * flashes needs another raster than the plain look. One such preload serves them all, except that
 * art of a middling size has one raster for zooming and another for the rest. */
void draw_preload(Canvas *canvas, bool preloading);

/* A fuller preload, for a screen that is about to be shown. Between these two calls drawing shows
 * nothing, and up to `seconds` go on making its pictures, text and all. Repeat it on each frame
 * until the second call returns true: the screen can then be drawn with no wait. */
void draw_prepare(Canvas *canvas, double seconds);
bool draw_prepared(Canvas *canvas);

#endif
