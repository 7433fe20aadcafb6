/* An art file, parsed, from which any of its top-level groups can be cut out and rasterised. */
#ifndef PLATFORM_SVG_H
#define PLATFORM_SVG_H

#include "base/problem.h"
#include "markup.h"
#include "platform/rig.h"
#include "render/pixels/raster.h"

enum { SVG_ID_SIZE = 64, SVG_LARGEST_SIDE = 16384 };

typedef struct SvgGroup {
    char id[SVG_ID_SIZE], parent[SVG_ID_SIZE];
    Vec pivot, hat, mouth, muzzle;
    int from, to; /* its bytes in the body */
} SvgGroup;

/* All zero is empty. */
typedef struct Svg {
    Vec size;
    Markup root_attributes; /* without the width and height */
    Markup definitions;     /* gradients and style sheets, wherever the file had them */
    Markup body;            /* all else inside the root */
    SvgGroup *groups;       /* those directly inside the root */
    int group_count;
} Svg;

static inline bool svg_size_is_usable(Vec size)
{
    return size.x > 0 && size.y > 0 && size.x <= SVG_LARGEST_SIDE && size.y <= SVG_LARGEST_SIDE;
}

/* Reads `file`, such as "characters/chef". On failure `svg` is empty. */
bool svg_read(Svg *svg, const char *assets, const char *file, Problem *problem);

/* The same from memory. `path` is only for naming in a problem. */
bool svg_parse(Svg *svg, const char *path, const char *bytes, size_t size, Problem *problem);

void svg_free(Svg *svg);

Rig svg_rig(const Svg *svg, const char *file);

/* A whole SVG document that shows `art`, named as in draw.h, at exactly `size` pixels. Free it with
 * free(). NULL if a group is missing or the size is unusable. */
char *svg_cut(const Svg *svg, const char *art, SDL_Point size, Problem *problem);

/* Rasterises what svg_cut gave for that size. Any thread may call this. */
bool svg_rasterise(const char *document, SDL_Point size, Raster *raster, Problem *problem);

/* The same as a surface, uncropped and not premultiplied, which the caller frees. NULL on failure.
 */
SDL_Surface *svg_to_surface(const char *document, Problem *problem);

/* As system_file_is_coming and system_await_file, for the file that some art is in. */
bool svg_is_coming(const char *assets, const char *art);
bool svg_await(const char *assets, const char *art);

#endif
