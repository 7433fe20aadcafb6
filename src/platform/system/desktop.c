#include "system.h"

#include "audio/mix.h"

#include <stdio.h>
#include <string.h>

const System SYSTEM = {.audio_frames = MIX_FRAMES};

Host host_describe(void)
{
    return (Host){.can_quit = true, .can_rumble = true, .can_fill_screen = true};
}

void host_run(HostStep *step, void *data)
{
    while (step(data, true)) {
    }
}

double host_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool host_data_folder(char *path, size_t size, Problem *problem)
{
    /* The XDG specification counts an empty value as unset, but SDL would take it for the root. */
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    bool empty = data_home != NULL && data_home[0] == '\0';
    const char *home = SDL_getenv("HOME"); /* on Windows, this takes the place of the last value */
    if (empty && home != NULL) {
        char usual[PATH_SIZE];
        snprintf(usual, sizeof usual, "%s/.local/share", home);
        SDL_setenv("XDG_DATA_HOME", usual, 1);
    }
    char *folder = SDL_GetPrefPath("", "zombie-chef");
    if (folder == NULL) {
        return problem_set(problem, "there is no folder to save in: %s", SDL_GetError());
    }
    folder[SDL_strlen(folder) - 1] = '\0'; /* the separator that SDL ends it with */
    bool fits = SDL_strlcpy(path, folder, size) < size;
    SDL_free(folder);
    return fits || problem_set(problem, "the path of the folder to save in is too long");
}

bool host_copy(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

void host_alert(const char *title, const char *message)
{
    fprintf(stderr, "%s: %s\n", title, message);
    /* A box that nobody can see would wait for ever. */
    const char *driver = SDL_GetHint("SDL_VIDEODRIVER");
    if (driver == NULL ||
        (SDL_strcmp(driver, "dummy") != 0 && SDL_strcmp(driver, "offscreen") != 0)) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, message, NULL);
    }
}

/* The value of the first of these variables that is set and not empty, or else "". */
static const char *first_set(const char *const *names)
{
    for (; *names != NULL; names++) {
        const char *value = SDL_getenv(*names);
        if (value != NULL && value[0] != '\0') {
            return value;
        }
    }
    return "";
}

/* Adds a list such as "pt_BR.UTF-8:de@euro" as "pt_BR,de". */
static void add_locales(char locales[LOCALES_SIZE], const char *list)
{
    while (*list != '\0') {
        size_t used = strlen(locales);
        snprintf(locales + used, LOCALES_SIZE - used, "%s%.*s", used > 0 ? "," : "",
                 (int)strcspn(list, ":.@"), list);
        list += strcspn(list, ":");
        list += strspn(list, ":");
    }
}

/* In gettext's order. SDL puts LANG before LANGUAGE, and reads neither LC_ALL nor LC_MESSAGES. */
bool system_locales(char locales[LOCALES_SIZE])
{
    if (strcmp(SDL_GetPlatform(), "Windows") == 0) {
        return false;
    }
    char own[LOCALES_SIZE] = "";
    add_locales(own, first_set((const char *[]){"LC_ALL", "LC_MESSAGES", "LANG", NULL}));
    locales[0] = '\0';
    if (strcmp(own, "C") == 0 || strcmp(own, "POSIX") == 0) {
        return true; /* these ask for no translation, whatever LANGUAGE says */
    }
    add_locales(locales, first_set((const char *[]){"LANGUAGE", NULL}));
    add_locales(locales, own);
    return locales[0] != '\0';
}

Device system_likely_device(void)
{
    return DEVICE_MOUSE;
}

bool system_file_is_coming(const char *path)
{
    (void)path;
    return false;
}

bool system_await_file(const char *path)
{
    return system_file_is_coming(path);
}

void system_set_typing(TypingStage stage)
{
    (void)stage;
}

bool system_fills_screen(SDL_Window *window)
{
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void system_fill_screen(SDL_Window *window, bool fill)
{
    SDL_SetWindowFullscreen(window, fill ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
