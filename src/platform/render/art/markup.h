/* SVG text, written in the plainest XML there is. SDL_image's own reader takes little else: it
 * knows nothing of namespaces, entities or encodings, and ends a tag at any '>'. */
#ifndef PLATFORM_MARKUP_H
#define PLATFORM_MARKUP_H

/* All zero is empty. Free the text with free(). */
typedef struct Markup {
    char *text; /* ends with a zero byte, once anything has been added */
    int length, room;
} Markup;

void markup_add(Markup *markup, const char *text);

/* Adds the bytes of another from `from` up to `to`. */
void markup_add_part(Markup *markup, const Markup *source, int from, int to);

/* Adds text from a file, with spaces for any quotes and angle brackets. */
void markup_add_value(Markup *markup, const char *value, int length);

/* Adds a space and name="value". */
void markup_add_attribute(Markup *markup, const char *name, const char *value);

#endif
