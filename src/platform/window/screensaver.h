/* Holding off the desktop's screensaver. */
#ifndef PLATFORM_SCREENSAVER_H
#define PLATFORM_SCREENSAVER_H

#include "support.h"

void screensaver_allow(SDL_Window *window, bool allowed);

#endif
