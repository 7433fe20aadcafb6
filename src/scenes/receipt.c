#include "receipt.h"

#define PAPER ((Box){44, 14, 232, 394})
#define SLOT_Y 34.0f
#define LEFT 70.0f
#define WIDTH 180.0f
#define LINE 20.0f

typedef struct Printer {
    Frontend *frontend;
    float y;
    float counted; /* how far the figures have rolled up, from 0 to 1 */
} Printer;

static Box next_line(Printer *printer, float height)
{
    printer->y += height;
    return (Box){LEFT, printer->y - height, WIDTH, height};
}

static void print_centred(Printer *printer, const char *words, float height, TextStyle style)
{
    draw_text(printer->frontend->canvas, words, box_inset(next_line(printer, height), -4, 0),
              style);
}

static void print_rule(Printer *printer)
{
    draw_art_centred(printer->frontend->canvas, "ui/receipt_rule",
                     box_centre(next_line(printer, 9)), (Look){0});
}

static int rolled(const Printer *printer, int value)
{
    return printer->counted < 1 ? (int)((float)value * printer->counted) : value;
}

static void print_row(Printer *printer, const char *icon, const char *key, Phrase figure)
{
    Canvas *canvas = printer->frontend->canvas;
    Box line = next_line(printer, LINE);
    draw_art_centred(canvas, icon, (Vec){line.x + 9, box_centre(line).y}, (Look){.size = 0.85f});
    draw_text(canvas, say(printer->frontend, key), (Box){line.x + 22, line.y, 84, line.h},
              text_aligned(text_plain(14, COLOUR_INK), ALIGN_LEFT));
    draw_text(canvas, figure.text, (Box){line.x + 100, line.y, line.w - 100, line.h},
              text_aligned(text_plain(14, COLOUR_INK), ALIGN_RIGHT));
}

static void print_count(Printer *printer, const char *icon, const char *key, int count)
{
    print_row(printer, icon, key, phrase_number(rolled(printer, count)));
}

static void print_total(Printer *printer, const char *key, int money)
{
    Canvas *canvas = printer->frontend->canvas;
    Box line = next_line(printer, 28);
    draw_text(canvas, say(printer->frontend, key), (Box){line.x, line.y, 84, line.h},
              text_aligned(text_plain(17, COLOUR_INK), ALIGN_LEFT));
    draw_text(canvas, phrase_number(money).text, (Box){line.x + 86, line.y, line.w - 86, line.h},
              text_aligned(text_plain(22, COLOUR_TEAL), ALIGN_RIGHT));
}

static Phrase why_it_ended(const Frontend *frontend, const Result *result)
{
    static const char *const keys[] = {[OUTCOME_PLAYING] = "results.closed_early",
                                       [OUTCOME_BITTEN] = "results.bitten",
                                       [OUTCOME_OUT_OF_GAS] = "results.out_of_gas",
                                       [OUTCOME_OUT_OF_MOVES] = "results.out_of_moves"};
    ArtName biter = art_name("zombies.%s", result->biter);
    if (result->outcome == OUTCOME_BITTEN && text_exists(frontend->texts, biter.text)) {
        return phrase_fill(say(frontend, "results.bitten_by"), say(frontend, biter.text), NULL);
    }
    return phrase_of(result->outcome == OUTCOME_WON
                         ? text_of(frontend->texts, "results.%s_won", MODE_NAMES[result->mode])
                         : say(frontend, keys[result->outcome]));
}

static bool has_stars(const Result *result)
{
    return result->mode == MODE_STORY && result->outcome == OUTCOME_WON;
}

static void print_head(Printer *printer, const Result *result)
{
    Frontend *frontend = printer->frontend;
    bool tight = has_stars(result);
    Phrase reached =
        result->mode == MODE_DAILY ? phrase_date(result->stage) : phrase_number(result->stage);
    const char *game = text_of(frontend->texts, "results.%s", MODE_NAMES[result->mode]);
    draw_art_centred(frontend->canvas, "ui/receipt_crest",
                     box_centre(next_line(printer, tight ? 30 : 44)),
                     (Look){.size = tight ? 0.8f : 1});
    print_centred(printer, say(frontend, "results.diner"), 20, text_plain(17, COLOUR_INK));
    print_centred(printer,
                  result->mode == MODE_PUZZLE && result->stage == 0
                      ? say(frontend, "specials.own_puzzle")
                      : phrase_fill(game, reached.text, NULL).text,
                  14, text_plain(12, COLOUR_FADED));
    print_centred(printer, why_it_ended(frontend, result).text, tight ? 18 : 30,
                  text_plain(15, result->outcome == OUTCOME_WON ? COLOUR_TEAL : COLOUR_DEEP_RED));
}

static void print_takings(Printer *printer, const Result *result)
{
    print_count(printer, "ui/coin", "results.takings", result->tally.money + result->gas_bill);
    print_row(printer, "ui/streak", "results.gas",
              say_number(printer->frontend, "play.less", rolled(printer, result->gas_bill)));
    print_rule(printer);
    print_total(printer, "results.net", rolled(printer, result->tally.money));
}

static void print_day(Printer *printer, const Result *result)
{
    print_count(printer, "ui/streak", "results.day_streak", result->day_streak);
    print_rule(printer);
    print_total(printer, "results.day_best", result->day_best);
}

