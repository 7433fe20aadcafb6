/* The web page that the game runs in. Only the build for browsers has these; the other side of each
 * is in packaging/web/page/bridge.js. */
#ifndef OS_PAGE_H
#define OS_PAGE_H

#include "os/files.h"

/* Folders. The first is kept by the browser, and a file put in the second is downloaded. */
#define PAGE_SAVES "/saves"
#define PAGE_DOWNLOADS "/downloads"

/* Calls `step` for each frame of the display, on each press, and when the page is hidden. The
 * callers' variables stay where they are. */
_Noreturn void page_run(void (*step)(void *data), void *data);

/* Seconds since the page began to load. */
double page_seconds(void);

/* Whether a finger is the likeliest pointer. */
bool page_is_touched(void);

bool page_can_fill_screen(void);
bool page_fills_screen(void);
void page_fill_screen(bool fill);

/* These two return false unless the player has just touched, clicked or typed. */
bool page_copy(const char *text);
bool page_choose_file(void);

/* Takes the path of a file that the player has chosen or dropped, if there is one. */
bool page_take_file(char path[PATH_SIZE]);

/* SDL hears only plain key presses. While the game wants text, a hidden field takes pastes, input
 * methods and, if `on_screen`, a phone's keyboard. */
void page_set_typing(bool wanted, bool on_screen);

enum { PAGE_TEXT_SIZE = 320 };

/* As numbered in packaging/web/page/typing.js. */
typedef enum PageTyping {
    PAGE_NO_TYPING,
    PAGE_TYPED,
    PAGE_COMPOSING,
    PAGE_ERASED,
    PAGE_ENTERED,
} PageTyping;

/* Takes the oldest thing that happened in that field. */
PageTyping page_take_typing(char text[PAGE_TEXT_SIZE]);

/* Whether a file is still to be downloaded. */
bool page_file_is_coming(const char *path);

/* Whether it is, and is more than sound or scenery. The progress bar is then shown until it comes.
 */
bool page_await_file(const char *path);

/* Whether a language's files are there. If so the page speaks it too; if not, it sends for them. */
bool page_fetch_language(const char *code);

/* Whether files have arrived, or full screen has begun or ended, since the last call. */
bool page_take_change(void);

/* Whether the last try at a download failed. The page keeps trying. */
bool page_downloads_are_failing(void);

/* Whether what is in PAGE_SAVES is more than the browser would store. The page keeps trying. */
bool page_saves_are_failing(Problem *cause);

void page_show_licences(void);

/* Covers the game with a message, and a button that loads the page again. */
void page_alert(const char *message);

#endif
