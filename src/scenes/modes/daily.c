#include "common/score_marks.h"
#include "mode_screens.h"

/* A text with the names of a day's two twists in its blanks, or with `suffix` their other texts. */
static Phrase say_twists(const Frontend *frontend, const Rulebook *rulebook, int day,
                         const char *key, const char *suffix)
{
    const Twist *twists[DAILY_TWISTS];
    rulebook_daily_twists(rulebook, (uint64_t)day, twists);
    return phrase_fill(say(frontend, key),
                       text_of(frontend->texts, "twists.%s%s", twists[0]->id, suffix),
                       text_of(frontend->texts, "twists.%s%s", twists[1]->id, suffix));
}

static Phrase say_countdown(const Frontend *frontend)
{
    int left = MINUTES_PER_DAY - frontend->minute % MINUTES_PER_DAY;
    if (left < MINUTES_PER_HOUR) {
        return say_number(frontend, "specials.minutes_left", left);
    }
    const char *key = left % MINUTES_PER_HOUR > 0 ? "specials.time_left" : "specials.hours_left";
    return say_numbers(frontend, key, left / MINUTES_PER_HOUR, left % MINUTES_PER_HOUR);
}

static Postcard postcard(const Frontend *frontend, const Content *content, const Profile *profile)
{
    int today = frontend_today(frontend);
    const DayRecord *best = records_day(&profile->records, today);
    int streak = records_streak(&profile->records, today);
    Phrase menu = say_twists(frontend, &content->rulebook, today, "specials.daily_twists", "");
    Postcard card = {.title = say(frontend, "specials.daily"),
                     .backdrop = "lanes/daily",
                     .icon = "icons/daily",
                     .tool = "cleaver",
                     .act = act_chef_chop,
                     .line = phrase_fill(say(frontend, "specials.daily_line"),
                                         say_date(frontend, today).text, menu.text),
                     .countdown = say_countdown(frontend),
                     .left = {"ui/points", phrase_of(say(frontend, "specials.not_today"))},
                     .shows_unfinished = true};
    if (best != NULL) {
        Pace pace = day_pace(best);
        const char *key = pace_is_eased(pace) ? "specials.best_eased" : "specials.best_today";
        card.left.words = say_with_pace(frontend, say_number(frontend, key, best->points), pace);
    }
    if (streak > 0) {
        card.right = (Footnote){"ui/streak", say_count(frontend, "specials.streak", streak)};
    }
    return card;
}

static Brief brief(const Briefing *briefing)
{
    const Frontend *frontend = briefing->scene.frontend;
    int day = briefing->kitchen->setup.day;
    const char *weapon = text_of(frontend->texts, "shop.%s", kitchen_weapon(briefing->kitchen)->id);
    return (Brief){
        .heading = phrase_of(say(frontend, "specials.daily")),
        .title = say_twists(frontend, briefing->rulebook, day, "specials.daily_twists", ""),
        .note = say_twists(frontend, briefing->rulebook, day, "specials.daily_note", "_note"),
        .goal = phrase_fill(say(frontend, "specials.daily_goal"), weapon, NULL)};
}

/* The day's gear, in a row. */
static void draw_gear(Briefing *briefing)
{
    const Kitchen *kitchen = briefing->kitchen;
    const char *icons[GEAR_COUNT] = {kitchen_weapon(kitchen)->id};
    int count = 1;
    for (int slot = GEAR_CAPACITY; slot <= GEAR_TILT; slot++) {
        if (kitchen->gear.of[slot] > 0) {
            icons[count++] = slot == GEAR_KILLS ? "buckshot" : GEAR_NAMES[slot];
        }
    }
    float pitch = fminf(46, 220 / (float)count);
    for (int i = 0; i < count; i++) {
        Vec at = {BRIEFING_MIDDLE.x + pitch * ((float)i - ratio(count - 1, 2)), BRIEFING_MIDDLE.y};
        draw_disc(briefing->scene.canvas, at, 21, COLOUR_CREAM);
        draw_art_centred(briefing->scene.canvas, art_name("icons/%s", icons[i]).text, at,
                         (Look){.size = 0.85f});
    }
}

static Phrase name_game(const Frontend *frontend, const Setup *setup, int wave)
{
    (void)wave;
    return phrase_fill(say(frontend, "results.daily"), say_date(frontend, setup->day).text, NULL);
}

static void print(Printer *printer, const GameResult *result)
{
    receipt_service(printer, result);
    if (result->earned && result->day_best > 0) {
        receipt_count(printer, "ui/streak", "results.day_streak", result->day_streak);
        receipt_rule(printer);
        receipt_total(printer, "ui/points", "results.day_best", result->day_best);
    } else if (!result->earned) {
        receipt_money(printer, result);
    }
    if (result->day_best > 0 && pace_is_eased(result->day_pace)) {
        receipt_centred(printer, say_pace(printer->frontend, result->day_pace).text, 13,
                        text_aligned(text_plain(11, COLOUR_FADED), ALIGN_RIGHT));
    } else {
        receipt_farewell(printer, result);
    }
}

static Phrase share(const Frontend *frontend, const GameResult *result)
{
    const Kitchen *kitchen = &result->kitchen;
    Phrase figures = say_count_with(frontend, "results.share_figures", kitchen->tally.score,
                                    BLANKS(phrase_time(kitchen->tick).text));
    return phrase_fill(say(frontend, "results.share"), say_date(frontend, kitchen->setup.day).text,
                       say_with_pace(frontend, figures, result->pace).text);
}

const ModeScreens DAILY_SCREENS = {
    .postcard = postcard,
    .brief = brief,
    .draw_brief = draw_gear,
    .name_game = name_game,
    .print = print,
    .share = share,
};
