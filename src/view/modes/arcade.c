/* Arcade: wave after wave in the diner. */
#include "mode_view.h"

const ModeView ARCADE_VIEW = {.gauges = {.names_wave = true}};
