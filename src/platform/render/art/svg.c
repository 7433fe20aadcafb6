#include "svg.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 64, HEADER_SIZE = 256, LARGEST_SIDE = 16384 };

typedef struct Svg {
    char *text;
    const char *body; /* after the opening tag */
    Vec size;
} Svg;

/* Copies the value of an attribute of the tag that starts at `tag`; empty if it has none. */
static void read_attribute(const char *tag, const char *name, char value[NAME_SIZE])
{
    char opening[NAME_SIZE];
    size_t length = (size_t)snprintf(opening, sizeof opening, " %s=\"", name);
    value[0] = '\0';
    for (const char *at = tag; *at != '\0' && *at != '>'; at++) {
        if (*at == ' ' && strncmp(at, opening, length) == 0) {
            snprintf(value, NAME_SIZE, "%.*s", (int)strcspn(at + length, "\""), at + length);
            return;
        }
    }
}

static Vec read_point(const char *tag, const char *name)
{
    char value[NAME_SIZE];
    read_attribute(tag, name, value);
    char *rest = NULL;
    float x = (float)SDL_strtod(value, &rest);
    return (Vec){x, (float)SDL_strtod(rest + strspn(rest, " ,"), NULL)};
}

/* The line break before the next top-level group, or NULL. */
static const char *next_group(const char *from)
{
    return strstr(from, "\n<g ");
}

static bool svg_open(Svg *svg, const char *assets, const char *art, Problem *problem)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/art/%.*s.svg", assets, (int)strcspn(art, "#"), art);
    *svg = (Svg){.text = SDL_LoadFile(path, NULL)};
    if (svg->text == NULL) {
        problem_set(problem, "can't read %s", path);
        return false;
    }
    const char *tag = strstr(svg->text, "<svg");
    if (tag != NULL && strstr(tag, "</svg>") != NULL) {
        svg->body = strchr(tag, '>') + 1;
        svg->size = (Vec){read_point(tag, "width").x, read_point(tag, "height").x};
    }
    if (svg->body == NULL || svg->size.x <= 0 || svg->size.y <= 0 || svg->size.x > LARGEST_SIDE ||
        svg->size.y > LARGEST_SIDE) {
        SDL_free(svg->text);
        problem_set(problem, "%s is not a whole SVG file with a width and a height", path);
        return false;
    }
    return true;
}

int rig_find(const Rig *rig, const char *name)
{
    for (int i = 0; i < rig->count; i++) {
        if (strcmp(rig->bones[i].name, name) == 0) {
            return i;
        }
    }
    return NO_BONE;
}

bool svg_read_rig(const char *assets, const char *file, Rig *rig, Problem *problem)
{
    *rig = (Rig){0};
    Svg svg;
    if (!svg_open(&svg, assets, file, problem)) {
        return false;
    }
    rig->size = svg.size;
    char parents[RIG_MAX_BONES][NAME_SIZE] = {{0}};
    for (const char *group = next_group(svg.body); group != NULL && rig->count < RIG_MAX_BONES;
         group = next_group(group + 1)) {
        char id[NAME_SIZE];
        read_attribute(group, "id", id);
        read_attribute(group, "data-parent", parents[rig->count]);
        Bone *bone = &rig->bones[rig->count++];
        SDL_strlcpy(bone->name, id, sizeof bone->name);
        snprintf(bone->art, sizeof bone->art, "%s#%s", file, id);
        bone->pivot = read_point(group, "data-pivot");
        bone->hat = read_point(group, "data-hat");
        bone->mouth = read_point(group, "data-mouth");
        bone->muzzle = read_point(group, "data-muzzle");
    }
    for (int i = 0; i < rig->count; i++) {
        rig->bones[i].parent = parents[i][0] == '\0' ? NO_BONE : rig_find(rig, parents[i]);
    }
    SDL_free(svg.text);
    return true;
}

/* Whether a list such as "#shadow+part" holds a name. */
static bool list_has(const char *list, const char *name)
{
    for (const char *at = list; at != NULL; at = strchr(at + 1, '+')) {
        size_t length = strcspn(at + 1, "+");
        if (length == strlen(name) && strncmp(at + 1, name, length) == 0) {
            return true;
        }
    }
    return false;
}

static char *append(char *end, const char *from, const char *to)
{
    memcpy(end, from, to - from);
    return end + (to - from);
}

/* Appends what comes before the groups, then those listed. NULL if one of them isn't there. */
static char *append_groups(char *end, const Svg *svg, const char *list)
{
    int missing = 0;
    for (const char *at = list; at != NULL; at = strchr(at + 1, '+')) {
        missing++;
    }
    const char *group = next_group(svg->body);
    if (group != NULL) {
        end = append(end, svg->body, group);
    }
    while (group != NULL) {
        const char *next = next_group(group + 1);
        const char *close = strstr(group, "\n</g>");
        char id[NAME_SIZE];
        read_attribute(group, "id", id);
        if (list_has(list, id) && close != NULL && (next == NULL || close < next)) {
            end = append(end, group, close + strlen("\n</g>"));
            missing--;
        }
        group = next;
    }
    return missing > 0 ? NULL : end;
}

static void copy_in(Raster *raster, const SDL_Surface *drawn)
{
    SDL_ConvertPixels(SDL_min(drawn->w, raster->area.w), SDL_min(drawn->h, raster->area.h),
                      drawn->format->format, drawn->pixels, drawn->pitch, RASTER_FORMAT,
                      raster->surface->pixels, raster->surface->pitch);
}

bool svg_rasterise(const char *assets, const char *art, SDL_Point size, Raster *raster,
                   Problem *problem)
{
    *raster = (Raster){0};
    if (size.x <= 0 || size.y <= 0 || size.x > LARGEST_SIDE || size.y > LARGEST_SIDE) {
        return problem_set(problem, "%s can't be drawn at %dx%d pixels", art, size.x, size.y);
    }
    Svg svg;
    if (!svg_open(&svg, assets, art, problem)) {
        return false;
    }
    /* A header of our own stretches the art to whole pixels, so its edges leave no seams. */
    size_t length = strlen(svg.body);
    char *cut = memory_new(length + HEADER_SIZE);
    char *end = cut + SDL_snprintf(cut, HEADER_SIZE,
                                   "<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 %f %f\" "
                                   "preserveAspectRatio=\"none\">",
                                   size.x, size.y, svg.size.x, svg.size.y);
    const char *list = strchr(art, '#');
    end = list != NULL ? append_groups(end, &svg, list) : append(end, svg.body, svg.body + length);
    SDL_free(svg.text);

    SDL_Surface *drawn = NULL;
    if (end != NULL) {
        SDL_RWops *stream = SDL_RWFromConstMem(cut, (int)(end - cut));
        drawn = IMG_LoadSVG_RW(stream);
        SDL_RWclose(stream);
    }
    free(cut);
    if (drawn == NULL) {
        return problem_set(problem, "%s: %s", art, end == NULL ? "no such group" : IMG_GetError());
    }
    *raster = raster_blank((SDL_Rect){0, 0, size.x, size.y});
    copy_in(raster, drawn);
    SDL_FreeSurface(drawn);
    raster_trim(raster);
    return true;
}
