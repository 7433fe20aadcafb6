#include "shop_stall.h"

#include <string.h>

#define IDLE_SECONDS 12.0f
#define LONG_AGO (-100.0f)
#define SPEECH_BOX ((Box){168, 40, 146, 62})
#define SPEECH_INSETS ((Insets){20, 35, 14, 11})
#define SPEECH_SECONDS 0.18f
#define SIGN_CAPTION ((Box){176, 144, 138, 12}) /* on the counter's edge */
#define THUMB ((Vec){154, 93})
#define COAT ((Vec){44, 116}) /* where the takings go */
#define TIPTOE 43.0f
#define FLIP_GAP 2.0f /* divides IDLE_SECONDS, and he rests with the coin on his thumb */
#define FLIP_SECONDS 0.8f
#define FLIP_HEIGHT 40.0f
#define COIN_FLIGHT 0.5f
#define HOP_SECONDS 0.3f

enum { COINS_PAID = 9 };

Stall stall_open(Frontend *frontend, const Rulebook *rulebook, Wallet *wallet, int night,
                 Vec wallet_corner)
{
    return (Stall){.frontend = frontend,
                   .rulebook = rulebook,
                   .wallet = wallet,
                   .night = night,
                   .wallet_corner = wallet_corner,
                   .rolling_money = (float)wallet->money,
                   .money_shown = wallet->money,
                   .sold_at = LONG_AGO};
}

Offer stall_offer(const Stall *stall, const Item *item)
{
    return shop_offer(item, stall->wallet, &stall->rulebook->tuning, stall->night);
}

void stall_say(Stall *stall, const char *topic)
{
    const Texts *texts = stall->frontend->texts;
    int count = 1;
    while (text_exists(texts, art_name("shop.%s_%d", topic, count + 1).text)) {
        count++;
    }
    int pick = random_below(&stall->frontend->random, count);
    pick += strcmp(art_name("shop.%s_%d", topic, pick + 1).text, stall->line.text) == 0;
    stall->line = art_name("shop.%s_%d", topic, pick % count + 1);
    stall->said_at = stall->now;
}

static void throw_coins(Stall *stall)
{
    Frontend *frontend = stall->frontend;
    int count = frontend_is_calm(frontend) ? COINS_PAID / 3 : COINS_PAID;
    for (int i = 0; i < count; i++) {
        particles_add(&stall->particles,
                      (Particle){.art = {"effects/coin"},
                                 .motion = MOTION_HOMING,
                                 .at = vec_add(stall->wallet_corner, (Vec){13, 13}),
                                 .velocity = {frontend_random(frontend, -160, 120),
                                              frontend_random(frontend, 60, 260)},
                                 .target = COAT,
                                 .spin = 600,
                                 .life = COIN_FLIGHT,
                                 .age = -0.045f * (float)i});
    }
}

void stall_sell(Stall *stall, const Item *item, int count)
{
    bool owned = stall_offer(stall, item) == OFFER_OWNED;
    for (int i = 0; i < count; i++) {
        shop_take(item, stall->wallet, &stall->rulebook->tuning, stall->night);
    }
    sound_play(&stall->frontend->speaker, owned ? SOUND_TOGGLE : SOUND_BUY);
    stall_say(stall, owned ? "changed" : "thanks");
    if (!owned) {
        stall->sold_at = stall->now;
        throw_coins(stall);
    }
}

void stall_touch(Stall *stall)
{
    stall->touched_at = stall->now;
}

bool stall_is_idle(const Stall *stall)
{
    return stall->now - stall->touched_at > IDLE_SECONDS &&
           fmodf(stall->now, FLIP_GAP) > FLIP_SECONDS;
}

void stall_update(Stall *stall, float seconds)
{
    stall->now += stall_is_idle(stall) ? 0 : seconds;
    stall->money_shown =
        widget_roll(stall->frontend, &stall->rolling_money, stall->wallet->money, seconds);
    particles_update(&stall->particles, seconds);
}

/* `flip` runs from 0 to 1 while the coin is in the air. */
static void draw_coin_trick(Canvas *canvas, float flip)
{
    float flick = ease_hump(flip * 5) - 0.6f * ease_hump((flip - 0.85f) / 0.15f);
    draw_art(canvas, "screens/shop#arm", (Vec){0, -2.5f * flick});
    Vec at = {THUMB.x, THUMB.y - FLIP_HEIGHT * ease_hump(flip)};
    float face = fmaxf(fabsf(wave(2 * flip + 0.25f)), 0.2f);
    draw_art_centred(canvas, "ui/coin", at, (Look){.size = 0.7f, .zoom = {1, face}});
    float glint = ease_hump(progress(flip, 0.3f, 0.75f));
    if (glint > 0) {
        draw_art_centred(canvas, "effects/sparkle", vec_add(at, (Vec){7, -7}),
                         (Look){.zoom = zoomed(glint)});
    }
}

static void draw_speech(const Stall *stall)
{
    Frontend *frontend = stall->frontend;
    float pop =
        frontend_is_calm(frontend) ? 1 : ease_pop((stall->now - stall->said_at) / SPEECH_SECONDS);
    Box bubble = box_moved(SPEECH_BOX, -8 * (1 - pop), 0);
    draw_art_sliced(frontend->canvas, "ui/speech", bubble, SPEECH_INSETS);
    draw_text(frontend->canvas, say(frontend, stall->line.text),
              box_moved(box_inset(bubble, 11, 5), 3.5f, -1),
              text_wrapped(text_plain(12, COLOUR_INK)));
}

void stall_draw_caption(const Stall *stall)
{
    const Frontend *frontend = stall->frontend;
    if (!language_is_english(texts_language(frontend->texts))) {
        draw_text(frontend->canvas, say(frontend, "shop.no_refunds"), SIGN_CAPTION,
                  text_aligned(text_outlined(SMALLEST_TEXT, COLOUR_CREAM), ALIGN_RIGHT));
    }
}

void stall_draw(Stall *stall, bool peeking)
{
    Frontend *frontend = stall->frontend;
    Canvas *canvas = frontend->canvas;
    bool calm = frontend_is_calm(frontend);
    float flip = calm ? 0 : progress(fmodf(stall->now, FLIP_GAP), 0, FLIP_SECONDS);
    float glee = ease_hump((stall->now - stall->sold_at - COIN_FLIGHT) / HOP_SECONDS);
    float nod = ease_hump((stall->now - stall->said_at) / HOP_SECONDS);
    float rise = calm ? 0 : 5 * glee + 2 * nod + ease_hump(flip);
    draw_art(canvas, "screens/shop#alley+awning", (Vec){0, 0});
    draw_art(canvas, "screens/shop#keeper", (Vec){0, (peeking ? -TIPTOE : 2) - rise});
    if (peeking) {
        draw_art(canvas, "screens/shop#awning", (Vec){0, 0}); /* his hat goes up behind it */
    } else {
        draw_art(canvas, "screens/shop#wares+counter", (Vec){0, 0});
        draw_coin_trick(canvas, flip);
        draw_speech(stall);
    }
    if (!stall_is_idle(stall)) {
        frontend_keep_moving(frontend);
    }
}

void stall_draw_money(Stall *stall)
{
    Frontend *frontend = stall->frontend;
    widget_wallet(frontend, stall->wallet_corner, stall->money_shown);
    particles_draw(&stall->particles, frontend);
}
