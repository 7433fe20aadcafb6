/* A field and an on-screen keyboard, for any scene that asks for a line of text. */
#ifndef SCENES_TYPING_H
#define SCENES_TYPING_H

#include "menu.h"
#include "name_text.h"

/* Between the heading and the field. It is the scene's own while there is no refusal to explain. */
#define TYPING_CAPTION ((Box){MENU_LEFT, 52, MENU_WIDTH, 36})

typedef enum Script {
    SCRIPT_NAME,    /* see name_text.h */
    SCRIPT_ADDRESS, /* these two are ASCII with no spaces, and have a key to paste with */
    SCRIPT_CODE,    /* in capitals */
} Script;

typedef struct Typing Typing;

/* The first member of the scene's own struct. */
struct Typing {
    Scene scene;
    Script script;
    Phrase text;
    Phrase composing;             /* by an input method, and shown as if it had been typed */
    Refusal refusal;              /* the latest, which is explained until something is erased */
    bool just_refused;            /* and nothing has been typed since */
    Phrase placeholder;           /* shown faintly while the text is empty */
    void (*finish)(Typing *self); /* on Done; going back reports SCENE_DONE instead */
    DeviceId typist;              /* if this is a device, no other pad is listened to */
    bool selected;                /* the text is the one offered, which the first change replaces */
    bool capitals;
    bool steering; /* arrows have been used since the last typing, so Enter presses a key */
    int page;
};

void typing_start(Typing *self, Script script, const char *offered, void (*finish)(Typing *self));

/* For the scene's type, whose map is MAP_TYPING. The first goes over menu_draw_frame. */
void typing_draw(Typing *self);
bool typing_input(Scene *scene, const InputEvent *event);
void typing_choose(Scene *scene, Choice choice);

/* The end of an ASCII text, after an ellipsis if the whole is wider than `width`. */
Phrase typing_tail(Canvas *canvas, const char *text, float size, float width);

#endif
