#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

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

void *memory_make_room(void *items, size_t item_size, int count, int *room)
{
    if (count < *room) {
        return items;
    }
    *room = 2 * count + 64;
    return checked(realloc(items, item_size * *room));
}
