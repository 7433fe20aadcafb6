#include "receipt.h"

#include "common/score_marks.h"
#include "modes/mode_screens.h"
#include "play/mode_play.h"

#define PAPER ((Box){44, 14, 232, 394})
#define SLOT_Y 34.0f
#define LEFT 70.0f
#define WIDTH 180.0f
#define LINE 20.0f
#define STAMP_GAP 8.0f
#define BUILD_HEIGHT 26.0f

Box receipt_line(Printer *printer, float height)
{
    printer->y += height;
    return (Box){LEFT, printer->y - height, WIDTH, height};
}

void receipt_centred(Printer *printer, const char *words, float height, TextStyle style)
{
    draw_text(printer->frontend->canvas, words, box_inset(receipt_line(printer, height), -4, 0),
              style);
}

void receipt_rule(Printer *printer)
{
    draw_art_centred(printer->frontend->canvas, "ui/receipt_rule",
                     box_centre(receipt_line(printer, 9)), (Look){0});
}

/* A figure as far as it has rolled up. */
static int rolled_up(const Printer *printer, int value)
{
    float counted = ease_out(progress(printer->age, RECEIPT_PRINTED, RECEIPT_COUNTED));
    return counted < 1 ? (int)((float)value * counted) : value;
}

/* Returns the room that is left for its label. */
static Box print_figure(Printer *printer, const char *icon, Phrase figure)
{
    Canvas *canvas = printer->frontend->canvas;
    Box line = receipt_line(printer, LINE);
    draw_art_centred(canvas, icon, (Vec){line.x + 9, box_centre(line).y}, (Look){.size = 0.85f});
    draw_text(canvas, figure.text, (Box){line.x + 100, line.y, line.w - 100, line.h},
              text_aligned(text_plain(14, COLOUR_INK), ALIGN_RIGHT));
    return (Box){line.x + 22, line.y, 84, line.h};
}

void receipt_row(Printer *printer, const char *icon, const char *key, Phrase figure)
{
    draw_text(printer->frontend->canvas, say(printer->frontend, key),
              print_figure(printer, icon, figure),
              text_aligned(text_plain(14, COLOUR_INK), ALIGN_LEFT));
}

void receipt_count(Printer *printer, const char *icon, const char *key, int count)
{
    receipt_row(printer, icon, key, say_figure(printer->frontend, rolled_up(printer, count)));
}

void receipt_total(Printer *printer, const char *icon, const char *key, int total)
{
    Canvas *canvas = printer->frontend->canvas;
    Box line = receipt_line(printer, 28);
    draw_art_centred(canvas, icon, (Vec){line.x + 9, box_centre(line).y}, (Look){0});
    draw_text(canvas, say(printer->frontend, key), (Box){line.x + 22, line.y, 66, line.h},
              text_aligned(text_plain(16, COLOUR_INK), ALIGN_LEFT));
    draw_text(canvas, say_figure(printer->frontend, total).text,
              (Box){line.x + 90, line.y, line.w - 90, line.h},
              text_aligned(text_plain(22, COLOUR_TEAL), ALIGN_RIGHT));
}

static Phrase why_it_ended(const Frontend *frontend, const Kitchen *kitchen)
{
    int biter = lane_find(&kitchen->lane, kitchen->biter);
    if (biter >= 0) { /* a resumed game can have a zombie that this version lacks */
        ArtName key = art_name("results.bitten_by_%s",
                               kitchen_spec(kitchen, &kitchen->lane.zombies[biter])->id);
        if (text_exists(frontend->texts, key.text)) {
            return phrase_of(say(frontend, key.text));
        }
    }
    return phrase_of(kitchen->outcome == OUTCOME_WON
                         ? say_of_mode(frontend, kitchen->setup.mode, "_won")
                         : text_of(frontend->texts, "results.%s", OUTCOME_NAMES[kitchen->outcome]));
}

