/* Allocation that can't fail: the game's needs are small and bounded, so running out of memory
 * ends the program with a message. Free the results with free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* Zeroed. */
void *memory_new(size_t size);

/* NULL if the size is 0. */
void *memory_copy(const void *original, size_t size);

/* Returns the array, moved if need be, with room for one more than its `count` items. */
void *memory_make_room(void *items, size_t item_size, int count, int *room);

#endif
