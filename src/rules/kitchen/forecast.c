#include "rules/forecast.h"

#include <string.h>

/* The swap being worked out. */
typedef struct Guess {
    const Outlook *outlook;
    Forecast *forecast;
    Board board;
    SpiceMap spices;
    Zombie queue[LANE_CAPACITY];
    Cells sparks;
} Guess;

static Zombie as_seen(const Kitchen *kitchen, const Zombie *zombie)
{
    Zombie seen = *zombie;
    bool predictable = kitchen_spec(kitchen, zombie)->same_dish;
    for (int dish = zombie_open_dishes(zombie); dish < MAX_ORDER && !predictable; dish++) {
        seen.order[dish] = KIND_EMPTY;
    }
    return seen;
}

static void see_gadgets(Outlook *outlook, const Kitchen *kitchen)
{
    const GadgetShelf *shelf = &kitchen->shelf;
    outlook->gadget_count = 0;
    for (int i = 0; i < shelf->count && kitchen->chef.flustered == 0; i++) {
        const Gadget *gadget = &kitchen->setup.gadgets[shelf->items[i].gadget];
        if (gadget->when != TRIGGER_ALWAYS && shelf->items[i].spot != OFF_SHELF) {
            outlook->strengths[outlook->gadget_count] =
                shelf_strength(shelf, kitchen->setup.gadgets, i);
            outlook->gadgets[outlook->gadget_count++] = gadget;
        }
    }
}

void outlook_take(Outlook *outlook, const Kitchen *kitchen)
{
    const Worktop *worktop = &kitchen->worktop;
    const Chef *chef = &kitchen->chef;
    outlook->board = worktop->board;
    board_remove(&outlook->board, ~worktop_resting(worktop));
    board_remove(&outlook->board, chains_cells(&outlook->board));
    outlook->spices = worktop_spices(worktop);
    for (int spice = 0; spice < SPICE_COUNT; spice++) {
        outlook->spices.of[spice] &= board_filled(&outlook->board);
    }
    int queue[LANE_CAPACITY];
    outlook->count = lane_queue(&kitchen->lane, queue);
    for (int i = 0; i < outlook->count; i++) {
        outlook->queue[i] = as_seen(kitchen, &kitchen->lane.zombies[queue[i]]);
    }
    outlook->helping = kitchen_helping(kitchen);
    outlook->perks = kitchen->perks;
    see_gadgets(outlook, kitchen);
    outlook->context = (ChainContext){.last_parts = chef->cooked_parts != 0 ? chef->cooked_parts
                                                                            : chef->last_parts,
                                      .set_up = chef->dry_swaps > 0};
    outlook->earns_spices =
        worktop->marks_swaps && !kitchen->door.shift.plain && chef->flustered == 0;
}

static void strike(Guess *guess, int place, Kind dish, bool seasoned)
{
    Zombie *zombie = &guess->queue[place];
    int before = zombie->wanted;
    zombie_strike_dish(zombie, dish);
    if (seasoned && zombie->hot && zombie->wanted > 0) {
        zombie_strike_dish(zombie, zombie->order[0]);
    }
    guess->forecast->fed[place] += before - zombie->wanted;
}

/* Returns whether the customer at that place in the queue takes it. */
static bool offer(Guess *guess, int place, Kind part, int size, bool seasoned)
{
    Kind dish = zombie_dish_for(&guess->queue[place], part, guess->outlook->perks.passes_for[part],
                                size, seasoned);
    if (dish != KIND_EMPTY) {
        strike(guess, place, dish, seasoned);
    }
    return dish != KIND_EMPTY;
}

static bool serve_chain(Guess *guess, const Cleared *cleared)
{
    int size = cells_count(cleared->chain.cells);
    int left = kitchen_portions(size);
    for (int place = 0; place < guess->outlook->count; place++) {
        while (left > 0 && offer(guess, place, cleared->chain.part, size, cleared->seasoned)) {
            left--;
        }
    }
    return left < kitchen_portions(size);
}

static void take(Guess *guess, Cells cells, bool seasoned)
{
    int helped[LANE_CAPACITY] = {0};
    cells &= board_filled(&guess->board);
    for (int part = 0; part < PART_COUNT; part++) {
        int left = cells_count(cells & guess->board.of[part]);
        for (int place = 0; place < guess->outlook->count; place++) {
            while (left > 0 && helped[place] < guess->outlook->helping &&
                   offer(guess, place, (Kind)part, CHAIN_MINIMUM, seasoned)) {
                helped[place]++;
                left--;
            }
        }
        guess->forecast->spare[part] += left;
    }
    guess->forecast->taken |= cells;
    guess->sparks |= cells;
    board_remove(&guess->board, cells);
}

