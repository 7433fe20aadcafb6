/* Hashing the Kitchen's bytes covers every field, including those yet to be added. That is sound
 * only while no struct in it has padding, so this file has the compiler check. A struct that
 * holds a 64-bit field needs an even number of ints: add or remove its `spare` to keep it so. */
#include "rules/event.h"
#include "rules/harvest.h"

#include <string.h>

#ifdef __GNUC__
#pragma GCC diagnostic warning "-Wpadded"
#endif
#include "rules/kitchen.h"

_Static_assert(sizeof(int) == 4 && sizeof(Kind) == 4, "the state is laid out in 32-bit words");

uint64_t kitchen_hash(const Kitchen *kitchen)
{
    const unsigned char *bytes = (const unsigned char *)kitchen;
    uint64_t hash = 0;
    for (size_t at = 0; at < sizeof *kitchen; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, bytes + at, sizeof word);
        hash = random_mix(hash ^ word) + at;
    }
    return hash;
}
