#include "party.h"

#include "base/numbers.h"

#define ROUND_SECONDS 4.0f /* in which each goes off once */
#define BURST_SECONDS 1.5f
#define DROOP 8.0f

void party_draw_street(Canvas *canvas)
{
    draw_art(canvas, "screens/party", (Vec){0, 0});
}

void party_draw_sky(const Frontend *frontend, float time, float fade)
{
    static const struct {
        Vec at;
        Colour colour;
    } rockets[] = {{{38, 160}, COLOUR_GOLD},
                   {{296, 22}, COLOUR_ICE},
                   {{22, 24}, COLOUR_RED},
                   {{284, 132}, COLOUR_GREEN}};
    for (int i = 0; i < COUNT_OF(rockets); i++) {
        float lit = fmodf(time + ROUND_SECONDS * ratio(i, COUNT_OF(rockets)), ROUND_SECONDS);
        float spent = frontend_is_calm(frontend) ? 0.5f : lit / BURST_SECONDS;
        Look look = {.zoom = zoomed(ease_out(2 * spent)),
                     .fade = fmaxf(fade, progress(spent, 0.5f, 1)),
                     .tint = rockets[i].colour};
        if (look.fade < 1) {
            draw_art_centred(frontend->canvas, "effects/firework",
                             vec_add(rockets[i].at, (Vec){0, DROOP * ease_in(spent)}), look);
        }
    }
}
