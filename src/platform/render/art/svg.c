#include "svg.h"

#include "system/system.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

enum { HEADER_SIZE = 96 };

static void find(char path[PATH_SIZE], const char *assets, const char *file)
{
    snprintf(path, PATH_SIZE, "%s/art/%.*s.svg", assets, (int)strcspn(file, "#"), file);
}

bool svg_is_coming(const char *assets, const char *art)
{
    char path[PATH_SIZE];
    find(path, assets, art);
    return system_file_is_coming(path);
}

bool svg_await(const char *assets, const char *art)
{
    char path[PATH_SIZE];
    find(path, assets, art);
    return system_await_file(path);
}

bool svg_read(Svg *svg, const char *assets, const char *file, Problem *problem)
{
    char path[PATH_SIZE];
    find(path, assets, file);
    size_t size = 0;
    char *bytes = SDL_LoadFile(path, &size);
    if (bytes == NULL) {
        *svg = (Svg){0};
        return problem_set(problem, "can't read %s", path);
    }
    bool parsed = svg_parse(svg, path, bytes, size, problem);
    SDL_free(bytes);
    return parsed;
}

void svg_free(Svg *svg)
{
    free(svg->root_attributes.text);
    free(svg->definitions.text);
    free(svg->body.text);
    free(svg->groups);
    *svg = (Svg){0};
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

Rig svg_rig(const Svg *svg, const char *file)
{
    Rig rig = {.size = svg->size, .count = SDL_min(svg->group_count, RIG_MAX_BONES)};
    for (int i = 0; i < rig.count; i++) {
        const SvgGroup *group = &svg->groups[i];
        Bone *bone = &rig.bones[i];
        *bone = (Bone){.pivot = group->pivot,
                       .hat = group->hat,
                       .mouth = group->mouth,
                       .muzzle = group->muzzle};
        SDL_strlcpy(bone->name, group->id, sizeof bone->name);
        snprintf(bone->art, sizeof bone->art, "%s#%s", file, group->id);
    }
    for (int i = 0; i < rig.count; i++) {
        const char *parent = svg->groups[i].parent;
        rig.bones[i].parent = parent[0] == '\0' ? NO_BONE : rig_find(&rig, parent);
    }
    return rig;
}

/* Whether the name at `entry`, in a list such as "#shadow+part", is this group's. */
static bool names_group(const char *entry, const SvgGroup *group)
{
    size_t length = strcspn(entry + 1, "+");
    return length == strlen(group->id) && strncmp(entry + 1, group->id, length) == 0;
}

static bool is_listed(const char *list, const SvgGroup *group)
{
    while (list != NULL && !names_group(list, group)) {
        list = strchr(list + 1, '+');
    }
    return list != NULL;
}

static bool has_groups(const Svg *svg, const char *list)
{
    for (; list != NULL; list = strchr(list + 1, '+')) {
        int i = 0;
        while (i < svg->group_count && !names_group(list, &svg->groups[i])) {
            i++;
        }
        if (i == svg->group_count) {
            return false;
        }
    }
    return true;
}

static void add_whole(Markup *document, const Markup *part)
{
    markup_add_part(document, part, 0, part->length);
}

char *svg_cut(const Svg *svg, const char *art, SDL_Point size, Problem *problem)
{
    const char *list = strchr(art, '#');
    if (!svg_size_is_usable((Vec){(float)size.x, (float)size.y})) {
        problem_set(problem, "%s can't be drawn at %dx%d pixels", art, size.x, size.y);
        return NULL;
    }
    if (!has_groups(svg, list)) {
        problem_set(problem, "%s: no such group", art);
        return NULL;
    }
    /* The art is stretched to whole pixels, so that its edges leave no seams. */
    char header[HEADER_SIZE];
    snprintf(header, sizeof header, "<svg width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\"",
             size.x, size.y);
    Markup document = {0};
    markup_add(&document, header);
    add_whole(&document, &svg->root_attributes);
    markup_add(&document, ">");
    add_whole(&document, &svg->definitions);
    if (list == NULL) {
        add_whole(&document, &svg->body);
    }
    for (int i = 0; i < svg->group_count; i++) {
        if (is_listed(list, &svg->groups[i])) {
            markup_add_part(&document, &svg->body, svg->groups[i].from, svg->groups[i].to);
        }
    }
    markup_add(&document, "</svg>");
    return document.text;
}

SDL_Surface *svg_to_surface(const char *document, Problem *problem)
{
    SDL_RWops *stream = SDL_RWFromConstMem(document, (int)strlen(document));
    SDL_Surface *drawn = NULL;
    if (stream != NULL) {
        drawn = IMG_LoadSVG_RW(stream);
        SDL_RWclose(stream);
    }
    if (drawn == NULL) {
        problem_set(problem, "%s", IMG_GetError());
    }
    return drawn;
}

bool svg_rasterise(const char *document, SDL_Point size, Raster *raster, Problem *problem)
{
    SDL_Surface *drawn = svg_to_surface(document, problem);
    *raster = drawn != NULL ? raster_from_surface(drawn, size) : (Raster){0};
    SDL_FreeSurface(drawn);
    return drawn != NULL;
}
