/* Checks that are made of named values.
 *
 * A hash is a sum with one term for each value, mixed from the value and its path of names, such as
 * lane, zombies, 2, place. So it doesn't depend on the layout of a struct, the size of an array or
 * the order of the calls. An enum counts by its name. A zero adds nothing, so a new value that old
 * setups leave at zero changes no old check. */
#ifndef RULES_HASH_H
#define RULES_HASH_H

#include "rules/kitchen.h"

/* A place in the tree of names. */
typedef struct Hash {
    uint64_t *sum;
    uint64_t path;
} Hash;

/* FNV-1a. It is inline so that the compiler can work out a literal's. */
static inline uint64_t hash_of_text(const char *text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text != '\0'; text++) {
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    }
    return hash;
}

/* One step down, by an index or by a name. */
static inline Hash hash_at(Hash hash, uint64_t index)
{
    return (Hash){hash.sum,
                  (hash.path + index + 1) * UINT64_C(0x9e3779b97f4a7c15) ^ hash.path >> 29};
}

static inline Hash hash_in(Hash hash, const char *name)
{
    return hash_at(hash, hash_of_text(name));
}

static inline void hash_number(Hash hash, uint64_t value)
{
    *hash.sum += value != 0 ? random_mix(hash.path + random_mix(value)) : 0;
}

/* An integer member, under its own name. To rename one, spell out the old name here instead. */
#define HASH_MEMBER(hash, record, member) \
    hash_number(hash_in(hash, #member), (uint64_t)(record)->member)

/* An enum, by its name in a list that ends with NULL; or as a number, if the list lacks it. */
void hash_name(Hash hash, const char *const *names, int value);

/* Numbers by their place, and numbers by their names. */
void hash_list(Hash hash, const int *values, int count);
void hash_map(Hash hash, const char *const *names, const int *values, int count);

/* A set with a bit for each part. */
void hash_parts(Hash hash, uint64_t parts);

/* Numbers by the ids of the zombies that they are for. */
void hash_by_type(Hash hash, const Tuning *tuning, const int values[MAX_ZOMBIE_TYPES]);

void hash_ref(Hash hash, const ContentRef *ref);
void hash_gear(Hash hash, const Gear *gear);
void hash_board(Hash hash, const Board *board);

/* Of the parts of a setup that every mode has. */
uint64_t hash_setup(const Setup *setup);

uint64_t hash_command(int tick, Command command);

#endif
