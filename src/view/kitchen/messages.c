/* Messages as they are raised, for sign.c to show. */
#include "view_state.h"

#define SHORTEST_FLASH_GAP 0.4f /* over three flashes a second can bring on seizures */

void message_show(const KitchenView *view, Message *message, const char *words)
{
    message->words = phrase_of(words);
    message->shown_at = view->now;
    message->brief = false;
}

bool message_claim_flash(KitchenView *view)
{
    bool allowed = since(view, view->burst_at) > SHORTEST_FLASH_GAP;
    view->burst_at = allowed ? view->now : view->burst_at;
    return allowed;
}

void message_caption(KitchenView *view, const char *key)
{
    if (view->frontend->settings->of[SETTING_CAPTIONS]) {
        message_show(view, &view->caption, say(view->frontend, key));
    }
}
