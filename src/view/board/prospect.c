/* What the tile in hand would set off where the player is pointing, and whom that would feed. */
#include "kitchen/view_state.h"
#include "rules/forecast.h"

#define FAINT 0.3f
#define TICK_OFFSET ((Vec){-12, 12})

/* Of each part, as many tiles as somebody would be served. */
static Cells portions_served(const Board *board, const Forecast *forecast)
{
    Cells served = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        Cells taken = forecast->taken & board->of[part];
        for (int left = cells_count(taken) - forecast->spare[part]; left > 0; left--) {
            served |= cells_one(cells_take(&taken));
        }
    }
    return served;
}

/* Marks stay with tiles, and the two that would be swapped have not moved yet. */
static Cells before_swap(Cells cells, int from, int to)
{
    return cells_has(cells, from) != cells_has(cells, to) ? cells ^ cells_one(from) ^ cells_one(to)
                                                          : cells;
}

Prospect prospect_of(const KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const Hand *hand = view->hand;
    int from = hand != NULL ? worktop_find(&kitchen->worktop, hand->held) : NO_CELL;
    if (from == NO_CELL || hand_has_tool(hand) || kitchen->outcome != OUTCOME_PLAYING) {
        return (Prospect){0};
    }
    int to = hand_target(hand);
    to = hand_would_swap(hand, to) && kitchen_can_swap(kitchen, from, to) ? to : from;
    Outlook outlook;
    Forecast forecast;
    outlook_take(&outlook, kitchen);
    bool sure = to != from && forecast_swap(&outlook, from, to, &forecast) && forecast.taken != 0;
    if (!sure && spice_at(&outlook.spices, from) == SPICE_NONE) {
        return (Prospect){0};
    }
    if (!sure) {
        forecast_spice(&outlook, from, to, &forecast);
    }
    board_swap(&outlook.board, from, to);
    Prospect prospect = {.taken = forecast.taken,
                         .served =
                             before_swap(portions_served(&outlook.board, &forecast), from, to),
                         .sure = sure,
                         .combined = forecast.combined,
                         .cell = to};
    for (int place = 0; place < outlook.count; place++) {
        prospect.fed[place] = forecast.fed[place];
    }
    return prospect;
}

void prospect_draw_tick(KitchenView *view, Vec at)
{
    draw_art_centred(view->canvas, "ui/check", at, (Look){.fade = view->prospect.sure ? 0 : FAINT});
}

void prospect_draw(KitchenView *view)
{
    const Prospect *prospect = &view->prospect;
    for (Cells left = prospect->taken; left != 0;) {
        draw_art(view->canvas, prospect->sure ? "spices/reach#sure" : "spices/reach#maybe",
                 box_corner(layout_cell(cells_take(&left))));
    }
    for (Cells left = prospect->served; left != 0;) {
        prospect_draw_tick(view, vec_add(box_centre(layout_cell(cells_take(&left))), TICK_OFFSET));
    }
    if (prospect->combined != SPICE_NONE) {
        spice_draw_loose(view->canvas, prospect->combined, box_centre(layout_cell(prospect->cell)),
                         1.2f);
    }
}
