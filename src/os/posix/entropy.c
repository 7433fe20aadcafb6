#include "os/entropy.h"

#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

bool os_entropy(void *bytes, size_t size)
{
    return getentropy(bytes, size) == 0;
}
