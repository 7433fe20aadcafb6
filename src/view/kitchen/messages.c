/* Words over the game: banners, call-outs, and the strip of prompts, warnings and captions. */
#include "modes/mode_view.h"
#include "view/widgets.h"
#include "view_state.h"

#define BANNER_POINT ((Vec){126, 424})
#define CALL_OUT_SECONDS 0.85f
#define CALL_OUT_WIDTH 136.0f
#define CALL_OUT_RISE 14.0f /* pixels a second */
#define HEARD_AFTER 0.5f
#define GOING_SECONDS 0.18f
#define ABOVE 38.0f
#define BELOW 66.0f /* when there is no room above a chain, past its points */
#define HIGHEST_CALL_OUT (BOARD_BOX.y + 34)
#define NOTE_HEIGHT 16.0f
#define SIGN_BOX ((Box){236, 436, 84, 19}) /* along the top of the counter */
#define SHORTEST_FLASH_GAP 0.4f            /* over three flashes a second can bring on seizures */
#define WARNING_SECONDS 3.0f
#define BRIEF_SECONDS 1.3f
#define CAPTION_SECONDS 1.6f
#define STRIP_BOX ((Box){38, 447, 197, 31})
#define STRIP_TEXT 11.5f
#define STRIP_LINE 14.0f
#define WRAPPING_LOSS 1.2f /* lines break between words, so they are never full */

void message_show(const KitchenView *view, Message *message, const char *words)
{
    message->words = phrase_of(words);
    message->shown_at = view->now;
    message->brief = false;
    message->at = BANNER_POINT;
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

static void draw_banner(KitchenView *view)
{
    float time = since(view, view->banner.shown_at);
    if (time < BANNER_SECONDS) {
        widget_ribbon(view->canvas, view->banner.at, view->banner.words.text,
                      (Look){.zoom = coming_and_going(time, BANNER_SECONDS)});
    }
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

/* Names the gadget that is acting, or else says that the game is waiting. */
static void draw_sign(KitchenView *view)
{
    const char *gadget = gadgets_latest_name(view);
    if ((gadget != NULL || view->waiting) && since(view, view->banner.shown_at) >= BANNER_SECONDS) {
        widget_strip(view->canvas, SIGN_BOX);
        draw_text(view->canvas, gadget != NULL ? gadget : say(view->frontend, "play.your_move"),
                  box_inset(SIGN_BOX, 2, 0),
                  text_plain(13, gadget != NULL ? COLOUR_GOLD : COLOUR_GREEN));
    }
}

/* The text key that says how to use the boost or control in hand. */
static ArtName aim_prompt(const KitchenView *view)
{
    const ModeControls *controls = &view->mode->controls;
    int boost = view->hand->aiming;
    if (view->hand->on_extra_control) {
        return art_name("%s", controls->extra->prompt);
    }
    bool at_tile = boost == BOOST_FREEZER && controls->freezer_is_aimed;
    return art_name("prompts.%s", at_tile ? "freeze_tile" : BOOST_NAMES[boost]);
}

/* What the strip says, most pressing first, or nothing. */
static Phrase strip_words(const KitchenView *view, Colour *colour)
{
    const Hand *hand = view->hand;
    *colour = COLOUR_GOLD;
    if (hand != NULL && hand_has_tool(hand)) {
        return say_prompt(view->frontend, aim_prompt(view).text, ACTION_PICK);
    }
    if (since(view, view->warning.shown_at) <
        (view->warning.brief ? BRIEF_SECONDS : WARNING_SECONDS)) {
        return view->warning.words;
    }
    if (view->kitchen->outcome == OUTCOME_OUT_OF_MOVES) {
        return say_prompt(view->frontend, "prompts.out_of_moves", ACTION_DROP);
    }
    *colour = COLOUR_CREAM;
    Phrase lesson = coach_words(view);
    if (lesson.text[0] == '\0' && since(view, view->caption.shown_at) < CAPTION_SECONDS) {
        *colour = COLOUR_GREEN;
        return view->caption.words;
    }
    return lesson;
}

/* Along the floor, where it hides only feet: after any boosts, over the till if it must, and
 * taller if two lines are still too few. */
static Box strip_box(const KitchenView *view, float text_width)
{
    const Gear *gear = &view->kitchen->gear;
    Box last = layout_boost(gear, BOOST_TILT);
    Box box = STRIP_BOX;
    box.x = last.x + (gear->of[GEAR_TILT] > 0 ? last.w + 2 : 0);
    box.w = COUNTER_BOX.x - 1 - box.x;
    float one_line = text_width + 18;
    if (one_line > box.w && box.x > STRIP_BOX.x) {
        box.w = SCREEN_WIDTH - 2 - box.x;
    }
    if (one_line <= box.w) {
        box = (Box){box_centre(box).x - one_line / 2, box.y + box.h - 20, one_line, 20};
    }
    float extra_lines = fmaxf(ceilf(text_width * WRAPPING_LOSS / (box.w - 10)) - 2, 0);
    return (Box){box.x, box.y - STRIP_LINE * extra_lines, box.w, box.h + STRIP_LINE * extra_lines};
}

static void draw_strip(KitchenView *view)
{
    Colour colour;
    Phrase words = strip_words(view, &colour);
    if (words.text[0] == '\0' || since(view, view->banner.shown_at) < BANNER_SECONDS) {
        return;
    }
    Box box = strip_box(view, draw_text_width(view->canvas, words.text, STRIP_TEXT));
    widget_strip(view->canvas, box);
    draw_text(view->canvas, words.text, box_inset(box, 5, 1),
              text_wrapped(text_plain(STRIP_TEXT, colour)));
}

void messages_draw(KitchenView *view)
{
    if (!ending_is_on(view)) {
        draw_sign(view);
        draw_strip(view);
    }
    draw_banner(view);
    draw_call_out(view);
}
