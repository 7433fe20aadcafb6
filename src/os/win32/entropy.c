#include "os/entropy.h"

#include <windows.h>
/* It needs the types of the one above. */
#include <bcrypt.h>

bool os_entropy(void *bytes, size_t size)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) >= 0;
}
