/* The window and the life of a frame. What is drawn in it is in draw.h. */
#ifndef PLATFORM_CANVAS_H
#define PLATFORM_CANVAS_H

#include "base/problem.h"
#include "os/worker.h"
#include "platform/draw.h"

typedef struct WindowState {
    int width, height; /* when not full screen; zero means a size that suits the display */
    bool fullscreen;
} WindowState;

typedef struct CanvasOptions {
    const char *title;
    const char *assets; /* the folder that holds art/ and font/ */
    WindowState window;
    bool exact_size; /* otherwise a window too large for the display shrinks, keeping its shape */
    const char *const *first_art; /* what to rasterise while the window opens, ending with NULL */
    WorkerMode worker;            /* where art is rasterised */
} CanvasOptions;

/* Starts SDL's video and opens a resizable window, which appears with the first frame. The logical
 * screen is scaled to fit, with bars where the shape differs. `first_art` is optional. */
Canvas *canvas_open(const CanvasOptions *options, Problem *problem);
void canvas_close(Canvas *canvas);

WindowState canvas_window(const Canvas *canvas);
void canvas_set_title(Canvas *canvas, const char *title);
void canvas_set_fullscreen(Canvas *canvas, bool fullscreen);

/* Grows a desktop window to at least this size and this wide a shape, as far as its display allows,
 * until zero puts it back. canvas_window goes on giving its own size. A window that is full screen,
 * maximised or minimised is left until it no longer is, so ask on every turn of the loop. */
void canvas_make_room(Canvas *canvas, Vec least);

/* Brings the window into view, for a question that must be answered. */
void canvas_raise(Canvas *canvas);

/* Holds off the screensaver, or lets it start. Asking for what already holds costs nothing. */
void canvas_keep_awake(Canvas *canvas, bool awake);

/* False while the window is minimised or hidden, when there is no point in drawing. */
bool canvas_visible(const Canvas *canvas);

/* Seconds between frames: see pacing_period. It is 0 where the host sets the pace. */
double canvas_frame_period(const Canvas *canvas);

/* True while the canvas wants frames for its own sake, as when a resize is settling. One
 * that is out of sight wants none. */
bool canvas_busy(const Canvas *canvas);

void canvas_begin(Canvas *canvas);

/* A window that has been resized shows stretched frames until pictures of its new size are ready.
 * If this returns true, after canvas_begin, draw the screen as for draw_prepare, call
 * canvas_end_new_size, and then draw the frame as usual. */
bool canvas_prepare_new_size(Canvas *canvas, double seconds);
void canvas_end_new_size(Canvas *canvas);

/* Shows the frame. Returns false if it was the same as the last, in which case nothing was done. */
bool canvas_present(Canvas *canvas);

/* For proofreading: it is told of each text that is drawn. With `unpainted`, frames cost next to
 * nothing: no picture is made, so a frame tells only roughly where things are. */
typedef struct TextWatcher {
    void (*see)(void *data, const char *text, Box box, TextStyle style);
    void *data;
    bool unpainted;
} TextWatcher;

void canvas_watch_texts(Canvas *canvas, TextWatcher watcher);

/* The first thing that could not be drawn properly, naming the cause, or NULL: missing or broken
 * art, a missing glyph, or text that overflowed. Each different fault is also logged, once. */
const char *canvas_fault(const Canvas *canvas);

/* Whether a picture has been found missing or broken, and if so the first. */
bool canvas_broken_asset(const Canvas *canvas, Problem *problem);

/* The whole window in the logical screen's coordinates, as of canvas_begin. It is SCREEN_BOX and
 * the bars, in which only a viewport can draw. */
Box canvas_extent(const Canvas *canvas);

#endif
