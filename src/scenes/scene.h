/* What a screen is, and what it can ask of the app. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "scenes/app.h"
#include "store/puzzle_file.h"
#include "store/saves.h"
#include "view/widgets.h"

typedef struct Scene Scene;
typedef struct Game Game;

/* Only `draw` is required. Only the top scene is updated and given input. */
typedef struct SceneType {
    const char *name;
    const char *music; /* looped from when it is on top; NULL leaves the music as it is */
    ActionMap map;
    bool see_through;            /* the scene below is drawn first */
    void (*enter)(Scene *scene); /* on being put on the stack */
    void (*update)(Scene *scene, float seconds);
    void (*draw)(Scene *scene);
    bool (*input)(Scene *scene, const InputEvent *event); /* true keeps it from the controls */
    void (*choose)(Scene *scene, Choice choice);
    void (*close)(Scene *scene); /* releases what it owns, but not itself */
} SceneType;

/* The first member of each scene's own struct. */
struct Scene {
    const SceneType *type;
    App *app;
    Frontend *frontend;
    Canvas *canvas;
    Ui ui;
    ActionMap map; /* starts as the type's */
    float age;     /* seconds on top, counted only while frames are coming */
};

/* What happens when a scene is done. */
typedef void Next(App *app);

enum { MAX_SCENES = 8 };

typedef struct Stack {
    Scene *scenes[MAX_SCENES];
    int count;
    Scene *retired[MAX_SCENES]; /* popped, but not freed while one may still be running */
    int retired_count;
    Scene *next;    /* replaces them all once the shutter is down */
    float shutter;  /* from 0, open, to 1 */
    bool preparing; /* the screen has changed, and waits for its pictures before it is shown or run
                     */
    bool interrupted; /* while it was closing, which the next scene is told */
} Stack;

enum { TIMED_FRAMES = 120 };

typedef struct FrameTimes {
    bool shown;
    float work[TIMED_FRAMES], gaps[TIMED_FRAMES]; /* seconds */
    int next;
} FrameTimes;

typedef struct Toast {
    Phrase words;
    ArtName icon;
    float left; /* seconds */
} Toast;

struct App {
    Launch launch;
    Frontend frontend;
    Texts *texts;
    Rulebook rulebook;
    PuzzleBook puzzles;
    PuzzleSheet own_puzzle; /* the last that the player opened */
    Profile profile;
    uint32_t announced;  /* a bit for each achievement that the player knows of */
    Recording last_game; /* of this launch; it has no ticks until one has ended */
    bool save_failing;
    bool profile_opened; /* not while only a bot or a replay has been shown */
    Saves *saves;        /* or NULL */
    Game *game;          /* the one that a play scene on the stack owns, or NULL */
    Ticket ticket;       /* of the latest game, or the one about to begin */
    Random seeds;
    Stack stack;
    Toast toast;
    FrameTimes times;
    float danger;        /* set by the top scene in each update, or it falls to 0 */
    bool muted;          /* by --mute, until a sound setting is changed */
    bool out_of_sight;   /* minimised, and so silent */
    bool told_of_damage; /* to the assets */
    bool done;
};

/* stack.c */

/* A zeroed scene of `size` bytes, with its Scene filled in. The stack comes to own it. */
void *scene_new(App *app, const SceneType *type, size_t size);

/* An `input` for a scene that can come up under a busy finger or a double click: it swallows
 * presses until SETTLING_SECONDS have passed. The scene keeps frames coming for that long. */
#define SETTLING_SECONDS 0.35f
bool scene_is_settling(Scene *scene, const InputEvent *event);

/* Replaces every scene, behind a shutter. Input is ignored from now until it opens. */
void app_go(App *app, Scene *scene);

/* Both act at once. */
void app_push(App *app, Scene *scene);
void app_pop(App *app);

Scene *app_top(const App *app);

/* keeping.c */

/* Stores the profile, with the game in progress. Call it after each change. */
void app_save(App *app);

/* Brings up to date the statistics that follow from the rest of the profile. */
void app_take_stock(App *app);

/* A setting as the player should see it, and changing one: it applies at once and is saved. */
int app_setting(const App *app, Setting setting);
void app_set(App *app, Setting setting, int value);

Bindings app_bindings(const App *app);
void app_set_bindings(App *app, const Bindings *bindings);

/* overlays.c */

/* Shows a message over everything for a few seconds. */
void app_toast(App *app, const char *words);

/* Announces an achievement that has been earned and not yet announced, if there is one. */
void app_announce(App *app);

#endif