static void print_head(Printer *printer, const GameResult *result)
{
    Frontend *frontend = printer->frontend;
    const Kitchen *kitchen = &result->kitchen;
    const ModeScreens *screens = mode_screens(kitchen->setup.mode);
    bool tight = screens->prints_long != NULL && screens->prints_long(result);
    Phrase game = screens->name_game != NULL
                      ? screens->name_game(frontend, &kitchen->setup, kitchen->door.wave)
                      : phrase_of(say_of_mode(frontend, kitchen->setup.mode, ""));
    draw_art_centred(frontend->canvas, "ui/receipt_crest",
                     box_centre(receipt_line(printer, tight ? 30 : 44)),
                     (Look){.size = tight ? 0.8f : 1});
    receipt_centred(printer, say(frontend, "results.diner"), 20, text_plain(17, COLOUR_INK));
    receipt_centred(printer, game.text, 14, text_plain(12, COLOUR_FADED));
    if (!mode_play(kitchen->setup.mode)->undoes) { /* that has no clock */
        receipt_note(printer, say_pace(frontend, result->pace).text);
    }
    receipt_centred(
        printer, why_it_ended(frontend, kitchen).text, tight ? 18 : 30,
        text_plain(15, kitchen->outcome == OUTCOME_WON ? COLOUR_TEAL : COLOUR_DEEP_RED));
}

void receipt_note(Printer *printer, const char *words)
{
    receipt_centred(printer, words, 13, text_plain(11, COLOUR_FADED));
}

static bool fills_a_wallet(const GameResult *result)
{
    return result->earned && mode_play(result->kitchen.setup.mode)->wallet != NULL;
}

void receipt_money(Printer *printer, const GameResult *result)
{
    int made = result->kitchen.tally.money;
    int paid = result->payout.paid;
    receipt_rule(printer);
    receipt_total(printer, "ui/coin", "results.made", rolled_up(printer, made));
    if (fills_a_wallet(result) && paid != made) {
        const char *won = paid > 0 ? "results.beat_best" : "results.under_best";
        const char *key = result->kitchen.outcome == OUTCOME_WON ? won : "results.not_kept";
        receipt_note(printer, say_number(printer->frontend, key, paid).text);
    }
}

void receipt_wallet(Printer *printer, const GameResult *result)
{
    if (!fills_a_wallet(result) || result->wallet == 0) {
        return;
    }
    int paid = result->payout.paid;
    Phrase held = say_figure(printer->frontend, result->wallet - paid + rolled_up(printer, paid));
    const char *words = say_of_mode(printer->frontend, result->kitchen.setup.mode, "_wallet");
    receipt_centred(printer, phrase_fill(words, held.text, NULL).text, 17,
                    text_plain(12, COLOUR_FADED));
}

void receipt_stamp_star(const Printer *printer, Vec at, float size, const Payout *payout, int index)
{
    float since_due = printer->age - RECEIPT_COUNTED - RECEIPT_STAR_GAP * (float)index;
    Look look = {.size = size};
    draw_art_centred(printer->frontend->canvas, "ui/star_empty", at, look);
    if (index < payout->stars && since_due > 0) {
        look.zoom = zoomed(mix(1.9f, 1, ease_pop(since_due / RECEIPT_STAR_GAP)));
        draw_art_centred(printer->frontend->canvas, "ui/star_full", at, look);
    }
}

/* Side by side. Doubles and bursts are left out of a game that had none. */
static void print_counts(Printer *printer, const Tally *tally)
{
    struct Count {
        const char *key;
        int count;
    } counts[4] = {{"results.fed", tally->fed}, {"results.shot", tally->shot}};
    int shown = 2;
    if (tally->doubles > 0) {
        counts[shown++] = (struct Count){"results.doubles", tally->doubles};
    }
    if (tally->bursts > 0) {
        counts[shown++] = (struct Count){"results.bursts", tally->bursts};
    }
    Canvas *canvas = printer->frontend->canvas;
    Box labels = receipt_line(printer, 12);
    Box figures = receipt_line(printer, 17);
    labels.w = figures.w = WIDTH / (float)shown;
    for (int i = 0; i < shown; i++) {
        float along = labels.w * (float)i;
        draw_text(canvas, say(printer->frontend, counts[i].key), box_moved(labels, along, 0),
                  text_plain(11, COLOUR_FADED));
        draw_text(canvas, say_figure(printer->frontend, rolled_up(printer, counts[i].count)).text,
                  box_moved(figures, along, 0), text_plain(14, COLOUR_INK));
    }
}

