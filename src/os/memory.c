#include "os/memory.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { LARGE_BLOCK = 128 * 1024 };

void os_keep_memory_lean(void)
{
#ifdef __GLIBC__
    /* Left alone, glibc raises this threshold once a backdrop has been freed, and gives each thread
     * a heap of its own: both keep freed pictures in memory. Other systems do neither. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_ARENA_MAX, 1);
#endif
}

void os_return_free_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
