/* A walk round every screen in one language, with the longest names and the largest numbers. Each
 * text that is drawn on the way is measured. Frames are not painted, but for one of each key if
 * that is asked for. */
#ifndef TESTS_LANGUAGES_TOUR_H
#define TESTS_LANGUAGES_TOUR_H

#include "scenes/driver.h"

#include "common/menu.h"
#include "overlaps.h"
#include "scenes/game/play.h"
#include "sightings.h"

enum { TODAY = 21000 /* in 2027 */, TEN_YEARS = 3660 /* days */ };
enum { MOST_WAVES = 999, LONGEST_STREAK = 999, MOST_CUSTOMERS = 9999 };

#define WIDEST_NAME "WWWWWWWWWWWW"

static const Tally LARGEST_TALLY = {.score = MAX_SCORE,
                                    .money = MAX_MONEY,
                                    .fed = MOST_CUSTOMERS,
                                    .shot = MOST_CUSTOMERS,
                                    .doubles = 999,
                                    .bursts = 999};

typedef struct Tour {
    Driver driver; /* first, so that the steps below can find the rest */
    Catalogue catalogue;
    Sightings *sightings;
    Overlaps *overlaps;
    const char *pseudo; /* the folder of the pseudo-language, if that is the one; or NULL */
    const char *shots;  /* a folder for screenshots, or NULL */
    int minute;         /* the clock, which stands still */
    bool paints;
    bool has_news; /* a key has been seen for the first time since the last look */
    int shot_count;
} Tour;

/* It is given a game at its title, with every table and record full. */
typedef void Stop(Driver *driver);

/* Each list ends with NULL. */
extern Stop *const MENU_STOPS[],
    *const STORY_STOPS[], *const NOTICE_STOPS[], *const PLAY_STOPS[], *const SPECIAL_STOPS[],
                                                                          *const COOKOFF_STOPS[];

void tour_stop_at(Tour *tour, Stop *stop);

static inline Catalogue *tour_catalogue(Driver *driver)
{
    return &((Tour *)driver)->catalogue;
}

/* Draws the top scene with no time passing, so that a game stays as it was put. */
void look(Driver *driver);
void glance(Driver *driver); /* the same, at the age that it has */
void look_and_pop(Driver *driver);

/* Pushes a scene, looks at it and pops it. */
void visit(Driver *driver, Scene *scene);

/* The same, but it also chooses each control and looks at what that shows. Reports are dropped. */
void browse(Driver *driver, Scene *scene);

/* Pushes a game that earns nothing. */
Play *push_play(Driver *driver, Mode mode, int level, Opening opening);

/* Plays a game out, so that the session has a last one to watch. */
void keep_a_replay(Driver *driver);

/* Hands the top scene a choice, and drops its report. */
void press(Driver *driver, Choice choice);

/* Lets time pass for the top scene: unseen, or with a look twice a second. */
void pass(Driver *driver, float seconds);
void watch(Driver *driver, float seconds);

/* Over the top scene, and on the play screen's sign if that is the one. */
void show_toast(Driver *driver, Phrase words);

/* Calls `show` for each key of the language that begins with `start`. */
void for_each_key(Driver *driver, const char *start, void (*show)(Driver *driver, const char *key));

/* A text with the same words in every blank. */
Phrase filled(const Driver *driver, const char *key, const char *filling);

/* Gives each action that a prompt can name the widest name that is left on the device. */
void bind_widest(App *app, Device device);

/* Each maker has its own names for the buttons. */
typedef enum PadMaker { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO } PadMaker;

/* Without this, take_up plugs in a PlayStation's, whose names are words. */
void plug_in(Driver *driver, PadMaker maker);

/* Makes a device the one in use, with those names. */
void take_up(Driver *driver, Device device);

/* To 16:9. */
void widen(Driver *driver);

void become_browser(Driver *driver);

/* Takes the scene that is waiting for the shutter. */
Scene *take_next(App *app);

/* Pushes the scene that is waiting for the shutter over the others, and returns it. */
Scene *skip_shutter(App *app);

#endif
