#include "mode_view.h"

#define VIEW_OF(NAME, name) &NAME##_VIEW,
const ModeView *mode_view(Mode mode)
{
    static const ModeView *const table[MODE_COUNT] = {EACH_MODE(VIEW_OF)};
    return table[mode];
}