/* The stamp takes the place of the label, since a long one leaves no gap before the figure. */
static void print_new_best(Printer *printer, int points)
{
    Frontend *frontend = printer->frontend;
    Box label = print_figure(printer, "ui/points", say_figure(frontend, points));
    label.w -= STAMP_GAP;
    float landed = ease_pop((printer->age - RECEIPT_COUNTED) / RECEIPT_STAR_GAP);
    Look look = {.angle = -7, .zoom = zoomed(frontend_is_calm(frontend) ? 1 : mix(2, 1, landed))};
    draw_text_as(frontend->canvas, say(frontend, "results.new_best"), label,
                 text_aligned(text_plain(14, COLOUR_DEEP_RED), ALIGN_LEFT), look);
}

void receipt_service(Printer *printer, const GameResult *result)
{
    const Tally *tally = &result->kitchen.tally;
    BuildIds build = build_of(&result->kitchen);
    if (result->new_best && printer->age > RECEIPT_COUNTED) {
        print_new_best(printer, tally->score);
    } else {
        receipt_count(printer, "ui/points", "results.points", tally->score);
    }
    receipt_row(printer, "ui/clock", "results.time",
                phrase_time(rolled_up(printer, result->kitchen.tick)));
    print_counts(printer, tally);
    if (build.count > 0) {
        build_draw(printer->frontend, &build, receipt_line(printer, BUILD_HEIGHT), ALIGN_CENTRE);
    }
}

void receipt_farewell(Printer *printer, const GameResult *result)
{
    bool had_a_shot =
        result->kitchen.outcome == OUTCOME_BITTEN && result->kitchen.gear.of[GEAR_SHELLS] > 0;
    receipt_rule(printer);
    receipt_centred(
        printer, say(printer->frontend, had_a_shot ? "results.still_loaded" : "results.farewell"),
        18, text_plain(13, COLOUR_INK));
}

static void print_usual(Printer *printer, const GameResult *result)
{
    receipt_service(printer, result);
    receipt_money(printer, result);
    receipt_wallet(printer, result);
    receipt_farewell(printer, result);
}

void receipt_draw(Frontend *frontend, const GameResult *result, float age)
{
    Canvas *canvas = frontend->canvas;
    const Insets ends = {0, 40, 0, 56};
    Printer printer = {frontend, 44, age};
    const ModeScreens *screens = mode_screens(result->kitchen.setup.mode);
    float hidden = frontend_is_calm(frontend) ? 0 : 1 - ease_out(age / RECEIPT_PRINTED);
    draw_clip(canvas, (Box){0, SLOT_Y - 6, SCREEN_WIDTH, SCREEN_HEIGHT});
    draw_shift(canvas, (Vec){0, -PAPER.h * hidden});
    draw_art_sliced(canvas, "ui/receipt#paper", PAPER, ends);
    print_head(&printer, result);
    receipt_rule(&printer);
    (screens->print != NULL ? screens->print : print_usual)(&printer, result);
    if (result->rank < 0 && screens->share == NULL) {
        draw_art(canvas, "ui/receipt#print", (Vec){PAPER.x, PAPER.y + PAPER.h - 200});
    }
    draw_shift(canvas, (Vec){0, 0});
    draw_clip(canvas, SCREEN_BOX);
    draw_art(canvas, "ui/receipt#till", box_corner(PAPER));
}
