#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (memory == NULL) {
        fputs("zombie-chef: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t size)
{
    return checked(calloc(1, size > 0 ? size : 1));
}

void *memory_copy(const void *original, size_t size)
{
    return size == 0 ? NULL : memcpy(memory_new(size), original, size);
}

void *memory_make_room(void *items, size_t item_size, int count, int *room)
{
    if (count < *room) {
        return items;
    }
    *room = 2 * count + 64;
    return checked(realloc(items, item_size * *room));
}
