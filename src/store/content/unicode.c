#include "store/unicode.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

int unicode_take(const char **text)
{
    utf8proc_int32_t character = 0;
    if (**text != '\0') {
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
        *text += size > 0 ? size : 1;
    }
    return character;
}

size_t unicode_preamble_size(const char *bytes, size_t size)
{
    static const char mark[] = "\xef\xbb\xbf";
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}

int unicode_length(const char *text)
{
    int length = 0;
    while (unicode_take(&text) != 0) {
        length++;
    }
    return length;
}

size_t unicode_size_of(const char *text, int count)
{
    const char *end = text;
    for (int i = 0; i < count && *end != '\0'; i++) {
        unicode_take(&end);
    }
    return (size_t)(end - text);
}

size_t unicode_size_within(const char *text, size_t room)
{
    size_t size = 0;
    for (const char *end = text; unicode_take(&end) != 0 && (size_t)(end - text) <= room;) {
        size = (size_t)(end - text);
    }
    return size;
}

size_t unicode_letter_size(const char *text)
{
    utf8proc_int32_t state = 0;
    const char *end = text;
    int last = unicode_take(&end);
    for (const char *ahead = end; last > 0; end = ahead) {
        int next = unicode_take(&ahead);
        if (next <= 0 || utf8proc_grapheme_break_stateful(last, next, &state)) {
            break;
        }
        last = next;
    }
    return (size_t)(end - text);
}

char *unicode_last_letter(char *text)
{
    char *last = text;
    for (; *text != '\0'; text += unicode_letter_size(text)) {
        last = text;
    }
    return last;
}

bool unicode_is_plain(int character)
{
    static const struct {
        int first, last;
    } BARRED[] = {
        {NOT_UTF8, 0x1F}, /* and controls */
        {0x7F, 0x9F},     /* more controls */
        {0x61C, 0x61C},   /* the Arabic mark of direction */
        {0x200E, 0x200F}, /* marks of direction */
        {0x2028, 0x202E}, /* breaks, and overrides of direction */
        {0x2066, 0x2069}, /* isolates of direction */
    };
    bool plain = true;
    for (int i = 0; i < COUNT_OF(BARRED); i++) {
        plain &= character < BARRED[i].first || character > BARRED[i].last;
    }
    return plain;
}

bool unicode_is_mark(int character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

bool unicode_is_space(int character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
           (character >= '\t' && character <= '\r');
}

/* Moves a letter back to `to`, composed unless that takes more bytes or more characters. Returns
 * its new size. */
static size_t move_composed(char *to, const char *letter, size_t size)
{
    utf8proc_uint8_t *mapped = NULL;
    if (size > 1) {
        utf8proc_map((const utf8proc_uint8_t *)letter, (utf8proc_ssize_t)size, &mapped,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    }
    const char *composed = (const char *)mapped;
    if (composed != NULL && strlen(composed) <= size &&
        unicode_size_of(letter, unicode_length(composed) - 1) < size) {
        letter = composed;
        size = strlen(composed);
    }
    memmove(to, letter, size);
    free(mapped);
    return size;
}

void unicode_normalise(char *text)
{
    char *end = text;
    while (*text != '\0') {
        size_t size = unicode_letter_size(text);
        end += move_composed(end, text, size);
        text += size;
    }
    memset(end, 0, (size_t)(text - end));
}
