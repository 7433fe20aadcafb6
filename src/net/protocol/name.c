#include "name.h"

#include "base/numbers.h"

#include <limits.h>
#include <string.h>

/* Steps past one character, and returns it; or -1 if it is not well formed. */
static int next_character(const unsigned char **text)
{
    static const int LEAST[] = {0, 0x80, 0x800, 0x10000};
    int first = *(*text)++;
    if (first < 0x80) {
        return first;
    }
    if (first < 0xC0 || first >= 0xF8) {
        return -1;
    }
    int followers = 1 + (first >= 0xE0) + (first >= 0xF0);
    int character = first & 0x3F >> followers;
    for (int i = 0; i < followers; i++) {
        if ((**text & 0xC0) != 0x80) {
            return -1;
        }
        character = character << 6 | (*(*text)++ & 0x3F);
    }
    return character < LEAST[followers] ? -1 : character;
}

static bool is_plain(int character)
{
    static const struct {
        int first, last;
    } BARRED[] = {
        {-1, 0x1F},          /* malformed, and controls */
        {0x7F, 0x9F},        /* more controls */
        {0x61C, 0x61C},      /* the Arabic mark of direction */
        {0x200E, 0x200F},    /* marks of direction */
        {0x2028, 0x202E},    /* breaks, and overrides of direction */
        {0x2066, 0x2069},    /* isolates of direction */
        {0xD800, 0xDFFF},    /* surrogates */
        {0x110000, INT_MAX}, /* past Unicode */
    };
    bool plain = true;
    for (int i = 0; i < COUNT_OF(BARRED); i++) {
        plain &= character < BARRED[i].first || character > BARRED[i].last;
    }
    return plain;
}

bool name_is_plain(const char name[NAME_SIZE])
{
    bool plain = memchr(name, '\0', NAME_SIZE) != NULL;
    const unsigned char *text = (const unsigned char *)name;
    for (int length = 0; plain && *text != '\0'; length++) {
        plain = length < NAME_LENGTH && is_plain(next_character(&text));
    }
    return plain;
}
