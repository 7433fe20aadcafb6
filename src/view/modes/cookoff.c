/* One kitchen of a Cook-off. */
#include "mode_view.h"

const ModeView COOKOFF_VIEW = {.no_flies = true};
