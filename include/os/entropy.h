/* The system's random source, for secrets. */
#ifndef OS_ENTROPY_H
#define OS_ENTROPY_H

#include <stdbool.h>
#include <stddef.h>

/* Fills up to 256 bytes. Returns false if the system has none to give. */
bool os_entropy(void *bytes, size_t size);

#endif
