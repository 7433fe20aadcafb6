#include "support.h"

#include <string.h>

void release_sdl_thread_data(const Worker *worker)
{
    if (!worker_is_inline(worker)) {
        SDL_TLSCleanup();
    }
}

static uint64_t stir(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    uint64_t mixed = hash;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        mixed = stir(mixed, word);
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | *next++;
    }
    return (uint32_t)stir(mixed, word);
}
