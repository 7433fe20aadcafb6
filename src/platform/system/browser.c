#include "system.h"

#include "os/page.h"

/* Sound is mixed between frames, so its buffer has to outlast a slow one. */
const System SYSTEM = {.in_page = true, .audio_frames = 2048};

typedef struct Loop {
    HostStep *step;
    void *data;
} Loop;

Host host_describe(void)
{
    return (Host){.wording = "browser",
                  .can_fill_screen = page_can_fill_screen(),
                  .downloads = PAGE_DOWNLOADS,
                  .choose_file = page_choose_file,
                  .show_licences = page_show_licences,
                  .fetch_language = page_fetch_language,
                  .saves_are_failing = page_saves_are_failing,
                  .downloads_are_failing = page_downloads_are_failing};
}

static void push_key(SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
}

static void push_typing(PageTyping kind, const char *text)
{
    SDL_Event event = {.type = kind == PAGE_COMPOSING ? SDL_TEXTEDITING : SDL_TEXTINPUT};
    if (kind == PAGE_COMPOSING) {
        SDL_utf8strlcpy(event.edit.text, text, sizeof event.edit.text);
        SDL_PushEvent(&event);
    } else if (kind == PAGE_TYPED) {
        while (*text != '\0') {
            text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
            SDL_PushEvent(&event);
        }
    } else {
        push_key(kind == PAGE_ERASED ? SDL_SCANCODE_BACKSPACE : SDL_SCANCODE_RETURN);
    }
}

/* What SDL can't hear of by itself comes in as the events that a desktop would send. */
static void take_turn(void *data)
{
    const Loop *loop = data;
    char path[PATH_SIZE];
    if (page_take_file(path)) {
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    }
    char text[PAGE_TEXT_SIZE];
    for (PageTyping kind; (kind = page_take_typing(text)) != PAGE_NO_TYPING;) {
        push_typing(kind, text);
    }
    if (page_take_change()) {
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    }
    loop->step(loop->data, false);
}

void host_run(HostStep *step, void *data)
{
    page_run(take_turn, &(Loop){step, data});
}

double host_seconds(void)
{
    return page_seconds(); /* SDL's counter moves in whole milliseconds, and can go back */
}

bool host_data_folder(char *path, size_t size, Problem *problem)
{
    return SDL_strlcpy(path, PAGE_SAVES, size) < size ||
           problem_set(problem, "the path of the folder to save in is too long");
}

bool host_copy(const char *text)
{
    return page_copy(text);
}

void host_alert(const char *title, const char *message)
{
    (void)title;
    page_alert(message);
}

bool system_locales(char locales[LOCALES_SIZE]) /* NOLINT(readability-non-const-parameter) */
{
    (void)locales;
    return false;
}

Device system_likely_device(void)
{
    return page_is_touched() ? DEVICE_TOUCH : DEVICE_MOUSE;
}

bool system_file_is_coming(const char *path)
{
    return page_file_is_coming(path);
}

bool system_await_file(const char *path)
{
    return page_await_file(path);
}

void system_set_typing(TypingStage stage)
{
    page_set_typing(stage != TYPING_OVER, stage == TYPING_ON_SCREEN);
}

/* SDL would enlarge only the canvas, and so lose the page's margins around a notch. */
bool system_fills_screen(SDL_Window *window)
{
    (void)window;
    return page_fills_screen();
}

void system_fill_screen(SDL_Window *window, bool fill)
{
    (void)window;
    page_fill_screen(fill);
}
