/* The stopwatch of scripts/measure. It watches the whole X screen, so the game must be the only
 * window, at the top left. Each command prints its figures on one line:
 *
 *   probe launch COMMAND...     milliseconds from starting it to a picture on the screen
 *   probe watch PID SECONDS     percent of one core, and frames a second
 *   probe answer X Y W H INPUT  milliseconds from an input to a change in that area, or nothing if
 *                               it wasn't still beforehand; INPUT is "click" or a key's X name */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* In milliseconds. */
enum {
    PATIENCE = 10000,
    FRAME_GAP = 4, /* drawing with a shorter break than this is all one frame */
    STILLNESS = 100,
    SHORTEST_PRESS = 40, /* for games that poll their keys */
};

typedef struct Area {
    int x, y;
    unsigned width, height;
} Area;

/* A strip that crosses the picture on every game's first screen, clear of any border. */
static const Area TITLE_AREA = {16, 120, 320, 64};

_Noreturn static void give_up(const char *cause, const char *subject)
{
    fprintf(stderr, "probe: %s %s\n", cause, subject);
    exit(EXIT_FAILURE);
}

static int number(const char *text)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < 0 || value > 1 << 30) {
        give_up("expected a number, not", text);
    }
    return (int)value;
}

static double read_clock(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0) {
        give_up("the game ended", "while it was being watched");
    }
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

/* Sleeps until something is drawn. False if the deadline comes first. */
static bool await_drawing(Display *display, double deadline)
{
    struct pollfd server = {.fd = ConnectionNumber(display), .events = POLLIN};
    while (XPending(display) == 0) {
        double left = deadline - now();
        if (left <= 0) {
            return false;
        }
        poll(&server, 1, (int)left + 1);
    }
    while (XPending(display) > 0) {
        XEvent event;
        XNextEvent(display, &event);
    }
    return now() < deadline;
}

/* A digest of the area's pixels, which is 0 if they are all one colour. */
static unsigned long look_at(Display *display, Area area)
{
    XImage *image = XGetImage(display, DefaultRootWindow(display), area.x, area.y, area.width,
                              area.height, AllPlanes, ZPixmap);
    unsigned long corner = XGetPixel(image, 0, 0);
    unsigned long digest = 0;
    bool plain = true;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            unsigned long pixel = XGetPixel(image, x, y);
            digest = digest * 31 + pixel;
            plain = plain && pixel == corner;
        }
    }
    XDestroyImage(image);
    return plain ? 0 : digest;
}

/* The time at which the area was seen to differ from its digest, or 0 if it still hasn't. */
static double await_change(Display *display, Area area, unsigned long digest, double deadline)
{
    while (await_drawing(display, deadline)) {
        if (look_at(display, area) != digest) {
            return now();
        }
    }
    return 0;
}

static void launch(Display *display, char **command)
{
    if (look_at(display, TITLE_AREA) != 0) {
        give_up("another window is in the way of", command[0]);
    }
    double began = now();
    pid_t game = fork();
    if (game < 0) {
        give_up("can't start", command[0]);
    }
    if (game == 0) {
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(command[0], command);
        give_up("can't run", command[0]);
    }
    double drawn = await_change(display, TITLE_AREA, 0, began + PATIENCE);
    kill(game, SIGKILL);
    waitpid(game, NULL, 0);
    if (drawn == 0) {
        give_up("nothing was drawn by", command[0]);
    }
    printf("%.1f\n", drawn - began);
}

static void watch(Display *display, const char *process, int seconds)
{
    clockid_t cpu;
    if (clock_getcpuclockid(number(process), &cpu) != 0) {
        give_up("there is no process", process);
    }
    double used = read_clock(cpu);
    double began = now();
    double last_drawn = 0;
    int frames = 0;
    while (await_drawing(display, began + 1e3 * seconds)) {
        frames += now() - last_drawn > FRAME_GAP;
        last_drawn = now();
    }
    double elapsed = now() - began;
    printf("%.2f %.1f\n", 100 * (read_clock(cpu) - used) / elapsed, 1e3 * frames / elapsed);
}

static void press(Display *display, KeyCode key, bool down)
{
    if (key == 0) {
        XTestFakeButtonEvent(display, Button1, down, CurrentTime);
    } else {
        XTestFakeKeyEvent(display, key, down, CurrentTime);
    }
    XFlush(display);
}

static void answer(Display *display, Area area, const char *input)
{
    KeySym symbol = XStringToKeysym(input);
    KeyCode key = symbol == NoSymbol ? 0 : XKeysymToKeycode(display, symbol);
    if (key == 0 && strcmp(input, "click") != 0) {
        give_up("there is no key", input);
    }
    unsigned long before = look_at(display, area);
    bool still = await_change(display, area, before, now() + STILLNESS) == 0;
    double pressed = now();
    press(display, key, true);
    double changed = await_change(display, area, before, pressed + 2 * STILLNESS);
    poll(NULL, 0, SHORTEST_PRESS);
    press(display, key, false);
    if (still && changed != 0) {
        printf("%.2f\n", changed - pressed);
    }
}

int main(int argc, char **argv)
{
    int first_event;
    int first_error;
    Display *display = XOpenDisplay(NULL);
    if (display == NULL || !XDamageQueryExtension(display, &first_event, &first_error)) {
        give_up("there is no X server with the Damage extension at", XDisplayName(NULL));
    }
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    XSync(display, True); /* a fresh watch reports the whole screen once */
    if (argc > 2 && strcmp(argv[1], "launch") == 0) {
        launch(display, argv + 2);
    } else if (argc == 4 && strcmp(argv[1], "watch") == 0) {
        watch(display, argv[2], number(argv[3]));
    } else if (argc == 7 && strcmp(argv[1], "answer") == 0) {
        Area area = {number(argv[2]), number(argv[3]), (unsigned)number(argv[4]),
                     (unsigned)number(argv[5])};
        answer(display, area, argv[6]);
    } else {
        give_up("usage:", "launch COMMAND... | watch PID SECONDS | answer X Y W H INPUT");
    }
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
