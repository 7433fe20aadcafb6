#include "store/texts.h"

#include "rules/tuning.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

/* Adds as many whole characters as fit. Returns whether all did. */
static bool append(Phrase *phrase, const char *text, size_t length)
{
    size_t used = strlen(phrase->text);
    size_t room = sizeof phrase->text - 1 - used;
    size_t taken = length < room ? length : room;
    while (taken < length && taken > 0 && (text[taken] & 0xc0) == 0x80) {
        taken--;
    }
    memcpy(phrase->text + used, text, taken);
    return taken == length;
}

Phrase phrase_fill(const char *text, const char *first, const char *second)
{
    Phrase phrase = {0};
    for (bool fits = true; fits && text[0] != '\0';) {
        if (text[0] == '{' && (text[1] == '1' || text[1] == '2') && text[2] == '}') {
            const char *filling = text[1] == '1' ? first : second;
            fits = filling == NULL || append(&phrase, filling, strlen(filling));
            text += strlen("{1}");
        } else {
            size_t length = 1 + strcspn(text + 1, "{");
            fits = append(&phrase, text, length);
            text += length;
        }
    }
    return phrase;
}

Phrase phrase_number(int number)
{
    char digits[sizeof "-2147483648"];
    int length = snprintf(digits, sizeof digits, "%d", number);
    Phrase phrase = {0};
    char *end = phrase.text;
    for (int i = 0; i < length; i++) {
        if (i > (number < 0) && (length - i) % 3 == 0) {
            *end++ = ',';
        }
        *end++ = digits[i];
    }
    return phrase;
}

Phrase phrase_time(int ticks)
{
    int seconds = ticks > 0 ? ticks / TICKS_PER_SECOND : 0;
    int minutes = seconds / 60;
    Phrase phrase;
    if (minutes < 60) {
        snprintf(phrase.text, sizeof phrase.text, "%d:%02d", minutes, seconds % 60);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "%d:%02d:%02d", minutes / 60, minutes % 60,
                 seconds % 60);
    }
    return phrase;
}

Phrase phrase_date(int day)
{
    Phrase date = {""};
    const struct tm *parts = gmtime(&(time_t){(time_t)day * 24 * 60 * 60});
    if (parts != NULL) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d", parts);
    }
    return date;
}
