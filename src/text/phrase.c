#include "text/phrase.h"

#include "rules/tuning.h"
#include "store/unicode.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

bool phrase_append(Phrase *phrase, const char *text, size_t length)
{
    size_t used = strlen(phrase->text);
    size_t room = sizeof phrase->text - 1 - used;
    size_t taken = length <= room ? length : unicode_size_within(text, room);
    memcpy(phrase->text + used, text, taken);
    phrase->text[used + taken] = '\0';
    return taken == length;
}

Phrase phrase_start(const char *text, int characters)
{
    Phrase start = {""};
    phrase_append(&start, text, unicode_size_of(text, characters));
    return start;
}

int blank_at(const char *text)
{
    bool is_blank =
        text[0] == '{' && text[1] >= '1' && text[1] <= '0' + MAX_BLANKS && text[2] == '}';
    return is_blank ? text[1] - '0' : 0;
}

Phrase phrase_fill_all(const char *text, Blanks blanks)
{
    Phrase phrase = {0};
    for (bool fits = true; fits && text[0] != '\0';) {
        int blank = blank_at(text);
        if (blank > 0) {
            const char *filling = blanks.of[blank - 1];
            fits = filling == NULL || phrase_append(&phrase, filling, strlen(filling));
            text += strlen("{1}");
        } else {
            size_t length = 1 + strcspn(text + 1, "{");
            fits = phrase_append(&phrase, text, length);
            text += length;
        }
    }
    return phrase;
}

Phrase phrase_digits(int number)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d", number);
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

static Phrase spell_date(const char *pattern, int year, int month, int day)
{
    Phrase date = {""};
    while (pattern[0] != '\0') {
        char letter = pattern[0];
        int run = (int)strspn(pattern, (char[]){letter, '\0'});
        if (strchr("dMy", letter) != NULL) {
            int value = letter == 'd' ? day : letter == 'M' ? month : year;
            size_t used = strlen(date.text);
            snprintf(date.text + used, sizeof date.text - used, "%0*d", run, value);
        } else {
            phrase_append(&date, pattern, (size_t)run);
        }
        pattern += run;
    }
    return date;
}

Phrase phrase_date(const char *pattern, int day)
{
    /* The calendar repeats, which helps Windows: its gmtime gives up after the year 3000. */
    enum { CYCLE_YEARS = 400, CYCLE_DAYS = 146097 };
    const struct tm *parts = gmtime(&(time_t){(time_t)(day % CYCLE_DAYS) * 24 * 60 * 60});
    int first_year = 1900 + day / CYCLE_DAYS * CYCLE_YEARS;
    return parts != NULL
               ? spell_date(pattern, first_year + parts->tm_year, parts->tm_mon + 1, parts->tm_mday)
               : phrase_of("");
}

Phrase phrase_redate(const char *pattern, const char *iso)
{
    int year = 0;
    int month = 0;
    int day = 0;
    for (size_t i = 0; i < sizeof ISO_DATE; i++) {
        char place = ISO_DATE[i];
        int *part = place == 'y' ? &year : place == 'M' ? &month : place == 'd' ? &day : NULL;
        if (part != NULL ? iso[i] < '0' || iso[i] > '9' : iso[i] != place) {
            return phrase_of(iso);
        }
        if (part != NULL) {
            *part = 10 * *part + iso[i] - '0';
        }
    }
    return spell_date(pattern, year, month, day);
}
