#include "name.h"

#include "store/unicode.h"

#include <string.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

bool name_is_plain(const char name[NAME_SIZE])
{
    bool plain = memchr(name, '\0', NAME_SIZE) != NULL && unicode_length(name) <= NAME_LENGTH;
    while (plain && *name != '\0') {
        plain = unicode_is_plain(unicode_take(&name));
    }
    return plain;
}

void name_make_plain(char name[NAME_SIZE])
{
    char plain[NAME_SIZE] = "";
    size_t used = 0;
    name[NAME_SIZE - 1] = '\0';
    const char *rest = name;
    for (int i = 0; i < NAME_LENGTH && *rest != '\0'; i++) {
        const char *start = rest;
        const char *character =
            unicode_is_plain(unicode_take(&rest)) ? start : REPLACEMENT_CHARACTER;
        size_t size = unicode_size_of(character, 1);
        memcpy(plain + used, character, size);
        used += size;
    }
    memcpy(name, plain, NAME_SIZE);
}
