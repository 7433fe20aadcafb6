#include "markup.h"

#include "base/memory.h"

#include <string.h>

/* Returns where the bytes were put. */
static char *add_bytes(Markup *markup, const char *bytes, int count)
{
    int length = markup->length + count;
    markup->text = memory_make_room(markup->text, 1, length, &markup->room);
    char *added = memcpy(markup->text + markup->length, bytes, count);
    markup->text[length] = '\0';
    markup->length = length;
    return added;
}

void markup_add(Markup *markup, const char *text)
{
    add_bytes(markup, text, (int)strlen(text));
}

void markup_add_part(Markup *markup, const Markup *source, int from, int to)
{
    if (from < to) {
        add_bytes(markup, source->text + from, to - from);
    }
}

void markup_add_value(Markup *markup, const char *value, int length)
{
    char *at = add_bytes(markup, value, length);
    while ((at = strpbrk(at, "\"<>")) != NULL) {
        *at = ' ';
    }
}

void markup_add_attribute(Markup *markup, const char *name, const char *value)
{
    markup_add(markup, " ");
    markup_add(markup, name);
    markup_add(markup, "=\"");
    markup_add_value(markup, value, (int)strlen(value));
    markup_add(markup, "\"");
}
