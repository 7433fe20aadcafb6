/* Gadgets as they act. Each is seen for a moment over what set it off, and then on the sign. */
#include "base/numbers.h"
#include "kitchen/view_state.h"
#include "view/pieces.h"

#define TOKEN_SECONDS 1.6f
#define POP_SECONDS 0.2f
#define DWELL_SECONDS 0.45f /* over what set it off */
#define TOKEN_SIZE 0.8f
#define ICON_SIZE 0.44f
#define TOKEN_PITCH 23.0f

static bool is_on_show(const KitchenView *view, const Token *token)
{
    return since(view, token->acted_at) < TOKEN_SECONDS;
}

/* The one that it has already, or else the first that is free, or else the oldest. */
static Token *token_for(KitchenView *view, int gadget)
{
    Token *best = view->tokens;
    for (Token *token = view->tokens; token < view->tokens + MAX_TOKENS; token++) {
        if (is_on_show(view, token) && token->gadget == gadget) {
            return token;
        }
        if (is_on_show(view, best) && token->acted_at < best->acted_at) {
            best = token;
        }
    }
    return best;
}

void gadgets_react(KitchenView *view, const Event *event)
{
    if (event->type != EVENT_GADGET) {
        return;
    }
    Token *token = token_for(view, event->level);
    if (!is_on_show(view, token) || token->gadget != event->level) {
        bool leads = event->cells != 0 && since(view, view->gadget_led_at) > DWELL_SECONDS;
        *token = (Token){.gadget = event->level,
                         .from = leads ? layout_middle(event->cells) : (Vec){0, 0},
                         .came_at = view->now};
        view->gadget_led_at = leads ? view->now : view->gadget_led_at;
    }
    token->acted_at = view->now;
    play_at(view, SOUND_GADGET, CHEF_FEET.x);
}

const char *gadgets_latest_name(const KitchenView *view)
{
    const Token *latest = view->tokens;
    for (const Token *token = view->tokens; token < view->tokens + MAX_TOKENS; token++) {
        latest = token->acted_at > latest->acted_at ? token : latest;
    }
    return is_on_show(view, latest)
               ? gadget_name(view->frontend, &view->kitchen->setup.gadgets[latest->gadget])
               : NULL;
}

void gadgets_draw_token(KitchenView *view, int gadget, Vec at, float zoom)
{
    Look look = {.size = TOKEN_SIZE, .zoom = zoomed(roundf(zoom * 10) / 10)};
    draw_art_centred(view->canvas, "ui/token", at, look);
    look.size = ICON_SIZE;
    gadget_draw_icon(view->frontend, view->kitchen->setup.gadgets[gadget].id, at, look);
}

Box gadgets_draw_row(KitchenView *view, Box box, float spare)
{
    for (const Token *token = view->tokens; token < view->tokens + MAX_TOKENS; token++) {
        if (is_on_show(view, token) && box.w - TOKEN_PITCH >= spare) {
            gadgets_draw_token(view, token->gadget,
                               (Vec){box.x + TOKEN_PITCH / 2 - 1, box_centre(box).y},
                               mix(0.5f, 1, ease_pop(since(view, token->acted_at) / POP_SECONDS)));
            box = (Box){box.x + TOKEN_PITCH, box.y, box.w - TOKEN_PITCH, box.h};
        }
    }
    return box;
}

void gadgets_draw(KitchenView *view)
{
    for (const Token *token = view->tokens; token < view->tokens + MAX_TOKENS; token++) {
        float time = since(view, token->came_at);
        if (token->from.y > 0 && time < DWELL_SECONDS) {
            gadgets_draw_token(view, token->gadget, token->from,
                               1.3f * fminf(ease_pop(time / POP_SECONDS),
                                            progress(time, DWELL_SECONDS, POP_SECONDS + 0.1f)));
        }
    }
}
