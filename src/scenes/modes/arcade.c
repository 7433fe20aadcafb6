#include "mode_screens.h"

static Phrase name_game(const Frontend *frontend, const Setup *setup, int wave)
{
    (void)setup;
    return say_number(frontend, "results.arcade", wave);
}

const ModeScreens ARCADE_SCREENS = {.name_game = name_game};
