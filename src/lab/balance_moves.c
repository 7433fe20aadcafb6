/* Counting the kinds of move that a game was played with. */
#include "balance.h"

const char *const MOVE_KIND_NAMES[MOVE_KIND_COUNT] = {
    "Doubles", "combined", "plated", "shots", "diagonal", "shaped", "repeats", "set-ups",
};

static void note_chain(MoveMix *mix, const Event *event)
{
    Cleared cleared = {.chain = {event->cells, event->kind}, .swap = 1};
    Triggers triggers = gadget_triggers_of(&cleared, (ChainContext){.last_parts = mix->last_parts});
    Triggers shaped = trigger_bit(TRIGGER_SQUARE) | trigger_bit(TRIGGER_STRAIGHT);
    mix->of[MOVE_DIAGONAL] += chains_needs_corners(event->cells);
    mix->of[MOVE_SHAPED] += (triggers & shaped) != 0;
    mix->of[MOVE_REPEAT] += (triggers & trigger_bit(TRIGGER_REPEAT)) != 0;
    mix->parts |= 1 << event->kind;
}

void move_mix_note(MoveMix *mix, const Kitchen *kitchen, const EventList *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_SWAPPED) {
            mix->swaps++;
            mix->of[MOVE_SET_UP] += kitchen->chef.dry_swaps > 0;
            mix->last_parts = mix->parts != 0 ? mix->parts : mix->last_parts;
            mix->parts = 0;
        } else if (event->type == EVENT_CHAIN && event->by_swap) {
            note_chain(mix, event);
        }
        mix->of[MOVE_DOUBLE] += event->type == EVENT_DOUBLE;
        mix->of[MOVE_COMBINED] += event->type == EVENT_COMBINED;
        mix->of[MOVE_PLATED] += event->type == EVENT_UNPLATED;
        mix->of[MOVE_SHOT] += event->type == EVENT_FIRED;
    }
}
