#include "mode_screens.h"

#define SCREENS_OF(NAME, name) &NAME##_SCREENS,
const ModeScreens *mode_screens(Mode mode)
{
    static const ModeScreens *const table[SOLO_MODE_COUNT] = {EACH_SOLO_MODE(SCREENS_OF)};
    return table[mode];
}

const char *say_of_mode(const Frontend *frontend, Mode mode, const char *suffix)
{
    return text_of(frontend->texts, "modes.%s%s", SOLO_MODE_NAMES[mode], suffix);
}
