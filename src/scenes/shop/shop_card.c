#include "shop_card.h"

#include "shop_facts.h"

/* From the card's corner. */
#define ICON_POINT ((Vec){48, 28})
#define NAME_BOX ((Box){6, 50.5f, 84, 14})
#define PRICE_BOX ((Box){6, 65, 84, 17})
#define MARK_POINT ((Vec){81, 15})
#define LOCK_POINT ((Vec){69, 38})
#define HELD_BOX ((Box){63, 32, 28, 18})
#define LOWEST_PIP ((Vec){13, 41})

#define PIP_PITCH 11.0f
#define PIP_RADIUS 4.8f
#define PRICE_SIZE 14.0f
#define COIN_ROOM 17.0f
#define LOCKED_TINT 0x8878a8ffU
#define OWNED_TEXT 0xe4ffc4ffU

Phrase card_status(const Stall *stall, const Item *item)
{
    const Frontend *frontend = stall->frontend;
    const char *words = "";
    switch (stall_offer(stall, item)) {
    case OFFER_LOCKED:
        return say_number(frontend, "common.night", item->night);
    case OFFER_FULL:
        words = say(frontend, item_is_used_up(item) ? "shop.full" : "shop.top_level");
        break;
    case OFFER_OWNED:
        words = say(frontend, "shop.owned");
        break;
    case OFFER_EQUIPPED:
        words = say(frontend, "shop.equipped");
        break;
    default:
        break;
    }
    return phrase_of(words);
}

/* The coin is crossed out when it is too expensive, for those who can't tell red from gold. */
static void draw_price(const Frontend *frontend, int price, bool too_expensive)
{
    Canvas *canvas = frontend->canvas;
    Phrase words = say_figure(frontend, price);
    float width =
        fminf(draw_text_width(canvas, words.text, PRICE_SIZE) + 2, PRICE_BOX.w - COIN_ROOM);
    Box box =
        box_around(vec_add(box_centre(PRICE_BOX), (Vec){COIN_ROOM / 2, 0}), width, PRICE_BOX.h);
    Vec coin = {box.x - COIN_ROOM / 2, box_centre(box).y};
    draw_art_centred(canvas, "effects/coin", coin,
                     (Look){.filter.saturation = too_expensive ? -1.0f : 0});
    if (too_expensive) {
        draw_art_centred(canvas, "ui/button_exit#icon", coin,
                         (Look){.size = 0.6f, .tint = COLOUR_RED});
    }
    draw_text(canvas, words.text, box,
              text_plain(PRICE_SIZE, too_expensive ? COLOUR_RED : COLOUR_GOLD));
}

/* A lamp for each level that has been bought, and an empty socket for each still to come. */
static void draw_pips(Canvas *canvas, int level, int levels)
{
    for (int i = 0; i < levels; i++) {
        Vec at = {LOWEST_PIP.x, LOWEST_PIP.y - PIP_PITCH * (float)i};
        bool bought = i < level;
        float radius = bought ? PIP_RADIUS : PIP_RADIUS - 1;
        draw_disc(canvas, at, radius, bought ? COLOUR_INK : COLOUR_FADED);
        draw_disc(canvas, at, radius - 1.2f, bought ? COLOUR_GREEN : COLOUR_CREAM);
    }
}

static void draw_holding(const Stall *stall, const Item *item, Offer offer)
{
    Canvas *canvas = stall->frontend->canvas;
    if (offer == OFFER_LOCKED) {
        draw_art_centred(canvas, "ui/lock", LOCK_POINT, (Look){.size = 0.85f});
    } else if (offer == OFFER_EQUIPPED) {
        draw_art_centred(canvas, "ui/check", MARK_POINT, (Look){0});
    } else if (item_is_used_up(item)) {
        widget_strip(canvas, HELD_BOX);
        draw_text(canvas, facts_holding(stall, item).text, HELD_BOX, text_plain(11, COLOUR_WHITE));
    } else if (!item_is_choice(item)) {
        draw_pips(canvas, stall->wallet->gear.of[item->slot], item->levels);
    }
}

void card_draw(const Stall *stall, const Item *item, Vec corner, ControlState state, float lit)
{
    const Frontend *frontend = stall->frontend;
    Canvas *canvas = frontend->canvas;
    Offer offer = stall_offer(stall, item);
    bool priced = offer == OFFER_FOR_SALE || offer == OFFER_TOO_EXPENSIVE;
    bool locked = offer == OFFER_LOCKED;
    const char *face = priced ? "ui/card#normal" : "ui/card#owned";
    face = locked ? "ui/card#locked" : face;
    draw_shift(canvas, (Vec){corner.x, corner.y + (state.pressed ? 1.5f : 0)});
    if (state.lit && frontend_uses_keys(frontend)) {
        draw_art_sliced(canvas, "ui/focus", (Box){-3, -3, CARD_WIDTH + 6, CARD_HEIGHT + 4},
                        (Insets){20, 20, 20, 20});
    }
    draw_art(canvas, state.lit ? "ui/card#selected" : face, (Vec){0, 0});
    draw_art_centred(canvas, art_name("icons/%s", item->id).text,
                     (Vec){ICON_POINT.x, ICON_POINT.y - 3 * lit},
                     (Look){.zoom = zoomed(1 + 0.12f * lit), .tint = locked ? LOCKED_TINT : 0});
    draw_holding(stall, item, offer);
    draw_text(canvas, text_of(frontend->texts, "shop.%s", item->id), NAME_BOX,
              text_plain(12, COLOUR_INK));
    if (priced) {
        draw_price(stall->frontend, shop_price(item, stall->wallet), offer == OFFER_TOO_EXPENSIVE);
    } else {
        draw_text(canvas, card_status(stall, item).text, PRICE_BOX,
                  text_plain(13, locked ? COLOUR_CREAM : OWNED_TEXT));
    }
    draw_shift(canvas, (Vec){0, 0});
}
