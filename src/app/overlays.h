/* What is drawn over every scene: a passing message, the mark that says that nothing is being
 * saved, and frame times. */
#ifndef APP_OVERLAYS_H
#define APP_OVERLAYS_H

#include "rules/rulebook.h"
#include "scenes/scene.h"
#include "view/widgets.h"

enum { TIMED_FRAMES = 120 };

typedef struct FrameTimes {
    bool shown;
    float work[TIMED_FRAMES], gaps[TIMED_FRAMES]; /* seconds */
    int next;
} FrameTimes;

typedef struct Overlays {
    Frontend *frontend;
    Toast toast;
    bool announced[MAX_ACHIEVEMENTS]; /* the trophies that the player knows of */
    bool unlocked[MAX_GADGETS];       /* and the gadgets */
    bool not_saving;
    bool over_play;
    FrameTimes times;
} Overlays;

/* Shows a message for a few seconds. */
void overlays_toast(Overlays *overlays, const char *words);

/* Takes it that the player knows of all the trophies and gadgets in a career that has just been
 * loaded. */
void overlays_know_trophies(Overlays *overlays, const Rulebook *rulebook, const Career *career);

/* Lets time pass, and announces a new trophy or gadget if there is one. */
void overlays_update(Overlays *overlays, const Rulebook *rulebook, const Career *career,
                     float seconds);

/* Call before drawing the scenes. The play screen has places of its own for the toast and the mark.
 */
void overlays_prepare(Overlays *overlays, const Scene *top);

void overlays_note_frame(Overlays *overlays, double work, double gap);
void overlays_draw(Overlays *overlays, const Scene *top);

#endif
