/* Tuning the system's allocator. */
#ifndef OS_MEMORY_H
#define OS_MEMORY_H

/* Has large blocks go back to the system as soon as they are freed. Call it first in main. */
void os_keep_memory_lean(void);

/* Gives back the holes that small blocks have left in the heap, which a large block can't use.
 * It may take a millisecond. */
void os_return_free_memory(void);

#endif
