#include "support.h"

#include <string.h>

void release_sdl_thread_data(const Worker *worker)
{
    if (!worker_is_inline(worker)) {
        SDL_TLSCleanup();
    }
}

static uint32_t stir(uint32_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x9e3779b1U;
    return hash ^ hash >> 15;
}

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    for (uint32_t word = 0; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = stir(hash, word);
    }
    for (; size > 0; size--) {
        hash = stir(hash, *next++);
    }
    return hash;
}
