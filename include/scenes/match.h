/* The screens of a Cook-off, from its countdown to its replay. What a scene is given must outlive
 * it, unless it is said to be copied. Closing one never touches its Bout. */
#ifndef SCENES_MATCH_H
#define SCENES_MATCH_H

#include "play/replay.h"
#include "scenes/preferences.h"
#include "scenes/scene.h"

/* For a player who is alone at this screen, and may use whatever he likes. */
enum { ANY_DEVICE = DEVICE_ID_NONE };

typedef struct Seating {
    /* Of each COOK_PLAYER seat. The mouse and the touch screen count as one. */
    DeviceId devices[MAX_SEATS];
    bool online;  /* nothing stops the match: Pause asks whether to leave while it goes on */
    bool hosting; /* leaving closes the room */
} Seating;

/* It steps a bout whose seats are filled, and has its own pause. SCENE_DONE comes once the ending
 * has been watched. */
enum {
    MATCH_OVER = SCENE_OWN, /* on the very tick, foul or not, so that it can be kept at once */
    MATCH_LEAVE,            /* a player has asked, and confirmed. Nobody has resigned yet. */
};
Scene *match_scene(Frontend *frontend, Bout *bout, Seating seating, Preferences *preferences);

/* Tells a match scene of a rival who has dropped out, and the seconds that he has left to come
 * back in. It shows that until it is told NO_SEAT. */
void match_scene_await(Scene *match, int seat, int seconds);

/* The keys of the labels of the ways on. A button whose key is NULL is left out. */
typedef struct MatchButtons {
    const char *rematch; /* the primary one, such as "match.rematch" */
    const char *lobby;   /* such as "match.lobby" */
    const char *watch;   /* such as "match.watch" */
} MatchButtons;

/* The figures are copied from a bout that is over. SCENE_DONE is the way back, to leave. */
enum { MATCH_REMATCH = MATCH_LEAVE + 1, MATCH_LOBBY, MATCH_WATCH };
Scene *match_results_scene(Frontend *frontend, const Bout *bout, MatchButtons buttons);

/* Puts a line of words, which are copied, over a results scene's buttons: who else is ready for a
 * rematch, say. Empty words take it away. */
void match_results_note(Scene *results, const char *words);

/* It takes over the replay of a match, and frees it. One that ends in a foul is
 * played up to that, and says so. */
enum { MATCH_DOWNLOAD = MATCH_WATCH + 1 };
Scene *match_viewer_scene(Frontend *frontend, Replay *replay);
const MatchRecording *match_viewer_recording(const Scene *scene);

#endif
