/* The game's colours and kinds of lettering. */
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

#include "platform/draw.h"

#define COLOUR_INK 0x2a1226ffU
#define COLOUR_NIGHT 0x1c1230ffU
#define COLOUR_SHADE 0x120a20c8U /* laid over what is behind a dialogue */
#define COLOUR_WHITE 0xffffffffU
#define COLOUR_CREAM 0xfff1d6ffU
#define COLOUR_LILAC 0xb9a8dcffU /* quiet text on dark */
#define COLOUR_FADED 0x75607affU /* quiet text on paper */
#define COLOUR_GOLD 0xffd84affU
#define COLOUR_RED 0xff5560ffU
#define COLOUR_DEEP_RED 0xbb1f42ffU
#define COLOUR_GREEN 0xa4e24cffU
#define COLOUR_TEAL 0x0a8872ffU
#define COLOUR_ICE 0xa8e6ffffU
#define COLOUR_STEEL 0xb9c8dcffU

/* Lettering with an ink edge, which reads on anything. */
static inline TextStyle text_outlined(float size, Colour colour)
{
    return (TextStyle){.size = size, .colour = colour, .outline = COLOUR_INK};
}

static inline TextStyle text_plain(float size, Colour colour)
{
    return (TextStyle){.size = size, .colour = colour};
}

static inline TextStyle text_aligned(TextStyle style, Align align)
{
    style.align = align;
    return style;
}

static inline TextStyle text_wrapped(TextStyle style)
{
    style.wrap = true;
    return style;
}

#endif
