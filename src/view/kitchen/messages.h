/* What the play screen has to say. */
#ifndef VIEW_KITCHEN_MESSAGES_H
#define VIEW_KITCHEN_MESSAGES_H

#include "view/kitchen_view.h"

/* Words that are on the screen for a while. */
typedef struct Message {
    Phrase words;
    float shown_at;
    bool brief; /* it is about something that happens a second later */
} Message;

void message_show(const KitchenView *view, Message *message, const char *words);
void message_caption(KitchenView *view, const char *key);

/* Whether something large may flash now, in which case nothing else may for a while. */
bool message_claim_flash(KitchenView *view);

#endif
