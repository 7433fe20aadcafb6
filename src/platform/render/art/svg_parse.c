/* Expat reads the file, and these handlers write it out again as markup, noting where each
 * top-level group begins and ends. */
#include "svg.h"

#include <expat.h>
#include <stdio.h>
#include <string.h>

/* Expat gives a name that is in a namespace as the namespace, a space, and the name. */
#define SVG_NAMESPACE "http://www.w3.org/2000/svg "
#define XLINK_HREF "http://www.w3.org/1999/xlink href"

enum { ROOT_DEPTH = 1, GROUP_DEPTH = 2, LARGEST_FILE = 8 << 20 };

/* The depth of an element counts itself and all that it is inside. */
typedef struct SvgParser {
    Svg *svg;
    int depth;
    int skipped_depth;    /* of the editor's own element that is open, or 0 */
    int definition_depth; /* of the gradient or style sheet that is open, or 0 */
    int group_room;
} SvgParser;

static bool same(const char *a, const char *b)
{
    return a[0] == b[0] && strcmp(a, b) == 0;
}

/* Without its namespace, or NULL if that is not SVG's. */
static const char *svg_name(const char *name)
{
    if (strncmp(name, SVG_NAMESPACE, strlen(SVG_NAMESPACE)) == 0) {
        return name + strlen(SVG_NAMESPACE);
    }
    return strchr(name, ' ') == NULL ? name : NULL;
}

/* Attributes are names and values by turns. One that is absent is empty. */
static const char *value_of(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2) {
        if (same(attributes[0], name)) {
            return attributes[1];
        }
    }
    return "";
}

/* Reads a number and moves past it, and past any spaces and commas before it. */
static float next_number(const char **text)
{
    char *end = NULL;
    float number = (float)SDL_strtod(*text + strspn(*text, " ,"), &end);
    *text = end;
    return number;
}

static Vec next_point(const char **text)
{
    float x = next_number(text);
    return (Vec){x, next_number(text)};
}

static Vec point_of(const char **attributes, const char *name)
{
    const char *value = value_of(attributes, name);
    return next_point(&value);
}

static float pixels_or(const char *length, float otherwise)
{
    float pixels = next_number(&length);
    return pixels > 0 && (same(length, "") || same(length, "px")) ? pixels : otherwise;
}

static bool sets_the_size(const char *name)
{
    return same(name, "width") || same(name, "height") || same(name, "viewBox") ||
           same(name, "preserveAspectRatio");
}

static void add_attributes(Markup *markup, const char **attributes, bool is_root)
{
    const char *style = NULL;
    for (; *attributes != NULL; attributes += 2) {
        const char *name = attributes[0];
        if (same(name, "style")) {
            style = attributes[1];
        } else if (same(name, XLINK_HREF) || same(name, "href")) {
            markup_add_attribute(markup, "xlink:href", attributes[1]);
        } else if (strchr(name, ' ') == NULL && !(is_root && sets_the_size(name))) {
            markup_add_attribute(markup, name, attributes[1]);
        }
    }
    /* A style overrides other attributes, but for SDL_image whichever comes last does. */
    if (style != NULL) {
        markup_add_attribute(markup, "style", style);
    }
}

/* The size is the width and height if they are in pixels, and otherwise that of the view box. */
static void read_root(Svg *svg, const char **attributes)
{
    const char *view_box = value_of(attributes, "viewBox");
    const char *numbers = view_box;
    next_point(&numbers);
    Vec view = next_point(&numbers);
    svg->size = (Vec){pixels_or(value_of(attributes, "width"), view.x),
                      pixels_or(value_of(attributes, "height"), view.y)};

    char whole[SVG_ID_SIZE];
    snprintf(whole, sizeof whole, "0 0 %g %g", svg->size.x, svg->size.y);
    markup_add_attribute(&svg->root_attributes, "viewBox",
                         view.x > 0 && view.y > 0 ? view_box : whole);
    add_attributes(&svg->root_attributes, attributes, true);
}

