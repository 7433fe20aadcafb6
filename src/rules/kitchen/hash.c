/* The values that both a setup and a state are made of. */
#include "hash.h"

#include "base/words.h"

#include <stddef.h>

void hash_name(Hash hash, const char *const *names, int value)
{
    const char *name = word_at(names, value);
    hash_number(hash, name != NULL ? hash_of_text(name) : (uint64_t)value);
}

void hash_list(Hash hash, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash_number(hash_at(hash, i), values[i]);
    }
}

void hash_map(Hash hash, const char *const *names, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash_number(hash_in(hash, names[i]), values[i]);
    }
}

void hash_ref(Hash hash, const ContentRef *ref)
{
    hash_number(hash_in(hash, ref->id), ref->number);
}

void hash_gear(Hash hash, const Gear *gear)
{
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        if (gear->of[slot] != 0) {
            hash_name(hash_in(hash, GEAR_NAMES[slot]), gear_value_names((GearSlot)slot),
                      gear->of[slot]);
        }
    }
}

void hash_parts(Hash hash, uint64_t parts)
{
    for (int part = 0; part < PART_COUNT; part++) {
        hash_number(hash_in(hash, KIND_NAMES[part]), parts >> part & 1);
    }
}

void hash_board(Hash hash, const Board *board)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        hash_number(hash_in(hash, KIND_NAMES[kind]), board->of[kind]);
    }
    HASH_MEMBER(hash, board, frozen);
    hash_parts(hash_in(hash, "corner_parts"), board->corner_parts);
}

uint64_t hash_command(int tick, Command command)
{
    uint64_t sum = 0;
    Hash hash = hash_at((Hash){&sum, 0}, tick);
    hash_name(hash_in(hash, "type"), COMMAND_NAMES, (int)command.type);
    hash_name(hash_in(hash, "a"), command_names_for_a(command), command.a);
    hash_name(hash_in(hash, "b"), command_names_for_b(command), command.b);
    return sum;
}
