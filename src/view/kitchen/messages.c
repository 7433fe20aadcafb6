/* Messages as they are raised, and the call-outs on the board. The rest are shown by sign.c. */
#include "view/widgets.h"
#include "view_state.h"

#define CALL_OUT_SECONDS 0.85f
#define CALL_OUT_WIDTH 136.0f
#define CALL_OUT_RISE 14.0f /* pixels a second */
#define HEARD_AFTER 0.5f
#define GOING_SECONDS 0.18f
#define ABOVE 38.0f
#define BELOW 66.0f /* when there is no room above a chain, past its points */
#define HIGHEST_CALL_OUT (BOARD_BOX.y + 34)
#define NOTE_HEIGHT 16.0f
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

void message_call_out(KitchenView *view, CallOut call)
{
    const float half = CALL_OUT_WIDTH / 2;
    Shout *shout = &view->shout;
    if (call.rank < shout->rank && since(view, shout->message.shown_at) < HEARD_AFTER) {
        return;
    }
    float above = call.at.y - ABOVE - call.clearance;
    message_show(view, &shout->message, call.words);
    shout->message.at =
        (Vec){clamp(call.at.x, half, SCREEN_WIDTH - half),
              above < HIGHEST_CALL_OUT ? call.at.y + BELOW + call.clearance : above};
    shout->note = phrase_of(call.note != NULL ? call.note : "");
    shout->colour = call.colour;
    shout->rank = call.rank;
    shout->message.shown_at += call.delay;
    shout->has_rays = call.delay == 0;
    if (shout->has_rays) {
        message_claim_flash(view);
    }
}

static Box shout_box(const KitchenView *view)
{
    const Shout *shout = &view->shout;
    Box box = box_around(shout->message.at, CALL_OUT_WIDTH - 16, 52);
    box.y -= CALL_OUT_RISE * since(view, shout->message.shown_at);
    box.h += shout->note.text[0] != '\0' ? NOTE_HEIGHT : 0;
    return box;
}

/* A call-out silences the lesser words under it, and gives way to a player who has his next tile in
 * hand. */
void messages_update(KitchenView *view)
{
    Message *call = &view->shout.message;
    float time = since(view, call->shown_at);
    if (time < 0 || time >= CALL_OUT_SECONDS) {
        return;
    }
    particles_hush(&view->particles, shout_box(view));
    if (view->hand != NULL && view->hand->held != NO_TILE && time > HEARD_AFTER / 2) {
        call->shown_at = fminf(call->shown_at, view->now - (CALL_OUT_SECONDS - GOING_SECONDS));
    }
}

void message_caption(KitchenView *view, const char *key)
{
    if (view->frontend->settings->of[SETTING_CAPTIONS]) {
        message_show(view, &view->caption, say(view->frontend, key));
    }
}

/* Pops in, stays, and shrinks away. */
static Vec coming_and_going(float time, float seconds)
{
    return zoomed(ease_pop(time / 0.22f) *
                  (1 - ease_in(progress(time, seconds - GOING_SECONDS, seconds))));
}

static void draw_call_out(KitchenView *view)
{
    const Message *call = &view->shout.message;
    float time = since(view, call->shown_at);
    if (time < 0 || time >= CALL_OUT_SECONDS) {
        return;
    }
    Vec at = {call->at.x, call->at.y - CALL_OUT_RISE * time};
    if (view->shout.has_rays && !frontend_is_calm(view->frontend)) {
        draw_art_centred(
            view->canvas, "effects/burst", at,
            (Look){.fade = progress(since(view, view->burst_at), 0.2f, CALL_OUT_SECONDS - 0.2f)});
    }
    Look look = {.zoom = coming_and_going(time, CALL_OUT_SECONDS), .angle = -4};
    draw_art_centred(view->canvas, "effects/shout", at,
                     (Look){.zoom = look.zoom, .angle = look.angle, .size = SHOUT_SIZE});
    draw_text_as(view->canvas, call->words.text, box_around(at, CALL_OUT_WIDTH - 34, 36),
                 text_outlined(25, view->shout.colour), look);
    const char *note = view->shout.note.text;
    if (note[0] != '\0' && time > GOING_SECONDS / 2 &&
        time < CALL_OUT_SECONDS - GOING_SECONDS / 2) {
        Box box =
            box_around((Vec){at.x, at.y + 26}, draw_text_width(view->canvas, note, 14) + 18, 20);
        widget_strip(view->canvas, box);
        draw_text(view->canvas, note, box, text_plain(14, COLOUR_WHITE));
    }
}

void messages_draw(KitchenView *view)
{
    draw_call_out(view);
}
