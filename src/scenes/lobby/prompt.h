/* Asks for one line of text, as a part of another scene. */
#ifndef SCENES_PROMPT_H
#define SCENES_PROMPT_H

#include "common/typing.h"

typedef struct Prompt {
    const char *key; /* the heading is the text KEY, and the words under it KEY_note */
    Script script;
    const char *offered; /* copied */
    Phrase placeholder;
    DeviceId typist; /* see Typing */
    /* Gives the owner what was typed. If he refuses it, the words become KEY_wrong. */
    bool (*accept)(Scene *owner, const char *text);
} Prompt;

void prompt_open(Scene *owner, const Prompt *prompt);

#endif
