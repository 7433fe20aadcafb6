#include "screensaver.h"

#include <SDL_syswm.h>
#include <string.h>

/* On a desktop with no screensaver service, SDL suspends X11's own screensaver and never resumes
 * it. Resuming one that was not suspended does nothing. */
static void resume_x11(SDL_Window *window)
{
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version)
    if (!SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11) {
        return;
    }
    void *library = SDL_LoadObject("libXss.so.1"); /* SDL has it open, if it is there at all */
    void *address = library != NULL ? SDL_LoadFunction(library, "XScreenSaverSuspend") : NULL;
    if (address != NULL) {
        void (*suspend)(Display *, Bool) = NULL;
        memcpy(&suspend, &address, sizeof suspend);
        suspend(system.info.x11.display, False);
    }
    SDL_UnloadObject(library);
#else
    (void)window;
#endif
}

void screensaver_allow(SDL_Window *window, bool allowed)
{
    if (!allowed) {
        SDL_DisableScreenSaver();
    } else if (!SDL_IsScreenSaverEnabled()) {
        SDL_EnableScreenSaver();
        resume_x11(window);
    }
}
