/* The Daily Special: waves, in a room of its own. */
#include "mode_view.h"

const ModeView DAILY_VIEW = {.backdrop = "lanes/daily", .gauges = {.names_wave = true}};
