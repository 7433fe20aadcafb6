/* The sign on the kerb. It shows one message at a time, the most pressing, and rolls through one
 * that is too long for it. */
#include "kitchen/view_state.h"
#include "modes/mode_view.h"
#include "view/star_way.h"

#include <string.h>

#define WARNING_SECONDS 3.0f
#define BRIEF_SECONDS 1.3f
#define REMARK_SECONDS 1.6f
#define SIGN_TEXT 12.0f
#define TWO_LINE_TEXT 11.0f
#define BANNER_TEXT 17.0f
#define ICON_SIDE 22.0f
#define ICON_ROOM 24.0f
#define LEAST_ROOM_FOR_WORDS 70.0f
#define READING_SECONDS 1.0f /* for each line, when they roll */
#define ROLL_SECONDS 0.2f

enum { LINES_IN_SIGHT = 2 };

typedef enum Tone { TONE_PLAIN, TONE_LOUD, TONE_BANNER, TONE_GADGETS } Tone;

typedef struct Notice {
    Phrase words;
    Colour colour;
    Tone tone;
    ArtName icon;
} Notice;

void sign_remark(KitchenView *view, const char *words)
{
    message_show(view, &view->remark, words);
}

/* A stray chain is no mistake of the player's if it came of a cascade, or beside one that was
 * ordered. */
