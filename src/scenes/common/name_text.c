#include "name_text.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

enum { LONGEST_CHARACTER = 4 };

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

Name name_take(const char **text)
{
    Name character = {0};
    size_t size = **text != '\0';
    while (size > 0 && size < LONGEST_CHARACTER && continues_character((*text)[size])) {
        size++;
    }
    memcpy(character.text, *text, size);
    *text += size;
    return character;
}

int name_length(const Name *name)
{
    int length = 0;
    for (const char *rest = name->text; *rest != '\0'; name_take(&rest)) {
        length++;
    }
    return length;
}

static bool can_show(Canvas *canvas, const Name *character)
{
    return (unsigned char)character->text[0] >= ' ' && draw_can_show(canvas, character->text);
}

bool name_append(Name *name, Canvas *canvas, const char *text)
{
    size_t before = strlen(name->text);
    size_t size = before;
    while (*text != '\0' && name_length(name) < NAME_LENGTH) {
        Name character = name_take(&text);
        if (strcmp(character.text, NO_BREAK_SPACE) == 0) {
            character = (Name){" "};
        }
        bool spare_space = character.text[0] == ' ' && (size == 0 || name->text[size - 1] == ' ');
        if (!spare_space && can_show(canvas, &character)) {
            memcpy(name->text + size, character.text, strlen(character.text) + 1);
            size = strlen(name->text);
        }
    }
    return size > before;
}

void name_erase(char *text)
{
    size_t size = strlen(text);
    while (size > 0 && continues_character(text[--size])) {
    }
    text[size] = '\0';
}

void name_trim(char *text)
{
    const char *space = strrchr(text, ' ');
    if (space != NULL && space[1] == '\0') {
        name_erase(text);
    }
}

Name name_shown(const Frontend *frontend, const char *stored)
{
    Name shown = {0};
    Name readable = {0};
    name_append(&readable, frontend->canvas, stored);
    if (readable.text[0] == '\0') {
        stored = say(frontend, "scores.unnamed");
    }
    while (*stored != '\0') {
        Name character = name_take(&stored);
        name_append(&shown, frontend->canvas,
                    can_show(frontend->canvas, &character) ? character.text : "?");
    }
    return shown;
}
