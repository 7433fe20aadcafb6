#include "mode_screens.h"

static Phrase name_game(const Frontend *frontend, const Setup *setup, int wave)
{
    (void)setup;
    return say_number(frontend, "results.arcade", wave);
}

static bool has_a_wallet_to_explain(const GameResult *result)
{
    return result->earned && result->wallet > 0;
}

static void print(Printer *printer, const GameResult *result)
{
    receipt_service(printer, result);
    receipt_money(printer, result);
    receipt_wallet(printer, result);
    if (has_a_wallet_to_explain(result)) {
        receipt_note(printer, say(printer->frontend, "results.arcade_wallet_note"));
    }
    receipt_farewell(printer, result);
}

const ModeScreens ARCADE_SCREENS = {
    .name_game = name_game,
    .print = print,
    .prints_long = has_a_wallet_to_explain,
};
