/* The controls along the foot of the lane. The scene adds Pause, and sign.c the messages. */
#include "kitchen/view_state.h"
#include "modes/mode_view.h"

#define SLOT_ART_SIZE 30.0f

static void draw_boost(KitchenView *view, Boost boost)
{
    const Gear *gear = &view->kitchen->gear;
    int count = gear->of[gear_boost_slot(boost)];
    Box box = layout_boost(gear, boost);
    bool aiming = view->hand != NULL && view->hand->aiming == (int)boost;
    bool lit = aiming || (view->hand != NULL && box_contains(box, view->hand->pointer));
    draw_art_as(view->canvas, lit ? "ui/slot#active" : "ui/slot#normal", box_corner(box),
                (Look){.size = BOOST_SIZE / SLOT_ART_SIZE});
    draw_disc(view->canvas, box_centre(box), 10, lit ? COLOUR_GOLD : COLOUR_CREAM);
    draw_art_centred(view->canvas, art_name("icons/%s", BOOST_NAMES[boost]).text, box_centre(box),
                     hud_pulse(view, view->hud.boost_at[boost], aiming ? 0.6f : 0.5f));
    if (count > 1 || view->mode->gauges.counts_last_boost) {
        draw_text(view->canvas, phrase_digits(count).text, (Box){box.x + 16, box.y + 14, 12, 14},
                  text_outlined(12, COLOUR_WHITE));
    }
}

void kerb_draw(KitchenView *view)
{
    const ExtraControl *extra = view->mode->controls.extra;
    const Hand *hand = view->hand;
    draw_art(view->canvas, "ui/kerb", box_corner(KERB_BOX));
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        if (view->kitchen->gear.of[gear_boost_slot((Boost)boost)] > 0) {
            draw_boost(view, (Boost)boost);
        }
    }
    if (extra != NULL) {
        extra->draw(view, hand != NULL && (hand->on_extra_control ||
                                           box_contains(EXTRA_CONTROL_BOX, hand->pointer)));
    }
}
