#include "draft.h"

/* Against a spot, in slots of distance from where the piece is held. */
#define COST_OF_MISSING 200.0f
#define COST_OF_CROWDING 100.0f

Draft draft_start(Game *game)
{
    return (Draft){.game = game,
                   .shelf = &game->kitchen.shelf,
                   .gadgets = game->kitchen.setup.gadgets,
                   .held = NO_GADGET};
}

ShelfSpot draft_spot(const Draft *draft, int gadget)
{
    int item = shelf_find(draft->shelf, gadget);
    return item >= 0 ? draft->shelf->items[item].spot : OFF_SHELF;
}

static Slots slots_under(const Draft *draft, int gadget)
{
    return shape_slots(draft->gadgets[gadget].shape, draft_spot(draft, gadget));
}

int draft_gadget_at(const Draft *draft, int slot)
{
    return piece_at(draft->shelf, draft->gadgets, slot);
}

int draft_bin(const Draft *draft, int bin[MAX_SHELVED])
{
    int count = 0;
    for (int i = 0; i < draft->shelf->count; i++) {
        const Shelved *item = &draft->shelf->items[i];
        if (item->spot == OFF_SHELF && item->gadget != shelf_taken(draft->shelf)) {
            bin[count++] = item->gadget;
        }
    }
    return count;
}

bool draft_has_room(const Draft *draft, int gadget)
{
    GadgetShelf trial = *draft->shelf;
    return shelf_pack(&trial, draft->gadgets, gadget);
}

bool draft_has_taken(const Draft *draft)
{
    return draft_spot(draft, shelf_taken(draft->shelf)) != OFF_SHELF;
}

int draft_homeless(const Draft *draft)
{
    int taken = shelf_taken(draft->shelf);
    bool waiting = taken != NO_GADGET && !draft_has_taken(draft) && !draft_has_room(draft, taken);
    return waiting ? taken : NO_GADGET;
}

bool draft_take(Draft *draft, int gadget)
{
    GadgetShelf goal = *draft->shelf;
    draft->held = NO_GADGET;
    bool fits = draft_spot(draft, gadget) != OFF_SHELF || shelf_pack(&goal, draft->gadgets, gadget);
    if (!fits) {
        shelf_place(&goal, draft->gadgets, gadget, OFF_SHELF);
    }
    game_shelve(draft->game, &goal);
    return fits;
}

void draft_pick_up(Draft *draft, int gadget, int slot)
{
    ShelfSpot spot = draft_spot(draft, gadget);
    draft->held = gadget;
    draft->turns = spot != OFF_SHELF ? spot_turns(spot) : 0;
    if (slot != NO_SLOT) {
        draft->grip = vec_sub(slot_place(slot), slot_place(spot_slot(spot)));
    } else {
        Vec extent = shape_extent(draft->gadgets[gadget].shape, draft->turns);
        draft->grip = (Vec){floorf((extent.x - 1) / 2), floorf((extent.y - 1) / 2)};
    }
}

ShelfSpot draft_aim(const Draft *draft, int slot)
{
    Vec wanted = vec_sub(slot_place(slot), draft->grip);
    ShelfSpot best = OFF_SHELF;
    float least = INFINITY;
    for (int corner = 0; corner < SHELF_SLOTS; corner++) {
        ShelfSpot spot = shelf_spot(corner, draft->turns);
        Slots slots = shape_slots(draft->gadgets[draft->held].shape, spot);
        GadgetShelf trial = *draft->shelf;
        float cost = vec_length(vec_sub(slot_place(corner), wanted));
        cost += slots >> slot & 1 ? 0 : COST_OF_MISSING;
        cost += shelf_place(&trial, draft->gadgets, draft->held, spot) ? 0 : COST_OF_CROWDING;
        if (slots != 0 && cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

bool draft_would_displace(const Draft *draft, ShelfSpot spot, int gadget)
{
    Slots slots = shape_slots(draft->gadgets[draft->held].shape, spot);
    return gadget != draft->held && (slots & slots_under(draft, gadget)) != 0;
}

/* Makes `goal` the shelf with the held piece at a spot. Returns whether all the others stay on. */
static bool plan_move(const Draft *draft, ShelfSpot spot, GadgetShelf *goal)
{
    const GadgetShelf *shelf = draft->shelf;
    bool all_stay = true;
    *goal = *shelf;
    for (int i = 0; i < shelf->count; i++) {
        if (draft_would_displace(draft, spot, shelf->items[i].gadget)) {
            goal->items[i].spot = OFF_SHELF;
        }
    }
    shelf_place(goal, draft->gadgets, draft->held, spot);
    for (int i = 0; i < shelf->count; i++) {
        int gadget = shelf->items[i].gadget;
        /* An offer that has just been given up for the held one is no longer there to move. */
        if (draft_would_displace(draft, spot, gadget) && shelf_find(goal, gadget) >= 0) {
            ShelfSpot refuge = shelf_suggest(goal, draft->gadgets, gadget);
            shelf_place(goal, draft->gadgets, gadget, refuge);
            all_stay &= refuge != OFF_SHELF;
        }
    }
    return all_stay;
}

void draft_put(Draft *draft, int slot)
{
    GadgetShelf goal;
    plan_move(draft, draft_aim(draft, slot), &goal);
    game_shelve(draft->game, &goal);
    draft->held = NO_GADGET;
}

void draft_turn(Draft *draft)
{
    Vec extent = shape_extent(draft->gadgets[draft->held].shape, draft->turns);
    draft->grip = (Vec){extent.y - 1 - draft->grip.y, draft->grip.x};
    draft->turns = (draft->turns + 1) % SHAPE_TURNS;
}

void draft_turn_about(Draft *draft, int slot)
{
    GadgetShelf goal;
    draft_turn(draft);
    if (plan_move(draft, draft_aim(draft, slot), &goal)) {
        game_shelve(draft->game, &goal);
    }
}

void draft_throw_out(Draft *draft, int gadget)
{
    GadgetShelf goal = *draft->shelf;
    int homeless = draft_homeless(draft);
    draft->held = NO_GADGET;
    if (draft_spot(draft, gadget) == OFF_SHELF) {
        return;
    }
    shelf_place(&goal, draft->gadgets, gadget, OFF_SHELF);
    if (homeless != NO_GADGET) {
        shelf_pack(&goal, draft->gadgets, homeless);
    }
    game_shelve(draft->game, &goal);
}
