#include "key_pages.h"

#include "base/numbers.h"
#include "store/unicode.h"

#include <string.h>

#define DIGITS "0123456789"

/* Both cases are spelt out, since no rule pairs them in every language. */
typedef struct Page {
    const char *tab, *upper, *lower;
} Page;

#define SIGNS DIGITS "-.,'\"!?¡¿&_*+=/:;()#@%$€<>«»~^"

static const Page SHARED_PAGES[] = {
    {"1?", SIGNS, SIGNS},
    {"Az", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz"},
    {"É", "ÀÁÂÃÄÅĀÆÇÐÈÉÊËĒÌÍÎÏĪÑÒÓÔÕÖØŌŒßÞÙÚÛÜŪŴÝŶŸ", "àáâãäåāæçðèéêëēìíîïīñòóôõöøōœßþùúûüūŵýŷÿ"},
    {"Ł", "ĂĄĆČĎĖĘĚĞĢĮIİĶĹĻĽŁŃŅŇŐŔŘŚŞŠȘŤȚŮŰŲŹŻŽĊĠĦĐ", "ăąćčďėęěğģįıiķĺļľłńņňőŕřśşšșťțůűųźżžċġħđ"},
    {"Ẩ", "ÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬĐÈÉẺẼẸÊỀẾỂỄỆÌÍỈĨỊ", "àáảãạăằắẳẵặâầấẩẫậđèéẻẽẹêềếểễệìíỉĩị"},
    {"Ơ", "ÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢÙÚỦŨỤƯỪỨỬỮỰỲÝỶỸỴ", "òóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ"},
    {"Ж", "АБВГҐДЕЁЄЖЗИІЇЙЈКЛМНОПРСТЋУЎФХЦЧШЩЪЫЬЭЮЯ", "абвгґдеёєжзиіїйјклмнопрстћуўфхцчшщъыьэюя"},
    {"Ω", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫΐΰ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"},
};

_Static_assert(1 + sizeof SHARED_PAGES / sizeof(Page) == MOST_KEY_PAGES, "one is the language's");

static bool has_all(const char *alphabet, const char *wanted)
{
    while (*wanted != '\0') {
        int character = unicode_take(&wanted);
        int found = 0;
        for (const char *rest = alphabet; *rest != '\0' && found != character;) {
            found = unicode_take(&rest);
        }
        if (found != character) {
            return false;
        }
    }
    return true;
}

/* A page that has nothing to add to the alphabet is left out. */
static int gather(const Frontend *frontend, Page pages[MOST_KEY_PAGES])
{
    int count = 0;
    pages[count++] =
        (Page){say(frontend, "name.tab"), say(frontend, "name.upper"), say(frontend, "name.lower")};
    for (int i = 0; i < COUNT_OF(SHARED_PAGES); i++) {
        if (!has_all(pages[0].lower, SHARED_PAGES[i].lower)) {
            pages[count++] = SHARED_PAGES[i];
        }
    }
    return count;
}

int key_pages_list(const Frontend *frontend, const char *tabs[MOST_KEY_PAGES])
{
    Page pages[MOST_KEY_PAGES];
    int count = gather(frontend, pages);
    for (int i = 0; i < count; i++) {
        tabs[i] = pages[i].tab;
    }
    return count;
}

Phrase key_page(const Frontend *frontend, int page, bool capitals)
{
    Page pages[MOST_KEY_PAGES];
    int count = gather(frontend, pages);
    const char *keys = capitals ? pages[page % count].upper : pages[page % count].lower;
    if (page != 0) {
        return phrase_of(keys);
    }
    /* The alphabet's spare keys save a turn of the page. */
    bool digits_fit = unicode_length(keys) + (int)strlen(DIGITS) <= KEYS_ON_A_PAGE;
    return phrase_fill("{1}{2}-.'!", keys, digits_fit ? DIGITS : "");
}