void sign_tick(KitchenView *view, const EventList *events)
{
    bool by_swap = false;
    bool served = false;
    const Event *stall = NULL;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        by_swap |= event->type == EVENT_CHAIN && event->by_swap;
        served |= event->type == EVENT_THROWN;
        stall = event->type == EVENT_STALLED && (stall == NULL || event->level) ? event : stall;
    }
    if (stall != NULL && (stall->level || (by_swap && !served))) {
        sign_remark(view, say(view->frontend, stall->level ? "play.too_small" : "play.stalled"));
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

static bool is_fresh(const KitchenView *view, const Message *message, float seconds)
{
    return since(view, message->shown_at) < seconds;
}

/* What the player has to know just now. */
static Notice pressing_notice(const KitchenView *view)
{
    const Message *warning = &view->warning;
    if (warning->brief && is_fresh(view, warning, BRIEF_SECONDS)) {
        return (Notice){warning->words, COLOUR_WHITE, .tone = TONE_LOUD};
    }
    if (view->hand != NULL && hand_has_tool(view->hand)) {
        return (Notice){say_prompt(view->frontend, aim_prompt(view).text, ACTION_PICK),
                        .colour = COLOUR_GOLD};
    }
    if (!warning->brief && is_fresh(view, warning, WARNING_SECONDS)) {
        return (Notice){warning->words, .colour = COLOUR_GOLD};
    }
    if (is_fresh(view, &view->banner, BANNER_SECONDS)) {
        return (Notice){view->banner.words, COLOUR_WHITE, .tone = TONE_BANNER};
    }
    if (view->kitchen->outcome == OUTCOME_OUT_OF_MOVES) {
        return (Notice){say_prompt(view->frontend, "prompts.out_of_moves", ACTION_DROP),
                        .colour = COLOUR_GOLD};
    }
    return (Notice){0};
}

static Notice passing_notice(const KitchenView *view)
{
    Phrase lesson = coach_words(view);
    const char *gadget = gadgets_latest_name(view);
    if (lesson.text[0] != '\0') {
        return (Notice){lesson, .colour = COLOUR_CREAM};
    }
    if (is_fresh(view, &view->remark, REMARK_SECONDS)) {
        return (Notice){view->remark.words, .colour = COLOUR_ICE};
    }
    if (gadget != NULL) {
        return (Notice){phrase_of(gadget), COLOUR_GOLD, .tone = TONE_GADGETS};
    }
    if (is_fresh(view, &view->caption, REMARK_SECONDS)) {
        return (Notice){view->caption.words, .colour = COLOUR_GREEN};
    }
    if (view->waiting) {
        return (Notice){phrase_of(say(view->frontend, "play.your_move")), .colour = COLOUR_GREEN};
    }
    if (view->kitchen->chef.flustered > 0) {
        return (Notice){phrase_of(say(view->frontend, "play.still_flustered")),
                        .colour = COLOUR_GOLD};
    }
    return (Notice){0};
}

/* With nothing else to say: the mode's advice, what the next star takes, or else the diner's name.
 */
static Notice idle_notice(const KitchenView *view)
{
    StarWay way = star_way(&view->kitchen->setup, view->kitchen->tally.money);
    Phrase advice = view->mode->advice != NULL ? view->mode->advice(view) : (Phrase){""};
    if (advice.text[0] != '\0') {
        return (Notice){advice, .colour = COLOUR_CREAM};
    }
    if (way.lacking > 0) {
        return (Notice){say_count(view->frontend, "play.to_next_star", way.lacking), COLOUR_LILAC,
                        .icon = {"ui/coin"}};
    }
    return (Notice){phrase_of(say(view->frontend, "play.diner")), .colour = COLOUR_FADED};
}

static Notice notice_of(const KitchenView *view)
{
    const Toast *toast = view->frontend->toast;
    bool playing = !ending_is_on(view);
    Notice notice = playing ? pressing_notice(view) : (Notice){0};
    if (notice.words.text[0] == '\0' && toast != NULL) {
        notice = (Notice){toast->words, COLOUR_GOLD, .icon = toast->icon};
    }
    if (notice.words.text[0] == '\0' && playing) {
        notice = passing_notice(view);
    }
    return notice.words.text[0] != '\0' ? notice : idle_notice(view);
}

/* Each line has its turn at the top, until the last is in sight; then it starts again. */
static void draw_rolling(KitchenView *view, Box box, TextStyle style)
{
    const Sign *sign = &view->sign;
    int steps = sign->rolled.lines - LINES_IN_SIGHT;
    float turn = fmodf(since(view, sign->message.shown_at) / READING_SECONDS,
                       (float)(steps + LINES_IN_SIGHT));
    float rolled =
        fminf(floorf(turn) + progress(fmodf(turn, 1), 1 - ROLL_SECONDS, 1), (float)steps);
    float pitch = draw_text_measure(view->canvas, "X\nX", (Vec){box.w, INFINITY}, style).height -
                  draw_text_measure(view->canvas, "X", (Vec){box.w, INFINITY}, style).height;
    draw_clip(view->canvas, box);
    draw_text(view->canvas, sign->message.words.text,
              (Box){box.x, box.y - pitch * rolled, box.w, box.h + pitch * (float)steps}, style);
    draw_clip(view->canvas, SCREEN_BOX);
    frontend_keep_moving(view->frontend);
}

static void draw_words(KitchenView *view, const Notice *notice, Box box)
{
    Sign *sign = &view->sign;
    const char *words = notice->words.text;
    TextStyle style = text_wrapped(
        text_plain(notice->tone == TONE_BANNER ? BANNER_TEXT : SIGN_TEXT, notice->colour));
    if (notice->tone != TONE_BANNER && draw_text_width(view->canvas, words, SIGN_TEXT) > box.w) {
        style.size = TWO_LINE_TEXT;
    }
    TextStyle small = style;
    small.size = SMALLEST_TEXT;
    small.split_words = true;
    if (strcmp(words, sign->message.words.text) != 0 || box.w != sign->width) {
        *sign = (Sign){.width = box.w};
        message_show(view, &sign->message, words);
        if (!draw_text_measure(view->canvas, words, (Vec){box.w, box.h}, style).fits) {
            sign->rolled = draw_text_measure(view->canvas, words, (Vec){box.w, INFINITY}, small);
        }
    }
    if (sign->rolled.lines > LINES_IN_SIGHT) {
        draw_rolling(view, box, small);
    } else {
        draw_text(view->canvas, words, box, sign->rolled.lines > 0 ? small : style);
    }
}

/* Just before the words. Returns the room that it leaves for them. */
static Box draw_icon(Canvas *canvas, const Notice *notice, Box box)
{
    float width =
        fminf(draw_text_width(canvas, notice->words.text, SIGN_TEXT) + 2, box.w - ICON_ROOM);
    float left = box_centre(box).x - (width + ICON_ROOM) / 2;
    float side = rig_get(canvas, notice->icon.text)->size.x;
    draw_art_centred(canvas, notice->icon.text, (Vec){left + ICON_ROOM / 2, box_centre(box).y},
                     (Look){.size = fminf(ICON_SIDE / side, 0.8f)});
    return (Box){left + ICON_ROOM, box.y, width, box.h};
}

void sign_draw(KitchenView *view)
{
    Notice notice = notice_of(view);
    Box box = layout_sign(&view->kitchen->gear, view->mode->controls.extra != NULL);
    bool loud = notice.tone == TONE_LOUD || notice.tone == TONE_BANNER;
    draw_art_sliced(view->canvas, loud ? "ui/sign#loud" : "ui/sign#plain", box,
                    (Insets){8, 8, 8, 8});
    box = box_inset(box, 4, 1);
    box.y -= 0.5f; /* its lower edge is a lip */
    if (notice.tone == TONE_GADGETS) {
        box = gadgets_draw_row(view, box, LEAST_ROOM_FOR_WORDS);
    } else if (notice.icon.text[0] != '\0' && box.w - ICON_ROOM >= LEAST_ROOM_FOR_WORDS) {
        box = draw_icon(view->canvas, &notice, box);
    }
    draw_words(view, &notice, box);
}