static void print_money(Printer *printer, const Result *result)
{
    int made = result->tally.money;
    if (!result->earned) {
        print_total(printer, "results.money", rolled(printer, made));
        return;
    }
    int paid = result->mode == MODE_STORY ? result->payout.paid : made;
    print_count(printer, "ui/coin", "results.money", made);
    if (paid != made) {
        const char *key = result->outcome == OUTCOME_WON ? "results.beat_best" : "results.not_kept";
        print_centred(printer, say_number(printer->frontend, key, paid).text, 13,
                      text_plain(11, COLOUR_FADED));
    }
    print_rule(printer);
    print_total(printer, "results.total", result->wallet - paid + rolled(printer, paid));
}

/* An empty star, and a full one stamped on it when its turn comes. */
static void stamp_star(Printer *printer, Vec at, float size, bool earned, float since_due)
{
    Look look = {.size = size};
    draw_art_centred(printer->frontend->canvas, "ui/star_empty", at, look);
    if (earned && since_due > 0) {
        look.zoom = zoomed(mix(1.9f, 1, ease_pop(since_due / RECEIPT_STAR_GAP)));
        draw_art_centred(printer->frontend->canvas, "ui/star_full", at, look);
    }
}

static void print_stars(Printer *printer, const Payout *payout, float age)
{
    Vec middle = box_centre(next_line(printer, 48));
    for (int star = 0; star < MAX_STARS; star++) {
        Vec at = {middle.x + 52 * (float)(star - 1), middle.y + (star == 1 ? -1.0f : 3)};
        stamp_star(printer, at, star == 1 ? 1.1f : 0.9f, star < payout->stars,
                   age - RECEIPT_COUNTED - RECEIPT_STAR_GAP * (float)star);
    }
    const char *key = payout->stars == MAX_STARS ? "results.all_stars" : "results.next_star";
    print_centred(printer, say_number(printer->frontend, key, payout->next_star).text, 16,
                  text_plain(12, COLOUR_FADED));
}

int receipt_stars(const Result *result)
{
    bool at_par =
        result->outcome == OUTCOME_WON && (result->par == 0 || result->moves <= result->par);
    return result->mode == MODE_PUZZLE ? at_par : result->payout.stars;
}

static void print_puzzle(Printer *printer, const Result *result, float age)
{
    bool starred = receipt_stars(result) > 0;
    print_row(printer, "ui/check", "results.moves", phrase_number(result->moves));
    if (result->par > 0) {
        print_row(printer, "ui/score_star", "results.par", phrase_number(result->par));
    }
    print_rule(printer);
    stamp_star(printer, box_centre(next_line(printer, 92)), 1.75f, starred, age - RECEIPT_COUNTED);
    print_centred(
        printer,
        say_number(printer->frontend, starred ? "results.at_par" : "results.over_par", result->par)
            .text,
        22, text_plain(14, COLOUR_INK));
}

static void print_service(Printer *printer, const Result *result, float age)
{
    const Tally *tally = &result->tally;
    print_count(printer, "ui/score_star", "results.points", tally->score);
    print_row(printer, "ui/clock", "results.time", phrase_time(rolled(printer, result->ticks)));
    print_count(printer, "ui/progress_marker", "results.fed", tally->fed);
    print_count(printer, "ui/ammo_full", "results.shot", tally->shot);
    if (result->mode == MODE_TRUCK) {
        print_takings(printer, result);
    } else if (result->mode == MODE_DAILY && result->earned) {
        print_day(printer, result);
    } else {
        print_money(printer, result);
    }
    if (has_stars(result)) {
        print_stars(printer, &result->payout, age);
        return;
    }
    bool had_a_shot = result->outcome == OUTCOME_BITTEN && result->shells > 0;
    print_rule(printer);
    print_centred(printer,
                  say(printer->frontend, had_a_shot ? "results.still_loaded" : "results.farewell"),
                  18, text_plain(13, COLOUR_INK));
}

void receipt_draw(Frontend *frontend, const Result *result, float age)
{
    Canvas *canvas = frontend->canvas;
    const Insets ends = {0, 40, 0, 56};
    Printer printer = {frontend, 44, ease_out(progress(age, RECEIPT_PRINTED, RECEIPT_COUNTED))};
    float hidden = frontend_is_calm(frontend) ? 0 : 1 - ease_out(age / RECEIPT_PRINTED);
    draw_clip(canvas, (Box){0, SLOT_Y - 6, SCREEN_WIDTH, SCREEN_HEIGHT});
    draw_shift(canvas, (Vec){0, -PAPER.h * hidden});
    draw_art_sliced(canvas, "ui/receipt#paper", PAPER, ends);
    print_head(&printer, result);
    print_rule(&printer);
    (result->mode == MODE_PUZZLE ? print_puzzle : print_service)(&printer, result, age);
    if (result->rank < 0 && result->mode != MODE_DAILY) {
        draw_art(canvas, "ui/receipt#print", (Vec){PAPER.x, PAPER.y + PAPER.h - 200});
    }
    draw_shift(canvas, (Vec){0, 0});
    draw_clip(canvas, SCREEN_BOX);
    draw_art(canvas, "ui/receipt#till", box_corner(PAPER));
}
