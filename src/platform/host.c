#include "platform/host.h"

#include "support.h"
#include "system/system.h"

#include <time.h>

uint64_t host_seed(void)
{
    /* Waiting for the counter to move keeps two calls apart, however coarse it is. */
    uint64_t start = SDL_GetPerformanceCounter();
    uint64_t ticks = start;
    while (ticks == start) {
        ticks = SDL_GetPerformanceCounter();
    }
    return ticks * 0x9e3779b97f4a7c15U + (uint64_t)time(NULL);
}

void host_locales(char locales[LOCALES_SIZE])
{
    if (system_locales(locales)) {
        return;
    }
    SDL_Locale *all = SDL_GetPreferredLocales();
    locales[0] = '\0';
    for (const SDL_Locale *locale = all; locale != NULL && locale->language != NULL; locale++) {
        SDL_strlcat(locales, locale != all ? "," : "", LOCALES_SIZE);
        SDL_strlcat(locales, locale->language, LOCALES_SIZE);
        if (locale->country != NULL) {
            SDL_strlcat(locales, "_", LOCALES_SIZE);
            SDL_strlcat(locales, locale->country, LOCALES_SIZE);
        }
    }
    SDL_free(all);
}

int host_minute(void)
{
    return (int)(time(NULL) / 60);
}

void host_paste(char *text, size_t size)
{
    char *pasted = SDL_GetClipboardText();
    SDL_utf8strlcpy(text, pasted != NULL ? pasted : "", size);
    SDL_free(pasted);
}
