/* Gadgets as they act. Each flies from what set it off to a seat around the chef, where it hides no
 * customer, order or figure. */
#include "base/numbers.h"
#include "view_state.h"

#define TOKEN_SECONDS 1.6f
#define DWELL_SECONDS 0.2f /* over what set it off */
#define SEATED_AFTER 0.45f
#define ICON_SIZE 0.55f

static const Vec SEATS[MAX_TOKENS] = {{252, 396}, {252, 423}, {279, 423},
                                      {305, 423}, {305, 396}, {279, 396}};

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
        bool leads = event->cells != 0 && since(view, view->gadget_led_at) > SEATED_AFTER;
        *token = (Token){.gadget = event->level,
                         .from = leads ? layout_middle(event->cells) : SEATS[token - view->tokens],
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
    return is_on_show(view, latest) ? text_of(view->frontend->texts, "gadgets.%s",
                                              view->kitchen->setup.gadgets[latest->gadget].id)
                                    : NULL;
}

void gadgets_draw_token(KitchenView *view, int gadget, Vec at, float zoom)
{
    Look look = {.zoom = zoomed(roundf(zoom * 10) / 10)};
    draw_art_centred(view->canvas, "ui/token", at, look);
    look.size = ICON_SIZE;
    draw_art_centred(view->canvas,
                     art_name("gadgets/%s", view->kitchen->setup.gadgets[gadget].id).text, at,
                     look);
}

void gadgets_draw(KitchenView *view)
{
    for (int seat = 0; seat < MAX_TOKENS; seat++) {
        const Token *token = &view->tokens[seat];
        if (!is_on_show(view, token)) {
            continue;
        }
        float here = since(view, token->came_at);
        float acted = since(view, token->acted_at);
        float way = frontend_is_calm(view->frontend)
                        ? 1
                        : ease_in_out(progress(here, DWELL_SECONDS, SEATED_AFTER));
        float zoom = ease_pop(here / DWELL_SECONDS) + 0.4f * ease_hump(acted / SEATED_AFTER);
        zoom *= 1 - ease_in(progress(acted, TOKEN_SECONDS - 0.2f, TOKEN_SECONDS));
        gadgets_draw_token(view, token->gadget, vec_mix(token->from, SEATS[seat], way), zoom);
    }
}
