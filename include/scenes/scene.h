/* What a screen is. A scene is given what it needs when it is made, and reports what the player
 * chose. It knows neither the app nor any other screen. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "view/surround.h"
#include "view/widgets.h"

typedef struct Scene Scene;

/* Only `draw` is required. Only the top scene is updated and given input. */
typedef struct SceneType {
    const char *name;
    const char *music; /* looped from when it is on top; NULL leaves the music as it is */
    ActionMap map;
    bool see_through;            /* the scene below is drawn first */
    bool tells_time;             /* it is drawn again each minute, even at rest */
    void (*enter)(Scene *scene); /* on being put on the stack */
    void (*update)(Scene *scene, float seconds);
    void (*draw)(Scene *scene);
    bool (*input)(Scene *scene, const InputEvent *event); /* true keeps it from the controls */
    void (*choose)(Scene *scene, Choice choice);
    void (*close)(Scene *scene); /* releases what it owns, but not itself */
} SceneType;

/* Any scene may report SCENE_DONE: the player has finished with it, or gone back. Its other reports
 * are listed beside the function that makes it, from SCENE_OWN. */
enum { SCENE_SILENT, SCENE_DONE, SCENE_OWN };

typedef struct Report {
    int what;
    int value;
} Report;

/* All that a scene can ask for. The app takes it after each call, and acts on it. */
typedef struct SceneOutput {
    Report report;
    bool changed; /* it has changed something that is saved */
    bool renewed; /* it now shows something else, which presses under way were not meant for */
    bool hectic;  /* several play at once, so that one's mashing must hold back nobody's presses */
    Phrase toast; /* to show over everything for a few seconds */
    Scene *part;  /* a panel of its own, to go over it; that reports in its name */
    float danger; /* how loud the warning music should be */
} SceneOutput;

#define TOAST_HEIGHT 32.0f
#define TOAST_AT_FOOT (SCREEN_HEIGHT - TOAST_HEIGHT) /* for a scene with a heading at the top */
#define TOAST_UNDER_BUTTONS (SCREEN_HEIGHT - 18.0f)  /* and buttons at the foot: one line high */

/* The first member of each scene's own struct. */
struct Scene {
    const SceneType *type;
    Frontend *frontend;
    Canvas *canvas;
    Ui ui;
    float age; /* seconds on top, counted only while frames are coming */
    SceneOutput out;
    Vista vista;          /* around it in a wide or tall window; zeroed, that of the scene before */
    float toast_top;      /* where passing messages go; zeroed, the top of the screen */
    Vec least_window;     /* while it is at the bottom: see canvas_make_room */
    bool splits_keyboard; /* while it is on top; set it as the scene is made */
};

/* A zeroed scene of `size` bytes, with its Scene filled in. Free it with scene_free. */
void *scene_new(Frontend *frontend, const SceneType *type, size_t size);

/* NULL is allowed. */
void scene_free(Scene *scene);

static inline void scene_report(Scene *scene, int what, int value)
{
    scene->out.report = (Report){what, value};
}

static inline void scene_done(Scene *scene)
{
    scene_report(scene, SCENE_DONE, 0);
}

#endif
