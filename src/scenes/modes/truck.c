#include "common/score_marks.h"
#include "mode_screens.h"

static Postcard postcard(const Frontend *frontend, const Content *content, const Profile *profile)
{
    (void)content;
    const ScoreTable *table = &profile->tables[MODE_TRUCK];
    Phrase best = phrase_of(say(frontend, "specials.no_takings"));
    if (table->count > 0) {
        const Score *top = &table->scores[0];
        const char *key =
            pace_is_eased(top->pace) ? "specials.best_eased" : "specials.best_takings";
        best = say_with_pace(frontend, say_number(frontend, key, top->points), top->pace);
    }
    return (Postcard){.title = say(frontend, "specials.truck"),
                      .backdrop = "lanes/truck",
                      .icon = "icons/truck",
                      .tool = "pan",
                      .act = act_chef_cook,
                      .line = phrase_of(say(frontend, "specials.truck_line")),
                      .left = {"ui/coin", best},
                      .shows_unfinished = true};
}

static Brief brief(const Briefing *briefing)
{
    const Frontend *frontend = briefing->scene.frontend;
    return (Brief){
        .heading = phrase_of(say(frontend, "specials.truck")),
        .title = phrase_of(say(frontend, "specials.truck_title")),
        .note = say_prompt(frontend, "specials.truck_note", ACTION_BOOST),
        .goal = say_count(frontend, "specials.truck_goal", briefing->kitchen->setup.truck.price)};
}

static void draw_brief(Briefing *briefing)
{
    draw_art_centred(briefing->scene.canvas, "icons/truck", BRIEFING_MIDDLE, (Look){.size = 2});
    draw_art_centred(briefing->scene.canvas, "icons/gas_can",
                     vec_add(BRIEFING_MIDDLE, (Vec){68, 18}), (Look){0});
}

static Phrase name_game(const Frontend *frontend, const Setup *setup, int wave)
{
    (void)setup, (void)wave;
    return phrase_of(say(frontend, "specials.truck"));
}

static void print(Printer *printer, const GameResult *result)
{
    int money = result->kitchen.tally.money;
    int gas = result->kitchen.truck.spent;
    receipt_service(printer, result);
    if (gas > 0) { /* it doesn't roll up, which would take it through minus nothing */
        receipt_count(printer, "ui/coin", "results.takings", money + gas);
        receipt_row(printer, "ui/streak", "results.gas",
                    say_number(printer->frontend, "play.less", gas));
    }
    receipt_money(printer, result);
    receipt_farewell(printer, result);
}

const ModeScreens TRUCK_SCREENS = {
    .postcard = postcard,
    .brief = brief,
    .draw_brief = draw_brief,
    .name_game = name_game,
    .print = print,
};