static void trigger(Guess *guess, Triggers triggers, Chain chain)
{
    const Outlook *outlook = guess->outlook;
    for (int i = 0; i < outlook->gadget_count; i++) {
        const Gadget *gadget = outlook->gadgets[i];
        if (gadget_is_triggered(gadget, triggers, chain.part)) {
            guess->forecast->triggered[i]++;
            Cells cells = gadget->every == 1 ? gadget_reach(gadget->effect, chain.cells) : 0;
            if (cells != 0) {
                take(guess, cells, false);
            }
        }
    }
}

static void set_off(Guess *guess)
{
    Forecast *forecast = guess->forecast;
    BurstList bursts;
    Cells taken = spice_set_off(&guess->spices, guess->sparks, board_filled(&guess->board),
                                guess->outlook->perks.spices, &bursts);
    for (int i = 0; i < bursts.count; i++) {
        forecast->spent |= cells_one(bursts.items[i].cell);
    }
    if (bursts.count > 0) {
        take(guess, taken, true);
        trigger(guess,
                trigger_bit(TRIGGER_BURST) |
                    (forecast->combined != SPICE_NONE ? trigger_bit(TRIGGER_COMBINED) : 0),
                (Chain){0, KIND_EMPTY});
    }
}

static void begin(Guess *guess, const Outlook *outlook, int from, int to, Forecast *forecast)
{
    *forecast = (Forecast){0};
    guess->outlook = outlook;
    guess->forecast = forecast;
    guess->board = outlook->board;
    guess->spices = outlook->spices;
    memcpy(guess->queue, outlook->queue, (size_t)outlook->count * sizeof(Zombie));
    guess->sparks = 0;
    if (!board_swap(&guess->board, from, to)) {
        return;
    }
    Spice carried = spice_at(&outlook->spices, from);
    Spice displaced = spice_at(&outlook->spices, to);
    forecast->combined = spice_combine(carried, displaced);
    guess->spices.of[carried] &= ~cells_one(from);
    guess->spices.of[displaced] &= ~cells_one(to);
    if (forecast->combined != SPICE_NONE) {
        guess->spices.of[forecast->combined] |= cells_one(to);
        guess->sparks = cells_one(to);
    } else {
        guess->spices.of[carried] |= cells_one(to);
        guess->spices.of[displaced] |= cells_one(from);
        guess->spices.of[SPICE_NONE] = 0;
    }
}

static void find_chains(Guess *guess, int from, int to)
{
    Forecast *forecast = guess->forecast;
    ChainList chains;
    Cells cells = chains_find(&guess->board, &chains);
    for (int i = 0; i < min_int(chains.count, MOST_SWAP_CHAINS); i++) {
        Chain chain = chains.items[i];
        forecast->chains[forecast->chain_count++] =
            (Cleared){.chain = chain,
                      .depth = 1,
                      .seasoned = (chain.cells & spice_cells(&guess->spices)) != 0,
                      .swap = 1,
                      .origin = cells_has(chain.cells, to) ? to : from,
                      .steps = cell_distance(from, to)};
    }
    harvest_judge(forecast->chains, forecast->chain_count);
    guess->sparks |= cells;
    board_remove(&guess->board, cells | (cells_beside(cells) & guess->board.of[KIND_BOX]));
}

bool forecast_swap(const Outlook *outlook, int from, int to, Forecast *forecast)
{
    Guess guess;
    begin(&guess, outlook, from, to, forecast);
    ChainContext context = outlook->context;
    context.shells = guess.board.of[KIND_SHELL];
    find_chains(&guess, from, to);
    for (int i = 0; i < forecast->chain_count; i++) {
        forecast->ordered[i] = serve_chain(&guess, &forecast->chains[i]);
        forecast->chains[i].earns = outlook->earns_spices ? forecast->chains[i].earns : SPICE_NONE;
    }
    for (int i = 0; i < forecast->chain_count && outlook->gadget_count > 0; i++) {
        context.ordered = forecast->ordered[i];
        trigger(&guess, gadget_triggers_of(&forecast->chains[i], context),
                forecast->chains[i].chain);
    }
    set_off(&guess);
    return forecast->chain_count > 0 || forecast->combined != SPICE_NONE;
}

void forecast_spice(const Outlook *outlook, int from, int at, Forecast *forecast)
{
    Guess guess;
    begin(&guess, outlook, from, at, forecast);
    guess.sparks = cells_one(at);
    set_off(&guess);
}