static void start_group(SvgParser *parser, const char **attributes)
{
    Svg *svg = parser->svg;
    svg->groups =
        memory_make_room(svg->groups, sizeof *svg->groups, svg->group_count, &parser->group_room);
    SvgGroup *group = &svg->groups[svg->group_count++];
    *group = (SvgGroup){.from = svg->body.length,
                        .pivot = point_of(attributes, "data-pivot"),
                        .hat = point_of(attributes, "data-hat"),
                        .mouth = point_of(attributes, "data-mouth"),
                        .muzzle = point_of(attributes, "data-muzzle")};
    SDL_strlcpy(group->id, value_of(attributes, "id"), sizeof group->id);
    SDL_strlcpy(group->parent, value_of(attributes, "data-parent"), sizeof group->parent);
}

static bool is_definition(const char *name)
{
    return same(name, "linearGradient") || same(name, "radialGradient") || same(name, "style");
}

static bool is_top_level_group(const SvgParser *parser, const char *name)
{
    return parser->depth == GROUP_DEPTH && same(name, "g");
}

static Markup *output(const SvgParser *parser)
{
    return parser->definition_depth != 0 ? &parser->svg->definitions : &parser->svg->body;
}

static void start_tag(SvgParser *parser, const char *name, const char **attributes)
{
    if (parser->definition_depth == 0 && is_definition(name)) {
        parser->definition_depth = parser->depth;
    } else if (is_top_level_group(parser, name)) {
        start_group(parser, attributes);
    }
    Markup *markup = output(parser);
    markup_add(markup, "<");
    markup_add(markup, name);
    add_attributes(markup, attributes, false);
    markup_add(markup, ">");
}

static void end_tag(SvgParser *parser, const char *name)
{
    Markup *markup = output(parser);
    markup_add(markup, "</");
    markup_add(markup, name);
    markup_add(markup, ">");
    if (parser->definition_depth == parser->depth) {
        parser->definition_depth = 0;
    } else if (is_top_level_group(parser, name)) {
        parser->svg->groups[parser->svg->group_count - 1].to = markup->length;
    }
}

static void XMLCALL on_start(void *data, const char *full_name, const char **attributes)
{
    SvgParser *parser = data;
    parser->depth++;
    if (parser->skipped_depth != 0) {
        return;
    }
    const char *name = svg_name(full_name);
    if (name == NULL || (parser->depth == ROOT_DEPTH && !same(name, "svg"))) {
        parser->skipped_depth = parser->depth;
    } else if (parser->depth == ROOT_DEPTH) {
        read_root(parser->svg, attributes);
    } else {
        start_tag(parser, name, attributes);
    }
}

static void XMLCALL on_end(void *data, const char *full_name)
{
    SvgParser *parser = data;
    if (parser->skipped_depth == parser->depth) {
        parser->skipped_depth = 0;
    } else if (parser->skipped_depth == 0 && parser->depth > ROOT_DEPTH) {
        end_tag(parser, svg_name(full_name));
    }
    parser->depth--;
}

/* The only text that affects the picture is a style sheet's. */
static void XMLCALL on_text(void *data, const char *text, int length)
{
    SvgParser *parser = data;
    if (parser->definition_depth == parser->depth) {
        markup_add_value(&parser->svg->definitions, text, length);
    }
}

bool svg_parse(Svg *svg, const char *path, const char *bytes, size_t size, Problem *problem)
{
    *svg = (Svg){0};
    XML_Parser xml = size <= LARGEST_FILE ? XML_ParserCreateNS(NULL, ' ') : NULL;
    if (xml == NULL) {
        return problem_set(problem, "%s is too large", path);
    }
    SvgParser parser = {.svg = svg};
    XML_SetUserData(xml, &parser);
    XML_SetElementHandler(xml, on_start, on_end);
    XML_SetCharacterDataHandler(xml, on_text);
    bool parsed = XML_Parse(xml, bytes, (int)size, XML_TRUE) == XML_STATUS_OK ||
                  problem_set(problem, "%s, line %lu: bad XML: %s", path,
                              (unsigned long)XML_GetCurrentLineNumber(xml),
                              XML_ErrorString(XML_GetErrorCode(xml)));
    XML_ParserFree(xml);
    if (parsed && !svg_size_is_usable(svg->size)) {
        parsed = problem_set(problem, "%s is not an SVG file with a usable width and height", path);
    }
    if (!parsed) {
        svg_free(svg);
    }
    return parsed;
}
