/* Hashing the Kitchen's bytes covers every field, including those yet to be added. That is sound
 * only while no struct in it has padding, so this file has the compiler check. A struct that
 * holds a 64-bit field needs an even number of ints: add or remove its `spare` to keep it so.
 *
 * Words are numbered from the start of their section, and zeros count for nothing. So a field added
 * at the end of a section, and left zero by the older modes, leaves their replays valid. */
#include "base/numbers.h"
#include "rules/event.h"
#include "rules/harvest.h"

#include <stddef.h>
#include <string.h>

#ifdef __GNUC__
#pragma GCC diagnostic error "-Wpadded"
#endif
#include "rules/kitchen.h"

_Static_assert(sizeof(int) == 4 && sizeof(Kind) == 4, "the state is laid out in 32-bit words");

/* Where each section starts, and where the last one ends. */
static const size_t SECTIONS[] = {
    0,
    offsetof(Kitchen, lane),
    offsetof(Kitchen, setup),
    offsetof(Kitchen, gear),
    offsetof(Kitchen, chef),
    offsetof(Kitchen, weapon),
    offsetof(Kitchen, door),
    offsetof(Kitchen, tally),
    offsetof(Kitchen, tick),
    sizeof(Kitchen),
};

uint64_t kitchen_hash(const Kitchen *kitchen)
{
    const unsigned char *bytes = (const unsigned char *)kitchen;
    uint64_t hash = 0;
    for (int section = 0; section < COUNT_OF(SECTIONS) - 1; section++) {
        uint64_t place = (uint64_t)section << 16;
        for (size_t at = SECTIONS[section]; at < SECTIONS[section + 1]; at += sizeof(uint32_t)) {
            uint32_t word;
            memcpy(&word, bytes + at, sizeof word);
            place++;
            hash += word != 0 ? random_mix(place << 32 | word) : 0;
        }
    }
    return hash;
}
