/* Runs the real game on SDL's dummy drivers, and works it as a player would: by SDL events, aimed
 * at what is on the screen. A step that can't be taken fails the test. */
#ifndef TESTS_SCENES_DRIVER_H
#define TESTS_SCENES_DRIVER_H

#include "support/looking.h"
#include "support/testing.h"

#include "app/app_state.h"
#include "app/flow/flow.h"
#include "app/loop.h"
#include "app/router.h"
#include "base/numbers.h"
#include "os/files.h"
#include "view/layout.h"

#include <SDL.h>

typedef struct Driver {
    App *app;
    Launch launch;
    char folder[PATH_SIZE];
    Device device;     /* the only one that driver_choose and driver_back use */
    SDL_Joystick *pad; /* a virtual one, plugged in when first needed */
    bool hurried;      /* it draws seldom, as a slow machine would, instead of after each event */
    bool hasty; /* its presses come when they are sent, with no pause to look at a new screen */
    int events; /* that the game has taken in */
    double now; /* by the clock that the saves are tended to */
} Driver;

/* Prepares a launch at the title with an empty data folder of that name. Change `launch` if need
 * be, then open it. */
void driver_prepare(Driver *driver, const char *name);
void driver_open(Driver *driver);

/* Has the launch go straight into a game. */
void driver_launch_into(Driver *driver, GameRequest request);

/* Prepares and opens. */
void driver_start(Driver *driver, const char *name);

/* Closes the game as its window's button would. Fails if anything could not be drawn properly. */
void driver_close(Driver *driver);

/* Lets time pass, drawing ten frames a second. */
void driver_wait(Driver *driver, double seconds);

/* Takes the waiting input and lets one tick's time pass, without drawing. */
void driver_tick(Driver *driver);

/* Waits until the shutter is up and the top scene takes input. */
void driver_settle(Driver *driver);

/* Sends an event and draws its answer. */
void driver_send(Driver *driver, SDL_Event event);
void driver_drop(Driver *driver, const char *path);
void driver_window(Driver *driver, SDL_WindowEventID change);
void driver_resize(Driver *driver, int width, int height);

/* Points are on the logical screen. These use the mouse, or a finger if that is the device. */
void driver_move(Driver *driver, Vec point);
void driver_press(Driver *driver, Vec point, bool down);
void driver_click(Driver *driver, Vec point);
void driver_click_cell(Driver *driver, int cell);

/* Like driver_press, but it waits for the next tick and draws nothing, since a whole story is
 * played this way. */
void driver_queue_press(Driver *driver, Vec point, bool down);

void driver_key(Driver *driver, SDL_Scancode key);
void driver_hold_key(Driver *driver, SDL_Scancode key, bool down);
void driver_type(Driver *driver, const char *text);
void driver_button(Driver *driver, SDL_GameControllerButton button);

/* Presses and releases whatever stands for an action on the keyboard or pad, whichever is in use.
 */
void driver_act(Driver *driver, Action action);

/* Chooses the control that shows a text key's words, or else a piece of art or words as given, with
 * the driver's device. Then settles. */
void driver_choose(Driver *driver, const char *what);

/* The same for the control at a point. */
void driver_choose_at(Driver *driver, Vec point);

/* On a shelf of the shop: opens an item and presses Buy. */
void driver_buy(Driver *driver, const char *id, const Wallet *wallet);

/* Whether the last frame showed it. */
bool driver_shows(const Driver *driver, const char *what);

/* The middle of where the last frame showed it. Fails if it didn't. */
Vec driver_place_of(const Driver *driver, const char *what);

const char *driver_scene(const Driver *driver);
const Kitchen *driver_kitchen(const Driver *driver);

/* Carries out a bot's commands with the pointer, until a scene other than play is on top or it is
 * time for the kitchen's `last_tick`. */
void driver_play(Driver *driver, BotKind kind, int last_tick);

/* Between waves: takes the first gadget, if there is room for it, and goes on. */
void driver_draft(Driver *driver);

/* Like driver_play, but it drafts and carries on where that would stop at the shelf. */
void driver_play_through(Driver *driver, BotKind kind, int last_tick);

/* Saves the last frame as NAME.png, if the environment's ZC_SHOTS names a folder for it. */
void driver_photograph(Driver *driver, const char *name);

/* No trophy will be announced. */
void mute_trophies(App *app);

#define assert_scene(driver, name) assert_string_equal(driver_scene(driver), name)

#endif
