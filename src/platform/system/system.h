/* What the rest of the layer needs from a desktop or a browser. Each has one file here, which also
 * holds its part of platform/host.h. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "platform/host.h"
#include "platform/input.h"
#include "support.h"

typedef struct System {
    /* The window is a canvas on a page, which decides its size and when frames come. */
    bool in_page;
    int audio_frames; /* in the device's buffer */
} System;

extern const System SYSTEM;

/* As host_locales, where SDL would get them wrong. False leaves it to SDL. */
bool system_locales(char locales[LOCALES_SIZE]);

/* The device that prompts name until one has been used. */
Device system_likely_device(void);

/* Whether an asset is still on its way, and so is neither there nor missing. */
bool system_file_is_coming(const char *path);

/* Says that the next screen has a use for an asset. Returns true if the screen should wait for it,
 * and then the host shows the player why. */
bool system_await_file(const char *path);

typedef enum TypingStage { TYPING_OVER, TYPING_ON_KEYS, TYPING_ON_SCREEN } TypingStage;

/* Does whatever SDL's text input leaves undone. */
void system_set_typing(TypingStage stage);

bool system_fills_screen(SDL_Window *window);
void system_fill_screen(SDL_Window *window, bool fill);

#endif
