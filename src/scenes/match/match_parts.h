/* What the scenes of a match share. */
#ifndef SCENES_MATCH_PARTS_H
#define SCENES_MATCH_PARTS_H

#include "scenes/match.h"
#include "view/arena.h"

/* A question that lies over one board of an online match, which goes on under it. */
typedef struct Leaving {
    int seat; /* whose board it is, or NO_SEAT while there is no question */
    float age;
    float deaf_until; /* an age */
} Leaving;

typedef struct MatchScene {
    Scene scene;
    Bout *bout;
    Arena *arena;
    Locals locals;
    Preferences *preferences;
    bool online, hosting;
    float ticks_owed;
    bool paused;    /* until the scene is on top again */
    float resuming; /* seconds still to count after that */
    float unplayed; /* seconds for which only bots have been left in this round */
    Leaving leaving;
    bool finished;
    float ending; /* seconds since then */
} MatchScene;

/* The controls of the match scene. */
enum { MATCH_PAUSE_BUTTON, LEAVING_STAY, LEAVING_LEAVE };

/* match.c: why a bout has stopped short, or empty words if it hasn't. */
Phrase match_foul_words(const Frontend *frontend, const Bout *bout);

/* For the scenes of a match, so that the window keeps one size from rematch to rematch. */
Vec match_least_window(const Bout *bout);

/* match_pause.c: over a match that is all played here. It may report MATCH_LEAVE. */
Scene *match_pause_scene(const MatchScene *match);

/* leaving.c */
void leaving_ask(MatchScene *match, int seat);
void leaving_update(MatchScene *match, float seconds);
void leaving_draw(MatchScene *match);
void leaving_input(MatchScene *match, const InputEvent *event);

#endif
