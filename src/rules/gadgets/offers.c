/* The break between waves: three gadgets are offered, and the shelf can be changed. */
#include "kitchen/hash.h"
#include "kitchen/tick_steps.h"

/* A gadget's place in a shuffled deck. It goes by the id and not by what has been played, so that
 * all who play one seed are offered the same. */
static uint64_t rank_in_deck(const Kitchen *kitchen, int shuffle, int gadget)
{
    return random_mix(random_mix(kitchen->seed + (uint64_t)shuffle * UINT32_MAX) ^
                      hash_of_text(kitchen->setup.gadgets[gadget].id));
}

static void shuffle_deck(const Kitchen *kitchen, int shuffle, int deck[MAX_GADGETS])
{
    uint64_t ranks[MAX_GADGETS];
    for (int gadget = 0; gadget < kitchen->setup.gadget_count; gadget++) {
        int at = gadget;
        ranks[gadget] = rank_in_deck(kitchen, shuffle, gadget);
        for (; at > 0 && ranks[deck[at - 1]] > ranks[gadget]; at--) {
            deck[at] = deck[at - 1];
        }
        deck[at] = gadget;
    }
}

/* The deck is dealt through before it is shuffled again. One that is held already is passed over.
 */
void offers_make(Kitchen *kitchen)
{
    GadgetShelf *shelf = &kitchen->shelf;
    int count = kitchen->setup.gadget_count;
    int deals = max_int(count / OFFER_COUNT, 1);
    int deal = kitchen->door.wave - 1;
    int deck[MAX_GADGETS];
    shuffle_deck(kitchen, deal / deals, deck);
    for (int i = 0; i < count && shelf->offer_count < OFFER_COUNT; i++) {
        int gadget = deck[(deal % deals * OFFER_COUNT + i) % count];
        if (shelf_find(shelf, gadget) < 0) {
            shelf->offers[shelf->offer_count++] = gadget;
        }
    }
}

void offers_shelve(Kitchen *kitchen, int gadget, ShelfSpot spot)
{
    if (kitchen->door.resting > 0 &&
        shelf_place(&kitchen->shelf, kitchen->setup.gadgets, gadget, spot)) {
        kitchen->door.resting++; /* packing takes none of the break */
    }
}
